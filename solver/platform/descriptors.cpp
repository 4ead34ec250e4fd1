#include "solver/platform/descriptors.hpp"

#include <fcntl.h>
#include <unistd.h>

namespace yatz {

bool readAt(int descriptor, std::uint64_t offset, std::span<char> bytes) {
  while (!bytes.empty()) {
    const ssize_t count = pread(descriptor, bytes.data(), bytes.size(), static_cast<off_t>(offset));
    if (count < 0 && errno == EINTR) continue;
    // A file that ends early sets no error of its own.
    if (count == 0) errno = EIO;
    if (count <= 0) return false;
    bytes = bytes.subspan(count);
    offset += count;
  }
  return true;
}

bool writeAll(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(written);
  }
  return true;
}

bool renameDurably(const std::filesystem::path& from, const std::filesystem::path& to) {
  if (rename(from.c_str(), to.c_str()) != 0) return false;
  // Some file systems can't sync a folder, so a failure here is ignored.
  if (const int folder = openFolderOf(to); folder >= 0) {
    fsync(folder);
    close(folder);
  }
  return true;
}

int openFolderOf(const std::filesystem::path& file) {
  return open(file.has_parent_path() ? file.parent_path().c_str() : ".", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

}  // namespace yatz
