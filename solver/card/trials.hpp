// Estimates what a change to a card gains. In each of a sample of situations, the changed card plays one
// turn, and the card last valued plays the rest of the game. Such a trial is dozens of times faster than an
// exact value, and is close to it for a small change.
#pragma once

#include "solver/card/card_values.hpp"

namespace yatz {

class Trials {
 public:
  Trials(const Game& game, const Context& context);

  void use(std::vector<Situation> situations) { situations_ = std::move(situations); }

  /// Only the difference between two cards' values means anything, and is in points a game.
  double value(const Card& card);
  /// The card with one more rule, for each of the few shapes that promise most.
  std::vector<Card> extensions(const Card& card, std::size_t count);

 private:
  class Gains;

  /// Calls `visit(batch, turn, situation)`, where `turn` has followed the card in that situation. The
  /// batches are the same on any number of threads.
  template <class Visit>
  void forEach(const Card& card, const Visit& visit);

  const Game& game_;
  const Context& context_;
  std::vector<Shape> shapes_;
  std::vector<Fact> facts_;
  /// By open faces, hand and shape.
  std::vector<KeepId> keeps_;
  std::deque<CardTurn> turns_;
  std::vector<Situation> situations_;
};

}  // namespace yatz
