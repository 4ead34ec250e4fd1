// Solves a state space for the best average, from the full sheet backwards.
#pragma once

#include "solver/platform/memory.hpp"
#include "solver/sweep/checkpoints.hpp"
#include "solver/sweep/exact_values.hpp"
#include "solver/sweep/row_layout.hpp"
#include "yatz/context.hpp"

namespace yatz {

class Sweep final : public ExactValues {
 public:
  /// Throws InputError at once if the space won't fit in the context's memory. `bonusShift` is added to the
  /// score for each upper bonus earned.
  Sweep(SharedSpace space, const Context& context, float bonusShift = 0, Checkpoints* checkpoints = nullptr);

  /// The memory that solving a space and storing its table take.
  static double memoryFor(const StateSpace& space);

  float at(Index index) const override;
  float unrounded(Index index) const;
  /// Writes the codes (see value_code.hpp) of states that differ only in the first part, from `first` on.
  /// Returns how many are reachable: those come first, and the other codes are left as they were.
  std::size_t read(Index first, std::span<std::int32_t> codes) const;
  std::size_t bytes() const override { return rows_.back().first * sizeof(Lanes) + space().bytes(); }

 private:
  class Worker;

  /// A row holds one plane of chunks for each size of stock. A large stock is possible only with many boxes
  /// filled, and those chunks come first, so its plane is just shorter.
  struct Row {
    std::size_t first;
    int open;  // outside the row
  };

  void layOut();
  std::size_t sizeOf(Index row) const { return planes_[rows_[row].open].back(); }
  Lanes* plane(Index row, int stock) const {
    return values_.get() + rows_[row].first + planes_[rows_[row].open][stock];
  }
  std::size_t chunksIn(Index row, int stock) const { return plane(row, stock + 1) - plane(row, stock); }

  float bonusShift_;
  RowLayout layout_;
  /// One for each row, and one more that marks the end of `values_`.
  std::vector<Row> rows_;
  /// By a row's `open`, then by stock: where the plane starts. The last marks the end.
  std::vector<std::vector<std::size_t>> planes_;
  std::unique_ptr<Lanes, FreeBlock> values_;
};

}  // namespace yatz
