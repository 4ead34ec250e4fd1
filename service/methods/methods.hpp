// Every method, from a request to its JSON. A new one is a file in this folder, a line here, and a line in
// service.cpp. Each throws InputError for a bad request.
#pragma once

#include "engine/text/json.hpp"
#include "service/methods/call.hpp"

namespace yatz::method {

std::string advise(const Call& call, const JsonView& request);
std::string analyze(const Call& call, const JsonView& request);
std::string coach(const Call& call, const JsonView& request);
std::string computer(const Call& call, const JsonView& request);
std::string describe(const Call& call, const JsonView& request);
std::string games(const Call& call, const JsonView& request);
std::string match(const Call& call, const JsonView& request);
std::string record(const Call& call, const JsonView& request);
std::string report(const Call& call, const JsonView& request);
std::string rules(const Call& call, const JsonView& request);
std::string simulate(const Call& call, const JsonView& request);
std::string solve(const Call& call, const JsonView& request);
std::string stats(const Call& call, const JsonView& request);
std::string totals(const Call& call, const JsonView& request);
std::string train(const Call& call, const JsonView& request);
std::string version(const Call& call, const JsonView& request);
std::string words(const Call& call, const JsonView& request);

}  // namespace yatz::method
