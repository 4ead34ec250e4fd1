// The rule of columns: which box each kind may fill next, and on which roll.
#pragma once

#include "engine/rules/derived.hpp"

namespace yatz {

/// The boxes that a column of this kind may fill next.
inline BoxSet nextBoxes(const Ruleset& rules, ColumnKind kind, BoxSet filled) {
  const BoxSet open = rules.derived().all - filled;
  if (open.empty()) return open;
  if (kind == ColumnKind::down) return BoxSet::of(open.top());
  return kind == ColumnKind::up ? BoxSet::of(open.bottom()) : open;
}

/// When in a turn a column takes dice.
enum class Timing { anyRoll, firstRoll, announced };

inline Timing timingOf(ColumnKind kind) {
  if (kind == ColumnKind::dry) return Timing::firstRoll;
  return kind == ColumnKind::announced ? Timing::announced : Timing::anyRoll;
}

}  // namespace yatz
