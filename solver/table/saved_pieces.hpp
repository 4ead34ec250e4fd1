// The checkpoints of a long solve, as files in the cache.
#pragma once

#include "solver/store/cache.hpp"
#include "solver/sweep/checkpoints.hpp"

namespace yatz {

class SavedPieces final : public Checkpoints {
 public:
  SavedPieces(const Cache& cache, const Ruleset& rules, const Context& context)
      : cache_(cache), rules_(rules), context_(context) {}

  bool restore(std::size_t piece, const Rows& rows) override;
  void keep(std::size_t piece, const Rows& rows) override;
  /// Call this once the table is made.
  void removeAll() const;

 private:
  const Cache& cache_;
  const Ruleset& rules_;
  const Context& context_;
  std::size_t pieces_ = 0;
  /// Set when a piece can't be saved, so that the user is warned only once.
  bool givenUp_ = false;
};

}  // namespace yatz
