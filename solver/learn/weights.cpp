#include "solver/learn/weights.hpp"

#include <fmt/format.h>

#include "solver/learn/lending.hpp"
#include "solver/learn/self_play.hpp"
#include "solver/learn/training.hpp"
#include "solver/learn/weights_file.hpp"

namespace yatz {
namespace {

/// The estimate from the game's own weights, or the one that `useWeights` or `useColumnValues` put in its
/// place.
constexpr Key<Estimate> kChosenEstimate;

/// The shortfall is the same for every move, so a rougher one changes no advice.
std::size_t gamesToCalibrate(const Context& context) { return context.hurried ? 16 : 128; }

std::shared_ptr<const Estimate> calibrated(Store& store, Shelf& shelf, const Context& context) {
  const Sections sections =
      solvesWholeColumns(context) ? wholeIfAffordable(store, shelf.rules()) : sectionsFor(shelf.rules());
  auto estimate = std::make_shared<Estimate>(store, shelf.game(), sections, context);
  calibrate(*estimate, gamesToCalibrate(context), context);
  return estimate;
}

}  // namespace

std::shared_ptr<const Estimate> estimateFrom(Store& store, Shelf& shelf, const BlockFile& file,
                                             const Context& context) {
  file.require(Content::weights, shelf.rules());
  auto estimate = std::make_shared<Estimate>(store, shelf.game(), sectionsIn(file), context);
  readWeights(file, *estimate);
  return estimate;
}

std::shared_ptr<const Estimate> lentEstimate(Store& store, Shelf& shelf, const Context& context) {
  if (!gainsByTraining(*shelf.game())) return nullptr;
  const std::optional<BlockFile> weights = nearestWeights(shelf.rules());
  if (!weights) return nullptr;
  const bool mayTune = solvesWholeColumns(context);
  const std::string kind = fmt::format("tuned-{:x}", weights->signature());
  const auto open = [&](const BlockFile& file) { return estimateFrom(store, shelf, file, context); };
  if (auto tuned = mayTune ? store.cache().load(shelf.rules(), kind, context, open) : nullptr) return tuned;

  const std::shared_ptr<Estimate> lent = borrowedEstimate(store, shelf, *weights, context);
  const auto [average, misfit] = calibrate(*lent, gamesToCalibrate(context) / 2, context);
  // While the misfit is within this share of the average, play is within 1% of a trained network's. Beyond
  // it, about two seconds of training mend the weights.
  constexpr float kMostMisfit = 0.011F;
  constexpr std::uint64_t kTuningGames = 1280;
  if (misfit <= kMostMisfit * std::abs(average)) return lent;
  if (mayTune) {
    const TrainingNote note = tune(*lent, kTuningGames, context);
    calibrate(*lent, gamesToCalibrate(context), context);
    const BlockFile file = writeWeights(*lent, shelf.rules(), note);
    store.cache().keep(file, kind, context);
    return open(file);
  }
  // The lender only seemed similar, so use its network only if that plays better than no network.
  Estimate plain(lent->game, lent->inputs);
  return average > calibrate(plain, gamesToCalibrate(context) / 2, context).average ? lent : nullptr;
}

std::shared_ptr<const BlockFile> bestWeights(Store& store, const Ruleset& rules, const Context& context) {
  auto best = store.cache().load(rules, kWeightsKind, context, [&](BlockFile file) {
    file.require(Content::weights, rules);
    trainingNote(file);
    sectionsIn(file);
    return std::make_shared<const BlockFile>(std::move(file));
  });
  for (const EmbeddedFile& embedded : shippedWeights()) {
    BlockFile file = BlockFile::fromBytes(std::string(embedded.bytes), std::string(embedded.path));
    if (file.rules()->derived().meaning != rules.derived().meaning) continue;
    if (!best || trainingNote(file).average > trainingNote(*best).average)
      best = std::make_shared<const BlockFile>(std::move(file));
  }
  return best;
}

SharedAverages learnedValues(Store& store, Shelf& shelf, const Context& context) {
  if (auto chosen = shelf.held(kChosenEstimate)) return chosen;
  const Key<Estimate> untrained{solvesWholeColumns(context) ? 1U : context.hurried ? 3U : 2U};
  if (auto estimate = shelf.held(untrained)) return estimate;
  const auto trained = shelf.obtain(kChosenEstimate, context, [&] {
    const auto file = bestWeights(store, shelf.rules(), context);
    return file ? estimateFrom(store, shelf, *file, context) : nullptr;
  });
  if (trained) return trained;
  return shelf.obtain(untrained, context, [&] {
    const std::shared_ptr<const Estimate> lent = lentEstimate(store, shelf, context);
    return lent ? lent : calibrated(store, shelf, context);
  });
}

void useColumnValues(Store& store, Shelf& shelf, const Context& context) {
  shelf.hold(kChosenEstimate, calibrated(store, shelf, context));
  shelf.prefersEstimate = true;
}

void useWeights(Store& store, Shelf& shelf, const BlockFile& file, const Context& context) {
  shelf.hold(kChosenEstimate, estimateFrom(store, shelf, file, context));
}

}  // namespace yatz
