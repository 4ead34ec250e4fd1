// The points to come on a sheet too large to solve: the sum of its columns' own values, what that sum
// misses on average with so many turns left, and what a network adds, if one has been trained.
#pragma once

#include "solver/learn/network.hpp"
#include "solver/turn/values.hpp"

namespace yatz {

struct Estimate final : Averages {
  Estimate(Store& store, const std::shared_ptr<const Game>& itsGame, Sections sections,
           const Context& context);
  Estimate(std::shared_ptr<const Game> itsGame, Inputs itsInputs);

  void appraise(const State& state, int score, std::span<const Step> steps,
                std::span<float> worth) const override;
  float toCome(const State& state) const override;
  Basis basis() const override { return network ? Basis::learned : Basis::columns; }
  std::uint64_t edition() const override { return signature; }
  std::size_t bytes() const {
    return inputs.bytes() + (network ? network->weights().size() * sizeof(float) : 0);
  }

  SheetInputs describe(const State& state) const;
  /// The estimate without the network.
  float baseline(const SheetInputs& described, int turnsLeft) const;

  std::shared_ptr<const Game> game;
  Inputs inputs;
  /// What the sum of the columns' values misses on average, by turns left.
  std::vector<float> shortfall;
  std::optional<Network> network;
  std::uint64_t signature = 1;
  /// Unique within the process, so that a thread can tell which estimate its remembered inputs belong to.
  std::uint64_t number;
};

}  // namespace yatz
