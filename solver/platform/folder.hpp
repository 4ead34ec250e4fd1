// A folder that other processes may change at any moment.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <vector>

namespace yatz {

struct ListedFile {
  std::filesystem::path path;
  std::uint64_t bytes = 0;
  /// Since it was written, or marked as used.
  std::chrono::duration<double> age{};
};

/// The youngest first. A folder that can't be read has none.
std::vector<ListedFile> filesIn(const std::filesystem::path& folder);
/// With its parents. A failure shows when a file is written there.
void makeFolder(const std::filesystem::path& folder);
/// Makes a file young again, to within an hour; false if there is none.
bool markUsed(const std::filesystem::path& file);
/// Why the file could not be removed; empty once it is gone.
std::error_code removeFile(const std::filesystem::path& file);

}  // namespace yatz
