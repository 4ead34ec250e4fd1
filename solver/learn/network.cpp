#include "solver/learn/network.hpp"

namespace yatz {
namespace {

/// Column values are a few units, and as inputs should be near 1.
constexpr float kValueScale = 0.25F;

}  // namespace

Network::Network(const Ruleset& rules, float unit)
    : columns_(static_cast<int>(rules.columns().size())),
      firstValue_(columns_ * Inputs::featuresPerColumn(rules)),
      firstLater_(firstValue_ + 2 * columns_),
      unit_(unit),
      weights_(Matrix::Zero(kWide, lastColumn() + 1)) {}

void Network::randomise(Random& random) {
  const auto fill = [&](auto&& block, double reach) {
    for (float& weight : block.reshaped()) weight = static_cast<float>((2 * random.uniform() - 1) * reach);
  };
  fill(weights_.leftCols(firstValue_), 0.02);
  fill(weights_.middleCols(firstValue_, 2 * columns_), 0.2);
  fill(weights_.middleCols<kNarrow>(firstLater_), 0.15);
  fill(weights_.col(lastColumn()).segment<kNarrow>(kNarrow), 0.1);
}

Network::Wide Network::firstLayer(const SheetInputs& inputs) const {
  Wide layer = weights_.col(biasColumn());
  for (int column = 0; column < columns_; ++column) update(layer, column, {}, inputs[column]);
  return layer;
}

void Network::update(Eigen::Ref<Wide> layer, ColumnId column, const ColumnInputs& from,
                     const ColumnInputs& to) const {
  const float scale = kValueScale / unit_;
  layer += weights_.col(valuesOf(column)) * ((to.alone - from.alone) * scale) +
           weights_.col(valuesOf(column) + 1) * ((to.free - from.free) * scale);
  for (int old = 0, now = 0; old < from.count || now < to.count;) {
    if (now == to.count || (old < from.count && from.on[old] < to.on[now])) {
      layer -= weights_.col(from.on[old++]);
    } else if (old == from.count || to.on[now] < from.on[old]) {
      layer += weights_.col(to.on[now++]);
    } else {
      ++old;
      ++now;
    }
  }
}

void Network::finish(const Eigen::Ref<const Matrix>& layers, std::span<float> points) const {
  static thread_local Matrix active;
  static thread_local Eigen::Matrix<float, kNarrow, Eigen::Dynamic> narrow;
  if (active.cols() < layers.cols()) {
    active.resize(kWide, layers.cols());
    narrow.resize(kNarrow, layers.cols());
  }
  const auto last = weights_.col(lastColumn());
  active.leftCols(layers.cols()) = layers.cwiseMax(0);
  narrow.leftCols(layers.cols()).noalias() = second().transpose() * active.leftCols(layers.cols());
  for (Eigen::Index i = 0; i < layers.cols(); ++i) {
    const float deep = (narrow.col(i) + last.head<kNarrow>()).cwiseMax(0).dot(last.segment<kNarrow>(kNarrow));
    points[i] = unit_ * (deep + active.col(i).dot(weights_.col(skipColumn())));
  }
}

void Network::addGradient(const SheetInputs& inputs, float points, Matrix& gradient,
                          std::vector<bool>& touched) const {
  const auto last = weights_.col(lastColumn());
  const Wide active = firstLayer(inputs).cwiseMax(0);
  const Narrow narrow = (second().transpose().lazyProduct(active) + last.head<kNarrow>()).cwiseMax(0);
  const float output = narrow.dot(last.segment<kNarrow>(kNarrow)) + active.dot(weights_.col(skipColumn()));
  // Clipped, so that a rare wild target does no harm.
  const float error = std::clamp(output - points / unit_, -1.0F, 1.0F);

  const Narrow narrowError = (narrow.array() > 0).select(last.segment<kNarrow>(kNarrow) * error, 0);
  Wide wideError = weights_.col(skipColumn()) * error;
  for (int unit = 0; unit < kNarrow; ++unit) {
    if (narrowError[unit] == 0) continue;
    wideError += second().col(unit) * narrowError[unit];
    gradient.col(firstLater_ + unit) += active * narrowError[unit];
  }
  for (int i = 0; i < kWide; ++i) wideError[i] = active[i] > 0 ? wideError[i] : 0;
  gradient.col(lastColumn()).head<kNarrow>() += narrowError;
  gradient.col(lastColumn()).segment<kNarrow>(kNarrow) += narrow * error;
  gradient.col(skipColumn()) += active * error;
  gradient.col(biasColumn()) += wideError;
  std::fill(touched.begin() + firstValue_, touched.end(), true);
  for (int column = 0; column < columns_; ++column) {
    gradient.col(valuesOf(column)) += wideError * (inputs[column].alone * kValueScale / unit_);
    gradient.col(valuesOf(column) + 1) += wideError * (inputs[column].free * kValueScale / unit_);
    for (const int feature : inputs[column].features()) {
      gradient.col(feature) += wideError;
      touched[feature] = true;
    }
  }
}

}  // namespace yatz
