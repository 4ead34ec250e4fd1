// From an attempt's marks to games: records where the turns have an order, and scorecards otherwise.
#pragma once

#include <deque>

#include "engine/import/attempt.hpp"

namespace yatz::importer {

/// A smaller figure is more likely one turn's points than a game's.
inline constexpr int kLeastTotal = 30;

struct Written {
  std::vector<WrittenGame> games;
  Margin margin;
  std::vector<Slip> slips;
  /// How many boxes and sums were read.
  std::ptrdiff_t found = 0;
  /// How many of the game's boxes the first card has no place for.
  int absent = 0;
};

/// Adds the faults that it finds to the attempt.
Written writeGames(Attempt& attempt, const Headers& headers, bool areRulesChosen);

// The rest is what that is made of.

/// What the face boxes hold: their points, how many dice showed the face, or the points over three such dice.
enum class Notation { points, counts, balance };

struct PaperSheet {
  Sheet sheet;
  std::vector<Slip> slips = {};
  std::vector<Slip> faults = {};
  std::vector<Message> assumed = {};
  /// How many of its boxes can't hold what they do.
  int unholdable = 0;
};
PaperSheet writePaperSheet(const Rules& rules, const DraftSheet& draft, Notation notation);

/// A sum or a figure of unknown meaning, with what it can be checked against.
struct Figure {
  const Mark* mark = nullptr;
  const Sheet* sheet = nullptr;
  const DraftSheet* draft = nullptr;
  std::size_t game = 0;
  std::size_t player = 0;
  /// Where it stands among the boxes of its column.
  bool isAfterUpper = false;
  bool isAfterLower = false;
  /// It is the last total, and no turn follows it.
  bool isFinal = false;
  /// The same name stood under the face boxes, so here it may be just the other half's.
  bool mayBeHalf = false;
  /// The points in the boxes above it: all of them, and those since the last sum.
  int soFar = 0;
  int section = 0;
};

/// A sheet's figures, each against the sheet as a whole.
std::vector<Figure> figuresOf(const Sheet& sheet, const DraftSheet& draft, std::size_t game, std::size_t player);
/// Whether a figure that is named as a sum is right.
bool isRight(const Figure& figure);
/// Adds the slips and the right sums to their games, and the figures that are no sums to the attempt's faults.
void checkFigures(Attempt& attempt, const std::vector<Figure>& figures, std::vector<WrittenGame>& games);
/// The slips in the totals so far that stand beside the boxes.
std::vector<Slip> checkRunningTotals(Attempt& attempt, const Sheet& sheet, const DraftSheet& draft, std::size_t player);

/// Whether the game goes turn by turn.
bool hasOrder(const Attempt& attempt, const DraftGame& draft, const Headers& headers);
/// `sheets` gets what the figures refer to, and `slips` those of the turns.
SavedMatch writeRecordOf(Attempt& attempt, DraftGame& draft, const Headers& headers, std::size_t game,
                         std::deque<Sheet>& sheets, std::vector<Figure>& figures, std::vector<Slip>& slips, std::ptrdiff_t& passedOver);

}  // namespace yatz::importer
