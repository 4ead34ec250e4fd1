#include "solver/win/moment_outlook.hpp"

#include <Eigen/Cholesky>
#include <cmath>

#include "engine/rules/extent.hpp"
#include "solver/kernel/vectors.hpp"
#include "solver/platform/threads.hpp"
#include "solver/store/numbers.hpp"
#include "solver/turn/play_turn.hpp"

namespace yatz {
namespace {

constexpr std::size_t kFactsPerColumn = 6;
/// A constant term, and two terms for the stock of rolls.
constexpr std::size_t kFactsPerSheet = 3;

/// A curve has two kernel passes of samples. The first sample's distance below the mean, and their spacing,
/// are in standard deviations.
constexpr int kSamples = 2 * kLanes;
constexpr float kSpreadsBelow = 4.6F;
constexpr float kSpreadsPerSample = 0.36F;

}  // namespace

/// A skewed bell with given moments (after Cornish and Fisher).
struct Skewed {
  float middle;
  float scale;
  float lean;

  Skewed(float mean, const std::array<float, 3>& moments, float leastSpread) {
    const float spread = std::sqrt(std::max(moments[1], leastSpread * leastSpread));
    // Play for a score would exploit any error of the fit in its favour, so each moment is capped.
    constexpr float kMostGain = 0.2F;
    constexpr float kMostSkew = 0.9F;
    middle = mean + std::min(moments[0], kMostGain * spread);
    const float skew = std::clamp(moments[2] / (spread * spread * spread), -kMostSkew, kMostSkew);
    lean = skew / 6 * (1 + skew * skew / 20);
    scale = spread / std::sqrt(1 + 2 * lean * lean);
  }
  Bell from(float need, float step, Lanes& to) const {
    return {(need - middle) / scale, step / scale, lean, &to};
  }
};

namespace {

/// A turn of a seeded game.
struct SeenTurn {
  State state;
  float mean;
  /// By step.
  std::vector<float> worth;
};

/// By game, then by turn.
std::vector<std::vector<SeenTurn>> playSamples(const Game& game, const Averages& average,
                                               const Context& context) {
  // Work is counted in steps. A turn itself costs as much as a hundred.
  constexpr double kWork = 2e6;
  std::vector<Step> first;
  game.listSteps(game.start(), first);
  const auto turns = static_cast<double>(game.rules().cells().size());
  const double perGame = turns * (100 * game.effortOfDice() + static_cast<double>(first.size()));
  std::vector<std::vector<SeenTurn>> games(
      static_cast<std::size_t>(std::clamp(kWork / perGame, 12.0, 1000.0)));
  std::vector<std::optional<TurnValues>> workers(threadCount(context));
  parallelFor(context, games.size(), [&](std::size_t number, int worker) {
    TurnValues& turn = workers[worker] ? *workers[worker] : workers[worker].emplace(game);
    Random random(0, number);
    for (State state = game.start(); turnsLeft(game.rules(), state) > 0;) {
      turn.solve(state, 0, average);
      SeenTurn& sample = games[number].emplace_back(SeenTurn{state, turn.start(), {}});
      for (const Step& step : turn.steps()) sample.worth.push_back(turn.ofSlot(step.slot));
      auto [roll, cell] = playTurn(turn, random);
      // Sometimes pick a random box: people, and play for a score, reach sheets that best-average play
      // avoids.
      constexpr double kStraying = 0.15;
      if (random.uniform() < kStraying) cell = turn.steps()[random.below(turn.steps().size())].cell;
      advance(game.rules(), state, cell, effectOf(game.rules(), state, cell, roll).filling);
    }
  });
  return games;
}

}  // namespace

template <class Visit>
float MomentOutlook::describe(ColumnId column, const ColumnState& state, int turnsLeft,
                              const Visit& visit) const {
  const BoxSet all = game_.rules().derived().all;
  if (column == 0) {
    visit(0, 1.0F);
    const float stock = static_cast<float>(state.spare) / static_cast<float>(state.spare + turnsLeft + 1);
    if (stock > 0) visit(1, 4 * stock), visit(2, 4 * stock * stock);
  }
  std::size_t feature = kFactsPerSheet + column * (all.size() + kFactsPerColumn);
  for (const BoxId box : all - state.filled) visit(feature + box, 1.0F);
  feature += all.size();
  const Risks risks = risks_->of(column, state, turnsLeft);
  const float bonus = risks.bonus / unit_;
  const std::array<float, kFactsPerColumn> facts{bonus,
                                                 bonus * risks.bonusChance,
                                                 risks.bonusChance,
                                                 risks.others / unit_,
                                                 state.pair > 0 ? 1.0F : 0.0F,
                                                 static_cast<float>(state.pair) / 8};
  for (const float fact : facts) visit(feature++, fact);
  return risks.variance();
}

MomentOutlook::Moments MomentOutlook::shareOf(ColumnId column, const ColumnState& state,
                                              int turnsLeft) const {
  Moments sum{};
  if (turnsLeft == 0) return sum;
  const float* const weights = &weights_[turnsLeft * features_ * sum.size()];
  const float rough = describe(column, state, turnsLeft, [&](std::size_t feature, float amount) {
    for (std::size_t i = 0; i < sum.size(); ++i) sum[i] += amount * weights[feature * sum.size() + i];
  });
  sum[1] += rough;
  return sum;
}

/// Plays a sample's turn for each need, over the moments already fitted for one turn fewer.
class MomentOutlook::Fitter {
 public:
  explicit Fitter(const MomentOutlook& outlook) : outlook_(outlook), game_(outlook.game_), plan_(game_) {}

