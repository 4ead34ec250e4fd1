#include "solver/platform/folder.hpp"

#include <algorithm>

namespace yatz {

namespace fs = std::filesystem;

std::vector<ListedFile> filesIn(const fs::path& folder) {
  std::vector<ListedFile> found;
  const auto now = fs::file_time_type::clock::now();
  std::error_code error;
  for (fs::directory_iterator item(folder, error); !error && item != fs::directory_iterator();
       item.increment(error)) {
    std::error_code gone;
    ListedFile file{item->path(), item->file_size(gone)};
    if (!gone) file.age = now - item->last_write_time(gone);
    if (!gone) found.push_back(std::move(file));
  }
  std::sort(found.begin(), found.end(),
            [](const ListedFile& a, const ListedFile& b) { return a.age < b.age; });
  return found;
}

void makeFolder(const fs::path& folder) {
  std::error_code ignored;
  fs::create_directories(folder, ignored);
}

bool markUsed(const fs::path& file) {
  std::error_code error;
  if (file.empty() || !fs::exists(file, error)) return false;
  const auto now = fs::file_time_type::clock::now();
  if (now - fs::last_write_time(file, error) > std::chrono::hours(1)) fs::last_write_time(file, now, error);
  return true;
}

std::error_code removeFile(const fs::path& file) {
  std::error_code error;
  fs::remove(file, error);
  return error;
}

}  // namespace yatz
