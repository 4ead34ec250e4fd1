#include "solver/learn/training.hpp"

#include <deque>
#include <numeric>

#include "engine/notation/names.hpp"
#include "solver/learn/self_play.hpp"
#include "solver/learn/weights_file.hpp"

namespace yatz {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t kRoundGames = 32;
constexpr std::size_t kSamplesPerStep = 48;
constexpr float kTrace = 0.7F;
constexpr double kExploration = 0.04;
constexpr double kFirstRate = 1e-3;
constexpr auto kCheckpointEvery = std::chrono::seconds(10);

struct Sample {
  SheetInputs inputs;
  /// What the network should add to the baseline.
  float points;
};

/// Adam (Kingma and Ba), applied only to the weights that a batch touches.
class Optimiser {
 public:
  explicit Optimiser(Network& network)
      : network_(network),
        gradient_(Network::Matrix::Zero(Network::kWide, network.weights().cols())),
        mean_(gradient_),
        square_(gradient_),
        touched_(gradient_.cols()) {}

  void learn(std::span<const Sample* const> batch, double rate) {
    constexpr float kMeanDecay = 0.9F;
    constexpr float kSquareDecay = 0.998F;
    constexpr double kWarmUpSteps = 500;
    // Added to every gradient, so that the squares of idle weights stay clear of slow subnormal floats.
    constexpr float kFloor = 1e-12F;
    for (const Sample* sample : batch)
      network_.addGradient(sample->inputs, sample->points, gradient_, touched_);
    const auto step = static_cast<float>(rate * std::min(1.0, ++steps_ / kWarmUpSteps));
    for (Eigen::Index i = 0; i < gradient_.cols(); ++i) {
      if (!touched_[i]) continue;
      const auto gradient = gradient_.col(i).array() + kFloor;
      mean_.col(i).array() = kMeanDecay * mean_.col(i).array() + (1 - kMeanDecay) * gradient;
      square_.col(i).array() =
          kSquareDecay * square_.col(i).array() + (1 - kSquareDecay) * gradient.square() + kFloor;
      network_.weights().col(i).array() -= step * mean_.col(i).array() / square_.col(i).array().sqrt();
      gradient_.col(i).setZero();
      touched_[i] = false;
    }
  }

 private:
  Network& network_;
  Network::Matrix gradient_;
  Network::Matrix mean_;
  Network::Matrix square_;
  std::vector<bool> touched_;
  double steps_ = 0;
};

/// Rounds of games with frozen weights. The weights learn from one round while the next is played.
class Trainer {
 public:
  Trainer(Estimate& estimate, std::uint64_t seed, const Context& context)
      : estimate_(estimate),
        learner_(*estimate.network),
        optimiser_(learner_),
        seed_(seed),
        context_(context),
        turns_(threadCount(context)) {
    // A stop takes effect between rounds: one is short, and its games would be wasted.
    context_.stop = {};
  }

  std::uint64_t games() const { return games_; }
  /// Of the recent games without exploration, with their luck taken out.
  double average() const {
    return std::accumulate(recent_.begin(), recent_.end(), 0.0) / static_cast<double>(recent_.size());
  }

  void playRound(double rate) {
    std::vector<std::vector<Sample>> played(kRoundGames);
    std::vector<float> scores(kRoundGames);
    parallelFor(context_, kRoundGames + 1, [&](std::size_t item, int worker) {
      if (item == 0) return learn(rate);
      TurnValues& turn = turns_[worker] ? *turns_[worker] : turns_[worker].emplace(*estimate_.game);
      // Streams of their own: no simulation with the same seed plays these games.
      Random random(seed_, ~(games_ + item));
      const std::vector<PlayedTurn> game =
          selfPlay(estimate_, turn, random, item % 2 == 0 ? kExploration : 0);
      played[item - 1] = samplesOf(game);
      scores[item - 1] = hindsight(game, 1).front();
    });
    for (std::size_t i = 0; i < kRoundGames; i += 2) recent_.push_back(scores[i]);
    games_ += kRoundGames;
    while (recent_.size() > kRoundGames + games_ / 40) recent_.pop_front();
    lastRound_ = std::move(played);
    estimate_.network->weights() = learner_.weights();
  }

