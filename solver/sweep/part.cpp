#include "solver/sweep/part.hpp"

#include <algorithm>
#include <numeric>

namespace yatz {

Digit StateMap::insert(std::uint64_t key, Digit value) {
  Entry& entry = entries_[placeOf(key)];
  if (entry.value != kAbsent) return entry.value;
  entry = {key, value};
  if (++size_ * 2 > entries_.size()) {
    std::vector<Entry> old(entries_.size() * 4);
    old.swap(entries_);
    shift_ -= 2;
    for (const Entry& moved : old) {
      if (moved.value != kAbsent) entries_[placeOf(moved.key)] = moved;
    }
  }
  return value;
}

void StateMap::renumber(std::span<const Digit> numbers) {
  for (Entry& entry : entries_) {
    if (entry.value != kAbsent) entry.value = numbers[entry.value];
  }
}

/// States in the order found, before those with the same future are merged.
struct Part::Graph {
  std::vector<ColumnState> states;
  std::vector<std::uint32_t> firstEdge{0};
  std::vector<Edge> edges;
};

Part::Part(const Game& game, ColumnId column, BoxSet boxes, ColumnState root, Distinction distinction)
    : column_(column), mask_(maskOf(game.rules(), boxes)) {
  merge(explore(game, project(root)), game.rules(), distinction);
}

Part::Graph Part::explore(const Game& game, ColumnState root) {
  Graph graph;
  const auto number = [&](ColumnState state) {
    const Digit found = digits_.insert(state.key(), graph.states.size());
    if (found == graph.states.size()) graph.states.push_back(state);
    return found;
  };
  // Untouched pages cost nothing, and regrowing this would take as long as filling it.
  graph.edges.reserve(mask_.upper != 0 && (boxes() - root.filled).size() > 4 ? 1 << 16 : 0);
  number(root);
  for (Digit from = 0; from < graph.states.size(); ++from) {
    const ColumnState state = graph.states[from];
    // An extra Yahtzee that is scored in another part still counts against the limit, which this part holds.
    if (state.extras > 0) number(afterExtra(game.rules(), state));
    for (const BoxId box : game.nextBoxes(column_, state.filled) & boxes()) {
      Slot slot = game.firstSlot({column_, box});
      for (const int points : game.outcomes(box)) {
        const Filling filling = fill(game.rules(), state, box, points);
        graph.edges.push_back(
            {number(filling.next), filling.gain * game.multiplier(column_), slot, filling.reachesBonus});
        ++slot;
      }
    }
    graph.firstEdge.push_back(graph.edges.size());
  }
  return graph;
}

// From the full part backwards, two states merge when every outcome gains the same and leads to the same
// digit. That finds the totals that can no longer reach the bonus, or that need the same dice to reach it.
void Part::merge(Graph graph, const Ruleset& rules, Distinction distinction) {
  std::vector<std::pair<std::uint64_t, Digit>> order;
  for (const ColumnState& state : graph.states) {
    order.emplace_back(static_cast<std::uint64_t>((boxes() - state.filled).size()) << 59 | state.key(),
                       order.size());
  }
  std::sort(order.begin(), order.end());

  std::vector<Digit> digitOf(order.size());
  StateMap byFuture;
  edges_.reserve(graph.edges.size());
  for (const auto& [key, found] : order) {
    const ColumnState state = graph.states[found];
    const std::span<Edge> own(graph.edges.data() + graph.firstEdge[found],
                              graph.edges.data() + graph.firstEdge[found + 1]);
    std::uint64_t hash = ColumnState{state.filled, 0, state.extras}.key();
    for (Edge& edge : own) {
      edge.next = digitOf[edge.next];
      hash =
          (std::rotl(hash, 23) ^ (std::uint64_t{edge.next} << 32) ^ static_cast<std::uint32_t>(edge.gain)) *
          kMixer;
    }
    const auto isAlike = [&](Digit other) {
      return states_[other].filled == state.filled && states_[other].extras == state.extras &&
             std::equal(own.begin(), own.end(), edges(other).begin()) &&
             (distinction == nullptr || distinction(rules, states_[other]) == distinction(rules, state));
    };
    Digit digit = byFuture.insert(hash, size());
    while (digit < size() && !isAlike(digit)) digit = byFuture.insert(++hash, size());
    digitOf[found] = digit;
    if (digit < size()) continue;
    states_.push_back(state);
    edges_.insert(edges_.end(), own.begin(), own.end());
    firstEdge_.push_back(edges_.size());
  }
  digits_.renumber(digitOf);
}

}  // namespace yatz
