// The rule of columns: which box each kind may fill next.
#pragma once

#include "engine/rules/derived.hpp"

namespace yatz {

/// Boxes that fill in a fixed order.
struct Chain {
  BoxSet boxes;
  bool downwards = true;
};

/// A column's chains: one for down or up, two for outward or inward. Unused ones are empty.
inline std::array<Chain, 2> chainsOf(const Ruleset& rules, const Column& column) {
  const BoxSet all = rules.derived().all;
  if (column.kind == ColumnKind::down || column.kind == ColumnKind::up)
    return {Chain{all, column.kind == ColumnKind::down}, Chain()};
  if (column.kind != ColumnKind::outward && column.kind != ColumnKind::inward) return {};
  const BoxSet upperHalf = BoxSet::firstN(column.middle);
  const bool inward = column.kind == ColumnKind::inward;
  return {Chain{upperHalf, inward}, Chain{all - upperHalf, !inward}};
}

inline bool fillsInOrder(const Ruleset& rules, const Column& column) {
  return !chainsOf(rules, column)[0].boxes.empty();
}

/// The boxes that a column may fill next.
inline BoxSet nextBoxes(const Ruleset& rules, const Column& column, BoxSet filled) {
  BoxSet next = rules.derived().all - filled;
  if (column.kind == ColumnKind::free) return next;
  for (const auto& [boxes, downwards] : chainsOf(rules, column)) {
    const BoxSet open = boxes - filled;
    if (!open.empty()) next = (next - open) | BoxSet::of(downwards ? open.top() : open.bottom());
  }
  return next;
}

}  // namespace yatz
