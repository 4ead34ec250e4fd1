#pragma once

#include "cli/commands/commands.hpp"

namespace yatz {

/// What `yatz` alone prints.
std::string guide(const Words& words);
std::string helpFor(const Words& words, const Command& command);

std::string summaryOf(const Words& words, const Command& command);
std::string describeFlag(const Words& words, const Command& command, const Flag& flag);

}  // namespace yatz
