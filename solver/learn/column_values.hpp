// What one column would be worth if it were the whole sheet. Solving a large column takes seconds, so it is
// split into sections, each solved as if the other boxes were filled, and their values are added.
#pragma once

#include <array>
#include <vector>

#include "solver/store/store.hpp"
#include "solver/sweep/exact_values.hpp"

namespace yatz {

/// Every box is in one section, and boxes that a rule ties together are in the same. The exception is a
/// product, (high - low) x times: high and low may have their own section, which is solved with `times` too.
using Sections = std::vector<BoxSet>;

inline constexpr std::size_t kMostSections = 4;

/// The whole column if that is quick to solve, and otherwise a few sections that are.
Sections sectionsFor(const Ruleset& rules);
/// The whole column, unless it has a product or would take minutes.
Sections wholeIfAffordable(Store& store, const Ruleset& rules);
bool areSections(const Ruleset& rules, const Sections& sections);

class ColumnValues {
 public:
  /// A column that fills in order has few states, and is never split.
  ColumnValues(Store& store, const Ruleset& rules, const Column& column, const Sections& sections,
               const Context& context);

  /// The points to come in each section.
  using Points = std::array<float, kMostSections>;

  /// Brings `points` up to date, where only the sections that hold these boxes have changed. Returns the sum.
  float update(Points& points, const ColumnState& state, BoxSet changed) const;
  std::size_t bytes() const;

 private:
  struct Section {
    BoxSet boxes;
    std::shared_ptr<const ExactValues> values;
  };

  const Ruleset& rules_;
  std::vector<Section> sections_;
};

}  // namespace yatz
