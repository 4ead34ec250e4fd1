// A game in progress, for the terminal, the page and any program. A match never changes: an action gives the
// next one. It saves as a game record, and that text is its whole state.
#pragma once

#include "engine/game/replay.hpp"
#include "engine/match/action.hpp"
#include "engine/match/history.hpp"
#include "engine/record/format.hpp"
#include "engine/rules/random.hpp"

namespace yatz {

/// A move that can be made now.
struct Offer {
  Move move;
  /// What a scoring move writes.
  int points = 0;
  /// For final dice, whose roll is unknown: the other points that they would score here on an earlier roll.
  std::vector<int> earlier = {};
};

class Match {
 public:
  /// Throws InputError if the record can't be followed.
  explicit Match(Record record, Margin margin = {});

  /// The match as a game record, from which `parseRecord` restores all of it.
  std::string text() const { return writeRecord(record_, margin_); }

  /// Throws InputError for what the rules forbid.
  Match after(const Action& action) const;

  const Record& record() const { return record_; }
  const Margin& margin() const { return margin_; }
  const Ruleset& rules() const { return *record_.rules; }
  /// By seat, with the points as written.
  const std::vector<Sheet>& sheets() const { return replay_.sheets; }
  const Replay& replayed() const { return replay_; }
  bool finished() const { return !seat_; }
  bool canUndo() const;
  bool canRedo() const { return !margin_.history.undone.empty(); }

  // The rest is about the turn being played, and needs an unfinished game.

  std::size_t seat() const { return seat_.value(); }
  const RecordedPlayer& player() const { return record_.players[seat()]; }
  /// The turn so far, which may be empty.
  RecordedTurn turn() const { return record_.isMidTurn() ? record_.turns.back() : RecordedTurn{seat()}; }
  /// The current player's sheet, and the opponents' in order of play. Each is a `lawfulSheet`, for the
  /// solver.
  Sheet sheet() const { return lawfulSheet(sheets()[seat()]); }
  std::vector<Sheet> opponents() const;
  /// Nothing while dice are awaited.
  std::optional<Roll> roll() const;
  /// The dice that were kept, which the next roll must include.
  Dice kept() const;
  /// The legal moves. Final dice with no earlier roll may also go in a dry or an announced box: choosing one
  /// implies that they were a first roll, or were announced.
  std::vector<Offer> offers() const;

  enum class Draw : std::uint8_t { dice, move, moveOnceAnnounced };
  /// The generator for the next roll or computer's move. It depends only on the seed and on where the game
  /// stands, so undoing or resuming gives the same draw again.
  Random randomFor(Draw draw) const;

 private:
  Match apply(const action::RollDice& action) const;
  Match apply(const action::FinalDice& action) const;
  Match apply(const action::MendDice& action) const;
  Match apply(const Move& move) const;
  Match apply(const action::WritePoints& action) const;
  Match apply(const action::Amend& action) const;
  Match apply(const action::Clear& action) const;
  Match apply(const action::Rename& action) const;
  Match apply(action::Undo action) const;
  Match apply(action::Redo action) const;
  Match apply(action::SeeAdvice action) const;

  Match withTurn(RecordedTurn turn) const;
  Match withTypedDice(RecordedTurn turn) const;
  Match corrected(Record record) const;
  bool isPersons(const TakenAct& act) const;

  Record record_;
  Margin margin_;
  Replay replay_;
  std::optional<std::size_t> seat_;
};

}  // namespace yatz
