// The memory that a container or a service manager allows this process, on Linux.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace yatz {

/// The least limit, in bytes, of this process's control group and its parents. Reads versions 1 and 2, at
/// their usual places under `root`.
std::optional<std::uint64_t> cgroupMemoryLimit(const std::filesystem::path& root = "/");

}  // namespace yatz
