#include "solver/store/cache.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/rules/derived.hpp"
#include "engine/text/message.hpp"

namespace yatz {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t kKeyDigits = 16;

/// Whether yatz wrote this file. The user may keep other things in the folder, which must not be removed.
bool isOurs(const fs::path& path) {
  const std::string name = path.filename().string();
  return (name.ends_with(".yatz") || name.ends_with(kPartialExtension)) &&
         name.find_first_not_of("0123456789abcdef") == kKeyDigits && name[kKeyDigits] == '-';
}

}  // namespace

fs::path Cache::pathOf(const Ruleset& rules, std::string_view kind) const {
  if (folder_.empty()) return {};
  const std::string revision = kind == kWeightsKind ? "" : fmt::format("-r{}", kSolverRevision);
  return folder_ / fmt::format("{:016x}-{}{}.yatz", checksum(rules.derived().meaning), kind, revision);
}

void Cache::discard(const fs::path& path, const Error& why, const Context& context) {
  // A file that can't be opened just now, or is from a later release, may be perfectly good.
  const bool mayBeGood = why.code() == ErrorCode::cannotRead || why.code() == ErrorCode::newerFormat;
  if (context.warn)
    context.warn(mayBeGood ? why.parts().front() : Message("error.cache_damaged", {{"file", path.string()}}));
  if (!mayBeGood) removeFile(path);
}

bool Cache::keep(const BlockFile& file, std::string_view kind, const Context& context) const {
  if (folder_.empty()) return false;
  const fs::path path = pathOf(*file.rules(), kind);
  makeFolder(folder_);
  try {
    writeFile(path, file.inMemory());
  } catch (const WriteError& error) {
    if (context.warn)
      context.warn(
          Message("error.cache_unwritable", {{"folder", folder_.string()}, {"reason", error.reason()}}));
    return false;
  }
  makeRoom(path);
  return true;
}

std::vector<Cache::Entry> Cache::entries() const {
  std::vector<Entry> found = filesIn(folder_);
  std::erase_if(found, [](const Entry& entry) { return !isOurs(entry.path); });
  return found;
}

void Cache::makeRoom(const fs::path& spared) const {
  std::uint64_t total = 0;
  for (const Entry& entry : entries()) {
    if (isLasting(entry)) continue;
    total += entry.bytes;
    if (total > mostBytes_ && entry.path != spared) {
      removeFile(entry.path);
      total -= entry.bytes;
    }
  }
}

bool Cache::isFor(const Entry& entry, const Ruleset& rules) const {
  return entry.path.filename().string().starts_with(
      pathOf(rules, "").filename().string().substr(0, kKeyDigits));
}

bool Cache::isLasting(const Entry& entry) {
  const std::string kind = entry.path.filename().string().substr(kKeyDigits + 1);
  return kind.starts_with(kWeightsKind + '.') || kind.starts_with(kDuelKind + '-');
}

void Cache::remove(const Entry& entry) {
  if (const std::error_code error = removeFile(entry.path))
    throw Error(Message(ErrorCode::cannotWrite, "error.remove",
                        {{"file", entry.path.string()}, {"reason", asReason(error.value())}}));
}

}  // namespace yatz
