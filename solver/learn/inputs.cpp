#include "solver/learn/inputs.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace yatz {
namespace {

constexpr int kFaceSets = 1 << kFaces;
/// The lead is how far the upper total is ahead of an even pace for the bonus. Each value from minus this to
/// plus this has a feature of its own.
constexpr int kMostLead = 20;
constexpr int kLeads = 2 * kMostLead + 2;
constexpr int kPairValues = 32;
constexpr int kFactors = 8;
constexpr int kStocks = 32;

/// How many features of each kind a column has, in the order in which `describe` numbers them.
std::array<int, 7> featureCounts(const Ruleset& rules) {
  const int boxes = rules.derived().all.size();
  return {boxes,
          boxes + 1,
          kFaceSets,
          kFaces * kLeads,
          rules.orderedPair() ? 2 * kPairValues : 0,
          rules.product() ? 3 * kPairValues + kFactors : 0,
          rules.spareRolls() ? kStocks : 0};
}

/// The place of some points among those that a box can score.
int rankIn(const Ruleset& rules, BoxId box, int points) {
  const std::vector<int>& possible = rules.derived().scores[box].possible;
  const auto rank = std::lower_bound(possible.begin(), possible.end(), points) - possible.begin();
  return std::min(static_cast<int>(rank), kPairValues - 1);
}

}  // namespace

Inputs::Inputs(Store& store, const Ruleset& rules, Sections sections, const Context& context)
    : rules_(rules), sections_(std::move(sections)) {
  std::map<std::tuple<ColumnKind, BoxId, bool>, std::shared_ptr<const ColumnValues>> byKind;
  const auto valuesOf = [&](Column column) {
    // Where the announcement can be skipped, that adds little and would take longer to solve.
    if (isAnnounced(column)) column.allThrown = false;
    auto& values = byKind[{column.kind, column.middle, column.allThrown}];
    if (!values) values = std::make_shared<const ColumnValues>(store, rules, column, sections_, context);
    return values;
  };
  free_ = valuesOf({});
  for (const Column& column : rules.columns()) alone_.push_back(valuesOf(column));

  int everyFace = 0;
  for (int face = 1; face <= kFaces; ++face) everyFace += rules.derived().faceBox[face].size() * face;
  for (int open = 0; rules.upperBonus() && open < kFaceSets; ++open) {
    int faces = 0;
    for (int face = 1; face <= kFaces; ++face) faces += (open >> (face - 1) & 1) * face;
    par_[open] = rules.upperBonus()->steps.front().threshold * faces / everyFace;
  }
}

int Inputs::featuresPerColumn(const Ruleset& rules) {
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
  const int noBoxes = column * featuresPerColumn(rules) + counts[0];
  return {{static_cast<std::uint16_t>(noBoxes), static_cast<std::uint16_t>(noBoxes + counts[1])}, 2};
}

void Inputs::describe(ColumnId column, const ColumnState& state, ColumnInputs& inputs, BoxSet changed) const {
  const Ruleset::Derived& derived = rules_.derived();
  const BoxSet open = derived.all - state.filled;
  int first = column * featuresPerColumn(rules_);
  inputs.count = 0;
  const auto add = [&](int feature) { inputs.on[inputs.count++] = first + feature; };
  for (const BoxId box : open - derived.upper) add(box);
  first += derived.all.size();
  add(open.size());
  first += derived.all.size() + 1;

  int faces = 0;
  for (int face = 1; face <= kFaces; ++face) faces |= (open & derived.faceBox[face]).size() << (face - 1);
  add(faces);
  first += kFaceSets;
  if (const auto& bonus = rules_.upperBonus(); bonus && faces != 0) {
    const int lead =
        std::clamp(state.upper + par_[faces] - bonus->steps.front().threshold, -kMostLead, kMostLead);
    add(((open & derived.upper).size() - 1) * kLeads +
        (state.upper == bonus->steps.front().threshold ? kLeads - 1 : lead + kMostLead));
  }
  first += kFaces * kLeads;
  if (const auto& pair = rules_.orderedPair()) {
    const BoxId filled = state.filled.has(pair->high) ? pair->high : pair->low;
    if (state.pair > 0) add((filled == pair->high ? kPairValues : 0) + rankIn(rules_, filled, state.pair));
    first += 2 * kPairValues;
  }
  if (const auto& product = rules_.product()) {
    const bool hasHigh = state.filled.has(product->high);
    const bool hasLow = state.filled.has(product->low);
    if (state.pair > 0) {
      add(hasHigh && hasLow ? std::min<int>(state.pair, kPairValues - 1)
          : hasHigh         ? kPairValues + rankIn(rules_, product->high, state.pair)
                            : 2 * kPairValues + rankIn(rules_, product->low, state.pair));
    }
    if (state.filled.has(product->times)) add(3 * kPairValues + std::min<int>(state.factor, kFactors - 1));
    first += 3 * kPairValues + kFactors;
  }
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

}  // namespace yatz
