// What people write in a box.
#pragma once

#include <optional>
#include <string_view>

#include "yatz/ruleset.hpp"

namespace yatz {

/// A number, or `-` or `x` for a box crossed out.
std::optional<int> parsePoints(std::string_view text);

/// A whole roll, and nothing else.
std::optional<Dice> rollIn(const Ruleset& rules, std::string_view text);

/// One cell of a scorecard.
struct Entry {
  enum class Kind { blank, number, cross, tick, dice, text };

  Kind kind = Kind::blank;
  int points = 0;
  /// Noted beside the number, or alone.
  std::optional<Dice> dice = std::nullopt;
  /// What may be the total so far, as in `15 (42)`.
  std::optional<int> total = std::nullopt;

  bool isPoints() const { return kind == Kind::number || kind == Kind::cross; }
};

/// Takes `25`, `25 pts`, `15 ⚄⚄⚄⚀⚂`, `55513 = 15`, `50+100`, `69/63`, `3x4` and `25 (lucky)`.
Entry readEntry(const Ruleset& rules, std::string_view text);

}  // namespace yatz
