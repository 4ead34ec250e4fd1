#include "cli/play/saved_game.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <charconv>

#include "engine/text/text.hpp"
#include "solver/table/files.hpp"

namespace yatz {
namespace {

constexpr std::string_view kPlayedWith = "# yatz play --seed ";
constexpr std::string_view kWithRealDice = " --real-dice";

/// False if the name is taken. Two games that start at once can't both get it.
bool createdAnew(const std::filesystem::path& path) {
  const int descriptor = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (descriptor >= 0) return close(descriptor), true;
  if (errno == EEXIST) return false;
  const std::string reason = std::generic_category().message(errno);
  throw Error(Message("error.write", path.string(), reason));
}

}  // namespace

std::string savedText(const Record& record, const Rolling& rolling) {
  return fmt::format("{}{}{}\n{}", kPlayedWith, rolling.seed, rolling.realDice ? kWithRealDice : "",
                     writeRecord(record));
}

std::optional<Rolling> rollingOf(std::string_view bytes) {
  const std::string text = decodeText(bytes);
  if (!text.starts_with(kPlayedWith)) return std::nullopt;
  const std::string_view line = std::string_view(text).substr(0, text.find('\n'));
  Rolling rolling{0, line.ends_with(kWithRealDice)};
  const auto read =
      std::from_chars(line.data() + kPlayedWith.size(), line.data() + line.size(), rolling.seed);
  return read.ec == std::errc() ? std::optional(rolling) : std::nullopt;
}

SavedGame::SavedGame(std::filesystem::path path, bool isOwn) : path_(std::move(path)), isOwn_(isOwn) {
  if (std::error_code ignored; !isOwn && exists(symlink_status(path_, ignored)))
    throw InputError("save", Message("play.file_exists", path_.string()));
  try {
    checkWritable(path_);
  } catch (const Error& error) {
    throw InputError(isOwn ? "resume" : "save", error.parts());
  }
}

void SavedGame::claim() {
  if (!path_.empty() && !createdAnew(path_)) throw Error(Message("play.file_exists", path_.string()));
  for (int number = 1; path_.empty(); ++number) {
    const std::string name = fmt::format("yatz-game-{}.txt", number);
    if (createdAnew(name)) path_ = name;
  }
  isOwn_ = true;
}

void SavedGame::write(const std::string& text) {
  if (text == written_) return;
  const bool isFirst = !isOwn_;
  if (isFirst) claim();
  try {
    writeFile(path_, text);
  } catch (const Error&) {
    // The empty file that held the name is of no use to anyone.
    if (std::error_code ignored; isFirst && remove(path_, ignored)) isOwn_ = false;
    throw;
  }
  written_ = text;
}

}  // namespace yatz
