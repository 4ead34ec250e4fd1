// Files that are never seen half written.
#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string_view>

#include "yatz/error.hpp"

namespace yatz {

/// A file that could not be written.
class WriteError : public Error {
 public:
  /// `number` is the system's `errno`.
  WriteError(const std::filesystem::path& path, int number);

  Value reason() const;

 private:
  int number_;
};

/// Writes under a temporary name. `finish` syncs and renames; without it, any old file stays as it was.
/// Throws WriteError.
class FileWriter {
 public:
  explicit FileWriter(std::filesystem::path path);
  FileWriter(const FileWriter&) = delete;
  FileWriter& operator=(const FileWriter&) = delete;
  ~FileWriter();

  void write(std::string_view bytes);
  void finish();

 private:
  void createTemporary(unsigned permissions);
  void send(std::string_view bytes) const;
  void require(bool succeeded) const;

  std::filesystem::path path_;
  std::filesystem::path target_;
  std::filesystem::path temporary_;  // empty for a device or a pipe, which must stay what it is
  int descriptor_ = -1;
  std::string pending_;
};

void writeFile(const std::filesystem::path& path, std::string_view bytes);

/// Whether this descriptor is open on the file at the path.
bool isOpenAs(int descriptor, const std::filesystem::path& path);
/// The descriptor of standard output or standard error, if either goes to this file. A FileWriter then writes
/// to that stream instead of replacing the file.
std::optional<int> streamTo(const std::filesystem::path& path);

/// Throws what `writeFile` would for a path that can't be written, before any long work is spent on it.
void checkWritable(const std::filesystem::path& path);

/// The extension of a long solve's unfinished file, which a later run resumes.
inline constexpr std::string_view kPartialExtension = ".partial";

/// Removes the temporary files of FileWriters that were killed. Each FileWriter does so in its own folder.
void removeAbandonedFiles(const std::filesystem::path& folder);

/// Creates an empty file; false if the name is taken. Two processes can't both get it. Throws WriteError.
bool createAnew(const std::filesystem::path& path);

/// An exclusive lock on the folder that holds `file`, against other processes' FolderLocks. It does nothing
/// where the file system has no locks.
class FolderLock {
 public:
  explicit FolderLock(const std::filesystem::path& file);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

 private:
  int descriptor_;
};

/// A regular file, read in pieces from any thread. Replacing or deleting it does not disturb its readers.
class OpenFile {
 public:
  /// Throws an InputError that names `field` as the input at fault.
  OpenFile(const std::filesystem::path& path, const std::string& field);
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;
  ~OpenFile();

  std::uint64_t size() const { return size_; }
  /// False if the bytes are not all there.
  bool read(std::uint64_t offset, std::span<char> bytes) const;

 private:
  int descriptor_;
  std::uint64_t size_ = 0;
};

}  // namespace yatz