 private:
  std::vector<Sample> samplesOf(std::span<const PlayedTurn> game) const {
    const std::vector<float> toCome = hindsight(game, kTrace);
    std::vector<Sample> samples;
    samples.reserve(game.size());
    for (std::size_t i = 0; i < game.size(); ++i) {
      const SheetInputs inputs = estimate_.describe(game[i].state);
      samples.push_back({inputs, toCome[i] - estimate_.baseline(inputs, static_cast<int>(game.size() - i))});
    }
    return samples;
  }

  void learn(double rate) {
    std::vector<const Sample*> order;
    for (const std::vector<Sample>& game : lastRound_) {
      for (const Sample& sample : game) order.push_back(&sample);
    }
    Random random(~seed_, games_);
    for (std::size_t i = order.size(); i > 1; --i) std::swap(order[i - 1], order[random.below(i)]);
    for (std::size_t first = 0; first < order.size(); first += kSamplesPerStep) {
      optimiser_.learn(std::span(order).subspan(first, std::min(kSamplesPerStep, order.size() - first)),
                       rate);
    }
  }

  Estimate& estimate_;
  Network learner_;
  Optimiser optimiser_;
  std::uint64_t seed_;
  Context context_;
  std::vector<std::optional<TurnValues>> turns_;
  std::vector<std::vector<Sample>> lastRound_;
  std::deque<float> recent_;
  std::uint64_t games_ = 0;
};

}  // namespace

Trained train(Store& store, const Rules& rules, const TrainingPlan& plan, const Context& context) {
  if (rules->columns().size() == 1 && !rules->spareRolls())
    throw InputError("rules", Message("error.train_one_column", {{"game", asGame(*rules)}}));
  const std::shared_ptr<Shelf> shelf = store.shelf(rules);
  const auto previous = bestWeights(store, *rules, context);
  const bool resumes = plan.resume && previous;
  Estimate estimate(store, shelf->game(), resumes ? sectionsIn(*previous) : sectionsFor(*rules), context);
  calibrate(estimate, context);
  const float untrained =
      estimate.baseline(estimate.describe(startOf(*rules)), static_cast<int>(rules->cells().size()));
  if (resumes) {
    readWeights(*previous, estimate);
  } else {
    constexpr float kUnitsPerColumn = 8;
    estimate.unit =
        std::max(1.0F, std::abs(untrained) / static_cast<float>(rules->columns().size()) / kUnitsPerColumn);
    Random random(plan.seed);
    estimate.network.emplace(*rules, estimate.unit).randomise(random);
  }

  Trainer trainer(estimate, plan.seed + (resumes ? trainingNote(*previous).games : 0), context);
  double toBeat = untrained;
  std::uint64_t lastKept = 0;
  const auto checkpoint = [&] {
    const TrainingNote note{plan.seed, trainer.games() + (resumes ? trainingNote(*previous).games : 0),
                            trainer.average()};
    BlockFile file = writeWeights(estimate, *rules, note);
    // Another training may have stored better weights meanwhile.
    if (const auto best = bestWeights(store, *rules, context); best && best->signature() != lastKept)
      toBeat = trainingNote(*best).average;
    if (note.average >= toBeat && store.cache().keep(file, kWeightsKind, context))
      lastKept = file.signature();
    return file;
  };
  const Clock::time_point start = Clock::now();
  Clock::time_point saved = start;
  double done = 0;
  do {
    trainer.playRound(kFirstRate * (1 - done));
    done =
        std::min(1.0, plan.games > 0 ? static_cast<double>(trainer.games()) / static_cast<double>(plan.games)
                                     : (Clock::now() - start) / plan.time);
    if (context.progress) context.progress({Progress::Task::training, done, trainer.average()});
    if (Clock::now() - saved > kCheckpointEvery) {
      checkpoint();
      saved = Clock::now();
    }
  } while (done < 1 && !context.stop.stop_requested());

  Trained trained{checkpoint(), untrained, done < 1, trainer.average() >= toBeat};
  Context finishing = context;
  finishing.stop = {};
  if (trained.inUse) useWeights(store, *shelf, trained.file, finishing);
  return trained;
}

}  // namespace yatz
