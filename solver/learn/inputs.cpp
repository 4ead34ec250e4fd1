#include "solver/learn/inputs.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace yatz {
namespace {

constexpr int kStocks = 32;
/// An award's running tally is rounded to at most this many levels, each with its own feature.
constexpr int kInputLevels = 40;

int levelsOf(const AwardTally& tally) { return std::min(tally.top() + 1, kInputLevels); }

/// How many features of each kind a block has, in the order in which `describe` numbers them.
std::vector<int> featureCounts(const Ruleset& rules) {
  const int boxes = rules.derived().all.size();
  const int columns = static_cast<int>(rules.columns().size());
  std::vector<int> counts;
  if (hasAwards(rules)) {
    counts = {boxes * (columns + 1), boxes * columns + 1};
    for (const AwardTally& tally : rules.derived().tallies)
      counts.push_back(tally.box ? columns * levelsOf(tally) : 0);
  } else {
    counts = {boxes, boxes + 1, 1 << rules.derived().boxFaces};
    for (const int cases : Couplings::cases(rules)) counts.push_back(cases);
  }
  counts.push_back(rules.spareRolls() ? kStocks : 0);
  return counts;
}

}  // namespace

Inputs::Inputs(Store& store, const Ruleset& rules, Sections sections, const Context& context)
    : rules_(rules), sections_(std::move(sections)), featuresPerBlock_(featuresPerBlock(rules)) {
  if (hasAwards(rules)) {
    awards_ = std::make_shared<const AwardGuesses>(rules);
    return;
  }
  for (const int cases : Couplings::cases(rules)) couplingCases_ += cases;
  std::map<std::tuple<ColumnKind, BoxId, bool>, std::shared_ptr<const ColumnValues>> byKind;
  const auto valuesOf = [&](Column column) {
    // Value an announced column without its option to skip the announcement, which adds little and is slow to
    // solve.
    if (isAnnounced(column)) column.allThrown = false;
    auto& values = byKind[{column.kind, column.middle, column.allThrown}];
    if (!values) values = std::make_shared<const ColumnValues>(store, rules, column, sections_, context);
    return values;
  };
  free_ = valuesOf({});
  for (const Column& column : rules.columns()) alone_.push_back(valuesOf(column));
}

int Inputs::featuresPerBlock(const Ruleset& rules) {
  const auto counts = featureCounts(rules);
  return std::accumulate(counts.begin(), counts.end(), 0);
}

std::vector<std::optional<int>> Inputs::translate(const Ruleset& from, const Ruleset& to,
                                                  std::span<const std::optional<BoxId>> boxes) {
  std::vector<std::optional<int>> features(boxes.begin(), boxes.end());
  const auto own = featureCounts(from);
  const auto theirs = featureCounts(to);
  for (int kind = 1, first = theirs[0]; kind < std::ssize(own); first += theirs[kind++]) {
    for (int i = 0; i < own[kind]; ++i)
      features.push_back(theirs[kind] == 0 ? std::nullopt
                                           : std::optional(first + std::min(i, theirs[kind] - 1)));
  }
  return features;
}

ColumnInputs Inputs::whenFull(const Ruleset& rules, ColumnId column) {
  const auto counts = featureCounts(rules);
  const int noBoxes = column * featuresPerBlock(rules) + counts[0];
  return {{static_cast<std::uint16_t>(noBoxes), static_cast<std::uint16_t>(noBoxes + counts[1])}, 2};
}

void Inputs::describe(ColumnId column, const ColumnState& state, ColumnInputs& inputs, BoxSet changed) const {
  const Ruleset::Derived& derived = rules_.derived();
  const BoxSet open = derived.all - state.filled;
  int first = column * featuresPerBlock_;
  inputs.count = 0;
  const auto add = [&](int feature) { inputs.on[inputs.count++] = first + feature; };
  for (const BoxId box : open - derived.upper) add(box);
  first += derived.all.size();
  add(open.size());
  first += derived.all.size() + 1;

  int faces = 0;
  for (const BoxId box : open& derived.upper) faces |= 1 << (derived.faceOf[box] - 1);
  add(faces);
  first += 1 << derived.boxFaces;
  Couplings::recall(rules_, state, add);
  first += couplingCases_;
  if (rules_.spareRolls()) add(std::min<int>(state.spare, kStocks - 1));
  inputs.free = free_->update(inputs.freeParts, state, changed);
  inputs.alone =
      alone_[column] == free_ ? inputs.free : alone_[column]->update(inputs.aloneParts, state, changed);
  // The columns are solved without a stock. A spare roll counts a little less than a turn's own.
  if (state.spare == 0 || open.empty()) return;
  const auto rolls = static_cast<float>(open.size() * rules_.rolls());
  constexpr float kReturns = 0.8F;
  inputs.alone += kReturns * std::abs(inputs.alone) * std::log1p(static_cast<float>(state.spare) / rolls);
}

void Inputs::describe(const State& state, ColumnInputs& inputs) const {
  const int columns = static_cast<int>(rules_.columns().size());
  int first = 0;
  inputs.count = 0;
  const auto add = [&](int feature, int among) {
    if (feature >= 0) inputs.on[inputs.count++] = first + feature;
    first += among;
  };
  for (const BoxId box : rules_.derived().all) add(openIn(rules_, state, box), columns + 1);
  add(turnsLeft(rules_, state), static_cast<int>(rules_.cells().size()) + 1);
  for (std::size_t i = 0; const AwardTally& tally : rules_.derived().tallies) {
    const int figure = state.tallies[i++];
    if (!tally.box) continue;
    const int open = openIn(rules_, state, *tally.box);
    const int levels = levelsOf(tally);
    add(open == 0 ? -1 : (open - 1) * levels + figure * (levels - 1) / tally.top(), columns * levels);
  }
  if (rules_.spareRolls()) add(std::min<int>(state[0].spare, kStocks - 1), kStocks);
  const AwardGuesses::Guess guess = awards_->of(state);
  inputs.alone = guess.mean;
  inputs.free = guess.ofTotal;
}

}  // namespace yatz
