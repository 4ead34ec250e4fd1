#include "solver/learn/inputs.hpp"

#include <algorithm>
#include <map>

namespace yatz {
namespace {

constexpr int kFaceSets = 1 << kFaces;
/// The lead is how far the upper total is ahead of an even pace for the bonus. Each value from minus this to
/// plus this has a feature of its own.
constexpr int kMostLead = 20;
constexpr int kLeads = 2 * kMostLead + 2;
constexpr int kPairValues = 32;

}  // namespace

Inputs::Inputs(Store& store, const Ruleset& rules, Sections sections, const Context& context)
    : rules_(rules), sections_(std::move(sections)) {
  std::map<ColumnKind, std::shared_ptr<const ColumnValues>> byKind;
  const auto valuesOf = [&](ColumnKind kind) {
    auto& values = byKind[kind];
    if (!values) values = std::make_shared<const ColumnValues>(store, rules, kind, sections_, context);
    return values;
  };
  free_ = valuesOf(ColumnKind::free);
  for (const Column& column : rules.columns()) alone_.push_back(valuesOf(column.kind));

  int everyFace = 0;
  for (int face = 1; face <= kFaces; ++face) everyFace += rules.derived().faceBox[face].size() * face;
  for (int open = 0; rules.upperBonus() && open < kFaceSets; ++open) {
    int faces = 0;
    for (int face = 1; face <= kFaces; ++face) faces += (open >> (face - 1) & 1) * face;
    par_[open] = rules.upperBonus()->threshold * faces / everyFace;
  }
}

int Inputs::featuresPerColumn(const Ruleset& rules) {
  return 2 * static_cast<int>(rules.boxes().size()) + 1 + kFaceSets + kFaces * kLeads +
         (rules.orderedPair() ? 2 * kPairValues : 0);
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
    const int lead = std::clamp(state.upper + par_[faces] - bonus->threshold, -kMostLead, kMostLead);
    add(((open & derived.upper).size() - 1) * kLeads +
        (state.upper == bonus->threshold ? kLeads - 1 : lead + kMostLead));
  }
  first += kFaces * kLeads;
  if (state.pair > 0) {
    const BoxId filled = (derived.pair & state.filled).top();
    const std::vector<int>& possible = derived.scores[filled].possible;
    const auto rank = std::lower_bound(possible.begin(), possible.end(), state.pair) - possible.begin();
    add((filled == rules_.orderedPair()->high ? kPairValues : 0) +
        std::min(static_cast<int>(rank), kPairValues - 1));
  }
  inputs.free = free_->update(inputs.freeParts, state, changed);
  inputs.alone =
      alone_[column] == free_ ? inputs.free : alone_[column]->update(inputs.aloneParts, state, changed);
}

}  // namespace yatz
