// The final score that a player must reach: a fixed target, or the uncertain best of the opponents.
#pragma once

#include "solver/values.hpp"
#include "solver/win/chance_table.hpp"

namespace yatz {

/// The chances of consecutive final scores.
struct Spread {
  static Spread certain(int score) { return {score, {1}}; }
  static Spread normal(double mean, double sd);
  /// Takes the chance of reaching each score, when playing for it, as if it were a distribution.
  static Spread reaching(int score, const StoredBand& band);

  int first = 0;
  std::vector<double> chances;
};

/// The score to reach in order to beat these opponents. A draw among k players counts 1/k.
Spread barSetBy(std::span<const Spread> opponents);

/// The chance that a known final score clears the bar.
double chanceOfClearing(const Spread& bar, int score);

/// Weighs the chance of reaching each score by the chance that it is the bar (after Pawlewicz, "Nearly
/// Optimal Computer Play in Multi-player Yahtzee"). That is exact only for a bar that is certain.
class TableChances final : public Values {
 public:
  TableChances(SharedChances table, const Spread& bar, bool barIsKnown);
  void appraise(const State& state, int score, std::span<const Step> steps,
                std::span<float> worth) const override;
  Basis basis() const override { return barIsKnown_ ? Basis::solved : Basis::learned; }

 private:
  SharedChances table_;
  int first_;
  std::vector<std::int16_t> weights_;  // in parts of kCertain
  std::vector<std::int32_t> below_;    // their running sum
  bool barIsKnown_;
};

/// Takes the rest of the game to be normal around its expected score.
class NormalChances final : public Values {
 public:
  NormalChances(SharedValues average, double sd, const Spread& bar);
  void appraise(const State& state, int score, std::span<const Step> steps,
                std::span<float> worth) const override;
  Basis basis() const override { return Basis::learned; }

 private:
  struct Lump {
    double score;
    double chance;
  };
  SharedValues average_;
  double sd_;
  std::vector<Lump> lumps_;
};

}  // namespace yatz
