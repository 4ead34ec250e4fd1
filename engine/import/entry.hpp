// What people write in a box.
#pragma once

#include <optional>
#include <string_view>

#include "yatz/ruleset.hpp"

namespace yatz::importer {

/// One cell of a scorecard.
struct Entry {
  /// A `denial` is the opposite of a tick, as `no` is.
  enum class Kind : std::uint8_t { blank, number, cross, tick, denial, dice, text };

  Kind kind = Kind::blank;
  int points = 0;
  /// Noted beside the number, or alone.
  std::optional<Dice> dice = std::nullopt;
  /// What may be the total so far, as in `15 (42)`.
  std::optional<int> total = std::nullopt;
  /// It starts with `+` or `-`.
  bool isSigned = false;
  /// That total is not in brackets, so it can't be just a remark.
  bool isTotalBare = false;

  bool isBlank() const { return kind == Kind::blank; }
  bool isNumber() const { return kind == Kind::number; }
  bool isPoints() const { return isNumber() || kind == Kind::cross; }
  bool isText() const { return kind == Kind::text; }
};

/// Takes `25`, `25 pts`, `15 ⚄⚄⚄⚀⚂`, `55513 = 15`, `50+100`, `69/63`, `3x4` and `25 (lucky)`.
Entry readEntry(const Ruleset& rules, std::string_view text);

/// A whole number, also as a spreadsheet writes one: `2.5E+01`, `1,418`, `25,00`.
std::optional<int> sheetNumber(std::string_view text);

}  // namespace yatz::importer
