#pragma once

#include "cli/invocation/invocation.hpp"
#include "engine/record/record.hpp"

namespace yatz {

/// Asks again the positions of a record in which these players, or all the people, made a mistake.
void drill(Invocation& call, const Record& record, const std::vector<std::string>& names);

}  // namespace yatz
