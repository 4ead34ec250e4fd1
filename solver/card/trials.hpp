// Tries changes to a card on a sample of situations, each for one turn, after which the old card plays on.
// That takes a hundredth of the time of an exact value, and is right to first order.
#pragma once

#include "solver/card/card_values.hpp"

namespace yatz {

class Trials {
 public:
  Trials(const Game& game, const Context& context);

  void use(std::vector<Situation> situations) { situations_ = std::move(situations); }

  /// Only differences between cards mean anything. They are in points a game.
  double value(const Card& card);
  /// The card with one more rule, for each of the few shapes that promise most.
  std::vector<Card> extensions(const Card& card, std::size_t count);

 private:
  class Gains;

  /// Calls `visit(batch, turn, situation)`, with the turn followed. Batches are the same on any number of
  /// threads.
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
