// Chances of winning in a game where some first rolls win outright (a "served" win). No decision affects
// that, so the solver finds the chance of winning on points given that nobody is served, and this adds the
// served wins.
#pragma once

#include "solver/turn/values.hpp"

namespace yatz {

/// Over some turns to come: the chance that the player is the first to be served a win, and that nobody is.
struct Serving {
  double own = 0;
  double none = 1;

  /// `turnsLeft` is in the order of play, and has the player's last.
  Serving(double chance, std::vector<int> turnsLeft) {
    for (int round = 0; round < *std::max_element(turnsLeft.begin(), turnsLeft.end()); ++round) {
      for (const int& turns : turnsLeft) {
        if (turns <= round) continue;
        if (&turns == &turnsLeft.back()) own += none * chance;
        none *= 1 - chance;
      }
    }
  }
};

class ServedChances final : public Values {
 public:
  /// `later` covers the turns after this one.
  ServedChances(SharedValues onPoints, Serving later) : onPoints_(std::move(onPoints)), later_(later) {}

  void appraise(const State& state, int score, std::span<const Step> steps,
                std::span<float> worth) const override {
    onPoints_->appraise(state, score, steps, worth);
    for (float& chance : worth) chance = static_cast<float>(later_.own + later_.none * chance);
  }
  bool countsServedWin() const override { return true; }
  Basis basis() const override { return onPoints_->basis(); }
  bool outdated() const override { return onPoints_->outdated(); }

 private:
  SharedValues onPoints_;
  Serving later_;
};

/// Adds served wins to the chances of winning on points. `turnsLeft` has the opponents', in order of play.
inline SharedValues withServedWin(const Game& game, SharedValues onPoints, const State& own,
                                  std::vector<int> turnsLeft) {
  if (game.servedChance() == 0) return onPoints;
  turnsLeft.push_back(yatz::turnsLeft(game.rules(), own) - 1);
  return std::make_shared<ServedChances>(std::move(onPoints),
                                         Serving(game.servedChance(), std::move(turnsLeft)));
}

}  // namespace yatz
