// Tells which states have much the same luck ahead of them, so that one can stand for the others.
#pragma once

#include "solver/win/box_guesses.hpp"

namespace yatz {

struct Look {
  /// A bit for each fact about the state, such as an open box or how likely a bonus is. The facts that add
  /// most to the variance come first, so states are alike as far as their keys begin alike.
  std::uint64_t key = 0;
  /// A rough standard deviation of the points to come. Only its ratio between like states is relied on.
  float spread = 0;
};

class Likeness {
 public:
  /// Keys hold only the facts that can still change after the root. The game must outlive this.
  Likeness(const Game& game, std::shared_ptr<const BoxGuesses> guesses, const State& root);

  Look of(const State& state) const;
  /// Where each of a state's steps leads.
  void after(const State& state, std::span<const Step> steps, std::span<Look> looks) const;
  /// About what the fact in a bit of the key adds to the variance. Bit 0 is the first.
  float importance(int bit) const { return importance_[bit]; }
  /// The same, summed over the facts in which two keys differ.
  float distance(std::uint64_t a, std::uint64_t b) const;

 private:
  /// What a column remembers, besides its open boxes. Each is a small number.
  enum Memory : std::uint8_t { kBonus, kExtras, kGates, kPair, kFactor, kStock, kMemories };
  static constexpr int kMemoryBits = 4;
  using Memories = std::array<unsigned, kMemories>;

  /// Each fact's bit in the key, or 0 if it has none.
  struct ColumnBits {
    std::array<std::uint64_t, kMaxBoxes> box{};
    std::array<std::array<std::uint64_t, kMemoryBits>, kMemories> memory{};
  };
  struct Share {
    std::uint64_t key = 0;
    float variance = 0;
  };

  std::array<float, kMemories> weighMemories(const ColumnState& root) const;
  Share shareOf(ColumnId column, const ColumnState& state, int turnsLeft) const;
  float bonusVariance(const ColumnState& state, const BoxGuesses::ByBox& guesses, unsigned& memory) const;

  const Game& game_;
  const Ruleset& rules_;
  std::shared_ptr<const BoxGuesses> guesses_;
  std::array<ColumnBits, kMaxColumns> bits_{};
  std::array<float, 64> importance_{};
};

}  // namespace yatz
