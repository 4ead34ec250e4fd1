#include "solver/sweep/reachable.hpp"

#include <algorithm>

namespace yatz {
namespace {

struct PartStates {
  ColumnId column;
  std::vector<ColumnState> states;
};

/// What dice can really score in a box: `possible` also has the 0 of a box that is crossed out.
std::vector<int> rolledPoints(const Game& game, BoxId box) {
  const bool rollsZero = game.rules().derived().scores[box].rollsZero;
  return {game.outcomes(box).begin() + (rollsZero ? 0 : 1), game.outcomes(box).end()};
}

PartStates statesOf(const Game& game, ColumnId column, BoxSet boxes, ColumnState root) {
  const Part part(game, column, boxes, root);
  PartStates found{column, {}};
  StateMap seen;
  const auto add = [&](ColumnState state) {
    if (seen.insert(state.key(), found.states.size()) == found.states.size()) found.states.push_back(state);
  };
  add(part.project(root));
  for (std::size_t done = 0; done < found.states.size();) {
    const ColumnState state = found.states[done++];
    if (state.extras > 0) add(afterExtra(game.rules(), state));
    for (const BoxId box : game.nextBoxes(column, state.filled) & boxes) {
      for (const int points : rolledPoints(game, box)) add(fill(game.rules(), state, box, points).next);
    }
  }
  std::sort(found.states.begin() + 1, found.states.end(),
            [](const auto& a, const auto& b) { return a.key() < b.key(); });
  return found;
}

/// Whether enough turns have passed since the root to score the extra Yahtzees that the state has used up.
bool hadTimeForExtras(const Ruleset& rules, ColumnState root, ColumnState state) {
  if (!extraYahtzeeApplies(rules, state.filled) || !extrasRunOut(rules)) return true;
  const int turns = (state.filled - root.filled).size();
  if (extraYahtzeeApplies(rules, root.filled)) return root.extras - state.extras <= turns;
  return state.extras == 0 || *rules.extraYahtzee()->limit - state.extras < turns;
}

}  // namespace

void forEachReachable(const Game& game, const State& root, const std::function<void(const State&)>& visit) {
  const Ruleset& rules = game.rules();
  std::vector<PartStates> parts;
  for (ColumnId column = 0; column < std::ssize(rules.columns()); ++column) {
    for (const BoxSet boxes : partsOf(rules, rules.columns()[column]))
      parts.push_back(statesOf(game, column, boxes, root[column]));
  }
  std::vector<std::size_t> digits(parts.size());
  for (std::size_t carried = 0; carried < parts.size();) {
    State state{};
    for (std::size_t i = 0; i < parts.size(); ++i)
      combine(state[parts[i].column], parts[i].states[digits[i]]);
    const int turns = turnsLeft(rules, root) - turnsLeft(rules, state);
    for (int stock = turns == 0 ? root[0].spare : 0; stock <= mostSpare(rules, root[0].spare, turns);
         ++stock) {
      state[0].spare = stock;
      if (hadTimeForExtras(rules, root[0], state[0])) visit(state);
    }
    for (carried = 0; carried < parts.size() && ++digits[carried] == parts[carried].states.size(); ++carried)
      digits[carried] = 0;
  }
}

}  // namespace yatz
