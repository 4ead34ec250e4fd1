// What the network is told of a column: a few facts that are on or off, and its exact one-column values.
#pragma once

#include "solver/learn/column_values.hpp"

namespace yatz {

struct ColumnInputs {
  /// The numbers of the features that are on. They tell the open boxes, how many they are, the open face
  /// boxes, the lead on the bonus, the ordered pair or the product, and the stock.
  std::array<std::uint16_t, kMaxBoxes + 6> on{};
  int count = 0;
  /// The points to come if this were the only column: under its own kind's rules, and as a free column.
  float alone = 0;
  float free = 0;
  /// The same two, by section.
  ColumnValues::Points aloneParts{};
  ColumnValues::Points freeParts{};

  std::span<const std::uint16_t> features() const { return std::span(on).first(count); }
};

class Inputs {
 public:
  /// Solves the one-column tables if need be.
  Inputs(Store& store, const Ruleset& rules, Sections sections, const Context& context);

  const Sections& sections() const { return sections_; }
  static int featuresPerColumn(const Ruleset& rules);

  /// For each feature of one sheet's column, the same in another sheet's. `boxes` gives that one's for each
  /// box.
  static std::vector<std::optional<int>> translate(const Ruleset& from, const Ruleset& to,
                                                   std::span<const std::optional<BoxId>> boxes);
  /// The features of a full column.
  static ColumnInputs whenFull(const Ruleset& rules, ColumnId column);

  /// Features ascend, and no two columns share one.
  /// `inputs` must describe this column already, but for the `changed` boxes.
  void describe(ColumnId column, const ColumnState& state, ColumnInputs& inputs, BoxSet changed) const;

  std::size_t bytes() const {
    std::size_t total = free_->bytes();
    for (const auto& values : alone_) total += values == free_ ? 0 : values->bytes();
    return total;
  }

 private:
  const Ruleset& rules_;
  Sections sections_;
  std::shared_ptr<const ColumnValues> free_;
  std::vector<std::shared_ptr<const ColumnValues>> alone_;
  /// By the set of open faces: their share of the bonus threshold.
  std::array<int, 1 << kFaces> par_{};
};

}  // namespace yatz
