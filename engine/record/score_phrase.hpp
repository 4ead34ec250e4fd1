// The end of a turn in notes: a box, with or without its points.
#pragma once

#include "engine/record/record.hpp"

namespace yatz {

struct ScorePhrase {
  std::string box;
  std::optional<int> points = std::nullopt;
  /// The total so far.
  std::optional<int> total = std::nullopt;
  std::optional<int> extraPoints = std::nullopt;
  /// Noted after the box.
  std::optional<Dice> dice = std::nullopt;
  /// Whether `box` is a whole name, in words. Only then may the phrase go without a verb.
  bool isPlain = false;
  /// Said to be made on the first roll, as in `escalera servida`.
  bool isServed = false;
  std::optional<int> spare;
};

/// Takes `full house 25 pts`, `25 in Full house.`, `Yahtzee crossed out` and `sixes 30 +100`.
ScorePhrase readScorePhrase(const Ruleset& rules, std::string_view text);

}  // namespace yatz
