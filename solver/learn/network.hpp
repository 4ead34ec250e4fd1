// A small network for what the columns' own values miss. Its first layer is a sum over the features that
// are on, so sheets that differ in one box share nearly all of it, as in Stockfish's NNUE.
#pragma once

#include <Eigen/Core>

#include "engine/rules/random.hpp"
#include "solver/kernel/vectors.hpp"
#include "solver/learn/inputs.hpp"

namespace yatz {

using SheetInputs = std::array<ColumnInputs, kMaxColumns>;

class Network {
 public:
  static constexpr int kWide = kWideLayer;
  static constexpr int kNarrow = kNarrowLayer;
  using Wide = Eigen::Matrix<float, kWide, 1>;
  using Narrow = Eigen::Matrix<float, kNarrow, 1>;
  using Matrix = Eigen::Matrix<float, kWide, Eigen::Dynamic>;
  using Weights = Eigen::Map<Matrix>;

  /// All weights 0. Inputs and output count in `unit` points.
  Network(const Ruleset& rules, float unit);
  float unit() const { return unit_; }
  void randomise(Random& random);
  /// Takes another game's weights. `columns` and `features` give the lender's number for each column, and for
  /// each feature within a column. A column that only the lender has is fixed at its inputs in `full`.
  void borrow(const Network& lender, std::span<const std::optional<ColumnId>> columns,
              std::span<const std::optional<int>> features, const SheetInputs& full);

  /// Every weight, as columns: one for each feature and each column's two values, then the later layers.
  Eigen::Map<const Matrix> weights() const { return {storage_.front().data(), kWide, lastColumn() + 1}; }
  /// Calls `change(weights)`.
  template <class Change>
  void edit(const Change& change) {
    Weights all(storage_.front().data(), kWide, lastColumn() + 1);
    change(all);
    arrangeLaterLayers();
  }

  /// Both return the points that the network adds. The first also gives the sheet's wide layer.
  float evaluate(const SheetInputs& inputs, Wide& layer) const;
  /// From the wide layer of a sheet that differs in one column.
  float evaluate(const Wide& before, ColumnId column, const ColumnInputs& from, const ColumnInputs& to,
                 Wide& layer) const;

  /// Adds the gradient of the error against `points`, and marks the columns of weights that it touches.
  void addGradient(const SheetInputs& inputs, float points, Matrix& gradient,
                   std::vector<bool>& touched) const;

 private:
  /// Room for every input of a sheet.
  using Terms = std::array<Term, kMaxColumns*(kMaxBoxes + 10)>;

  /// Writes a Term at `terms` for each input that differs between `from` and `to`, and returns the new end.
  Term* addTerms(Term* terms, ColumnId column, const ColumnInputs& from, const ColumnInputs& to) const;
  void arrangeLaterLayers();
  int valuesOf(ColumnId column) const { return firstValue_ + 2 * column; }
  auto second() const { return weights().middleCols<kNarrow>(firstLater_); }
  int biasColumn() const { return firstLater_ + kNarrow; }
  /// Weights from the first layer straight to the output, for effects that simply add up.
  int skipColumn() const { return biasColumn() + 1; }
  /// The second layer's biases, then its weights in the output.
  int lastColumn() const { return biasColumn() + 2; }

  int columns_;
  int firstValue_;
  int firstLater_;
  float unit_;
  /// The weights. Eigen's own storage would not be aligned to cache lines, and each load would then touch
  /// two.
  std::vector<Lanes> storage_;
  LaterLayers later_{};
};

}  // namespace yatz
