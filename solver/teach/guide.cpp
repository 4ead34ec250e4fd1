#include <algorithm>
#include <cmath>

#include "engine/text/limits.hpp"
#include "solver/platform/stages.hpp"
#include "solver/teach/teach.hpp"
#include "solver/teach/watch.hpp"

namespace yatz {
namespace {

/// Enough for pars that are good to about a point.
constexpr int kParTurns = 4000;

/// The points at which filling a box would leave the expected score unchanged, extrapolated from the nearest
/// outcome.
double breakEven(const TurnValues& turn, std::span<const Step> steps) {
  const auto gap = [&](const Step& step) {
    return static_cast<double>(turn.start()) - turn.ofSlot(step.slot);
  };
  const Step& nearest = *std::min_element(steps.begin(), steps.end(), [&](const Step& a, const Step& b) {
    return std::abs(gap(a)) < std::abs(gap(b));
  });
  const auto [least, most] = std::minmax_element(
      steps.begin(), steps.end(), [](const Step& a, const Step& b) { return a.points < b.points; });
  // A point is worth at least the column's multiplier. The slope misleads for a box of an ordered pair.
  const double slope = std::abs(gap(*least) - gap(*most)) / std::max(most->points - least->points, 1);
  const double unit = turn.game().multiplier(nearest.cell.column);
  const bool isLinear = !turn.game().rules().derived().pair.has(nearest.cell.box);
  return nearest.points + gap(nearest) / (isLinear ? std::max(slope, unit) : unit) *
                              (lessIsBetter(turn.game().rules(), nearest.cell.box) ? -1 : 1);
}

}  // namespace

Pars findPars(Store& store, const Rules& rules, const Context& context) {
  const auto [optimum, isExact] = valueOfGame(store, rules, context);
  const std::size_t cells = rules->cells().size();
  Pars pars{optimum, isExact, std::min(kParTurns / static_cast<int>(cells), 200)};
  pars.par.resize(cells);
  pars.sacrifice.resize(cells);
  std::vector<int> seen(cells);
  Watcher watcher(store, rules, context);
  Meter meter(context, Progress::Task::playing, pars.games);
  for (int game = 0; game < pars.games; ++game, meter.add()) {
    Random random(1, game);
    for (Sheet sheet(rules); sheet.turnsLeft() > 0;) {
      const TurnValues& turn = watcher.open(sheet);
      // Take only the steps that earn no extra points and leave the stock of rolls unchanged.
      std::vector<Step> steps;
      std::copy_if(turn.steps().begin(), turn.steps().end(), std::back_inserter(steps),
                   [&](const Step& step) {
                     return !turn.game().earnsExtra(step.slot) && step.next.spare == turn.state()[0].spare;
                   });
      for (std::span<const Step> rest = steps; !rest.empty();) {
        const Cell cell = rest.front().cell;
        const std::span<const Step> own = rest.first(turn.game().outcomes(cell.box).size());
        rest = rest.subspan(own.size());
        const std::size_t place = cell.column * rules->boxes().size() + cell.box;
        const bool takesZero = rules->derived().scores[cell.box].rollsZero;
        ++seen[place];
        pars.par[place] += breakEven(turn, own.subspan(takesZero || own.size() == 1 ? 0 : 1));
        if (takesZero)
          pars.sacrifice[place] = pars.sacrifice[place].value_or(0) + turn.start() - turn.ofSlot(own[0].slot);
      }
      const FinalRoll last = playTurn(turn, random);
      score(sheet, last.cell, last.roll);
    }
  }
  for (std::size_t place = 0; place < cells; ++place) {
    pars.par[place] /= seen[place];
    if (pars.sacrifice[place]) *pars.sacrifice[place] /= seen[place];
  }
  return pars;
}

std::optional<Guide> findGuide(Store& store, const Rules& rules, const CardSearch& search,
                               const Context& context) {
  const Sources sources(store, rules, context);
  CardValues values(sources.game());
  if (!values.fits() || !sources.solvesWhole()) return std::nullopt;
  constexpr double kSearchCost = 200;
  Stages stages(context, Progress::Task::teaching, {sources.solvingCost() + 1, kSearchCost});
  const Pars pars = findPars(store, rules, stages.next());
  std::vector<int> par;
  for (const double points : pars.par)
    par.push_back(std::clamp(static_cast<int>(std::lround(points)), -limits::kPoints, limits::kPoints));
  const Context searching = stages.next();
  Guide guide = searchCard(sources.game(), values, std::move(par), search, searching);
  stages.finish();
  guide.mean += Sheet(rules).score();
  guide.optimum = pars.optimum;
  return guide;
}

}  // namespace yatz
