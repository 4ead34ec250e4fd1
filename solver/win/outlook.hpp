// Estimates the chance of getting any number of points, for every state that can follow a root.
//
// It solves the same recurrence as a ChanceTable, but only for a few thousand states, its models. Any other
// state borrows the curve of the model most like it: moved to its own mean, which the average values know,
// and stretched to its own spread. With room for every state, it is a ChanceTable on a coarser grid.
#pragma once

#include "solver/turn/values.hpp"
#include "solver/win/curve.hpp"
#include "solver/win/likeness.hpp"
#include "yatz/context.hpp"

namespace yatz {

class Outlook {
 public:
  /// The values must cover the root, which has an open box. About `models` states are solved.
  Outlook(const Game& game, std::shared_ptr<const BoxGuesses> guesses, const State& root,
          const Values& average, std::size_t models, const Context& context);

  /// For a state with no more turns left than the root, and `mean` points to come.
  Prospect prospectOf(const State& state, int turnsLeft, float mean) const {
    return borrow(turnsLeft, likeness_.of(state), mean);
  }
  /// The same for each step of a state. Each mean includes the step's gain.
  void prospectsAfter(const State& state, int turnsLeft, std::span<const Step> steps, const Values& average,
                      std::vector<Prospect>& prospects) const;

  /// Whether this is what the constructor would make of these.
  bool isFor(const State& root, const Values& average, std::size_t models) const {
    return root == root_ && models == models_ && average.basis() == basis_ && average.edition() == edition_;
  }
  std::size_t bytes() const { return bytes_; }

 private:
  struct Model;
  /// The models with one number of turns left, in the order of their keys.
  struct Level {
    std::vector<std::uint64_t> keys;
    std::vector<float> spreads;
    std::vector<Curve> curves;
  };

  std::vector<Model> modelsAfter(const Game& game, std::span<const Model> earlier, const Values& average,
                                 std::size_t most, const Context& context) const;
  Prospect borrow(int turnsLeft, Look look, float mean) const;
  void borrowFor(const State& state, int turnsLeft, std::span<const Step> steps, const Values& average,
                 bool fromOneModel, std::vector<Prospect>& prospects) const;

  Likeness likeness_;
  State root_;
  bool hasColumns_;
  std::size_t models_;
  Basis basis_;
  std::uint64_t edition_;
  /// By turns left.
  std::vector<Level> levels_;
  std::size_t bytes_ = 0;
};

using SharedOutlook = std::shared_ptr<const Outlook>;

}  // namespace yatz
