// What the three formats of a record share: players, headers, and the level of detail.
#pragma once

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

  /// `rolls` or `final`.
  void setDetail(std::string_view detail);
  void setStart(const PlayerName& name, const Sheet& sheet);
  void setComputer(const PlayerName& name, std::string_view strength);
  void addTurn(const PlayerName& name, RecordedTurn turn);
  void skip(Message what) { record_.skipped.push_back(std::move(what)); }

  Record finish();

 private:
  std::size_t playerCalled(const PlayerName& name);
  void settleUnnamed();
  void settleDetail();
  void seatPlayers();

  Record record_;
  std::vector<std::size_t> withStart_;
  std::optional<bool> finalOnly_;
};

/// Throws InputError unless every roll has as many dice as the game.
void checkTurnDice(const Ruleset& rules, const RecordedTurn& turn);

/// Throws InputError unless this version reads that format.
void checkRecordFormat(std::string_view format);

}  // namespace yatz
