// A small network for what the columns' own values miss. Its first layer is a sum over the features that
// are on, so sheets that differ in one box share nearly all of it, as in Stockfish's NNUE.
#pragma once

#include <Eigen/Core>

#include "engine/rules/random.hpp"
#include "solver/learn/inputs.hpp"

namespace yatz {

using SheetInputs = std::array<ColumnInputs, kMaxColumns>;

class Network {
 public:
  static constexpr int kWide = 128;
  static constexpr int kNarrow = 16;
  using Wide = Eigen::Matrix<float, kWide, 1>;
  using Narrow = Eigen::Matrix<float, kNarrow, 1>;
  using Matrix = Eigen::Matrix<float, kWide, Eigen::Dynamic>;

  /// All weights 0. Inputs and output count in `unit` points.
  Network(const Ruleset& rules, float unit);
  void randomise(Random& random);

  /// Every weight, as columns: one for each feature and each column's two values, then the later layers.
  Matrix& weights() { return weights_; }
  const Matrix& weights() const { return weights_; }

  Wide firstLayer(const SheetInputs& inputs) const;
  /// Changes the first layer for one column's new inputs.
  void update(Eigen::Ref<Wide> layer, ColumnId column, const ColumnInputs& from,
              const ColumnInputs& to) const;
  /// Runs the later layers. Each column of `layers` is one sheet's first layer, and gives one of `points`.
  void finish(const Eigen::Ref<const Matrix>& layers, std::span<float> points) const;

  /// Adds the gradient of the error against `points`, and marks the columns of weights that it touches.
  void addGradient(const SheetInputs& inputs, float points, Matrix& gradient,
                   std::vector<bool>& touched) const;

 private:
  int valuesOf(ColumnId column) const { return firstValue_ + 2 * column; }
  auto second() const { return weights_.middleCols<kNarrow>(firstLater_); }
  int biasColumn() const { return firstLater_ + kNarrow; }
  /// Weights from the first layer straight to the output, for effects that simply add up.
  int skipColumn() const { return biasColumn() + 1; }
  /// The second layer's biases, then its weights in the output.
  int lastColumn() const { return biasColumn() + 2; }

  int columns_;
  int firstValue_;
  int firstLater_;
  float unit_;
  Matrix weights_;
};

}  // namespace yatz
