// Answers a question: ranks the moves of its turn by its goal, and gives the average score of each.
#pragma once

#include "solver/source/sources.hpp"
#include "solver/turn/borrowed_turn.hpp"
#include "yatz/advisor.hpp"

namespace yatz {

Goal goalOf(const Question& question);

class Analysis {
 public:
  /// Checks the question, and throws InputError if it can't arise.
  Analysis(Store& store, const Question& question, const Context& context, bool isBrief = false);

  /// One analysis answers for every roll of its turn. The roll must pass `checkRoll`.
  Advice advice(const std::optional<Roll>& roll) const;

  Shelf& shelf() const { return *shelf_; }
  /// Whether a table of an older solver was used, which makes the advice inexact.
  bool outdated() const { return outdated_; }
  bool exact() const { return exact_; }
  int score() const { return score_; }
  /// These need a sheet with an open box.
  const TurnValues& average() const { return *average_; }
  const TurnValues& goal() const { return chance_ ? *chance_ : *average_; }
  const SharedValues& averageValues() const { return values_; }

 private:
  std::vector<RankedMove> rank(const Roll& roll) const;

  std::shared_ptr<Shelf> shelf_;
  int score_;
  bool finished_;
  bool exact_ = true;
  bool outdated_ = false;
  /// Expected scores closer than this are shown as equal.
  double tieWidth_ = 0;
  SharedValues values_;
  BorrowedTurn average_;
  std::optional<TurnValues> chance_;
  /// The chance of a sheet that has no turn left.
  std::optional<double> settled_;
};

}  // namespace yatz
