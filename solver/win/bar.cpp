#include "solver/win/bar.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "engine/rules/extent.hpp"
#include "engine/text/limits.hpp"

namespace yatz {

Distribution scoresReached(int score, const StoredBand& band) {
  Distribution scores{score + band.first - 1, {}};
  scores.chances.reserve(band.chances.size() + 1);
  int above = kCertain;
  for (const int chance : band.chances) {
    scores.chances.push_back(static_cast<double>(above - chance) / kCertain);
    above = chance;
  }
  scores.chances.push_back(static_cast<double>(above) / kCertain);
  return scores;
}

Distribution scoresReached(int score, const Curve& curve) {
  const auto first = static_cast<int>(std::floor(curve.first));
  const auto last = static_cast<int>(std::ceil(curve.last()));
  Distribution scores{score + first, {}};
  double above = 1;
  for (int points = first; points <= last; ++points) {
    const double beyond = points == last ? 0 : curve.at(static_cast<float>(points + 1));
    scores.chances.push_back(std::max(std::exchange(above, beyond) - beyond, 0.0));
  }
  return scores;
}

Distribution barSetBy(std::span<const Distribution> opponents) {
  Distribution bar{opponents.front().first, {}};
  int end = bar.first;
  for (const Distribution& opponent : opponents) {
    bar.first = std::max(bar.first, opponent.first);
    end = std::max(end, opponent.first + static_cast<int>(opponent.chances.size()));
  }
  std::array<double, limits::kOpponents> below{};
  for (std::size_t i = 0; i < opponents.size(); ++i) {
    const auto lower =
        std::min<std::ptrdiff_t>(bar.first - opponents[i].first, std::ssize(opponents[i].chances));
    below[i] = std::accumulate(opponents[i].chances.begin(), opponents[i].chances.begin() + lower, 0.0);
  }
  double before = 0;
  for (int score = bar.first; score <= end; ++score) {
    // The chance that nobody is above this score and exactly n are on it.
    std::array<double, limits::kOpponents + 1> tied;
    tied[0] = 1;
    for (std::size_t i = 0; i < opponents.size(); ++i) {
      const std::size_t place = score - opponents[i].first;
      const double on = place < opponents[i].chances.size() ? opponents[i].chances[place] : 0;
      tied[i + 1] = 0;
      for (std::size_t n = i + 1; n > 0; --n) tied[n] = tied[n] * below[i] + tied[n - 1] * on;
      tied[0] *= below[i];
      below[i] += on;
    }
    double share = 0;
    for (std::size_t n = 0; n <= opponents.size(); ++n) share += tied[n] / static_cast<double>(n + 1);
    bar.chances.push_back(share - before);
    before = share;
  }
  return bar;
}

double chanceOfClearing(const Distribution& bar, int score) {
  const auto cleared = std::clamp<std::ptrdiff_t>(score - bar.first + 1, 0, std::ssize(bar.chances));
  return std::accumulate(bar.chances.begin(), bar.chances.begin() + cleared, 0.0);
}

TableChances::TableChances(SharedChances table, const Distribution& bar, bool barIsKnown)
    : table_(std::move(table)), first_(bar.first), below_{0}, barIsKnown_(barIsKnown) {
  double sum = 0;
  for (const double chance : bar.chances) {
    sum += chance;
    const auto parts = static_cast<std::int32_t>(std::min(sum, 1.0) * kCertain + 0.5);
    weights_.push_back(static_cast<std::int16_t>(parts - below_.back()));
    below_.push_back(parts);
  }
}

void TableChances::appraise(const State& state, int score, std::span<const Step> steps,
                            std::span<float> worth) const {
  static thread_local std::vector<Index> indexes;
  indexes.resize(steps.size());
  table_->space().findAll(state, steps, indexes);
  const auto size = static_cast<int>(weights_.size());
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const StoredBand band = table_->band(indexes[i]);
    // Where the band starts among the weights.
    const int shift = band.first + score + steps[i].gain - first_;
    const int begin = std::clamp(shift, 0, size);
    const int end = std::clamp(shift + static_cast<int>(band.chances.size()), 0, size);
    std::int32_t sum = below_[begin] * kCertain;
    for (int k = begin; k < end; ++k) sum += weights_[k] * band.chances[k - shift];
    worth[i] = static_cast<float>(sum) / kCertain / kCertain;
  }
}

EstimatedChances::EstimatedChances(const Game& game, SharedOutlook outlook, SharedValues average,
                                   const Distribution& bar)
    : game_(game), outlook_(std::move(outlook)), average_(std::move(average)) {
  if (bar.chances.size() == 1) certainBar_ = bar.first;
  // Group the bar's scores into lumps, to save time. The curves smooth over any finer detail anyway.
  const auto width = static_cast<std::size_t>(std::max(1.0, bar.sd() / 5));
  for (std::size_t first = 0; first < bar.chances.size(); first += width) {
    double chance = 0;
    double points = 0;
    for (std::size_t i = first; i < std::min(first + width, bar.chances.size()); ++i) {
      points += bar.chances[i] * (bar.first + static_cast<int>(i));
      chance += bar.chances[i];
    }
    if (chance > 1e-7) lumps_.push_back({static_cast<float>(points / chance), static_cast<float>(chance)});
  }
}

void EstimatedChances::appraise(const State& state, int score, std::span<const Step> steps,
                                std::span<float> worth) const {
  static thread_local Curve curve;
  average_->appraise(state, 0, steps, worth);
  PointRange range;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const Step& step = steps[i];
    if (!step.repeats) {
      const State next = game_.after(state, step);
      outlook_->findCurve(next, worth[i] - static_cast<float>(step.gain), curve);
      if (certainBar_) range = rangeToCome(game_.rules(), next);
    }
    float chance = 0;
    for (const Lump& lump : lumps_)
      chance += lump.chance * curve.at(lump.score - static_cast<float>(score + step.gain));
    constexpr float kDoubt = 1e-5F;
    worth[i] = std::clamp(chance, kDoubt, 1 - kDoubt);
    if (!certainBar_) continue;
    const int need = *certainBar_ - score - step.gain;
    worth[i] = need <= range.least ? 1 : need > range.most ? 0 : worth[i];
  }
}

}  // namespace yatz
