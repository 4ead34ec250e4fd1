// A whole game's values, kept compressed and decoded only where a question needs them.
#pragma once

#include "solver/store/cache.hpp"
#include "solver/table/lazy_blocks.hpp"
#include "solver/table/value_codec.hpp"

namespace yatz {

/// From this many states on, a solve takes minutes.
inline constexpr double kLongSolveStates = 200e6;

class Table final : public ExactValues {
 public:
  /// `space` starts from the empty sheet. Throws InputError if the file is not its table, or holds a
  /// value that overflowed.
  Table(const SharedSpace& space, BlockFile file);

  /// Given a cache, a solve that will take minutes calls `context.forewarn` first, and keeps checkpoints
  /// there.
  static std::shared_ptr<const Table> solve(const SharedSpace& space, const Ruleset& named,
                                            const Context& context, const Cache* cache = nullptr);
  /// A table for whatever rules the file holds.
  static std::shared_ptr<const Table> open(BlockFile file);

  const BlockFile& file() const { return file_; }
  float at(Index index) const override;
  bool outdated() const override { return file_.outdated(); }
  std::size_t bytes() const override { return blocks_.bytes() + file_.inMemory().size(); }

 private:
  std::vector<std::int32_t> decode(std::size_t block) const;

  BlockFile file_;
  ValueCodec codec_;
  LazyBlocks<std::vector<std::int32_t>> blocks_;
};

using SharedTable = std::shared_ptr<const Table>;

}  // namespace yatz
