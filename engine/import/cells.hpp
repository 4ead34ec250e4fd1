// What one cell holds: the name of a box or a sum, or what was written there.
#pragma once

#include "engine/import/words.hpp"
#include "engine/notation/names.hpp"
#include "engine/rules/labels.hpp"
#include "engine/rules/scoring.hpp"

namespace yatz::importer {

/// What the name of a row, a column or a JSON key stands for on a sheet.
struct Sense {
  /// `stock` is the spare rolls. A `foreign` box is one that only other games have.
  enum class Kind : std::uint8_t { unknown, box, sum, stock, foreign };

  Kind kind = Kind::unknown;
  BoxId box = 0;
  std::optional<ColumnId> column = std::nullopt;
  SummaryRow row = SummaryRow::total;

  static Sense ofBox(BoxId box, std::optional<ColumnId> column = {}) { return {Kind::box, box, column}; }
  static Sense ofSum(SummaryRow row = SummaryRow::total, std::optional<ColumnId> column = {}) {
    return {Kind::sum, 0, column, row};
  }
  bool isBox() const { return kind == Kind::box; }
  bool isSum() const { return kind == Kind::sum; }
  bool isUnknown() const { return kind == Kind::unknown; }
  bool isStock() const { return kind == Kind::stock; }
  bool isForeign() const { return kind == Kind::foreign; }
  bool isKnown() const { return !isUnknown() && !isForeign(); }
  bool isTotal() const { return isSum() && row == SummaryRow::total; }
  bool isExtras() const { return isSum() && row >= SummaryRow::extraYahtzees; }
  Cell cell() const { return {column.value_or(0), box}; }
};

/// A label may have more words than a name: `1. Aces ⚀ = 1`, `Total de 3`, `Bonus if 63 or over`.
Sense senseOf(const Ruleset& rules, Text label);
/// `takeBox` never takes a bare number. `takeColumn` takes nothing in a game with one column.
std::optional<BoxId> takeBox(const Ruleset& rules, Cursor& cursor);
std::optional<ColumnId> takeColumn(const Ruleset& rules, Cursor& cursor);
inline bool startsBox(const Ruleset& rules, Cursor cursor) { return takeBox(rules, cursor).has_value(); }
inline bool startsColumn(const Ruleset& rules, Cursor cursor) {
  return takeColumn(rules, cursor).has_value();
}

inline bool hasColumns(const Ruleset& rules) { return rules.columns().size() > 1; }
inline int extraPoints(const Ruleset& rules) {
  return rules.extraYahtzee() ? rules.extraYahtzee()->points : 0;
}

inline int mostIn(const Ruleset& rules, BoxId box) { return holdablePoints(rules, box).back(); }
/// Whether the box holds one value or nothing, as Yahtzee's full house does.
inline bool isFixed(const Ruleset& rules, BoxId box) { return holdablePoints(rules, box).size() == 2; }
/// The box that one word is a misspelling of, if any.
std::optional<BoxId> boxMeantBy(const Ruleset& rules, Text word);
/// The face that a box counts, or 0.
int faceOf(const Ruleset& rules, BoxId box);
/// Whether the box is named after the game, so that its name may also be a title.
bool isNamesake(const Ruleset& rules, BoxId box);

/// A smaller figure is more likely one turn's points than a game's.
inline constexpr int kLeastTotal = 30;

struct Entry {
  /// A `denial` is the opposite of a tick, as `no` is.
  enum class Kind : std::uint8_t { blank, number, cross, tick, denial, dice, text };

  Kind kind = Kind::blank;
  int points = 0;
  /// Dice that were noted beside the points, or in place of them.
  std::optional<Dice> dice = std::nullopt;
  /// A second number, which may be the total so far, as in `15 (42)`. In brackets it may be a mere remark; a
  /// bare one must be the total.
  std::optional<int> total = std::nullopt;
  bool isTotalBare = false;

  static Entry of(int points) { return {Kind::number, points}; }
  bool isBlank() const { return kind == Kind::blank; }
  bool isNumber() const { return kind == Kind::number; }
  bool isCross() const { return kind == Kind::cross; }
  bool isPoints() const { return isNumber() || isCross(); }
  bool isTick() const { return kind == Kind::tick; }
  bool isFlag() const { return isTick() || kind == Kind::denial; }
  bool isDice() const { return kind == Kind::dice; }
  bool isText() const { return kind == Kind::text; }
};

/// Reads `25`, `25 pts`, `15 ⚄⚄⚄⚀⚂`, `55513 = 15`, `50+100`, `69/63`, `3x4` and `25 (lucky)`.
Entry readEntry(const Ruleset& rules, Text text);
/// A whole number, also as a spreadsheet writes one: `2.5E+01`, `1,418`, `25,00`.
std::optional<int> sheetNumber(Text text);

}  // namespace yatz::importer
