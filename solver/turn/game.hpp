// A ruleset compiled to flat arrays. It asks the engine for every rule, and states none.
#pragma once

#include "engine/rules/moves.hpp"
#include "solver/kernel/kernel.hpp"

namespace yatz {

/// One way for a turn to end: a cell and one of its outcomes, with or without the points of an extra Yahtzee.
/// A cell's outcomes have consecutive slots. The slots with extra points follow all those without.
enum class Slot : std::uint16_t {};

constexpr Slot operator+(Slot slot, std::size_t further) {
  return static_cast<Slot>(indexOf(slot) + further);
}
constexpr Slot& operator++(Slot& slot) { return slot = slot + 1; }

/// Where a turn that ends in a slot leads.
struct Step {
  Slot slot;
  Cell cell;
  ColumnState next;
  /// The change in the sheet's score.
  int gain;
  /// As written in the box.
  std::int16_t points;
  /// Whether this step takes the column's face boxes to the upper bonus.
  bool reachesBonus;
};

class Game {
 public:
  explicit Game(Rules rules);

  const Ruleset& rules() const { return *rules_; }
  const Payout& payout(BoxId box) const { return payouts_[box]; }
  /// What each of a box's outcomes scores, before the ordered pair.
  std::span<const int> outcomes(BoxId box) const { return rules_->derived().scores[box].possible; }
  const OutcomeByHand& outcomesByHand(BoxId box) const { return payouts_[box].outcomes; }
  int multiplier(ColumnId column) const { return rules_->columns()[column].multiplier; }
  BoxSet nextBoxes(ColumnId column, BoxSet filled) const {
    return yatz::nextBoxes(*rules_, rules_->columns()[column].kind, filled);
  }

  /// No sheet can gain, or lose, more points than this.
  int mostPoints() const;

  std::size_t slots() const { return rules_->extraYahtzee() ? 2 * plainSlots_ : plainSlots_; }
  Slot firstSlot(Cell cell) const { return firstSlot_[cell.box] + cell.column * slotsPerColumn_; }
  Cell cellOf(Slot slot) const { return cellOf_[indexOf(slot) % plainSlots_]; }
  /// The slot that these dice take in a cell.
  Slot slotFor(const State& state, Cell cell, HandId hand) const;
  /// The same for the all-alike roll of a face, once it is an extra Yahtzee. `earns`: with extra points.
  Slot extraSlot(BoxId box, int face, bool jokerValues, bool earns) const {
    return alikeSlot_[box][face][jokerValues ? 1 : 0] + (earns ? plainSlots_ : 0);
  }

  /// Whether an all-alike roll can end in this slot, and so earn extra points there.
  bool takesAlike(Slot slot) const { return takesAlike_[slot] != 0; }
  Slot withExtra(Slot slot) const { return slot + plainSlots_; }
  bool earnsExtra(Slot slot) const { return indexOf(slot) >= plainSlots_; }
  int extraGain() const { return rules_->extraYahtzee()->points * multiplier(0); }
  HandId alikeHand(int face) const { return alikeHand_[face]; }

  /// Replaces the contents of `steps` with every way for this state's turn to end.
  void listSteps(const State& state, std::vector<Step>& steps) const;

 private:
  void addBox(BoxId box);

  Rules rules_;
  std::vector<Payout> payouts_;
  std::vector<Slot> firstSlot_;
  std::vector<std::array<std::array<Slot, 2>, kFaces + 1>> alikeSlot_;  // by box, face and joker
  VectorBy<Slot, std::uint8_t> takesAlike_;
  std::vector<Cell> cellOf_;
  std::array<HandId, kFaces + 1> alikeHand_{};
  ArrayBy<HandId, std::uint8_t, kMaxHands> alikeFace_{};
  std::uint16_t slotsPerColumn_ = 0;
  std::uint16_t plainSlots_ = 0;  // those without extra points
};

}  // namespace yatz
