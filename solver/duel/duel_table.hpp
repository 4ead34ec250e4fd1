// A solved duel: a whole game's from its file, or an endgame's in memory. Only what is asked for is decoded.
#pragma once

#include "solver/duel/layout.hpp"
#include "solver/duel/tile.hpp"
#include "solver/store/block_file.hpp"
#include "solver/turn/values.hpp"
#include "yatz/context.hpp"

namespace yatz {

class DuelTable {
 public:
  /// Both players start at the space's root. Throws InputError if the file is not that game's.
  DuelTable(const SharedSpace& space, const BlockFile& file);
  /// Solves an endgame, in which the player at `first`'s root moves first.
  DuelTable(const SharedSpace& first, const SharedSpace& second, const Context& context);

  const DuelLayout& layout() const { return layout_; }
  bool has(const State& mover, const State& waiter) const {
    return layout_.stageOf(mover, waiter).has_value();
  }
  std::size_t bytes() const { return bytes_; }

  // These throw InputError if they meet a damaged part of the file.

  /// The mover's chance, by the points that they trail. Both states must be in the stage.
  Band band(std::size_t stage, Index mover, Index waiter) const;
  /// The first player's chance from level scores.
  double value() const;
  /// The mover's chances of winning, valid for this turn only. The table must have the pair. As in `band`,
  /// they are conditional on no first roll winning outright.
  SharedValues chances(const State& mover, const State& waiter, int waiterScore) const;

 private:
  DuelTable(BlockFile file, const SharedSpace& space);

  std::optional<BlockFile> file_;
  DuelLayout layout_;
  Tiles tiles_;
  std::size_t bytes_;
};

using SharedDuel = std::shared_ptr<const DuelTable>;

}  // namespace yatz
