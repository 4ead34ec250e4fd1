#include "solver/learn/training.hpp"

#include <deque>
#include <numeric>

#include "engine/notation/names.hpp"
#include "solver/learn/samples.hpp"
#include "solver/learn/weights_file.hpp"
#include "solver/table/stored_table.hpp"

namespace yatz {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t kRoundGames = 32;
constexpr std::size_t kSamplesPerStep = 48;
constexpr double kFirstRate = 1e-3;
constexpr auto kCheckpointEvery = std::chrono::seconds(10);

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
    network_.edit([&](Network::Weights& weights) {
      for (Eigen::Index i = 0; i < gradient_.cols(); ++i) {
        if (!touched_[i]) continue;
        const auto gradient = gradient_.col(i).array() + kFloor;
        mean_.col(i).array() = kMeanDecay * mean_.col(i).array() + (1 - kMeanDecay) * gradient;
        square_.col(i).array() =
            kSquareDecay * square_.col(i).array() + (1 - kSquareDecay) * gradient.square() + kFloor;
        weights.col(i).array() -= step * mean_.col(i).array() / square_.col(i).array().sqrt();
        gradient_.col(i).setZero();
        touched_[i] = false;
      }
    });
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
  Trainer(Estimate& estimate, const Averages* exact, std::uint64_t seed, const Context& context)
      : learner_(*estimate.network),
        estimate_(estimate),
        exact_(exact),
        optimiser_(learner_),
        seed_(seed),
        context_(context),
        turns_(threadCount(context)) {
    // A stop takes effect between rounds: one is short, and its games would be wasted.
    context_.stop = {};
  }

  std::uint64_t games() const { return games_; }
  /// The average score of the recent games without exploration, with their luck taken out.
  double average() const {
    return std::accumulate(recent_.begin(), recent_.end(), 0.0) / static_cast<double>(recent_.size());
  }

  void playRound(double rate) {
    std::vector<std::vector<Sample>> played(kRoundGames);
    std::vector<float> scores(kRoundGames);
    parallelFor(context_, kRoundGames + 1, [&](std::size_t item, int worker) {
      if (item == 0) return learn(rate);
      TurnValues& turn = turns_[worker] ? *turns_[worker] : turns_[worker].emplace(*estimate_.game);
      // The stream number is inverted, so that no simulation with the same seed plays these training games.
      Random random(seed_, ~(games_ + item));
      const bool explores = item % 2 == 0;
      std::tie(played[item - 1], scores[item - 1]) =
          exact_ != nullptr ? samplesFromTable(estimate_, *exact_, turn, random, explores)
                            : samplesFromPlay(estimate_, turn, random, explores);
    });
    for (std::size_t i = 0; i < kRoundGames; i += 2) recent_.push_back(scores[i]);
    games_ += kRoundGames;
    while (recent_.size() > kRoundGames + games_ / 40) recent_.pop_front();
    lastRound_ = std::move(played);
    estimate_.network = learner_;
  }

 private:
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

  Network learner_;
  Estimate& estimate_;
  const Averages* exact_;
  Optimiser optimiser_;
  std::uint64_t seed_;
  Context context_;
  std::vector<std::optional<TurnValues>> turns_;
  std::vector<std::vector<Sample>> lastRound_;
  std::deque<float> recent_;
  std::uint64_t games_ = 0;
};

}  // namespace

TrainingNote tune(Estimate& estimate, std::uint64_t games, const Context& context) {
  Trainer trainer(estimate, nullptr, 0, context);
  for (Meter meter(context, Progress::Task::playing, games); trainer.games() < games;
       meter.add(kRoundGames)) {
    checkStop(context);
    trainer.playRound(kFirstRate * (1 - static_cast<double>(trainer.games()) / static_cast<double>(games)));
  }
  return {0, trainer.games(), trainer.average()};
}

Trained train(Store& store, const Rules& rules, const TrainingPlan& plan, const Context& context) {
  const std::shared_ptr<Shelf> shelf = store.shelf(rules);
  if (!gainsByTraining(*shelf->game()))
    throw InputError("rules", Message("error.train_one_column", {{"game", asGame(*rules)}}));
  const auto previous = bestWeights(store, *rules, context);
  const bool resumes = plan.resume && previous;
  const std::shared_ptr<const Estimate> lent = previous ? nullptr : lentEstimate(store, *shelf, context);
  Estimate estimate(store, shelf->game(),
                    resumes ? sectionsIn(*previous)
                    : lent  ? lent->inputs.sections()
                            : sectionsFor(*rules),
                    context);
  constexpr std::size_t kCalibratingGames = 128;
  const float plain = calibrate(estimate, kCalibratingGames, context).average;
  if (resumes) {
    readWeights(*previous, estimate);
  } else if (lent) {
    estimate.network = lent->network;
    estimate.shortfall = lent->shortfall;
  } else {
    constexpr float kUnitsPerColumn = 8;
    const float unit =
        std::max(1.0F, std::abs(plain) / static_cast<float>(Inputs::blocks(*rules)) / kUnitsPerColumn);
    Random random(plan.seed);
    estimate.network.emplace(*rules, unit).randomise(random);
  }

  // A game of one column is trained for machines that can't hold its table. If the table is stored here, the
  // network learns from its exact values.
  const SharedTable table =
      rules->columns().size() == 1 ? store.stored(*shelf, kValueTable, context) : nullptr;
  Trainer trainer(estimate, table.get(), plan.seed + (resumes ? trainingNote(*previous).games : 0), context);
  double toBeat = plain;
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
    if (context.progress)
      context.progress({Progress::Task::training, done, Sheet(rules).score() + trainer.average()});
    if (Clock::now() - saved > kCheckpointEvery) {
      checkpoint();
      saved = Clock::now();
    }
  } while (done < 1 && !context.stop.stop_requested());

  Trained trained{checkpoint(), lent ? lent->toCome(startOf(*rules)) : plain, done < 1,
                  trainer.average() >= toBeat};
  Context finishing = context;
  finishing.stop = {};
  if (trained.inUse) useWeights(store, *shelf, trained.file, finishing);
  return trained;
}

}  // namespace yatz
