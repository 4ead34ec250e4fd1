// The file that a game is kept in: a record, under a comment that says how the dice are rolled.
#pragma once

#include <filesystem>

#include "engine/record/record.hpp"

namespace yatz {

/// Who rolls for the people. The seed rolls for the computer players either way.
struct Rolling {
  std::uint64_t seed = 0;
  bool realDice = false;
};

std::string savedText(const Record& record, const Rolling& rolling);
/// Nothing unless `yatz play` saved this file.
std::optional<Rolling> rollingOf(std::string_view bytes);

class SavedGame {
 public:
  /// Under the first free name in the current folder, which is taken at the first save.
  SavedGame() = default;
  /// Throws InputError if the file can't be written, or if it exists and is not this game's own.
  SavedGame(std::filesystem::path path, bool isOwn);

  /// Replaces the file whole, if the game has changed. Throws Error.
  void write(const std::string& text);
  /// Nothing until the file holds this game.
  std::optional<std::string> path() const { return isOwn_ ? std::optional(path_.string()) : std::nullopt; }

 private:
  void claim();

  std::filesystem::path path_;
  bool isOwn_ = false;
  std::string written_;
};

}  // namespace yatz
