#pragma once

#include <array>
#include <optional>
#include <vector>

#include "yatz/ruleset.hpp"

namespace yatz {

/// What a player can say of a sheet without listing every box.
struct SheetOutline {
  /// If given, every other box is filled.
  std::optional<std::vector<Cell>> open;
  std::optional<int> upper;
  std::optional<int> score;
  /// The question has a target or opponents, so a missing score is asked for with whatever else is missing.
  bool needsScore = false;
};

/// One player's scoresheet.
class Sheet {
 public:
  explicit Sheet(Rules rules);

  /// Reads `ones=3, sixes=24`, a JSON object or CSV, and checks it. Throws InputError.
  static Sheet parse(const Rules& rules, std::string_view text);

  const Rules& rules() const { return rules_; }
  bool isFilled(Cell cell) const { return at(cell) != kOpen; }
  /// Nothing for an open box, or for one that an outline filled.
  [[gnu::always_inline]] std::optional<int> points(Cell cell) const {
    return at(cell) < 0 ? std::nullopt : std::optional<int>(at(cell));
  }
  /// The extra Yahtzees that earned points: on the whole sheet, or scored in one column.
  int extraYahtzees() const;
  int extraYahtzees(ColumnId column) const { return extraYahtzees_.at(column); }
  /// The stock of rolls as the next turn starts.
  int spareRolls() const { return spareRolls_; }
  /// False if the stock was not given, or follows a turn whose rolls are not known.
  bool knowsSpareRolls() const { return knowsSpareRolls_; }
  int turnsLeft() const;

  /// The sum of a column's face boxes.
  int upperTotal(ColumnId column) const;
  int upperBonus(ColumnId column) const;
  int extraYahtzeePoints(ColumnId column) const;
  /// What the ruleset's product has earned in a column.
  int product(ColumnId column) const;
  /// A column's total, with its upper bonus, its product, its extra Yahtzees and its multiplier.
  int columnTotal(ColumnId column) const;
  /// The sum of the columns' totals.
  int total() const;
  /// What an award's threshold is compared with.
  int progress(const Award& award) const;
  /// The total so far, or in a game with awards, their sum. Where `knowsScore()` is false, it counts from
  /// when the outline was given.
  int score() const;
  bool knowsScore() const { return knowsScore_; }
  /// False if an outline left it unsaid whether a finished upper section earned its bonus.
  bool knowsUpperBonus() const { return knowsUpperBonus_; }

  /// Writes in an open box. Throws InputError if the box is filled or can never hold these points.
  void write(Cell cell, int points);
  /// For copying a mistake from paper: any points from 0 to 10,000, in place of whatever the box held. Such a
  /// sheet still has its totals, and `check` refuses it.
  void writeAsGiven(Cell cell, int points);
  void setExtraYahtzees(int count, ColumnId column = 0) { extraYahtzees_.at(column) = count; }
  void setSpareRolls(int count, bool isKnown = true) {
    spareRolls_ = count;
    knowsSpareRolls_ = isKnown;
  }

  /// Throws InputError if no game can lead to this sheet.
  void check() const;
  /// This sheet, completed by an outline and checked. Throws InputError if the outline omits something that
  /// advice depends on.
  Sheet outlined(const SheetOutline& outline) const;
  /// The outline that `outlined` needs to rebuild this sheet from its known boxes; empty if all are known.
  SheetOutline outline() const;

 private:
  static constexpr std::int16_t kOpen = -1;
  static constexpr std::int16_t kUnknown = -2;

  std::int16_t at(Cell cell) const { return cells_.at(cell.column).at(cell.box); }
  void settleUpper(std::optional<int> upper);
  void settleScore(std::optional<int> score, bool listedInFull);

  Rules rules_;
  std::array<std::array<std::int16_t, kMaxBoxes>, kMaxColumns> cells_{};
  std::array<int, kMaxColumns> extraYahtzees_{};
  // What an outline puts in the boxes that it does not list.
  std::array<int, kMaxColumns> unlistedUpper_{};
  int unlistedScore_ = 0;
  bool knowsScore_ = true;
  bool knowsUpperBonus_ = true;
  int spareRolls_ = 0;
  bool knowsSpareRolls_ = false;
};

}  // namespace yatz
