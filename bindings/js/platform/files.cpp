// The file functions that the cache needs, backed by the JavaScript host's storage. The host limits its size.
#include "solver/platform/files.hpp"

#include "bindings/js/platform/host.hpp"
#include "solver/platform/folder.hpp"

namespace yatz {
namespace fs = std::filesystem;
namespace {

int openStored(const fs::path& path) {
  const int handle = host::open(path.filename().c_str());
  if (handle == host::kNotLoaded) throw host::NeedsFile();
  return handle;
}

}  // namespace

Value WriteError::reason() const { return number_; }

void writeFile(const fs::path& path, std::string_view bytes) {
  host::write(path.filename().c_str(), bytes.data(), bytes.size());
}

void removeAbandonedFiles(const fs::path& /*folder*/) {}

OpenFile::OpenFile(const fs::path& path, const std::string& field) : descriptor_(openStored(path)) {
  if (descriptor_ == host::kAbsent)
    throw InputError(field, Message(ErrorCode::badTable, "error.not_a_file", {{"file", path.string()}}));
  size_ = host::size(descriptor_);
}

OpenFile::~OpenFile() { host::close(descriptor_); }

bool OpenFile::read(std::uint64_t offset, std::span<char> bytes) const {
  if (offset + bytes.size() > size_) return false;
  host::read(descriptor_, offset, bytes.data(), bytes.size());
  return true;
}

std::vector<ListedFile> filesIn(const fs::path& /*folder*/) { return {}; }

void makeFolder(const fs::path& /*folder*/) {}

bool markUsed(const fs::path& file) {
  const int handle = openStored(file);
  if (handle != host::kAbsent) host::close(handle);
  return handle != host::kAbsent;
}

std::error_code removeFile(const fs::path& file) {
  host::remove(file.filename().c_str());
  return {};
}

}  // namespace yatz
