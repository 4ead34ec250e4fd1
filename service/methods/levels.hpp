// The strengths of computers, as people and requests name them.
#pragma once

#include "engine/text/json.hpp"
#include "service/methods/call.hpp"
#include "solver/results/strength.hpp"

namespace yatz {

/// The level's name in a record, from a name in any language or an average score. Throws InputError.
std::string levelNamed(std::string_view typed, const std::string& field);
/// The same for a field, which may be a number.
std::string levelIn(const JsonView& field);

/// Both take a name from `levelNamed`. `strengthCalled` throws InputError for an average out of range.
Strength strengthCalled(const Call& call, const Rules& rules, const std::string& name,
                        const std::string& field);
Message asLevel(const std::string& name);

}  // namespace yatz
