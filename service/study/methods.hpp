// The methods of this folder.
#pragma once

#include "engine/text/json.hpp"
#include "service/methods/call.hpp"

namespace yatz::method {

std::string compare(const Call& call, const JsonView& request);
std::string guide(const Call& call, const JsonView& request);
std::string habits(const Call& call, const JsonView& request);
std::string odds(const Call& call, const JsonView& request);
std::string quiz(const Call& call, const JsonView& request);
std::string scoresheet(const Call& call, const JsonView& request);
std::string simulate(const Call& call, const JsonView& request);
std::string stats(const Call& call, const JsonView& request);

}  // namespace yatz::method
