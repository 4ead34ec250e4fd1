#include "solver/sweep/reachable.hpp"

#include <map>

namespace yatz {
namespace {

/// The points that dice can really score in a box. `Game::outcomes` always has a 0, for crossing it out.
std::vector<int> rolledPoints(const Game& game, BoxId box) {
  const bool rollsZero = game.rules().derived().scores[box].rollsZero;
  return {game.outcomes(box).begin() + (rollsZero ? 0 : 1), game.outcomes(box).end()};
}

/// Every state that these pieces can reach together, starting with the root.
std::vector<State> statesOf(const Game& game, std::span<const Piece> pieces, const State& root) {
  const Ruleset& rules = game.rules();
  using Key = std::pair<std::vector<std::uint64_t>, decltype(State::tallies)>;
  std::map<Key, State> seen;
  std::vector<State> found;
  const auto add = [&](const State& state) {
    Key key{{}, state.tallies};
    for (const Piece& piece : pieces) key.first.push_back(project(state[piece.column], piece.mask).key());
    if (seen.emplace(std::move(key), state).second) found.push_back(state);
  };
  add(root);
  for (std::size_t done = 0; done < found.size();) {
    const State state = found[done++];
    for (const auto& [column, mask, kind] : pieces) {
      if (mask.extras != 0 && extrasRunOut(rules)) add(afterExtra(rules, state[0]));
      for (const BoxId box : game.nextBoxes(column, state[column].filled) & mask.filled) {
        for (const int points : rolledPoints(game, box)) {
          State next = state;
          advance(rules, next, {column, box}, fill(rules, state[column], box, points));
          add(next);
        }
      }
    }
  }
  found.resize(1);
  for (const auto& [key, state] : seen) {
    if (state != root) found.push_back(state);
  }
  return found;
}

/// Whether enough turns have passed since the root to score the extra Yahtzees that the state has used up.
bool hadTimeForExtras(const Ruleset& rules, ColumnState root, ColumnState state) {
  if (!extraYahtzeeApplies(rules, state) || !extrasRunOut(rules)) return true;
  const int turns = (state.filled - root.filled).size();
  if (extraYahtzeeApplies(rules, root)) return root.extras - state.extras <= turns;
  return state.extras == 0 || *rules.extraYahtzee()->limit - state.extras < turns;
}

}  // namespace

void forEachReachable(const Game& game, const State& root, const std::function<void(const State&)>& visit) {
  const Ruleset& rules = game.rules();
  const std::vector<Piece> pieces = piecesOf(rules);
  // Awards tie all the pieces together.
  const std::size_t together = hasAwards(rules) ? pieces.size() : 1;
  std::vector<std::vector<State>> parts;
  for (std::size_t first = 0; first < pieces.size(); first += together)
    parts.push_back(statesOf(game, std::span(pieces).subspan(first, together), root));
  std::vector<std::size_t> digits(parts.size());
  for (std::size_t carried = 0; carried < parts.size();) {
    State state{};
    state.tallies = parts[0][digits[0]].tallies;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
      const auto& [column, mask, kind] = pieces[i];
      combine(state[column], project(parts[i / together][digits[i / together]][column], mask));
    }
    const int turns = turnsLeft(rules, root) - turnsLeft(rules, state);
    for (int stock = turns == 0 ? root[0].spare : 0; stock <= mostSpare(rules, root[0].spare, turns);
         ++stock) {
      state[0].spare = stock;
      if (game.columns() > 1 || hadTimeForExtras(rules, root[0], state[0])) visit(state);
    }
    for (carried = 0; carried < parts.size() && ++digits[carried] == parts[carried].size(); ++carried)
      digits[carried] = 0;
  }
}

}  // namespace yatz
