#include "engine/rules/pattern.hpp"

#include <algorithm>
#include <span>

#include "engine/text/spans.hpp"

namespace yatz {
namespace {

using PickedSum = std::optional<int>;

PickedSum match(const pattern::Any& /*any*/, Dice dice) { return dice.sum(); }

PickedSum match(const pattern::Face& box, Dice dice) { return box.face * dice.count(box.face); }

PickedSum matchGroups(std::span<const int> sizes, bool sameFace, Dice dice) {
  if (sizes.empty()) return 0;
  PickedSum best;
  for (int face = 0; face < kNumbers; ++face) {
    if (dice.count(face) < sizes.front()) continue;
    const Dice left = dice.with(face, sameFace ? -sizes.front() : -dice.count(face));
    if (const PickedSum rest = matchGroups(sizes.subspan(1), sameFace, left)) {
      best = std::max(best, PickedSum(*rest + face * sizes.front()));
    }
  }
  return best;
}

PickedSum match(const pattern::Groups& box, Dice dice) { return matchGroups(box.sizes, box.sameFace, dice); }

PickedSum match(const pattern::Run& box, Dice dice) {
  int length = 0;
  int sum = 0;
  for (int face = kNumbers - 1; face >= 0; --face) {
    length = dice.count(face) > 0 ? length + 1 : 0;
    sum = length > 0 ? sum + face : 0;
    if (length == box.length) return sum;
  }
  return std::nullopt;
}

PickedSum match(const pattern::AnyOf& box, Dice dice) {
  PickedSum best;
  for (const Dice set : box.sets) {
    if (dice.contains(set)) best = std::max(best, PickedSum(set.sum()));
  }
  return best;
}

}  // namespace

std::optional<int> matchedSum(const Pattern& pattern, Dice dice) {
  return std::visit([dice](const auto& kind) { return match(kind, dice.numbers()); }, pattern);
}

std::optional<int> matchedSum(const BoxCase& way, Dice dice) {
  const bool isOutside = way.sum && (dice.sum() < way.sum->least || dice.sum() > way.sum->most);
  return isOutside ? std::nullopt : matchedSum(way.pattern, dice);
}

bool matchesBox(const Box& box, Dice dice) {
  return anyOf(box.cases, [&](const BoxCase& way) { return matchedSum(way, dice).has_value(); });
}

}  // namespace yatz
