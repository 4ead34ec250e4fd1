// A file that takes long to write. Unlike with a FileWriter, what is written so far survives if the process
// dies.
#pragma once

#include "solver/platform/files.hpp"

namespace yatz {

/// Until `finish`, the file is named `PATH.TAG.partial`. Throws WriteError, or Error if another process has
/// it open.
class GrowingFile {
 public:
  GrowingFile(const std::filesystem::path& path, std::uint32_t tag);
  GrowingFile(const GrowingFile&) = delete;
  GrowingFile& operator=(const GrowingFile&) = delete;
  ~GrowingFile();

  /// Fewer bytes, if the file ends first.
  std::string read(std::uint64_t offset, std::uint64_t size) const;
  void write(std::uint64_t offset, std::string_view bytes) const;
  void sync() const;
  /// Cuts the file to this size, and renames it to its final path.
  void finish(std::uint64_t size) const;

 private:
  void require(bool succeeded) const;

  std::filesystem::path target_;
  std::filesystem::path partial_;
  int descriptor_ = -1;
};

/// The bytes that a GrowingFile at this path can have: the free space, plus what an earlier try has written.
std::uint64_t roomFor(const std::filesystem::path& path);

}  // namespace yatz
