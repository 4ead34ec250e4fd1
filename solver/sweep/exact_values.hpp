// The points still to come under best play, for every state of a space.
#pragma once

#include "engine/rules/extent.hpp"
#include "solver/sweep/state_space.hpp"
#include "solver/sweep/value_code.hpp"
#include "solver/turn/values.hpp"

namespace yatz {

class ExactValues : public Averages {
 public:
  explicit ExactValues(SharedSpace space) : space_(std::move(space)) {}

  const StateSpace& space() const { return *space_; }
  virtual float at(Index index) const = 0;
  virtual std::size_t bytes() const = 0;

  void appraise(const State& state, int score, std::span<const Step> steps,
                std::span<float> worth) const final;
  float appraiseSlots(const Game& game, const State& state, int score, SlotWorths worths) const final;
  float toCome(const State& state) const final { return at(space_->indexOfKnown(state)); }
  Basis basis() const final { return Basis::solved; }
  /// A game with huge values has edition 1, so that results cached under edition 0 are not found. Those may
  /// come from a table in which the values overflowed (see `isOverflowed`).
  std::uint64_t edition() const final { return mayBeHuge() ? 1 : 0; }

 protected:
  bool mayBeHuge() const { return mostPoints(space_->game().rules()) >= kHugePoints; }

 private:
  SharedSpace space_;
};

}  // namespace yatz
