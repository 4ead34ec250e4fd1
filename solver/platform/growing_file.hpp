// A file that takes long to write. Unlike a FileWriter's, its bytes so far outlast the process.
#pragma once

#include "solver/platform/files.hpp"

namespace yatz {

/// Until `finish`, it is `PATH.TAG.partial`. Throws WriteError, or Error if another process has it open.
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
  /// Cuts the file to this size, and gives it its name.
  void finish(std::uint64_t size) const;

 private:
  void require(bool succeeded) const;

  std::filesystem::path target_;
  std::filesystem::path partial_;
  int descriptor_ = -1;
};

/// The room on the disk for a GrowingFile at this path, with what earlier tries have left there.
std::uint64_t roomFor(const std::filesystem::path& path);

}  // namespace yatz
