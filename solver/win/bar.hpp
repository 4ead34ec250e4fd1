// The final score that a player must reach: a fixed target, or the uncertain best of the opponents.
#pragma once

#include "solver/results/distribution.hpp"
#include "solver/turn/values.hpp"
#include "solver/win/chance_table.hpp"
#include "solver/win/outlook.hpp"

namespace yatz {

/// A stand-in for a player's final scores. It treats the chance of reaching each score, when playing for just
/// that score, as the upper tail of one distribution.
Distribution scoresReached(int score, const StoredBand& band);
Distribution scoresReached(int score, const Curve& curve);

/// The score to reach in order to beat these opponents. A draw among k players counts 1/k.
Distribution barSetBy(std::span<const Distribution> opponents);

/// The chance that a known final score clears the bar.
double chanceOfClearing(const Distribution& bar, int score);

/// Weighs the chance of reaching each score by the chance that it is the bar (after Pawlewicz, "Nearly
/// Optimal Computer Play in Multi-player Yahtzee"). That is exact only for a bar that is certain.
class TableChances final : public Values {
 public:
  TableChances(SharedChances table, const Distribution& bar, bool barIsKnown);
  void appraise(const State& state, int score, std::span<const Step> steps,
                std::span<float> worth) const override;
  Basis basis() const override { return barIsKnown_ ? Basis::solved : Basis::learned; }
  bool outdated() const override { return table_->file().outdated(); }

 private:
  SharedChances table_;
  int first_;
  std::vector<std::int16_t> weights_;  // in parts of kCertain
  std::vector<std::int32_t> below_;    // their running sum
  bool barIsKnown_;
};

/// As TableChances, but estimated from an outlook. A chance is 0 or 1 only where the rules make it certain.
class EstimatedChances final : public Values {
 public:
  EstimatedChances(const Game& game, SharedOutlook outlook, SharedValues average, const Distribution& bar);
  void appraise(const State& state, int score, std::span<const Step> steps,
                std::span<float> worth) const override;
  Basis basis() const override { return Basis::learned; }

 private:
  struct Lump {
    float score;
    float chance;
  };
  const Game& game_;
  SharedOutlook outlook_;
  SharedValues average_;
  std::vector<Lump> lumps_;
  /// Set if the bar is a single known score.
  std::optional<int> certainBar_;
};

/// For a game that is decided, whatever happens.
class SettledChances final : public Values {
 public:
  explicit SettledChances(float chance) : chance_(chance) {}
  void appraise(const State& /*state*/, int /*score*/, std::span<const Step> /*steps*/,
                std::span<float> worth) const override {
    std::fill(worth.begin(), worth.end(), chance_);
  }
  Basis basis() const override { return Basis::solved; }

 private:
  float chance_;
};

}  // namespace yatz
