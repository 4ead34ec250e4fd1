// From drafts to games: records where the turns have an order, and scorecards otherwise.
#pragma once

#include "engine/import/attempt.hpp"

namespace yatz::importer {

struct PaperSheet {
  Sheet sheet;
  std::vector<Slip> slips = {}, faults = {};
  std::vector<Message> assumed = {};
  /// How many of its boxes can't hold what they do.
  int unholdable = 0;
};
/// The face boxes hold `points`, `counts` of dice, or the points over `par`.
PaperSheet writePaperSheet(const Rules& rules, const Draft& draft, Way faces);

/// A sum, or a figure of unknown meaning.
struct Figure {
  const Mark* mark = nullptr;
  const Draft* draft = nullptr;
  Game* game = nullptr;
  std::size_t player = 0;
  /// Where it stands among the boxes of its column. A `final` one is the last total, after every turn. One
  /// that `mayBeHalf` has a name that stood under the face boxes too.
  bool isAfterUpper = false, isAfterLower = false, isFinal = false, mayBeHalf = false, isUnfinished = false;
  /// Each sum that it could be.
  std::vector<int> sums = {};
};
/// `sheets` has the sheet after each of the draft's turns, if they have an order, and then the whole one.
std::vector<Figure> figuresOf(const Draft& draft, std::span<const Sheet> sheets, Game* game = nullptr);
/// Whether a figure that is named as a sum is right.
bool isRight(const Figure& figure);
/// Adds the slips and the right sums to their games. Figures that are no sums are faults.
void checkFigures(Attempt& attempt, const std::vector<Figure>& figures);
/// Checks the totals so far that stand beside the boxes of the game's newest sheet.
void checkRunningTotals(Attempt& attempt, Game& game, const Draft& draft, const Sheet& sheet);

/// Whether the game goes turn by turn, and so is written as a record.
bool hasOrder(const Attempt& attempt, const Game& game);
std::vector<Figure> writeRecordOf(Attempt& attempt, Game& game);

inline Message wrongSum(Text label, const Value& given, int due) {
  return {
      ErrorCode::badRecord, "record.wrong_sum", {{"row", excerpt(label)}, {"given", given}, {"due", due}}};
}

}  // namespace yatz::importer
