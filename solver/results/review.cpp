#include "solver/results/review.hpp"

#include <algorithm>
#include <set>

#include "engine/text/spans.hpp"

namespace yatz {
namespace {

/// The players for whom `measure` gives most, to within the tolerance.
template <class Measure>
std::vector<std::size_t> leadersBy(const std::vector<PlayerReview>& players, double tolerance,
                                   const Measure& measure) {
  std::vector<std::optional<double>> values;
  values.reserve(players.size());
  for (const PlayerReview& player : players) values.push_back(measure(player));
  std::vector<std::size_t> leaders;
  if (std::ssize(values) - std::count(values.begin(), values.end(), std::nullopt) < 2) return leaders;
  const double most = **std::max_element(values.begin(), values.end());
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (values[i] >= most - tolerance) leaders.push_back(i);
  }
  return leaders;
}

}  // namespace

Misplay Decision::misplay() const {
  const Move& mine = played.move;
  const Move& better = best.move;
  if (mine.kind == Move::Kind::announce || better.kind == Move::Kind::announce) return Misplay::announcement;
  if (mine.kind != better.kind)
    return mine.kind == Move::Kind::score ? Misplay::stoppedEarly : Misplay::rolledOn;
  if (mine.kind == Move::Kind::score)
    return played.points == 0 && best.points == 0 ? Misplay::wrongCross : Misplay::wrongBox;
  if (mine.kept.contains(better.kept)) return Misplay::keptTooMany;
  return better.kept.contains(mine.kept) ? Misplay::keptTooFew : Misplay::keptOthers;
}

bool PlayerReview::hasEveryRoll() const {
  return turns.size() == sheet.rules()->cells().size() && sheet.turnsLeft() == 0 &&
         allOf(turns, [](const TurnReview& one) { return one.turn.hasEveryRoll(); });
}

std::vector<const Decision*> PlayerReview::costliest() const {
  std::vector<const Decision*> wrong;
  for (const Decision& decision : decisions) {
    if (decision.isWrong()) wrong.push_back(&decision);
  }
  std::sort(wrong.begin(), wrong.end(), [](const Decision* a, const Decision* b) {
    return a->loss() != b->loss() ? a->loss() > b->loss() : a < b;
  });
  return wrong;
}

std::vector<std::size_t> Review::winners() const {
  if (servedWinner) return {*servedWinner};
  const auto isPlaying = [](const PlayerReview& player) { return player.sheet.turnsLeft() > 0; };
  if (anyOf(players, isPlaying)) return {};
  return leadersBy(players, 0,
                   [](const PlayerReview& player) { return std::optional<double>(player.sheet.score()); });
}

std::vector<std::size_t> Review::bestPlayers() const {
  constexpr double kAlike = 0.001;
  const auto judgedTurns = [](const PlayerReview& player) {
    std::set<int> turns;
    for (const Decision& decision : player.decisions) turns.insert(decision.turn);
    return turns.size();
  };
  std::size_t most = 0;
  for (const PlayerReview& player : players) most = std::max(most, judgedTurns(player));
  return leadersBy(players, kAlike, [&](const PlayerReview& player) -> std::optional<double> {
    // Leave out a player with under two judged turns, or under a third as many as another: that shows
    // nothing.
    if (judgedTurns(player) < 2 || 3 * judgedTurns(player) < most) return std::nullopt;
    double lost = 0;
    for (const Decision& decision : player.decisions) lost += decision.isWrong() ? decision.loss() : 0;
    return -lost / static_cast<double>(player.decisions.size());
  });
}

}  // namespace yatz
