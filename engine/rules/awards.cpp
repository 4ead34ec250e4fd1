#include "engine/rules/awards.hpp"

namespace yatz {
namespace {

int riseOf(const Ruleset& rules, const AwardTally& tally, Cell cell, const Filling& filling) {
  if (!tally.box) return filling.gain * rules.columns()[cell.column].multiplier;
  return tally.box != cell.box ? 0 : tally.isCount ? std::min(filling.points, 1) : filling.points;
}

std::uint16_t settled(const Ruleset& rules, const State& state, const AwardTally& tally, int figure) {
  if (figure >= tally.top()) return tally.top();
  if (!tally.box) return turnsLeft(rules, state) == 0 ? tally.top() : figure;
  const int most = figure + openIn(rules, state, *tally.box) *
                                (tally.isCount ? 1 : rules.derived().scores[*tally.box].possible.back());
  const auto isAhead = [&](const BonusStep& step) { return step.threshold > figure; };
  return std::find_if(tally.steps.begin(), tally.steps.end(), isAhead)->threshold > most ? tally.top()
                                                                                         : figure;
}

}  // namespace

int openIn(const Ruleset& rules, const State& state, BoxId box) {
  int open = 0;
  for (std::size_t column = 0; column < rules.columns().size(); ++column)
    open += state[column].filled.has(box) ? 0 : 1;
  return open;
}

void settleTallies(const Ruleset& rules, State& state) {
  for (std::uint16_t* figure = state.tallies.data(); const AwardTally& tally : rules.derived().tallies) {
    *figure = settled(rules, state, tally, *figure);
    ++figure;
  }
}

void recallTallies(const Sheet& sheet, State& state) {
  const Ruleset& rules = *sheet.rules();
  for (std::size_t i = 0; const AwardTally& tally : rules.derived().tallies)
    state.tallies[i++] = settled(rules, state, tally, sheet.progress({tally.box, tally.isCount}));
}

int awardsFor(const Ruleset& rules, const State& state, Cell cell, const Filling& filling) {
  int points = 0;
  for (std::size_t i = 0; const AwardTally& tally : rules.derived().tallies) {
    const int before = state.tallies[i++];
    const int rise = riseOf(rules, tally, cell, filling);
    if (rise == 0) continue;
    for (const BonusStep& step : tally.steps)
      points += before < step.threshold && step.threshold <= before + rise ? step.points : 0;
  }
  return points;
}

void addToTallies(const Ruleset& rules, State& state, Cell cell, const Filling& filling) {
  for (std::size_t i = 0; const AwardTally& tally : rules.derived().tallies) {
    std::uint16_t& figure = state.tallies[i++];
    if (tally.box.value_or(cell.box) == cell.box)
      figure = settled(rules, state, tally, figure + riseOf(rules, tally, cell, filling));
  }
}

int awardsInPlay(const Ruleset& rules, const State& state) {
  int points = 0;
  for (std::size_t i = 0; const AwardTally& tally : rules.derived().tallies) {
    for (const BonusStep& step : tally.steps) points += state.tallies[i] < step.threshold ? step.points : 0;
    ++i;
  }
  return points;
}

}  // namespace yatz
