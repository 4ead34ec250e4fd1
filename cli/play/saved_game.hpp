// The file that a game is kept in. Another game, or an editor, may have the same file open.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "engine/match/match.hpp"

namespace yatz {

class SavedGame {
 public:
  /// Saves under the first free name in the current folder, chosen at the first save.
  SavedGame() = default;
  /// `bytes` are what the file held when this game was read from it; without them it must not exist yet.
  /// Throws InputError if it can't be written.
  SavedGame(std::filesystem::path path, std::optional<std::string> bytes);

  /// Replaces the file whole, if the game has changed. Notes that were added to the file meanwhile join the
  /// match. If its turns were changed, the file is left alone and the game moves to a new one. Throws Error.
  void write(Match& match);

  /// Nothing until the file holds this game.
  std::optional<std::string> path() const { return known_ ? std::optional(path_.string()) : std::nullopt; }

 private:
  void takeOutsideChanges(Match& match);
  void claim();

  std::filesystem::path path_;
  /// The folder in which to pick a free name, if `path_` is empty.
  std::filesystem::path folder_;
  /// The file's bytes as this game last saw them.
  std::optional<std::string> known_;
};

}  // namespace yatz
