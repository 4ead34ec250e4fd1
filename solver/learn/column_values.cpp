#include "solver/learn/column_values.hpp"

#include <algorithm>

#include "engine/notation/ruleset_json.hpp"
#include "engine/text/spans.hpp"
#include "solver/table/stored_table.hpp"

namespace yatz {
namespace {

/// The most work for a whole column, and for a section, in states. That is under a tenth of a second, and a
/// few times that on a phone.
constexpr double kMostColumnWork = 300'000;
constexpr double kMostSectionWork = 120'000;

/// The product's high and low, if no other rule has a say in them.
BoxSet productBoxes(const Ruleset& rules) {
  if (!rules.product()) return {};
  const BoxSet boxes = rules.derived().product - BoxSet::of(rules.product()->times);
  return boxes.meets(rules.derived().upper | rules.derived().gated) ? BoxSet() : boxes;
}

}  // namespace

Sections sectionsFor(const Ruleset& rules) {
  // With awards, what a column would be worth alone says nothing, and none is solved.
  if (hasAwards(rules)) return {rules.derived().all};
  const auto lone = std::make_shared<const Game>(oneColumn(rules));
  // An announced column plays a turn for each open box, of which there are half on average.
  const double weight =
      lone->effort() * (anyOf(rules.columns(), isAnnounced) ? std::ssize(rules.boxes()) / 2.0 : 1);
  // Leaving the product's own boxes out keeps them from multiplying the states of the others.
  const BoxSet apart = productBoxes(rules);
  const BoxSet others = rules.derived().all - apart;
  const StateSpace space(lone, alone(rules, {}, others));
  std::vector<const Part*> parts;
  for (const Part& part : space.parts()) parts.push_back(&part);
  if (space.count() * weight <= kMostColumnWork)
    return apart.empty() ? Sections{others} : Sections{others, apart};

  sortStably(parts, [](const Part* a, const Part* b) { return a->size() > b->size(); });
  // The largest part, as a rule the face boxes, stands alone. The others share as few sections as will do.
  Sections sections{parts.front()->pieces()[0].mask.filled - apart};
  const std::size_t most = kMostSections - (apart.empty() ? 0 : 1);
  double work = kMostSectionWork;
  for (const Part* part : std::span(parts).subspan(1)) {
    work *= part->size();
    if (work > kMostSectionWork && sections.size() < most) {
      sections.emplace_back();
      work = weight * part->size();
    }
    sections.back() |= part->pieces()[0].mask.filled - apart;
  }
  if (!apart.empty()) sections.push_back(apart);
  return sections;
}

Sections wholeIfAffordable(Store& store, const Ruleset& rules) {
  if (rules.product() || hasAwards(rules)) return sectionsFor(rules);
  const SharedSpace space = store.shelf(oneColumn(rules))->wholeSpace();
  const bool isAffordable = space->count() * space->game().effort() < kLongSolveStates;
  return isAffordable ? Sections{rules.derived().all} : sectionsFor(rules);
}

bool areSections(const Ruleset& rules, const Sections& sections) {
  BoxSet seen;
  for (const BoxSet section : sections) {
    if (section.empty() || !(seen & section).empty()) return false;
    seen |= section;
  }
  return seen == rules.derived().all && sections.size() <= kMostSections;
}

ColumnValues::ColumnValues(Store& store, const Ruleset& rules, const Column& column, const Sections& sections,
                           const Context& context)
    : rules_(rules) {
  const std::shared_ptr<Shelf> shelf = store.shelf(oneColumn(rules, column));
  if (sections.size() == 1 || fillsInOrder(rules, column)) {
    sections_.push_back({rules.derived().all, wholeTable(store, *shelf, context)});
    return;
  }
  for (BoxSet boxes : sections) {
    if (boxes == productBoxes(rules)) boxes = rules.derived().product;
    sections_.push_back(
        {boxes, std::make_shared<const Sweep>(shelf->spaceFrom({alone(rules, {}, boxes)}), context)});
  }
}

float ColumnValues::update(Points& points, const ColumnState& state, BoxSet changed) const {
  float sum = 0;
  for (std::size_t i = 0; i < sections_.size(); ++i) {
    const auto& [boxes, values] = sections_[i];
    // An extra Yahtzee is spent whichever box it goes in.
    if (changed.meets(boxes) || boxes.meets(ExtraYahtzeeRule::boxes(rules_)))
      points[i] = values->at(values->space().find({alone(rules_, state, boxes)}));
    sum += points[i];
  }
  return sum;
}

std::size_t ColumnValues::bytes() const {
  std::size_t total = 0;
  for (const Section& section : sections_) total += section.values->bytes();
  return total;
}

}  // namespace yatz
