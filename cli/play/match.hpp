// A game in progress. Its record is its whole state, so what is saved, resumed and undone is one thing.
#pragma once

#include "engine/record/replay.hpp"

namespace yatz {

class Match {
 public:
  /// Throws InputError if the record can't be followed.
  explicit Match(Record record);

  const Record& record() const { return record_; }
  const Ruleset& rules() const { return *record_.rules; }
  const std::vector<Sheet>& sheets() const { return replay_.sheets; }
  bool finished() const { return !replay_.next; }

  /// These are about the turn being played, and need an unfinished game.
  std::size_t seat() const { return replay_.next.value(); }
  const RecordedPlayer& player() const { return record_.players[seat()]; }
  Sheet sheet() const { return lawfulSheet(sheets()[seat()]); }
  /// The other sheets, in the order in which they play next.
  std::vector<Sheet> opponents() const;
  int rollsMade() const { return static_cast<int>(turn().rolls.size()); }
  /// Nothing while dice are awaited.
  std::optional<Roll> roll() const;
  /// What awaited dice must include.
  Dice kept() const;

  /// Each throws InputError for what the rules forbid, and then changes nothing.
  void addRoll(Dice dice);
  void addFinalDice(Dice dice);
  void play(const Move& move);
  void writePoints(Cell cell, int points, std::optional<int> bonus);

  /// Takes back the last thing that a person typed, and all that followed it. False if there is none.
  bool undo(bool diceAreTyped);

 private:
  bool isMidTurn() const { return !record_.turns.empty() && !record_.turns.back().box; }
  RecordedTurn turn() const { return isMidTurn() ? record_.turns.back() : RecordedTurn{seat()}; }
  void replaceTurn(RecordedTurn turn);

  Record record_;
  Replay replay_;
};

}  // namespace yatz
