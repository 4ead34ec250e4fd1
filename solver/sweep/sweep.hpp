// Solves a state space for the best average, from the full sheet backwards.
#pragma once

#include "solver/platform/memory.hpp"
#include "solver/sweep/exact_values.hpp"
#include "solver/sweep/row_layout.hpp"
#include "yatz/context.hpp"

namespace yatz {

class Sweep final : public ExactValues {
 public:
  /// Throws InputError at once if the space won't fit in the context's memory. `bonusShift` is added to the
  /// score for each upper bonus earned.
  Sweep(SharedSpace space, const Context& context, float bonusShift = 0);

  /// The memory that solving a space and storing its table take.
  static double memoryFor(const StateSpace& space);

  float at(Index index) const override;
  float unrounded(Index index) const;
  /// The codes of consecutive states.
  void read(Index first, std::span<std::int32_t> codes) const;
  std::size_t bytes() const override {
    return space().rows() * layout_.width() * sizeof(float) + space().bytes();
  }

 private:
  class Worker;
  Lanes* row(Index number) const { return values_.get() + number * layout_.chunks().size(); }

  float bonusShift_;
  RowLayout layout_;
  std::unique_ptr<Lanes, FreeBlock> values_;
};

}  // namespace yatz
