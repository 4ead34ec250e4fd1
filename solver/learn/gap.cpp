#include "solver/learn/gap.hpp"

#include <cmath>

#include "solver/learn/lending.hpp"
#include "solver/learn/self_play.hpp"
#include "solver/learn/weights.hpp"

namespace yatz {
namespace {

constexpr std::size_t kGames = 192;
/// About how far below best play an estimate falls, as a share of the score.
/// docs/maintainers/columns.md has the figures.
constexpr double kShortOfTrained = 0.002;
constexpr double kShortOfLent = 0.01;
constexpr double kShortOfPlain = 0.05;

struct Players {
  /// Null for a game that is known.
  std::array<std::shared_ptr<const Estimate>, 2> estimates;
  /// By how much one may be weaker than the other, as a share of the score.
  double unlikeness = 0;
};

Players playersFor(Store& store, const std::array<Rules, 2>& rules, const std::array<bool, 2>& isKnown,
                   const Context& context) {
  const std::array shelves{store.shelf(rules[0]), store.shelf(rules[1])};
  const bool playsBoth = !isKnown[0] && !isKnown[1];
  Players players;
  const auto suits = [&](const auto& make) {
    for (const std::size_t side : {0, 1}) {
      if (!isKnown[side] && !(players.estimates[side] = make(*shelves[side]))) return false;
    }
    return true;
  };
  const auto trained = [&](Shelf& shelf) {
    const auto file = bestWeights(store, shelf.rules(), context);
    return file ? estimateFrom(store, shelf, *file, context) : nullptr;
  };
  const auto lent = [&](Shelf& shelf) { return lentEstimate(store, shelf, context); };
  const auto plain = [&](Shelf& shelf) {
    return std::make_shared<const Estimate>(store, shelf.game(), sectionsFor(shelf.rules()), context);
  };

  const std::array lenders{nearestWeights(*rules[0]), nearestWeights(*rules[1])};
  const bool shareLender =
      playsBoth && lenders[0] && lenders[1] && lenders[0]->signature() == lenders[1]->signature();
  const auto hasShapeOf = [&](const Ruleset& other) {
    return other.columns().size() == rules[0]->columns().size() &&
           other.boxes().size() == rules[0]->boxes().size();
  };
  if (shareLender && hasShapeOf(*rules[1]) && suits(lent)) return players;
  players.unlikeness = suits(trained) ? kShortOfTrained : suits(lent) ? kShortOfLent : 0;
  if (players.unlikeness == 0 && suits(plain) && !(playsBoth && hasShapeOf(*rules[1])))
    players.unlikeness = kShortOfPlain;
  return players;
}

}  // namespace

MeasuredPair measureAlike(Store& store, const std::array<Rules, 2>& rules,
                          const std::array<std::optional<double>, 2>& known, const Context& context) {
  const auto [estimates, unlikeness] =
      playersFor(store, rules, {known[0].has_value(), known[1].has_value()}, context);
  std::array<std::vector<double>, 2> scores;
  for (const std::size_t side : {0, 1}) {
    scores[side].assign(
        kGames, known[side] ? *known[side]
                            : Sheet(rules[side]).score() + estimates[side]->toCome(startOf(*rules[side])));
    if (known[side]) continue;
    const auto missed = missedInGames(*estimates[side], kGames, context);
    for (std::size_t game = 0; game < kGames; ++game) scores[side][game] += missed[game].front();
  }
  MeasuredPair pair{};
  double squares = 0;
  for (std::size_t game = 0; game < kGames; ++game) {
    pair.averages = {pair.averages[0] + scores[0][game] / kGames,
                     pair.averages[1] + scores[1][game] / kGames};
    squares += std::pow(scores[1][game] - scores[0][game], 2) / kGames;
  }
  const double variance = std::max(0.0, squares - std::pow(pair.averages[1] - pair.averages[0], 2));
  // A gap counts as clear beyond two standard errors, so add half of the possible bias to the error.
  const double doubt = unlikeness * std::max(std::abs(pair.averages[0]), std::abs(pair.averages[1])) / 2;
  pair.error = std::hypot(std::sqrt(variance / (kGames - 1)), doubt);
  return pair;
}

}  // namespace yatz
