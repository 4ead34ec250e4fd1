// How a duel, a game for two who both play to win, is cut up.
//
// Between two turns the game is a pair of states, the mover's and the waiter's, and a lead in points. A stage
// is every pair that has the same turns left. A turn changes only the mover's state, and then the two swap
// roles. So solving one waiter's pairs needs only the next stage's pairs in which that waiter moves.
#pragma once

#include "solver/sweep/state_space.hpp"

namespace yatz {

/// One player's states. A layer is those with the same turns left, in the order of their indexes.
class DuelSide {
 public:
  explicit DuelSide(SharedSpace space);

  const StateSpace& space() const { return *space_; }
  const SharedSpace& sharedSpace() const { return space_; }
  std::span<const Index> layer(int turnsLeft) const { return layers_[turnsLeft]; }
  std::size_t placeInLayer(Index index) const { return places_[index]; }
  std::size_t bytes() const { return space_->bytes() + places_.size() * 2 * sizeof(Index); }

 private:
  SharedSpace space_;
  std::vector<std::vector<Index>> layers_;
  std::vector<std::size_t> places_;
};

struct TurnsLeft {
  int mover = 0;
  int waiter = 0;

  friend bool operator==(const TurnsLeft&, const TurnsLeft&) = default;
};

/// Every stage from this one to the end. A player whose sheet is full passes, so the roles always swap.
std::vector<TurnsLeft> stagesFrom(TurnsLeft first);

/// The pairs in each stage, when the player at `first`'s root moves first. Quick, however large the spaces.
std::vector<double> pairsByStage(const StateSpace& first, const StateSpace& second);

/// Places in a layer, from `first` up to `end`.
struct Strip {
  std::size_t first = 0;
  std::size_t end = 0;

  std::size_t size() const { return end - first; }
};

/// A stage is a grid of square tiles: a row for each strip of movers, and a column for each strip of waiters.
struct DuelStage {
  TurnsLeft left;
  const DuelSide* moverSide = nullptr;
  const DuelSide* waiterSide = nullptr;
  std::size_t stripSize = 0;
  /// Tiles are numbered row by row, and stage by stage from the end of the game: the order of solving.
  std::size_t firstTile = 0;

  std::span<const Index> movers() const { return moverSide->layer(left.mover); }
  std::span<const Index> waiters() const { return waiterSide->layer(left.waiter); }
  std::size_t rows() const { return (movers().size() + stripSize - 1) / stripSize; }
  std::size_t columns() const { return (waiters().size() + stripSize - 1) / stripSize; }
  Strip row(std::size_t number) const { return stripOf(number, movers().size()); }
  Strip column(std::size_t number) const { return stripOf(number, waiters().size()); }
  std::size_t tile(std::size_t row, std::size_t column) const { return firstTile + row * columns() + column; }
  std::size_t endTile() const { return tile(rows(), 0); }
  std::uint64_t pairs() const { return std::uint64_t{movers().size()} * waiters().size(); }

 private:
  Strip stripOf(std::size_t number, std::size_t places) const {
    return {number * stripSize, std::min(places, (number + 1) * stripSize)};
  }
};

/// The side of a tile, in states. It is small, so that a question decodes little, but grows if a file would
/// have too many tiles.
std::size_t stripSizeFor(double pairs);

class DuelLayout {
 public:
  /// The player at `first`'s root moves first. The two may be one space.
  DuelLayout(const SharedSpace& first, const SharedSpace& second);

  const Game& game() const { return sides_[0]->space().game(); }
  /// In the order of play.
  std::span<const DuelStage> stages() const { return stages_; }
  std::size_t tiles() const { return stages_.front().endTile(); }
  std::uint64_t pairs() const;
  std::size_t bytes() const { return sides_[0]->bytes() + sides_[1]->bytes(); }

  /// The number of the stage that has this pair, if any.
  std::optional<std::size_t> stageOf(const State& mover, const State& waiter) const;

 private:
  std::array<std::shared_ptr<const DuelSide>, 2> sides_;
  std::vector<DuelStage> stages_;
};

}  // namespace yatz