  Moments measure(const SeenTurn& sample) {
    const int left = turnsLeft(game_.rules(), sample.state) - 1;
    std::array<Moments, kMaxColumns> shares{};
    Moments whole{};
    for (ColumnId column = 0; column < game_.columns(); ++column) {
      shares[column] = outlook_.shareOf(column, sample.state[column], left);
      for (std::size_t i = 0; i < whole.size(); ++i) whole[i] += shares[column][i];
    }
    const float rough = outlook_.risks_->spread(sample.state);
    const float spread = std::sqrt(std::max(whole[1], rough * rough / 2));
    const float step = spread * kSpreadsPerSample;

    game_.listSteps(sample.state, steps_);
    shapes_.clear();
    for (std::size_t i = 0; i < steps_.size(); ++i) {
      const Step& one = steps_[i];
      if (one.repeats) {
        shapes_.push_back(shapes_.back());
        shapes_.back().middle += sample.worth[i] - sample.worth[i - 1];
        continue;
      }
      Moments next = outlook_.shareOf(one.cell.column, one.next, left);
      for (std::size_t k = 0; k < next.size(); ++k) next[k] += whole[k] - shares[one.cell.column][k];
      shapes_.emplace_back(sample.worth[i], next, step / 2);
    }

    plan_.planFor(sample.state);
    // The raw moments of the falls from each sample to the next, in samples from the mean.
    std::array<double, 3> raw{};
    double place = -kSpreadsBelow / kSpreadsPerSample - 0.5;
    double above = 1;
    const auto most = static_cast<float>(rangeToCome(game_.rules(), sample.state).most);
    for (int first = 0; first < kSamples; first += kLanes) {
      const float need = sample.mean - kSpreadsBelow * spread + static_cast<float>(first) * step;
      bells_.clear();
      for (std::size_t i = 0; i < steps_.size(); ++i)
        bells_.push_back(shapes_[i].from(need, step, plan_.worth()[steps_[i].slot]));
      vectors().ring(bells_);
      Lanes chances;
      plan_.play(kLanes, {&chances});
      if (first + kLanes == kSamples) chances.back() = 0;
      for (int lane = 0; lane < kLanes; ++lane) {
        // A bell goes on for ever, but the points don't.
        const float chance = need + static_cast<float>(lane) * step > most ? 0 : chances[lane];
        const double fall = std::exchange(above, chance) - chance;
        raw = {raw[0] + fall * place, raw[1] + fall * place * place, raw[2] + fall * place * place * place};
        place += 1;
      }
    }
    const auto [mean, square, cube] = raw;
    // Subtracting 1/12 removes the variance that grouping into samples adds (Sheppard's correction).
    return {static_cast<float>(mean) * step,
            static_cast<float>(square - mean * mean - 1.0 / 12) * step * step,
            static_cast<float>(cube - 3 * mean * square + 2 * mean * mean * mean) * step * step * step};
  }

