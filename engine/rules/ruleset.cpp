#include "yatz/ruleset.hpp"

#include <algorithm>

#include "engine/rules/derived.hpp"
#include "engine/rules/pattern.hpp"
#include "engine/text/spans.hpp"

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
    // As `put` would, but with one resize, since a game has thousands of these.
    std::size_t at = bytes.size();
    bytes.resize(at + 2 * std::size(scores.ordinary));
    for (const int points : scores.ordinary) {
      bytes[at++] = static_cast<char>(points & 0xFF);
      bytes[at++] = static_cast<char>(points >> 8 & 0xFF);
    }
    for (const int points : std::span(scores.joker).first(rules.cup().faces + 1)) put(points);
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
  // A rule that a game doesn't use adds no bytes, so a new kind of rule leaves existing cache keys valid.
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
  if (const auto& spare = rules.spareRolls(); spare && spare->perTurn) put('T', *spare->perTurn);
  if (const Cup& cup = rules.cup(); !cup.isOrdinary())
    put('D', cup.faces, cup.odd ? cup.odd->low : -1, cup.odd ? cup.odd->high : -1);
  for (const Award& award : rules.awards())
    put('W', award.box.value_or(kMaxBoxes), award.isCount, award.threshold, award.points);
  return bytes;
}

std::vector<AwardTally> talliesOf(std::vector<Award> awards) {
  sortStably(awards, [](const Award& a, const Award& b) { return a.threshold < b.threshold; });
  std::vector<AwardTally> tallies;
  for (const Award& award : awards) {
    if (award.threshold == 0) continue;
    auto tally = std::find_if(tallies.begin(), tallies.end(), [&](const AwardTally& one) {
      return one.box == award.box && one.isCount == award.isCount;
    });
    if (tally == tallies.end()) tally = tallies.insert(tally, {award.box, award.isCount});
    tally->steps.push_back({award.threshold, award.points});
  }
  return tallies;
}

ColumnId firstTwin(std::span<const Column> columns, const Column& own) {
  const auto traits = [](const Column& one) {
    return std::tie(one.kind, one.multiplier, one.middle, one.allThrown);
  };
  return std::find_if(columns.begin(), columns.end(),
                      [&](const Column& one) { return traits(one) == traits(own); }) -
         columns.begin();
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
    : lattice(Lattice::of(rules.cup())),
      all(BoxSet::firstN(rules.boxes().size())),
      gates(gatesOf(rules)),
      tallies(talliesOf(rules.awards())) {
  for (ColumnId column = 0; column < std::ssize(rules.columns()); ++column) {
    twin[column] = firstTwin(rules.columns(), rules.columns()[column]);
    hasTwins = hasTwins || twin[column] != column;
  }
  for (const BoxId box : all) {
    scores.push_back(scoresOf(rules, *lattice, box));
    weight[box] = rules.boxes()[box].subtract ? -1 : 1;
    if (scores[box].byRoll.size() > 1) byRoll |= BoxSet::of(box);
    if (const auto* face = solePattern<pattern::Face>(rules.boxes()[box])) {
      faceBox[face->face] = BoxSet::of(box);
      faceOf[box] = face->face;
      boxFaces = std::max(boxFaces, face->face);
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
  bytesAlone = meaning.size();
  if (const auto box = rules.servedWin()) meaning += {'V', static_cast<char>(*box)};
}

std::string Ruleset::cellName(Cell cell) const {
  const std::string& box = boxes_.at(cell.box).id;
  return columns_.size() == 1 ? box : columns_.at(cell.column).id + "." + box;
}

int Ruleset::points(BoxId box, Dice dice) const {
  checkHand(cup_, dice);
  return derived_->scores.at(box).on(rolls_).ordinary[derived_->lattice->handId(dice)];
}

}  // namespace yatz
