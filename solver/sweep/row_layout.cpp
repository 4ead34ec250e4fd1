#include "solver/sweep/row_layout.hpp"

#include <algorithm>

namespace yatz {

/// One slot's gather while it is put together.
struct RowLayout::Fetch {
  LaneIndexes index;
  Lanes gain;

  /// Returns the gather's `window`. Lanes that lack the slot first get an index in use, so as not to widen
  /// it.
  int narrow() {
    const int most = *std::max_element(index.begin(), index.end());
    for (int lane = 0; lane < kLanes; ++lane) {
      if (gain[lane] == kNever) index[lane] = most;
    }
    const int window = std::max(0, most + 1 - kLanes);
    return *std::min_element(index.begin(), index.end()) >= window ? window : Gather::kScattered;
  }
};

RowLayout::RowLayout(const StateSpace& space, float bonusShift)
    : bonusShift_(bonusShift), places_(space.rowSize() / space.stocks()) {
  std::vector<std::vector<std::uint32_t>> layers;
  for (Index state = 0; state < places_.size(); ++state) {
    const std::size_t open = space.openBoxes(state * space.stocks(), 0, space.rowParts());
    if (open >= layers.size()) layers.resize(open + 1);
    layers[open].push_back(state);
  }
  VectorBy<Slot, Fetch> fetches(indexOf(space.game().leaving(Slot{}, 1)));
  for (const std::span<const std::uint32_t> layer : layers) {
    for (std::size_t first = 0; first < layer.size(); first += kLanes) {
      addChunk(space, layer.subspan(first, std::min<std::size_t>(kLanes, layer.size() - first)), fetches);
    }
  }
}

void RowLayout::addChunk(const StateSpace& space, std::span<const std::uint32_t> states,
                         VectorBy<Slot, Fetch>& fetches) {
  const Game& game = space.game();
  const std::size_t firstPlace = width();
  Chunk& chunk = chunks_.emplace_back();
  chunk.lanes = static_cast<int>(states.size());
  chunk.open = space.openBoxes(Index{states.front()} * space.stocks(), 0, space.rowParts());
  Lanes never;
  never.fill(kNever);

  std::vector<Slot> slots;
  VectorBy<Slot, std::uint8_t> seen(fetches.size());
  for (int lane = 0; lane < chunk.lanes; ++lane) {
    places_[states[lane]] = firstPlace + lane;
    const Index index = Index{states[lane]} * space.stocks();
    space.forEachEdge(index, 0, space.rowParts(), [&](const Part::Edge& edge, Index next) {
      if (seen[edge.slot] == 0) {
        seen[edge.slot] = 1;
        slots.push_back(edge.slot);
        fetches[edge.slot] = {{}, never};
      }
      fetches[edge.slot].index[lane] = static_cast<std::int32_t>(places_[next / space.stocks()]);
      fetches[edge.slot].gain[lane] = edge.gainWith(bonusShift_);
    });
    if (!game.rules().extraYahtzee()) continue;
    State state;
    for (std::size_t part = 0; part < space.rowParts(); ++part)
      space.parts()[part].addTo(state, space.digit(index, part));
    state = asJokerSees(game.rules(), state);
    if (chunk.groups.empty() || chunk.groups.back().state != state) chunk.groups.push_back({never, state});
    chunk.groups.back().penalty[lane] = 0;
  }

  for (const Slot slot : slots) {
    const Cell cell = game.cellOf(slot);
    chunk.offered[cell.column] |= BoxSet::of(cell.box);
    const int window = fetches[slot].narrow();
    // Outcomes that lead to the same states share one fetch.
    if (indexes_.empty() || indexes_.back() != fetches[slot].index) indexes_.push_back(fetches[slot].index);
    const Gather gather{&indexes_.back(), &gains_.emplace_back(fetches[slot].gain), indexOf(slot), window};
    chunk.gathers.push_back(gather);
    if (!game.rules().extraYahtzee() || !game.takesAlike(slot)) continue;
    Lanes& withExtra = gains_.emplace_back(fetches[slot].gain);
    for (float& gain : withExtra) gain += static_cast<float>(game.extraGain(slot));
    chunk.extraGathers.push_back({gather.index, &withExtra, indexOf(game.withExtra(slot)), window});
  }
}

}  // namespace yatz
