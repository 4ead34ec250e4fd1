// The network's inputs for a sheet. They come in blocks, of which a step changes only one: a block for each
// column, or where awards tie the columns together, one for the whole sheet.
#pragma once

#include "solver/learn/column_values.hpp"
#include "solver/win/award_guesses.hpp"

namespace yatz {

struct ColumnInputs {
  /// The numbers of the features that are on. They tell the open boxes, how many they are, what the couplings
  /// remember, and the stock.
  std::array<std::uint16_t, kMaxBoxes + kMaxAwards + 2> on{};
  int count = 0;
  /// The points to come if this were the only column: under its own kind's rules, and as a free column. With
  /// awards they are instead guesses at all awards to come, and at those for the total.
  float alone = 0;
  float free = 0;
  /// `alone` and `free`, by section.
  ColumnValues::Points aloneParts{};
  ColumnValues::Points freeParts{};

  std::span<const std::uint16_t> features() const { return std::span(on).first(count); }
};

/// Whether a network has anything to add to the exact values of a column.
inline bool gainsByTraining(const Game& game) {
  return game.columns() > 1 || game.rules().spareRolls() || game.effort() > 1 ||
         game.rules().boxes().size() > 20;
}

class Inputs {
 public:
  /// Solves the one-column tables if need be.
  Inputs(Store& store, const Ruleset& rules, Sections sections, const Context& context);

  const Sections& sections() const { return sections_; }
  static ColumnId blocks(const Ruleset& rules) { return hasAwards(rules) ? 1 : rules.columns().size(); }
  static int featuresPerBlock(const Ruleset& rules);
  /// What a point of a block's `alone` adds to the score.
  float weightOf(ColumnId block) const {
    return awards_ ? 1.0F : static_cast<float>(rules_.columns()[block].multiplier);
  }

  /// For each feature of a column under `from`, the matching feature under `to`, if any. `boxes` gives the
  /// matching box for each box of `from`.
  static std::vector<std::optional<int>> translate(const Ruleset& from, const Ruleset& to,
                                                   std::span<const std::optional<BoxId>> boxes);
  /// The features of a full column.
  static ColumnInputs whenFull(const Ruleset& rules, ColumnId column);

  /// Updates `inputs`, which must already describe this column but for the `changed` boxes. The features come
  /// out in ascending order, and no two blocks share one.
  void describe(ColumnId column, const ColumnState& state, ColumnInputs& inputs, BoxSet changed) const;
  /// The one block of a sheet with awards.
  void describe(const State& state, ColumnInputs& inputs) const;

  std::size_t bytes() const {
    std::size_t total = awards_ ? awards_->bytes() : free_->bytes();
    for (const auto& values : alone_) total += values == free_ ? 0 : values->bytes();
    return total;
  }

 private:
  const Ruleset& rules_;
  Sections sections_;
  int featuresPerBlock_;
  int couplingCases_ = 0;
  std::shared_ptr<const ColumnValues> free_;
  std::vector<std::shared_ptr<const ColumnValues>> alone_;
  std::shared_ptr<const AwardGuesses> awards_;
};

}  // namespace yatz
