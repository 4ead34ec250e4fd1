// Runs one command line, and reports whatever goes wrong.
#pragma once

#include <string>
#include <vector>

#include "service/storage.hpp"

namespace yatz {

/// Returns the exit status. This process must lead `team`, the processes that share `solve --duel`.
int run(std::vector<std::string> words, Team& team);

}  // namespace yatz
