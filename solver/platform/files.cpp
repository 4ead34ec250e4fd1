#include "solver/platform/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <random>
#include <utility>

#include "engine/text/wording.hpp"
#include "solver/platform/descriptors.hpp"

namespace yatz {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view kTemporaryPrefix = ".yatz-partial-";

}  // namespace

WriteError::WriteError(const fs::path& path, int number)
    : Error(Message("error.write", path.string(), systemReason(number))), number_(number) {}

std::string WriteError::reason() const { return systemReason(number_); }

FileWriter::FileWriter(fs::path path) : path_(std::move(path)) {
  struct stat old {};
  const bool exists = stat(path_.c_str(), &old) == 0;
  require(exists || (errno == ENOENT && !path_.empty()));
  if (exists && !S_ISREG(old.st_mode)) {
    descriptor_ = open(path_.c_str(), O_WRONLY | O_CLOEXEC);
  } else {
    // A link is written through, not replaced.
    target_ = exists ? fs::canonical(path_) : path_;
    temporary_ =
        target_.parent_path() / fmt::format("{}{}-{:x}", kTemporaryPrefix, getpid(), std::random_device()());
    descriptor_ =
        open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, exists ? old.st_mode & 0777 : 0666);
  }
  require(descriptor_ >= 0);
}

FileWriter::~FileWriter() {
  if (descriptor_ >= 0) close(descriptor_);
  if (!temporary_.empty()) unlink(temporary_.c_str());
}

void FileWriter::require(bool succeeded) const {
  const int error = errno;
  if (!succeeded) throw WriteError(path_, error);
}

void FileWriter::send(std::string_view bytes) const { require(writeAll(descriptor_, bytes)); }

void FileWriter::write(std::string_view bytes) {
  constexpr std::size_t kBufferBytes = 1 << 16;
  if (pending_.size() + bytes.size() < kBufferBytes) {
    pending_ += bytes;
    return;
  }
  send(std::exchange(pending_, {}));
  send(bytes);
}

void FileWriter::finish() {
  send(std::exchange(pending_, {}));
  require(temporary_.empty() || fsync(descriptor_) == 0);
  require(close(std::exchange(descriptor_, -1)) == 0);
  if (temporary_.empty()) return;
  require(renameDurably(temporary_, target_));
  temporary_.clear();
}

void writeFile(const fs::path& path, std::string_view bytes) {
  FileWriter writer(path);
  writer.write(bytes);
  writer.finish();
}

void checkWritable(const fs::path& path) {
  // Opening a pipe only to close it would end its reader's input.
  if (std::error_code ignored; !fs::is_fifo(path, ignored)) const FileWriter trial(path);
}

bool isTemporary(const fs::path& path) { return path.filename().string().starts_with(kTemporaryPrefix); }

bool createAnew(const fs::path& path) {
  const int descriptor = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (descriptor < 0 && errno != EEXIST) throw WriteError(path, errno);
  if (descriptor >= 0) close(descriptor);
  return descriptor >= 0;
}

FolderLock::FolderLock(const fs::path& file) {
  std::error_code ignored;
  descriptor_ = openFolderOf(fs::weakly_canonical(file, ignored));
  if (descriptor_ >= 0) flock(descriptor_, LOCK_EX);
}

FolderLock::~FolderLock() {
  if (descriptor_ >= 0) close(descriptor_);
}

OpenFile::OpenFile(const fs::path& path, const std::string& field)
    : descriptor_(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)) {
  if (descriptor_ < 0) throw InputError(field, Message("error.read", path.string(), systemReason(errno)));
  struct stat status {};
  if (fstat(descriptor_, &status) != 0 || !S_ISREG(status.st_mode)) {
    close(descriptor_);
    throw InputError(field, Message("error.not_a_file", path.string()));
  }
  size_ = status.st_size;
}

OpenFile::~OpenFile() { close(descriptor_); }

bool OpenFile::read(std::uint64_t offset, std::span<char> bytes) const {
  return readAt(descriptor_, offset, bytes);
}

}  // namespace yatz
