// The strengths of computers, as people and requests name them.
#pragma once

#include "engine/text/json.hpp"
#include "service/methods/call.hpp"
#include "solver/results/strength.hpp"

namespace yatz {

/// The name that a record holds, for a level in any language or for an average. Throws InputError.
std::string levelNamed(std::string_view typed, const std::string& field);
/// The same for a field, which may be a number.
std::string levelIn(const JsonView& field);

/// These take such a name. The first throws InputError if the game has no such average.
Strength strengthCalled(const Call& call, const Rules& rules, const std::string& name,
                        const std::string& field);
Message asLevel(const std::string& name);

}  // namespace yatz