 private:
  const MomentOutlook& outlook_;
  const Game& game_;
  TurnPlan plan_;
  std::vector<Step> steps_;
  std::vector<Skewed> shapes_;
  std::vector<Bell> bells_;
};

MomentOutlook::MomentOutlook(std::shared_ptr<const RiskGuesser> risks)
    : risks_(std::move(risks)), game_(risks_->game()) {
  const std::size_t turns = game_.rules().cells().size();
  unit_ = std::pow(risks_->spread(game_.start()), 2.0F) / static_cast<float>(turns);
  features_ = kFactsPerSheet + turns + game_.columns() * kFactsPerColumn;
  weights_.resize((turns + 1) * features_ * Moments().size());
}

MomentOutlook::MomentOutlook(std::shared_ptr<const RiskGuesser> risks, const BlockFile& file)
    : MomentOutlook(std::move(risks)) {
  constexpr float kMostMoment = 1e30F;
  weights_ = numbersIn<float>(file, 0, weights_.size(), kMostMoment);
}

MomentOutlook::MomentOutlook(std::shared_ptr<const RiskGuesser> risks, const Averages& average,
                             const Context& context)
    : MomentOutlook(std::move(risks)) {
  const std::vector<std::vector<SeenTurn>> games = playSamples(game_, average, context);
  const auto turns = static_cast<int>(games.front().size());
  const auto count = static_cast<Eigen::Index>(games.size());
  const auto features = static_cast<Eigen::Index>(features_);
  // Least squares. With few games for each feature, the turns already fitted count too, fading by `memory`.
  constexpr double kSamplesPerFact = 8;
  const double memory =
      std::max(0.0, 1 - static_cast<double>(count) / (kSamplesPerFact * static_cast<double>(features)));
  Eigen::MatrixXd products = Eigen::MatrixXd::Zero(features, features);
  Eigen::MatrixXd sums = Eigen::MatrixXd::Zero(features, 3);
  std::vector<std::optional<Fitter>> fitters(threadCount(context));
  Meter meter(context, Progress::Task::solvingTargets, turns);
  for (int left = 1; left <= turns; ++left, meter.add()) {
    Eigen::MatrixXd facts = Eigen::MatrixXd::Zero(features, count);
    Eigen::MatrixXd measured(3, count);
    parallelFor(context, games.size(), [&](std::size_t number, int worker) {
      const SeenTurn& sample = games[number][turns - left];
      const auto game = static_cast<Eigen::Index>(number);
      Moments moments = (fitters[worker] ? *fitters[worker] : fitters[worker].emplace(*this)).measure(sample);
      for (ColumnId column = 0; column < game_.columns(); ++column) {
        moments[1] -= describe(column, sample.state[column], left, [&](std::size_t feature, float amount) {
          facts(static_cast<Eigen::Index>(feature), game) = amount;
        });
      }
      measured.col(game) << moments[0], moments[1], moments[2];
    });
    // Each turn has its own constant term, so centre the facts on their means.
    const Eigen::VectorXd usualFacts = facts.rowwise().mean();
    const Eigen::VectorXd usualMoments = measured.rowwise().mean();
    facts.colwise() -= usualFacts;
    products = memory * products + facts * facts.transpose();
    sums = memory * sums + facts * measured.transpose();
    // Adding the identity (ridge regression) pulls the weights of rarely seen facts towards 0.
    Eigen::MatrixXd fitted =
        (products + Eigen::MatrixXd::Identity(features, features)).llt().solve(sums).transpose();
    fitted.col(0) = usualMoments - fitted * usualFacts;
    std::copy_n(fitted.data(), fitted.size(), weights_.begin() + left * fitted.size());
  }
}

static void drawBell(const Skewed& shape, Curve& curve) {
  curve.step = shape.scale * kSpreadsPerSample;
  const float first = shape.middle - kSpreadsBelow * shape.scale;
  std::array<Lanes, 2> chances;
  vectors().ring(std::array{shape.from(first, curve.step, chances[0]),
                            shape.from(first + kLanes * curve.step, curve.step, chances[1])});
  // Gaining at least n points is gaining over n - 0.5 on the continuous curve.
  curve.first = first + 0.5F - 2 * curve.step;
  curve.chances.assign(2, 1);
  for (const Lanes& some : chances) curve.chances.insert(curve.chances.end(), some.begin(), some.end());
  curve.chances.insert(curve.chances.end(), 2, 0);
}

void AwardOutlook::findCurve(const State& state, float mean, Curve& curve) const {
  const float variance = guesses_.of(state).variance;
  drawBell(Skewed(mean, {0, variance, 0}, variance == 0 ? 0.1F : 0.3F), curve);
}

std::vector<std::string> MomentOutlook::blocks() const { return {bytesOf(weights_)}; }

void MomentOutlook::findCurve(const State& state, float mean, Curve& curve) const {
  const int left = turnsLeft(game_.rules(), state);
  Moments sum{};
  for (ColumnId column = 0; column < game_.columns(); ++column) {
    const Moments share = shareOf(column, state[column], left);
    for (std::size_t i = 0; i < sum.size(); ++i) sum[i] += share[i];
  }
  const Skewed shape(mean, sum, std::max(0.1F, left == 0 ? 0 : risks_->spread(state) / 3));
  drawBell(shape, curve);
}

}  // namespace yatz
