#include "solver/platform/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <charconv>
#include <csignal>
#include <random>
#include <utility>

#include "engine/text/message.hpp"
#include "solver/platform/descriptors.hpp"

namespace yatz {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view kTemporaryPrefix = ".yatz-partial-";

/// A writer locks its temporary file, and names it after its process. The lock is the surer sign of life,
/// since it holds across containers and machines, but some shared file systems have no locks.
bool isAbandoned(int descriptor, std::string_view name) {
  constexpr std::time_t kIdleSeconds = 3600;
  struct stat status {};
  if (fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode)) return false;
  const bool isUnlocked = flock(descriptor, LOCK_SH | LOCK_NB) == 0;
  if (!isUnlocked && errno == EWOULDBLOCK) return false;
  pid_t writer = 0;
  std::from_chars(name.data() + kTemporaryPrefix.size(), name.data() + name.size(), writer);
  const bool hasEnded = writer <= 0 || (kill(writer, 0) != 0 && errno == ESRCH);
  return (isUnlocked && hasEnded) || std::time(nullptr) - status.st_mtime > kIdleSeconds;
}

}  // namespace

WriteError::WriteError(const fs::path& path, int number)
    : Error(Message(ErrorCode::cannotWrite, "error.write",
                    {{"file", path.string()}, {"reason", asReason(number)}})),
      number_(number) {}

Value WriteError::reason() const { return asReason(number_); }

FileWriter::FileWriter(fs::path path) : path_(std::move(path)) {
  struct stat old {};
  const bool exists = stat(path_.c_str(), &old) == 0;
  require(exists || (errno == ENOENT && !path_.empty()));
  if (const auto stream = streamTo(path_)) {
    descriptor_ = fcntl(*stream, F_DUPFD_CLOEXEC, 0);
  } else if (exists && !S_ISREG(old.st_mode)) {
    descriptor_ = open(path_.c_str(), O_WRONLY | O_CLOEXEC);
  } else {
    // A link is written through, not replaced.
    target_ = exists ? fs::canonical(path_) : path_;
    removeAbandonedFiles(target_.has_parent_path() ? target_.parent_path() : ".");
    createTemporary(exists ? old.st_mode & 0777 : 0666);
  }
  require(descriptor_ >= 0);
}

void FileWriter::createTemporary(unsigned permissions) {
  for (;; close(descriptor_)) {
    temporary_ =
        target_.parent_path() / fmt::format("{}{}-{:x}", kTemporaryPrefix, getpid(), std::random_device()());
    descriptor_ = open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, permissions);
    if (descriptor_ < 0) return;
    flock(descriptor_, LOCK_EX);
    // Before the lock was taken, a process that can't see this one's id may have removed the file as
    // abandoned. If so, try again.
    if (struct stat status{}; stat(temporary_.c_str(), &status) == 0 || errno != ENOENT) return;
  }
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
  // Closing gives up the lock, so it comes last.
  require(temporary_.empty() || (fsync(descriptor_) == 0 && renameDurably(temporary_, target_)));
  temporary_.clear();
  require(close(std::exchange(descriptor_, -1)) == 0);
}

void writeFile(const fs::path& path, std::string_view bytes) {
  FileWriter writer(path);
  writer.write(bytes);
  writer.finish();
}

bool isOpenAs(int descriptor, const fs::path& path) {
  struct stat opened {};
  struct stat named {};
  return fstat(descriptor, &opened) == 0 && stat(path.c_str(), &named) == 0 &&
         opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

std::optional<int> streamTo(const fs::path& path) {
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
    if (isOpenAs(stream, path)) return stream;
  }
  return std::nullopt;
}

void checkWritable(const fs::path& path) {
  // Opening a pipe only to close it would end its reader's input.
  if (std::error_code ignored; !fs::is_fifo(path, ignored)) const FileWriter trial(path);
}

void removeAbandonedFiles(const fs::path& folder) {
  std::error_code error;
  for (fs::directory_iterator item(folder, error); !error && item != fs::directory_iterator();
       item.increment(error)) {
    const std::string name = item->path().filename().string();
    if (!name.starts_with(kTemporaryPrefix)) continue;
    const int descriptor = open(item->path().c_str(), O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK);
    if (descriptor < 0) continue;
    if (isAbandoned(descriptor, name)) unlink(item->path().c_str());
    close(descriptor);
  }
}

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
  if (descriptor_ < 0)
    throw InputError(field, Message(ErrorCode::cannotRead, "error.read",
                                    {{"file", path.string()}, {"reason", asReason(errno)}}));
  struct stat status {};
  if (fstat(descriptor_, &status) != 0 || !S_ISREG(status.st_mode)) {
    close(descriptor_);
    throw InputError(field, Message(ErrorCode::badTable, "error.not_a_file", {{"file", path.string()}}));
  }
  size_ = status.st_size;
}

OpenFile::~OpenFile() { close(descriptor_); }

bool OpenFile::read(std::uint64_t offset, std::span<char> bytes) const {
  return readAt(descriptor_, offset, bytes);
}

}  // namespace yatz
