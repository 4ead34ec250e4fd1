// For transports that write files of their own: the same safe writing that tables get.
#pragma once

#include "solver/platform/files.hpp"  // IWYU pragma: export
