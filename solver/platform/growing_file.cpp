#include "solver/platform/growing_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include "solver/platform/descriptors.hpp"
#include "solver/platform/folder.hpp"

namespace yatz {
namespace fs = std::filesystem;
namespace {

/// A link is written through, not replaced.
fs::path targetOf(const fs::path& path) {
  std::error_code error;
  const fs::path target = fs::weakly_canonical(fs::absolute(path, error), error);
  return error ? path : target;
}

}  // namespace

GrowingFile::GrowingFile(const fs::path& path, std::uint32_t tag)
    : target_(targetOf(path)),
      partial_(fmt::format("{}.{:08x}{}", target_.string(), tag, kPartialExtension)) {
  if (std::error_code unknown; fs::exists(path, unknown) && !fs::is_regular_file(path, unknown))
    throw InputError("output", Message(ErrorCode::badTable, "error.not_a_file", {{"file", path.string()}}));
  descriptor_ = open(partial_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  require(descriptor_ >= 0);
  // Some shared file systems have no locks, which is no reason to give up.
  if (flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    close(descriptor_);
    throw Error(Message("error.write_busy", {{"file", path.string()}}));
  }
}

GrowingFile::~GrowingFile() { close(descriptor_); }

void GrowingFile::require(bool succeeded) const {
  const int error = errno;
  if (!succeeded) throw WriteError(partial_, error);
}

std::string GrowingFile::read(std::uint64_t offset, std::uint64_t size) const {
  const off_t end = lseek(descriptor_, 0, SEEK_END);
  require(end >= 0);
  std::string bytes(std::min(size, end - std::min<std::uint64_t>(offset, end)), '\0');
  require(readAt(descriptor_, offset, bytes));
  return bytes;
}

void GrowingFile::write(std::uint64_t offset, std::string_view bytes) const {
  require(lseek(descriptor_, static_cast<off_t>(offset), SEEK_SET) >= 0 && writeAll(descriptor_, bytes));
}

void GrowingFile::sync() const { require(fsync(descriptor_) == 0); }

void GrowingFile::finish(std::uint64_t size) const {
  require(ftruncate(descriptor_, static_cast<off_t>(size)) == 0);
  sync();
  require(renameDurably(partial_, target_));
}

std::uint64_t roomFor(const fs::path& path) {
  const fs::path target = targetOf(path);
  // If the free space is unknown, `available` is the largest possible number.
  std::error_code unknown;
  const std::uint64_t available = fs::space(target.parent_path(), unknown).available;
  std::uint64_t begun = 0;
  for (const ListedFile& file : filesIn(target.parent_path())) {
    if (file.path.extension() == kPartialExtension && file.path.stem().stem() == target.filename())
      begun = std::max(begun, file.bytes);
  }
  return unknown ? available : available + begun;
}

}  // namespace yatz
