#include "solver/learn/column_values.hpp"

#include <algorithm>

#include "engine/notation/ruleset_json.hpp"
#include "solver/table/stored_table.hpp"

namespace yatz {
namespace {

/// In states: under a tenth of a second of work, and a few times that on a phone.
constexpr double kMostColumnWork = 300'000;
constexpr double kMostSectionWork = 120'000;

}  // namespace

Sections sectionsFor(const Ruleset& rules) {
  const auto isAnnounced = [](const Column& column) { return column.kind == ColumnKind::announced; };
  // An announced column plays a turn for each open box, of which there are half on average.
  const double weight = std::any_of(rules.columns().begin(), rules.columns().end(), isAnnounced)
                            ? std::ssize(rules.boxes()) / 2.0
                            : 1;
  const StateSpace space(std::make_shared<const Game>(oneColumn(rules, ColumnKind::free)), State{});
  if (space.count() * weight <= kMostColumnWork) return {rules.derived().all};

  std::vector<const Part*> parts;
  for (const Part& part : space.parts()) parts.push_back(&part);
  std::stable_sort(parts.begin(), parts.end(),
                   [](const Part* a, const Part* b) { return a->size() > b->size(); });
  // The largest part, as a rule the face boxes, stands alone. The others share as few sections as will do.
  Sections sections{parts.front()->boxes()};
  double work = kMostSectionWork;
  for (const Part* part : std::span(parts).subspan(1)) {
    work *= part->size();
    if (work > kMostSectionWork && sections.size() < kMostSections) {
      sections.emplace_back();
      work = weight * part->size();
    }
    sections.back() |= part->boxes();
  }
  return sections;
}

bool areSections(const Ruleset& rules, const Sections& sections) {
  BoxSet seen;
  for (const BoxSet section : sections) {
    if (section.empty() || !(seen & section).empty()) return false;
    seen |= section;
    for (const BoxSet part : partsOf(rules, ColumnKind::free)) {
      if (!(part & section).empty() && !(part - section).empty()) return false;
    }
  }
  return seen == rules.derived().all && sections.size() <= kMostSections;
}

ColumnValues::ColumnValues(Store& store, const Ruleset& rules, ColumnKind kind, const Sections& sections,
                           const Context& context) {
  const std::shared_ptr<Shelf> shelf = store.shelf(oneColumn(rules, kind));
  if (sections.size() == 1 || kind == ColumnKind::down || kind == ColumnKind::up) {
    sections_.push_back({{}, true, wholeTable(store, *shelf, context)});
    return;
  }
  for (const BoxSet boxes : sections) {
    const BoxSet others = rules.derived().all - boxes;
    sections_.push_back({others, extraYahtzeeApplies(rules, boxes),
                         std::make_shared<const Sweep>(shelf->spaceFrom({ColumnState{others}}), context)});
  }
}

float ColumnValues::update(Points& points, const ColumnState& state, BoxSet changed) const {
  float sum = 0;
  for (std::size_t i = 0; i < sections_.size(); ++i) {
    const auto& [others, holdsExtras, values] = sections_[i];
    // An extra Yahtzee is spent whichever box it goes in.
    if (holdsExtras || !(changed - others).empty()) {
      ColumnState own = state;
      own.filled |= others;
      if (!holdsExtras) own.extras = 0;
      points[i] = values->at(values->space().find({own}));
    }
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
