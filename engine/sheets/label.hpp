// What the label of a scorecard's row or column names.
#pragma once

#include <variant>

#include "engine/notation/names.hpp"

namespace yatz {

/// A cell is for a name such as `down.ones`.
using Meaning = std::variant<std::monostate, BoxId, Cell, SummaryRow>;

inline bool isBox(const Meaning& meaning) {
  return std::holds_alternative<BoxId>(meaning) || std::holds_alternative<Cell>(meaning);
}
inline bool isSum(const Meaning& meaning) { return std::holds_alternative<SummaryRow>(meaning); }
inline bool isKnown(const Meaning& meaning) { return isBox(meaning) || isSum(meaning); }
/// Of a meaning that `isBox`.
BoxId boxOf(const Meaning& meaning);

/// For text that may be anything: a whole name in words, with at most a note in brackets or a number before.
Meaning plainMeaning(const Ruleset& rules, std::string_view text);

/// For text that stands among the boxes' names. It may be a digit, a singular, the start of a name, a name
/// with its printed rule, or any phrase for a sum.
Meaning labelMeaning(const Ruleset& rules, std::string_view text);

/// A heading less its note: `Score` for `Score (pts):`.
std::string_view bareLabel(std::string_view text);

/// The player and the column of a heading such as `down`, or `Ana down`.
std::optional<std::pair<std::string_view, ColumnId>> splitGridHeading(const Ruleset& rules,
                                                                      std::string_view heading);

}  // namespace yatz
