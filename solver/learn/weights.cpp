#include "solver/learn/weights.hpp"

#include "solver/learn/self_play.hpp"
#include "solver/learn/weights_file.hpp"

namespace yatz {
namespace {

/// From weights, or what the caller asked for in their place.
constexpr Key<Estimate> kChosenEstimate;

std::shared_ptr<const Estimate> estimateFrom(Store& store, Shelf& shelf, const BlockFile& file,
                                             const Context& context) {
  file.require(Content::weights, shelf.rules());
  auto estimate = std::make_shared<Estimate>(store, shelf.game(), sectionsIn(file), context);
  readWeights(file, *estimate);
  return estimate;
}

std::shared_ptr<const Estimate> calibrated(Store& store, Shelf& shelf, const Context& context) {
  const Sections sections = solvesWholeColumns(context) && !shelf.rules().product()
                                ? Sections{shelf.rules().derived().all}
                                : sectionsFor(shelf.rules());
  auto estimate = std::make_shared<Estimate>(store, shelf.game(), sections, context);
  calibrate(*estimate, context);
  return estimate;
}

}  // namespace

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

SharedValues learnedValues(Store& store, Shelf& shelf, const Context& context) {
  if (auto chosen = shelf.held(kChosenEstimate)) return chosen;
  const Key<Estimate> untrained{solvesWholeColumns(context) ? 1U : context.hurried ? 3U : 2U};
  if (auto estimate = shelf.held(untrained)) return estimate;
  const auto trained = shelf.obtain(kChosenEstimate, context, [&] {
    const auto file = bestWeights(store, shelf.rules(), context);
    return file ? estimateFrom(store, shelf, *file, context) : nullptr;
  });
  return trained ? trained
                 : shelf.obtain(untrained, context, [&] { return calibrated(store, shelf, context); });
}

void useColumnValues(Store& store, Shelf& shelf, const Context& context) {
  shelf.hold(kChosenEstimate, calibrated(store, shelf, context));
  shelf.prefersEstimate = true;
}

void useWeights(Store& store, Shelf& shelf, const BlockFile& file, const Context& context) {
  shelf.hold(kChosenEstimate, estimateFrom(store, shelf, file, context));
}

}  // namespace yatz
