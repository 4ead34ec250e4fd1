#include "solver/learn/estimate.hpp"

#include <atomic>

namespace yatz {
namespace {

/// The inputs after one step, which each thread remembers. A turn changes only one column, so the other
/// columns' steps need not be described again.
struct Described {
  std::uint64_t owner = 0;
  ColumnState state;
  ColumnInputs inputs;
};

std::atomic<std::uint64_t> estimatesMade = 0;

}  // namespace

Estimate::Estimate(Store& store, const std::shared_ptr<const Game>& itsGame, Sections sections,
                   const Context& context)
    : Estimate(itsGame, Inputs(store, itsGame->rules(), std::move(sections), context)) {}

Estimate::Estimate(std::shared_ptr<const Game> itsGame, Inputs itsInputs)
    : game(std::move(itsGame)),
      inputs(std::move(itsInputs)),
      shortfall(game->rules().cells().size() + 1),
      number(++estimatesMade) {}

SheetInputs Estimate::describe(const State& state) const {
  SheetInputs described;
  if (hasAwards(game->rules())) return inputs.describe(state, described[0]), described;
  for (ColumnId column = 0; column < std::ssize(game->rules().columns()); ++column)
    inputs.describe(column, state[column], described[column], game->rules().derived().all);
  return described;
}

float Estimate::baseline(const SheetInputs& described, int turnsLeft) const {
  float points = shortfall[turnsLeft];
  for (ColumnId column = 0; column < Inputs::blocks(game->rules()); ++column) {
    points += described[column].alone * inputs.weightOf(column);
  }
  return points;
}

float Estimate::toCome(const State& state) const {
  const int left = turnsLeft(game->rules(), state);
  const SheetInputs described = describe(state);
  Network::Wide layer;
  return baseline(described, left) + (network && left > 0 ? network->evaluate(described, layer) : 0);
}

void Estimate::appraise(const State& state, int /*score*/, std::span<const Step> steps,
                        std::span<float> worth) const {
  const int left = turnsLeft(game->rules(), state) - 1;
  const bool usesNetwork = network && left > 0;
  const SheetInputs here = describe(state);
  const float base = baseline(here, left);
  alignas(Lanes) Network::Wide shared;
  alignas(Lanes) Network::Wide layer;
  if (usesNetwork) network->evaluate(here, shared);
  if (hasAwards(game->rules())) {
    // The inputs can't tell identical columns apart, so each ending is valued in the first that has it.
    const Ruleset::Derived& derived = game->rules().derived();
    static thread_local VectorBy<Slot, float> known;
    known.assign(game->slots(), kNever);
    ColumnInputs next;
    for (std::size_t i = 0; i < steps.size(); ++i) {
      const auto [column, box] = steps[i].cell;
      const Cell first{Couplings::boxes(game->rules()).has(box) ? column : derived.twin[column], box};
      float& own =
          known[game->firstSlot(first) + (indexOf(steps[i].slot) - indexOf(game->firstSlot(steps[i].cell)))];
      if (own == kNever) {
        inputs.describe(game->after(state, steps[i]), next);
        own = static_cast<float>(steps[i].gain) + shortfall[left] + next.alone +
              (usesNetwork ? network->evaluate(shared, 0, here[0], next, layer) : 0);
      }
      worth[i] = own;
    }
    return;
  }

  // Steps in one box often lead to the same sheet, which is then valued once. Otherwise the wide layer is
  // updated from the previous step's, since few features differ.
  static thread_local std::array<std::vector<Described>, kMaxColumns> remembered;
  std::array<std::size_t, kMaxColumns> used{};
  float toCome = 0;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const auto [column, box] = steps[i].cell;
    const bool continues = i > 0 && steps[i].cell == steps[i - 1].cell;
    if (!steps[i].repeats) {
      std::vector<Described>& own = remembered[column];
      const std::size_t place = used[column]++;
      if (place == own.size()) own.emplace_back();
      const ColumnInputs& previous = continues ? own[place - 1].inputs : here[column];
      auto& [owner, next, described] = own[place];
      if (owner != number || next != steps[i].next) {
        own[place] = {number, steps[i].next, previous};
        inputs.describe(column, next, described, BoxSet::of(box));
      }
      toCome = base + (described.alone - here[column].alone) * static_cast<float>(game->multiplier(column));
      if (usesNetwork)
        toCome += network->evaluate(continues ? layer : shared, column, previous, described, layer);
    }
    worth[i] = static_cast<float>(steps[i].gain) + toCome;
  }
}

}  // namespace yatz
