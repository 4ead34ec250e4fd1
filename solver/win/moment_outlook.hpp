// For a sheet with too many open boxes to visit each set of them. The points to come are then a sum of many
// terms, which three moments describe well: a mean, a variance and a skew. Moments nearly add up, so they are
// fitted as a weighted sum of facts about the sheet, to the turns of some seeded games, last turns first.
#pragma once

#include "solver/store/block_file.hpp"
#include "solver/turn/values.hpp"
#include "solver/win/award_guesses.hpp"
#include "solver/win/outlook.hpp"
#include "solver/win/risks.hpp"
#include "yatz/context.hpp"

namespace yatz {

class MomentOutlook final : public Outlook {
 public:
  /// For a whole game, whose every state the values must cover.
  MomentOutlook(std::shared_ptr<const RiskGuesser> risks, const Averages& average, const Context& context);
  /// Throws InputError unless the file was made for this game.
  MomentOutlook(std::shared_ptr<const RiskGuesser> risks, const BlockFile& file);

  void findCurve(const State& state, float mean, Curve& curve) const override;
  std::vector<std::string> blocks() const override;
  std::size_t bytes() const override { return weights_.size() * sizeof(float); }

 private:
  class Fitter;
  /// What playing for a score adds to the mean; the variance; and the third central moment.
  using Moments = std::array<float, 3>;

  explicit MomentOutlook(std::shared_ptr<const RiskGuesser> risks);
  /// Calls `visit(feature, amount)` for each fact about a column, and returns its rough variance.
  template <class Visit>
  float describe(ColumnId column, const ColumnState& state, int turnsLeft, const Visit& visit) const;
  /// The sheet's moments are the sum of its columns'.
  Moments shareOf(ColumnId column, const ColumnState& state, int turnsLeft) const;

  std::shared_ptr<const RiskGuesser> risks_;
  const Game& game_;
  /// Variances are divided by this before they serve as features.
  float unit_;
  std::size_t features_;
  /// By turns left, feature and moment.
  std::vector<float> weights_;
};

/// For a sheet with awards: a normal curve, with the variance of the awards still in play.
class AwardOutlook final : public Outlook {
 public:
  explicit AwardOutlook(const Ruleset& rules) : guesses_(rules) {}

  void findCurve(const State& state, float mean, Curve& curve) const override;
  std::vector<std::string> blocks() const override { return {}; }
  std::size_t bytes() const override { return guesses_.bytes(); }

 private:
  AwardGuesses guesses_;
};

}  // namespace yatz
