#include "cli/play/saved_game.hpp"

#include <fmt/format.h>

#include <utility>

#include "cli/invocation/input.hpp"
#include "service/storage.hpp"

namespace yatz {

SavedGame::SavedGame(std::filesystem::path path, std::optional<std::string> bytes)
    : path_(std::move(path)), known_(std::move(bytes)) {
  try {
    checkWritable(path_);
  } catch (const Error& error) {
    throw InputError(known_ ? "resume" : "save", error.parts());
  }
}

void SavedGame::takeOutsideChanges(Match& match) {
  if (std::error_code ignored; !is_regular_file(path_, ignored)) return;
  try {
    const std::string bytes = readInput(absolute(path_).string(), "resume");
    if (bytes == known_) return;
    const ImportOptions options{{match.record().rules}};
    const SavedMatch theirs = openRecord(fileText(bytes), options);
    if (writeRecord(theirs.record) == writeRecord(openRecord(fileText(*known_), options).record)) {
      Margin margin = match.margin();
      margin.notes = theirs.margin.notes;
      match = Match(match.record(), std::move(margin));
      return;
    }
  } catch (const InputError&) {
    // Whatever the file holds now, it is not this game's to replace.
  }
  folder_ = std::exchange(path_, {}).parent_path();
  known_.reset();
}

void SavedGame::claim() {
  if (!path_.empty() && !createAnew(path_))
    throw Error(Message("play.file_exists", {{"file", path_.string()}}));
  for (int number = 1; path_.empty(); ++number) {
    const std::filesystem::path name = folder_ / fmt::format("yatz-game-{}.txt", number);
    if (createAnew(name)) path_ = name;
  }
}

void SavedGame::write(Match& match) {
  if (match.text() == known_) return;
  // The lock keeps another game from saving between our reading the file and replacing it.
  const FolderLock lock(path_);
  if (known_) takeOutsideChanges(match);
  if (!known_) claim();
  std::string text = match.text();
  try {
    writeFile(path_, text);
  } catch (const Error&) {
    // Remove the empty file that `claim` made to reserve the name.
    if (std::error_code ignored; !known_) remove(path_, ignored);
    throw;
  }
  known_ = std::move(text);
}

}  // namespace yatz
