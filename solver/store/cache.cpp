#include "solver/store/cache.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/derived.hpp"

namespace yatz {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t kKeyDigits = 16;

/// The folder may be one that the user keeps other things in.
bool isOurs(const fs::path& path) {
  const std::string name = path.filename().string();
  return isTemporary(path) ||
         (name.ends_with(".yatz") && name.find_first_not_of("0123456789abcdef") == kKeyDigits &&
          name[kKeyDigits] == '-');
}

}  // namespace

fs::path Cache::pathOf(const Ruleset& rules, std::string_view kind) const {
  if (folder_.empty()) return {};
  const std::string revision = kind == kWeightsKind ? "" : fmt::format("-r{}", kSolverRevision);
  return folder_ / fmt::format("{:016x}-{}{}.yatz", checksum(rules.derived().meaning), kind, revision);
}

bool Cache::touch(const fs::path& path) {
  std::error_code error;
  if (path.empty() || !fs::exists(path, error)) return false;
  const auto now = fs::file_time_type::clock::now();
  if (now - fs::last_write_time(path, error) > std::chrono::hours(1)) fs::last_write_time(path, now, error);
  return true;
}

void Cache::discard(const fs::path& path, const Error& why, const Context& context) {
  // A file that can't be opened just now, or is from a later release, may be perfectly good.
  const Message& cause = why.parts().front();
  const bool mayBeGood = cause.key == "error.read" || cause.key == "error.table_format";
  if (context.warn) context.warn(mayBeGood ? cause : Message("error.cache_damaged", path.string()));
  if (mayBeGood) return;
  std::error_code ignored;
  fs::remove(path, ignored);
}

bool Cache::keep(const BlockFile& file, std::string_view kind, const Context& context) const {
  if (folder_.empty()) return false;
  const fs::path path = pathOf(*file.rules(), kind);
  std::error_code ignored;
  fs::create_directories(folder_, ignored);
  try {
    writeFile(path, file.inMemory());
  } catch (const Error& error) {
    if (context.warn)
      context.warn(Message("error.cache_unwritable", folder_.string(), error.parts().front().args.back()));
    return false;
  }
  makeRoom(path);
  return true;
}

std::vector<Cache::Entry> Cache::entries() const {
  std::vector<Entry> found;
  std::error_code error;
  for (fs::directory_iterator item(folder_, error); !error && item != fs::directory_iterator();
       item.increment(error)) {
    // Another process may remove a file at any moment.
    std::error_code gone;
    Entry entry{item->path(), item->file_size(gone), {}};
    if (!gone) entry.used = item->last_write_time(gone);
    if (!gone && isOurs(entry.path)) found.push_back(std::move(entry));
  }
  std::sort(found.begin(), found.end(), [](const Entry& a, const Entry& b) { return a.used > b.used; });
  return found;
}

void Cache::makeRoom(const fs::path& spared) const {
  std::uint64_t total = 0;
  for (const Entry& entry : entries()) {
    total += entry.bytes;
    const bool isWeights = entry.path.stem().string().ends_with(kWeightsKind);
    // A young partial file is another process at work.
    const bool abandoned = fs::file_time_type::clock::now() - entry.used > std::chrono::hours(1);
    if (isTemporary(entry.path) ? abandoned : total > mostBytes_ && entry.path != spared && !isWeights) {
      std::error_code ignored;
      fs::remove(entry.path, ignored);
      total -= entry.bytes;
    }
  }
}

bool Cache::isFor(const Entry& entry, const Ruleset& rules) const {
  return entry.path.filename().string().starts_with(
      pathOf(rules, "").filename().string().substr(0, kKeyDigits));
}

void Cache::remove(const Entry& entry) {
  std::error_code error;
  fs::remove(entry.path, error);
  if (error) throw Error(Message("error.remove", entry.path.string(), error.message()));
}

}  // namespace yatz
