// Re-exports the solver's file and process helpers, for front ends that write files or share a solve between
// processes.
#pragma once

#include "solver/platform/descriptors.hpp"  // IWYU pragma: export
#include "solver/platform/files.hpp"        // IWYU pragma: export
#include "solver/platform/team.hpp"         // IWYU pragma: export
