#include "yatz/ruleset.hpp"

#include <algorithm>

#include "engine/rules/derived.hpp"

namespace yatz {
namespace {

/// Text that identifies a game apart from its names. It lists what each roll scores, not the patterns, so two
/// ways of writing one box give the same text.
std::string meaningOf(const Ruleset& rules, const Ruleset::Derived& derived) {
  std::string bytes;
  const auto put = [&](auto... numbers) {
    for (const int number : {static_cast<int>(numbers)...}) {
      bytes += static_cast<char>(number & 0xFF);
      bytes += static_cast<char>(number >> 8 & 0xFF);
    }
  };
  put(rules.dice(), rules.rolls(), rules.boxes().size(), rules.columns().size());
  for (const BoxId box : derived.all) {
    put(derived.upper.has(box), rules.boxes()[box].subtract);
    for (const int points : derived.scores[box].ordinary) put(points);
    for (const int points : derived.scores[box].joker) put(points);
  }
  for (const Column& column : rules.columns()) put(column.kind, column.multiplier);
  if (const auto& bonus = rules.upperBonus()) put('U', bonus->threshold, bonus->points, bonus->addExcess);
  if (const auto& pair = rules.orderedPair()) put('P', pair->high, pair->low);
  if (const auto& extra = rules.extraYahtzee())
    put('E', extra->box, extra->points, extra->limit.value_or(-1), extra->joker);
  return bytes;
}

}  // namespace

Ruleset::Derived::Derived(const Ruleset& rules) : all(BoxSet::firstN(rules.boxes().size())) {
  for (const BoxId box : all) {
    scores.push_back(scoresOf(rules, rules.boxes()[box]));
    if (const auto* face = std::get_if<pattern::Face>(&rules.boxes()[box].pattern)) {
      faceBox[face->face] = BoxSet::of(box);
      upper |= BoxSet::of(box);
    }
  }
  if (const auto& order = rules.orderedPair()) pair = BoxSet::of(order->high) | BoxSet::of(order->low);
  meaning = meaningOf(rules, *this);
}

std::string Ruleset::cellName(Cell cell) const {
  const std::string& box = boxes_.at(cell.box).id;
  return columns_.size() == 1 ? box : columns_.at(cell.column).id + "." + box;
}

int Ruleset::points(BoxId box, Dice dice) const {
  if (dice.size() != dice_)
    throw InputError("dice", Message("error.dice_count", dice.size(), dice.text(), dice_));
  return derived_->scores.at(box).ordinary[handId(dice)];
}

}  // namespace yatz
