#include "solver/learn/network.hpp"

namespace yatz {
namespace {

/// Column values are a few units, and as inputs should be near 1.
constexpr float kValueScale = 0.25F;

}  // namespace

Network::Network(const Ruleset& rules, float unit)
    : columns_(Inputs::blocks(rules)),
      firstValue_(columns_ * Inputs::featuresPerBlock(rules)),
      firstLater_(firstValue_ + 2 * columns_),
      unit_(unit),
      storage_((lastColumn() + 1) * kWide / kLanes) {}

void Network::randomise(Random& random) {
  const auto fill = [&](auto&& block, double reach) {
    for (float& weight : block.reshaped()) weight = static_cast<float>((2 * random.uniform() - 1) * reach);
  };
  edit([&](Weights& weights) {
    fill(weights.leftCols(firstValue_), 0.02);
    fill(weights.middleCols(firstValue_, 2 * columns_), 0.2);
    fill(weights.middleCols<kNarrow>(firstLater_), 0.15);
    fill(weights.col(lastColumn()).segment<kNarrow>(kNarrow), 0.1);
  });
}

void Network::borrow(const Network& lender, std::span<const std::optional<ColumnId>> columns,
                     std::span<const std::optional<int>> features, const SheetInputs& full) {
  const int own = firstValue_ / columns_;
  const int theirs = lender.firstValue_ / lender.columns_;
  edit([&](Weights& weights) {
    weights.rightCols(lastColumn() + 1 - firstLater_) =
        lender.weights().rightCols(lastColumn() + 1 - firstLater_);
    for (int column = 0; column < columns_; ++column) {
      if (!columns[column]) continue;
      weights.middleCols<2>(valuesOf(column)) =
          lender.weights().middleCols<2>(lender.valuesOf(*columns[column]));
      for (int feature = 0; feature < own; ++feature) {
        if (features[feature])
          weights.col(column * own + feature) =
              lender.weights().col(*columns[column] * theirs + *features[feature]);
      }
    }
    for (ColumnId column = 0; column < lender.columns_; ++column) {
      if (std::count(columns.begin(), columns.end(), column) > 0) continue;
      for (const int feature : full[column].features())
        weights.col(biasColumn()) += lender.weights().col(feature);
    }
  });
}

void Network::arrangeLaterLayers() {
  for (int unit = 0; unit < kNarrow; ++unit) {
    for (int wide = 0; wide < kWide; ++wide) later_.narrow[wide][unit] = second()(wide, unit);
    later_.narrowBias[unit] = weights()(unit, lastColumn());
    later_.ofNarrow[unit] = weights()(kNarrow + unit, lastColumn());
  }
  std::copy_n(weights().col(skipColumn()).data(), kWide, later_.ofWide.begin());
}

Term* Network::addTerms(Term* terms, ColumnId column, const ColumnInputs& from,
                        const ColumnInputs& to) const {
  const auto add = [&](int input, float amount) { *terms++ = {weights().col(input).data(), amount}; };
  const float scale = kValueScale / unit_;
  add(valuesOf(column), (to.alone - from.alone) * scale);
  add(valuesOf(column) + 1, (to.free - from.free) * scale);
  for (int old = 0, now = 0; old < from.count || now < to.count;) {
    if (now == to.count || (old < from.count && from.on[old] < to.on[now])) {
      add(from.on[old++], -1);
    } else if (old == from.count || to.on[now] < from.on[old]) {
      add(to.on[now++], 1);
    } else {
      ++old;
      ++now;
    }
  }
  return terms;
}

float Network::evaluate(const SheetInputs& inputs, Wide& layer) const {
  Terms terms;
  Term* end = terms.data();
  for (int column = 0; column < columns_; ++column) end = addTerms(end, column, {}, inputs[column]);
  return unit_ *
         vectors().think(weights().col(biasColumn()).data(), {terms.data(), end}, layer.data(), later_);
}

float Network::evaluate(const Wide& before, ColumnId column, const ColumnInputs& from, const ColumnInputs& to,
                        Wide& layer) const {
  Terms terms;
  return unit_ * vectors().think(before.data(), {terms.data(), addTerms(terms.data(), column, from, to)},
                                 layer.data(), later_);
}

void Network::addGradient(const SheetInputs& inputs, float points, Matrix& gradient,
                          std::vector<bool>& touched) const {
  const auto last = weights().col(lastColumn());
  Wide active;
  const float output = evaluate(inputs, active) / unit_;
  active = active.cwiseMax(0);
  const Narrow narrow = (second().transpose().lazyProduct(active) + last.head<kNarrow>()).cwiseMax(0);

  // Clipped, so that a rare wild target does no harm.
  const float error = std::clamp(output - points / unit_, -1.0F, 1.0F);

  const Narrow narrowError = (narrow.array() > 0).select(last.segment<kNarrow>(kNarrow) * error, 0);
  Wide wideError = weights().col(skipColumn()) * error;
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
