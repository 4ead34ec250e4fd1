// What the three formats of a record share: players, headers, and the level of detail.
#pragma once

#include <functional>

#include "engine/record/record.hpp"
#include "engine/text/text.hpp"

namespace yatz {

/// Whether the text is one of the words that the wording `record.word_KEY` lists, in any language.
bool isRecordWord(std::string_view key, std::string_view text);

/// Lays a reader's errors at a line of the record.
template <class Read>
auto atRecordLine(int line, const Read& read) {
  try {
    return read();
  } catch (const InputError& error) {
    // A turn that is being played has no line yet.
    throw line == 0 ? error.at("record") : error.at("record").within(atLine(line));
  }
}

struct PlayerName {
  std::string text;
  /// In quotes, a name is taken to the letter. Otherwise `ana` is `Ana`.
  bool quoted = false;
};

/// Equal for spellings of one name that differ in case, accents or spacing.
std::string playerKey(std::string_view name);

class RecordBuilder {
 public:
  explicit RecordBuilder(Rules rules) : record_{std::move(rules), {}} {}

  const Rules& rules() const { return record_.rules; }

  /// The file has a `format`, as those of the program do, so its names are not doubted.
  void setSaved() { isSaved_ = true; }
  bool isSaved() const { return isSaved_; }
  /// `rolls` or `final`.
  void setDetail(std::string_view detail);
  /// The rolls are numbered, so a single one is the first, unless a header says otherwise.
  void numbersRolls() { finalOnly_ = finalOnly_.value_or(false); }
  void setStart(const PlayerName& name, const Sheet& sheet);
  void setComputer(const PlayerName& name, std::string_view strength);
  void setDate(std::string date) { record_.date = std::move(date); }
  /// Moves such as `4.2`, or whole turns such as `5`. It seats nobody.
  void addHelped(const PlayerName& name, std::string_view moves);

  /// If `read` throws InputError, the line is a slip. A turn after everyone's last starts the next game.
  void addTurn(const PlayerName& name, int line, const std::function<RecordedTurn()>& read);
  /// With no name, it is of whoever played last.
  void addSum(const PlayerName& name, RecordedSum sum);
  void skip(Message what) { record_.reading.skipped.push_back(std::move(what)); }
  void nextGame(std::string title);

  bool hasPlayer(std::string_view name) const;
  bool hasTurns() const { return !record_.turns.empty() || !games_.empty(); }

  /// At least one game. Throws InputError if most lines could not be read.
  std::vector<Record> finish();

 private:
  std::optional<std::size_t> findPlayer(const PlayerName& name) const;
  std::size_t playerCalled(const PlayerName& name);
  bool isOver(const PlayerName& next) const;
  void closeGame();

  std::vector<Record> games_;
  Record record_;
  /// For each player of this game: the turns still to come, counting those that could not be read as played.
  std::vector<int> turnsLeft_;
  std::vector<std::size_t> withStart_;
  std::vector<std::pair<PlayerName, TurnAndRoll>> helped_;
  std::optional<bool> finalOnly_;
  bool isSaved_ = false;
};

/// Throws InputError unless every roll has as many dice as the game.
void checkTurnDice(const Ruleset& rules, const RecordedTurn& turn);

/// Throws InputError unless this version reads that format.
void checkRecordFormat(std::string_view format);

}  // namespace yatz
