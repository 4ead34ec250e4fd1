#include "solver/learn/estimate.hpp"

namespace yatz {

Estimate::Estimate(Store& store, std::shared_ptr<const Game> itsGame, Sections sections,
                   const Context& context)
    : game(std::move(itsGame)),
      inputs(store, game->rules(), std::move(sections), context),
      shortfall(game->rules().cells().size() + 1) {}

SheetInputs Estimate::describe(const State& state) const {
  SheetInputs described;
  for (ColumnId column = 0; column < std::ssize(game->rules().columns()); ++column)
    inputs.describe(column, state[column], described[column], game->rules().derived().all);
  return described;
}

float Estimate::baseline(const SheetInputs& described, int turnsLeft) const {
  float points = shortfall[turnsLeft];
  for (ColumnId column = 0; column < std::ssize(game->rules().columns()); ++column) {
    points += described[column].alone * static_cast<float>(game->multiplier(column));
  }
  return points;
}

void Estimate::appraise(const State& state, int /*score*/, std::span<const Step> steps,
                        std::span<float> worth) const {
  const int left = turnsLeft(game->rules(), state) - 1;
  const bool usesNetwork = network && left > 0;
  const SheetInputs here = describe(state);
  const float base = baseline(here, left);
  const Network::Wide shared = usesNetwork ? network->firstLayer(here) : Network::Wide::Zero();

  static thread_local Network::Matrix layers;
  static thread_local std::vector<float> learned;
  if (layers.cols() < std::ssize(steps)) layers.resize(Network::kWide, std::ssize(steps));
  // Steps in one box often lead to the same sheet, which is then valued once. Otherwise the first layer is
  // updated from the previous step's, since few features differ.
  const auto isNew = [&](std::size_t i) {
    return i == 0 || steps[i].cell != steps[i - 1].cell || steps[i].next != steps[i - 1].next;
  };
  int sheets = 0;
  ColumnInputs previous;
  ColumnInputs next;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const ColumnId column = steps[i].cell.column;
    if (isNew(i)) {
      const bool continues = i > 0 && steps[i].cell == steps[i - 1].cell;
      previous = continues ? next : here[column];
      next = previous;
      inputs.describe(column, steps[i].next, next, BoxSet::of(steps[i].cell.box));
      if (usesNetwork) {
        layers.col(sheets) = continues ? layers.col(sheets - 1) : shared;
        network->update(layers.col(sheets++), column, previous, next);
      }
    }
    worth[i] = static_cast<float>(steps[i].gain) + base +
               (next.alone - here[column].alone) * static_cast<float>(game->multiplier(column));
  }
  if (!usesNetwork) return;
  learned.resize(sheets);
  network->finish(layers.leftCols(sheets), learned);
  for (std::size_t i = 0, sheet = 0; i < steps.size(); ++i)
    worth[i] += learned[(sheet += isNew(i) ? 1 : 0) - 1];
}

}  // namespace yatz
