// What the name of a row, a column or a JSON key stands for on a sheet.
#pragma once

#include "engine/import/tokens.hpp"
#include "engine/notation/names.hpp"

namespace yatz::importer {

struct Meaning {
  /// `stock` is the spare rolls. A `foreign` box is one that only other games have.
  enum class Kind : std::uint8_t { unknown, box, sum, stock, foreign };

  Kind kind = Kind::unknown;
  BoxId box = 0;
  std::optional<ColumnId> column = std::nullopt;
  SummaryRow row = SummaryRow::total;

  static Meaning ofBox(BoxId box, std::optional<ColumnId> column = std::nullopt) { return {Kind::box, box, column}; }
  static Meaning ofSum(SummaryRow row) { return {Kind::sum, 0, std::nullopt, row}; }

  bool isBox() const { return kind == Kind::box; }
  bool isSum() const { return kind == Kind::sum; }
  bool isKnown() const { return kind != Kind::unknown && kind != Kind::foreign; }
  bool isTotal() const { return isSum() && row == SummaryRow::total; }
  bool isExtras() const { return isSum() && row >= SummaryRow::extraYahtzees; }
  Cell cell() const { return {column.value_or(0), box}; }
};

/// A label may have more words than a name: `1. Aces ⚀ = 1`, `Total de 3`, `Bonus if 63 or over`.
Meaning meaningOf(const Ruleset& rules, std::string_view label);

/// Takes a box's name. A number alone is not taken.
std::optional<BoxId> takeBox(const Ruleset& rules, Cursor& cursor);
/// Takes a column's name, on a sheet that has several.
std::optional<ColumnId> takeColumn(const Ruleset& rules, Cursor& cursor);

/// The face that a box counts, or 0.
int faceOf(const Ruleset& rules, BoxId box);
/// Whether the box holds one value or nothing, as Yahtzee's full house does.
bool isFixed(const Ruleset& rules, BoxId box);
/// Whether the box is named after the game, so that its name may also be a title.
bool isNamesake(const Ruleset& rules, BoxId box);

}  // namespace yatz::importer
