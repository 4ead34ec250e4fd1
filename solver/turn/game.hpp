// A ruleset compiled to flat arrays. It asks the engine for every rule, and states none.
#pragma once

#include "engine/rules/moves.hpp"
#include "solver/kernel/kernel.hpp"

namespace yatz {

/// One way for a turn to end: a cell and one of its outcomes, with or without the points of an extra Yahtzee,
/// and the stock that is left. A cell's outcomes have consecutive slots. The slots with extra points follow
/// all those without, and then all of that comes again for each larger stock.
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
  /// Whether it leads to the same state as the step before it.
  bool repeats;
};

class Game {
 public:
  explicit Game(Rules rules);

  const Ruleset& rules() const { return *rules_; }
  const Lattice& lattice() const { return latticeOf(*rules_); }
  const PassTables& passes() const { return passes_; }
  /// About how many states of five ordinary dice take as long to solve as one of this game's.
  double effort() const { return effortOfDice() * (hasAwards(*rules_) ? kEffortOfAwards : 1); }
  double effortOfDice() const;
  const State& start() const { return start_; }
  const Column& column(ColumnId id) const { return rules_->columns()[id]; }
  ColumnId columns() const { return static_cast<ColumnId>(rules_->columns().size()); }
  /// Each hand's outcome in a box, when scored on this roll of the turn. Rolls count from 1.
  const Payout& payout(BoxId box, int roll) const { return scoring(box, roll).payout; }
  /// The points of each of a box's outcomes, before any rule that ties it to other boxes is applied.
  std::span<const int> outcomes(BoxId box) const { return rules_->derived().scores[box].possible; }
  int multiplier(ColumnId id) const { return column(id).multiplier; }
  BoxSet nextBoxes(ColumnId id, BoxSet filled) const { return yatz::nextBoxes(*rules_, column(id), filled); }

  bool takesAllThrown() const { return takesAllThrown_; }
  /// Whether what a stop is worth can depend on its roll.
  bool variesByRoll() const { return rules_->spareRolls() || !rules_->derived().byRoll.empty(); }

  std::size_t slots() const { return stocks_ * slotsPerStock_; }
  Slot firstSlot(Cell cell) const { return firstSlot_[cell.box] + cell.column * slotsPerColumn_; }
  Cell cellOf(Slot slot) const { return cellOf_[indexOf(slot) % plainSlots_]; }
  /// Given a slot that leaves no spare rolls, the same ending with `stock` of them left.
  Slot leaving(Slot slot, int stock) const { return slot + stock * slotsPerStock_; }
  /// The slot in which scoring this roll in a cell ends.
  Slot slotFor(const State& state, Cell cell, const Roll& roll) const {
    return slotFor(state, cell, lattice().handId(roll.dice), roll.rollsLeft);
  }
  Slot slotFor(const State& state, Cell cell, HandId hand, int rollsLeft) const;
  /// The slot for an extra Yahtzee of this face. `earns` says whether it earns the extra points.
  Slot extraSlot(Cell cell, int roll, int face, bool jokerValues, bool earns) const {
    return scoring(cell.box, roll).alike[face][jokerValues ? 1 : 0] +
           (cell.column * slotsPerColumn_ + (earns ? plainSlots_ : 0));
  }

  /// Whether an all-alike roll can end in this slot, and so earn extra points there.
  bool takesAlike(Slot slot) const { return takesAlike_[slot] != 0; }
  Slot withExtra(Slot slot) const { return slot + plainSlots_; }
  bool earnsExtra(Slot slot) const {
    return slotsPerStock_ > plainSlots_ && indexOf(slot) % slotsPerStock_ >= plainSlots_;
  }
  int extraGain(Slot slot) const { return rules_->extraYahtzee()->points * multiplier(cellOf(slot).column); }
  /// The hands whose dice are all alike, each with its face.
  std::span<const std::pair<HandId, int>> alikeHands() const { return alikeHands_; }
  bool isAlike(HandId hand) const { return alikeFace_[hand] != 0; }

  /// For a game in which some first rolls win outright ("served"): a payout with outcome 1 for those hands,
  /// and the chance of rolling one.
  const Payout& servedPayout() const { return served_.value(); }
  double servedChance() const { return servedChance_; }

  /// The state to which one of a state's steps leads.
  State after(State state, const Step& step) const;
  /// Ends a turn in a slot, on a sheet and its state.
  void write(Slot slot, State& state, Sheet& sheet) const;
  /// Replaces the contents of `steps` with every way for this state's turn to end.
  void listSteps(const State& state, std::vector<Step>& steps) const;

 private:
  /// One box on one roll.
  struct Scoring {
    Payout payout;
    std::array<std::array<Slot, 2>, kNumbers> alike{};  // by face and joker
  };

  const Scoring& scoring(BoxId box, int roll) const {
    return scorings_[box][std::min<std::size_t>(roll, scorings_[box].size()) - 1];
  }
  void addBox(BoxId box);

  /// A state costs this many times more with awards: the whole sheet is then one part, listed state by state.
  static constexpr double kEffortOfAwards = 100;

  Rules rules_;
  PassTables passes_;
  State start_;
  bool takesAllThrown_;
  std::vector<std::vector<Scoring>> scorings_;  // by box and roll
  std::vector<Slot> firstSlot_;
  VectorBy<Slot, std::uint8_t> takesAlike_;
  std::vector<Cell> cellOf_;
  std::vector<std::pair<HandId, int>> alikeHands_;
  VectorBy<HandId, std::uint8_t> alikeFace_;
  std::optional<Payout> served_;
  double servedChance_ = 0;
  std::size_t slotsPerColumn_ = 0;
  std::size_t plainSlots_ = 0;  // those without extra points or a stock
  std::size_t slotsPerStock_ = 0;
  std::size_t stocks_ = 1;
};

}  // namespace yatz
