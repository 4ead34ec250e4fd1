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
/// Makes its parents too. A failure is ignored here, and shows when a file is written there.
void makeFolder(const std::filesystem::path& folder);
/// Sets the file's modification time to now, if it is over an hour old. False if there is no such file.
bool markUsed(const std::filesystem::path& file);
/// Why the file could not be removed; empty once it is gone.
std::error_code removeFile(const std::filesystem::path& file);

}  // namespace yatz
