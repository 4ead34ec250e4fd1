// Deals the states of a row (see StateSpace) into chunks of up to sixteen, one state to a lane, for the
// kernel to solve together. Every row has the same layout, and so has each of its stocks, so it is
// worked out once.
#pragma once

#include <deque>

#include "solver/sweep/state_space.hpp"

namespace yatz {

class RowLayout {
 public:
  /// Lanes to which the same joker rules apply.
  struct Group {
    Lanes penalty;  // 0 in the group's lanes, kNever in the others
    State state;    // holds only the row's own parts
  };

  /// States with equally many boxes open, so that none depends on another.
  struct Chunk {
    int lanes = 0;
    int open = 0;  // in the row's own parts
    /// The boxes of the row's own parts that some lane may fill.
    std::array<BoxSet, kMaxColumns> offered{};
    /// These fetch the worth of filling each offered box; `extraGathers`, with an extra Yahtzee's points.
    std::vector<Gather> gathers;
    std::vector<Gather> extraGathers;
    std::vector<Group> groups;
  };

  RowLayout(const StateSpace& space, float bonusShift);

  /// Each depends only on those before it.
  std::span<const Chunk> chunks() const { return chunks_; }
  /// A state's place among the row's lanes, by its number in the row without the stock's digit.
  std::uint32_t placeOf(Index inRow) const { return places_[inRow]; }
  std::size_t width() const { return chunks_.size() * kLanes; }

 private:
  struct Fetch;
  void addChunk(const StateSpace& space, std::span<const std::uint32_t> states,
                VectorBy<Slot, Fetch>& fetches);

  float bonusShift_;
  std::vector<Chunk> chunks_;
  std::vector<std::uint32_t> places_;
  std::deque<LaneIndexes> indexes_;
  std::deque<Lanes> gains_;
};

}  // namespace yatz
