#include "yatz/ruleset.hpp"

#include <algorithm>

#include "engine/rules/derived.hpp"
#include "engine/rules/pattern.hpp"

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
  const auto putScores = [&](const RollScores& scores) {
    for (const int points : scores.ordinary) put(points);
    for (const int points : scores.joker) put(points);
  };
  for (const BoxId box : derived.all) {
    put(derived.upper.has(box), rules.boxes()[box].subtract);
    putScores(derived.scores[box].on(1));
  }
  for (const Column& column : rules.columns()) put(column.kind, column.multiplier);
  if (const auto& bonus = rules.upperBonus())
    put('U', bonus->steps.front().threshold, bonus->steps.front().points, bonus->addExcess);
  if (const auto& pair = rules.orderedPair()) put('P', pair->high, pair->low);
  if (const auto& extra = rules.extraYahtzee())
    put('E', extra->box, extra->points, extra->limit.value_or(-1), extra->joker);
  // A rule that a game does not use adds nothing, so its key in the cache outlives new rules.
  for (const BoxId box : derived.all) {
    for (const RollScores& later : std::span(derived.scores[box].byRoll).subspan(1)) {
      put('R', box);
      putScores(later);
    }
    if (const auto after = rules.boxes()[box].after) put('A', box, *after);
  }
  for (const Column& column : rules.columns()) {
    if (column.middle != 0 || column.allThrown)
      put('C', &column - rules.columns().data(), column.middle, column.allThrown);
  }
  if (const auto& bonus = rules.upperBonus()) {
    for (const BonusStep& step : std::span(bonus->steps).subspan(1)) put('S', step.threshold, step.points);
  }
  if (const auto& product = rules.product()) put('X', product->high, product->low, product->times);
  if (const auto& spare = rules.spareRolls()) put('K', spare->start, spare->save);
  if (rules.lastTurnRolls() != rules.rolls()) put('L', rules.lastTurnRolls());
  return bytes;
}

std::vector<Gate> gatesOf(const Ruleset& rules) {
  const BoxSet all = BoxSet::firstN(rules.boxes().size());
  std::vector<Gate> gates;
  for (const BoxId first : all) {
    BoxSet behind;
    for (const BoxId box : all) {
      if (rules.boxes()[box].after == first) behind |= BoxSet::of(box);
    }
    if (!behind.empty()) gates.push_back({first, behind});
  }
  return gates;
}

}  // namespace

Ruleset::Derived::Derived(const Ruleset& rules)
    : all(BoxSet::firstN(rules.boxes().size())), gates(gatesOf(rules)) {
  for (const BoxId box : all) {
    scores.push_back(scoresOf(rules, box));
    weight[box] = rules.boxes()[box].subtract ? -1 : 1;
    if (scores[box].byRoll.size() > 1) byRoll |= BoxSet::of(box);
    if (const auto* face = solePattern<pattern::Face>(rules.boxes()[box])) {
      faceBox[face->face] = BoxSet::of(box);
      upper |= BoxSet::of(box);
    }
  }
  if (const auto& order = rules.orderedPair()) pair = BoxSet::of(order->high) | BoxSet::of(order->low);
  if (const auto& boxes = rules.product()) {
    product = BoxSet::of(boxes->high) | BoxSet::of(boxes->low) | BoxSet::of(boxes->times);
    weight[boxes->high] = weight[boxes->low] = 0;
  }
  for (const Gate& gate : gates) gated |= gate.behind | BoxSet::of(gate.box);
  if (const auto& bonus = rules.upperBonus()) topThreshold = bonus->steps.back().threshold;
  meaning = meaningOf(rules, *this);
}

std::string Ruleset::cellName(Cell cell) const {
  const std::string& box = boxes_.at(cell.box).id;
  return columns_.size() == 1 ? box : columns_.at(cell.column).id + "." + box;
}

int Ruleset::points(BoxId box, Dice dice) const {
  if (dice.size() != dice_)
    throw InputError("dice", Message(ErrorCode::badDice, "error.dice_count",
                                     {{"count", dice.size()}, {"dice", dice.text()}, {"needed", dice_}}));
  return derived_->scores.at(box).on(rolls_).ordinary[handId(dice)];
}

}  // namespace yatz
