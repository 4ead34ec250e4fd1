// Where a long sweep keeps the pieces that it has finished, so that it can go on after an interruption.
#pragma once

#include <span>
#include <vector>

namespace yatz {

class Checkpoints {
 public:
  using Rows = std::vector<std::span<char>>;

  Checkpoints() = default;
  Checkpoints(const Checkpoints&) = delete;
  Checkpoints& operator=(const Checkpoints&) = delete;
  virtual ~Checkpoints() = default;

  /// Fills the rows in, unless the piece is missing or damaged.
  virtual bool restore(std::size_t piece, const Rows& rows) = 0;
  virtual void keep(std::size_t piece, const Rows& rows) = 0;
};

}  // namespace yatz
