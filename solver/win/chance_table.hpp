// For every state of a space and every number of points still needed, the chance of getting them when
// playing for just that. Kept compressed, and decoded where a question needs it.
#pragma once

#include "solver/store/block_file.hpp"
#include "solver/sweep/state_space.hpp"
#include "solver/table/lazy_blocks.hpp"
#include "solver/win/band.hpp"
#include "yatz/context.hpp"

namespace yatz {

/// Needs below `first` are certain, and those past the end out of reach.
struct StoredBand {
  int first = 0;
  std::span<const std::int16_t> chances;
};

/// The cost of one of this space's turns, relative to a turn with no spare rolls. Each stock is played
/// separately, and a larger one has more rerolls.
inline double lengthOfTurn(const StateSpace& space) { return 1 + (space.stocks() - 1) / 4.0; }

class ChanceTable {
 public:
  /// Throws InputError if the file is not this space's.
  ChanceTable(const SharedSpace& space, BlockFile file);

  int sharers() const;

  /// Ending on exactly the score needed counts 1 / `sharers`: a draw among that many players, or a success if
  /// 1.
  static std::shared_ptr<const ChanceTable> solve(const SharedSpace& space, int sharers,
                                                  const Context& context);
  static double memoryFor(const StateSpace& space);

  const StateSpace& space() const { return *space_; }
  const BlockFile& file() const { return file_; }
  StoredBand band(Index index) const;
  std::size_t bytes() const { return blocks_.bytes() + file_.inMemory().size(); }

 private:
  struct Block {
    using value_type = std::int16_t;
    std::size_t size() const { return chances.size(); }

    std::vector<std::int16_t> chances;
    std::vector<StoredBand> bands;
  };
  Block decode(std::size_t number) const;

  SharedSpace space_;
  BlockFile file_;
  LazyBlocks<Block> blocks_;
};

using SharedChances = std::shared_ptr<const ChanceTable>;

}  // namespace yatz
