// A card's turn for every roll at once, with chances in place of dice.
#pragma once

#include <deque>

#include "solver/card/card_play.hpp"
#include "solver/turn/endings.hpp"

namespace yatz {

class CardTurn {
 public:
  /// One roll of the turn. Where boxes are announced, each box has its own phases, which are listed together.
  struct Phase {
    Roll roll;
    bool rerolls = false;
    ArrayBy<HandId, double, kMostCardHands> chance;
    /// What the card keeps of each hand, which is all of it where the card stops.
    ArrayBy<HandId, KeepId, kMostCardHands> keep;
    /// The rule that chose each keep. The default counts as the last rule.
    ArrayBy<HandId, std::uint16_t, kMostCardHands> rule;
    /// Where each hand would be scored.
    ArrayBy<HandId, Slot, kMostCardHands> slot;
  };

  explicit CardTurn(const Game& game);

  /// The card is not copied, so it must outlive the calls to `follow`.
  void use(const Card& card);
  void follow(const State& state);

  std::span<const Phase> phases() const { return {phases_.data(), used_}; }
  KeepId whole(HandId hand) const { return static_cast<KeepId>(keeps_ + indexOf(hand)); }
  /// Calls `visit(slot, chance)` for each hand with which the turn can end.
  template <class Visit>
  void forEachEnding(const Visit& visit) const {
    for (const Phase& phase : phases()) {
      for (const HandId hand : IdsBelow<HandId>(hands_)) {
        if (!phase.rerolls || phase.keep[hand] == whole(hand)) visit(phase.slot[hand], phase.chance[hand]);
      }
    }
  }
  void findEndings(Endings& endings) const;

  const ShapeTable& tableOf(const Shape& shape);

 private:
  void followFrom(const ArrayBy<HandId, double, kMostCardHands>& first, std::optional<Cell> announced);
  void chooseKeeps(Phase& phase) const;
  void chooseBoxes(const Roll& roll, ArrayBy<HandId, Slot, kMostCardHands>& slots) const;
  void reroll(const Phase& from, Phase& to) const;

  const Game& game_;
  const Ruleset& rules_;
  int keeps_;
  int hands_;
  ArrayBy<HandId, double, kMostCardHands> firstRoll_{};
  std::deque<std::pair<Shape, ShapeTable>> known_;
  const Card* card_ = nullptr;
  /// One for each rule, then the default's.
  std::vector<const ShapeTable*> tables_;
  State state_{};
  std::vector<Phase> phases_;
  std::size_t used_ = 0;
};

}  // namespace yatz
