#include "solver/sweep/part.hpp"

#include <algorithm>
#include <numeric>

#include "engine/rules/random.hpp"
#include "engine/text/spans.hpp"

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

std::vector<Piece> piecesOf(const Ruleset& rules) {
  std::vector<Piece> pieces;
  for (ColumnId column = 0; column < std::ssize(rules.columns()); ++column) {
    for (const BoxSet boxes : partsOf(rules, rules.columns()[column]))
      pieces.push_back(
          {column, maskOf(rules, boxes), Random(rules.derived().twin[column], boxes.top()).next()});
  }
  return pieces;
}

/// States in the order found, before those with the same future are merged.
struct Part::Graph {
  std::vector<State> states;
  std::vector<std::uint32_t> firstEdge{0};
  std::vector<Edge> edges;
};

Part::Part(const Game& game, std::vector<Piece> pieces, const State& root, Distinction distinction)
    : pieces_(std::move(pieces)), holdsTallies_(hasAwards(game.rules())) {
  State own;
  for (const Piece& piece : pieces_) combine(own[piece.column], project(root[piece.column], piece.mask));
  // The tallies depend on which boxes are open, in any piece.
  for (ColumnId column = 0; holdsTallies_ && column < game.columns(); ++column)
    own[column].filled = root[column].filled;
  own.tallies = root.tallies;
  merge(explore(game, own), game.rules(), distinction);
}

/// The pieces' hashes are summed, so that swapping identical columns gives the same hash. A part of a million
/// states has a collision about 1 time in 30 million.
std::uint64_t Part::hashOf(const State& state) const {
  std::uint64_t hash = 0;
  for (const Piece& piece : pieces_)
    hash += Random::mix(project(state[piece.column], piece.mask).key() + piece.kind);
  for (const auto word : std::bit_cast<std::array<std::uint64_t, sizeof(state.tallies) / 8>>(state.tallies))
    hash = holdsTallies_ ? Random::mix(hash + word) : hash;
  return hash;
}

int Part::openIn(const State& state) const {
  int open = 0;
  for (const Piece& piece : pieces_) open += (piece.mask.filled - state[piece.column].filled).size();
  return open;
}

bool Part::haveSameBoxes(const State& a, const State& b) const {
  return allOf(pieces_, [&](const Piece& piece) { return a[piece.column].filled == b[piece.column].filled; });
}

Part::Graph Part::explore(const Game& game, const State& root) {
  const Ruleset& rules = game.rules();
  Graph graph;
  const auto number = [&](const State& state) {
    const Digit found = digits_.insert(keyOf(state), graph.states.size());
    if (found == graph.states.size()) graph.states.push_back(state);
    return found;
  };
  // Reserve plenty for a large part: untouched pages cost nothing, and regrowing takes as long as filling.
  if (pieces_[0].mask.upper != 0 && openIn(root) > 4)
    graph.edges.reserve(1 << 16), graph.states.reserve(1 << 13);
  number(root);
  for (Digit from = 0; from < graph.states.size(); ++from) {
    const State state = graph.states[from];
    State next = state;
    // An extra Yahtzee that is scored in another part still counts against the limit, which this part holds.
    next[0] = afterExtra(rules, state[0]);
    if (state[0].extras > 0) number(next);
    for (const auto& [column, mask, kind] : pieces_) {
      for (const BoxId box : game.nextBoxes(column, state[column].filled) & mask.filled) {
        const Cell cell{column, box};
        Slot slot = game.firstSlot(cell);
        next = state;
        for (const int points : game.outcomes(box)) {
          const Filling filling = fill(rules, state[column], box, points);
          if (holdsTallies_) next.tallies = state.tallies;
          advance(rules, next, cell, filling);
          graph.edges.push_back(
              {number(next), gainOf(rules, state, cell, filling), slot, filling.reachesBonus});
          ++slot;
        }
      }
    }
    graph.firstEdge.push_back(graph.edges.size());
  }
  explored_ = graph.states.size();
  return graph;
}

// From the full part backwards, two states merge when every outcome gains the same and leads to the same
// digit. That finds the totals that can no longer reach the bonus, or that need the same dice to reach it.
void Part::merge(Graph graph, const Ruleset& rules, Distinction distinction) {
  const ColumnId first = pieces_[0].column;
  std::vector<std::tuple<int, std::uint64_t, Digit>> order;
  for (const State& state : graph.states)
    order.emplace_back(openIn(state), isSimple() ? keyOf(state) : 0, order.size());
  std::sort(order.begin(), order.end());

  std::vector<Digit> digitOf(order.size());
  StateMap byFuture;
  edges_.reserve(graph.edges.size());
  states_.reserve(graph.states.size());
  for (const auto& [open, key, found] : order) {
    const State& state = graph.states[found];
    const std::span<Edge> own(graph.edges.data() + graph.firstEdge[found],
                              graph.edges.data() + graph.firstEdge[found + 1]);
    std::uint64_t hash = ColumnState{state[first].filled, 0, 0, state[first].extras}.key();
    for (Edge& edge : own) {
      edge.next = digitOf[edge.next];
      hash =
          (std::rotl(hash, 23) ^ (std::uint64_t{edge.next} << 32) ^ static_cast<std::uint32_t>(edge.gain)) *
          kMixer;
    }
    const auto isAlike = [&](Digit other) {
      return haveSameBoxes(states_[other], state) && states_[other][first].extras == state[first].extras &&
             std::equal(own.begin(), own.end(), edges(other).begin()) &&
             (distinction == nullptr ||
              distinction(rules, states_[other][first]) == distinction(rules, state[first]));
    };
    Digit digit = byFuture.insert(hash, size());
    while (digit < size() && !isAlike(digit)) digit = byFuture.insert(++hash, size());
    digitOf[found] = digit;
    if (digit < size()) continue;
    states_.push_back(state);
    open_.push_back(open);
    edges_.insert(edges_.end(), own.begin(), own.end());
    firstEdge_.push_back(edges_.size());
  }
  digits_.renumber(digitOf);
}

}  // namespace yatz
