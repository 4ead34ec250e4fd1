// From drafts to games: records where the turns have an order, and scorecards otherwise.
#pragma once

#include "engine/import/attempt.hpp"

namespace yatz::importer {

struct PaperSheet {
  Sheet sheet;
  std::vector<Slip> slips = {}, faults = {};
  std::vector<Message> assumed = {};
  /// How many boxes have points that are impossible there.
  int unholdable = 0;
};
/// `faces` says what the face boxes hold: `points`, `counts` of dice, or the points over `par`.
PaperSheet writePaperSheet(const Rules& rules, const Draft& draft, Way faces);

/// A sum, or a figure that is not understood.
struct Figure {
  const Mark* mark = nullptr;
  const Draft* draft = nullptr;
  Game* game = nullptr;
  std::size_t player = 0;
  /// `isAfterUpper`, `isAfterLower`: a face box, or another box, stands above the figure in its column.
  /// `isFinal`: it is the last total. `mayBeHalf`: its label also stood under the face boxes, so it may sum
  /// only the lower ones. `isUnfinished`: the sheet has open boxes.
  bool isAfterUpper = false, isAfterLower = false, isFinal = false, mayBeHalf = false, isUnfinished = false;
  /// The sheet's true sums at this place, indexed by `Sum` in sums.cpp.
  std::vector<int> sums = {};
};
/// The draft's figures. `sheets` has the sheet after each of its turns, if they have an order, and then the
/// final sheet.
std::vector<Figure> figuresOf(const Draft& draft, std::span<const Sheet> sheets, Game* game = nullptr);
/// Whether a figure that is named as a sum is right.
bool isRight(const Figure& figure);
/// Tells each game which of its sums are right, and adds a slip for each wrong one. A figure that is no sum
/// is left out, or is a fault.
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
