// Runs one command line, and reports whatever goes wrong.
#pragma once

#include <string>
#include <vector>

#include "service/storage.hpp"

namespace yatz {

/// Returns the exit status. The caller leads the team.
int run(std::vector<std::string> words, Team& team);

}  // namespace yatz
