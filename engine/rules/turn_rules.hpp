// The one description of a turn: how many rolls it has, where the player may stop on each, what may be kept,
// and what stock is left. The legal moves, the kernel's routes and the endings are all read from it.
#pragma once

#include "engine/rules/columns.hpp"
#include "engine/rules/state.hpp"
#include "engine/text/spans.hpp"
#include "yatz/turn.hpp"

namespace yatz {

/// Which rolls a column accepts without an announcement. Each value includes those before it.
enum class Takes { none, firstRoll, allThrown, anyRoll };

inline bool isAnnounced(const Column& column) { return column.kind == ColumnKind::announced; }

inline Takes takenBy(const Column& column) {
  if (column.allThrown) return Takes::allThrown;
  return isAnnounced(column)              ? Takes::none
         : column.kind == ColumnKind::dry ? Takes::firstRoll
                                          : Takes::anyRoll;
}

/// Whether any column cares that a reroll kept nothing.
inline bool caresAllThrown(const Ruleset& rules) {
  return anyOf(rules.columns(), [](const Column& column) { return column.allThrown; });
}

inline bool takesEveryRoll(const Ruleset& rules) {
  return allOf(rules.columns(), [](const Column& column) { return takenBy(column) == Takes::anyRoll; });
}

/// What may be kept without an announcement. Each allows more than the ones before it.
enum class Reroll { none, allDice, anyDice };

/// The rerolls that a player may make while this column has an open box.
inline Reroll rerollFor(const Column& column) {
  if (takenBy(column) == Takes::anyRoll) return Reroll::anyDice;
  return column.allThrown && !isAnnounced(column) ? Reroll::allDice : Reroll::none;
}

inline Reroll rerollAllowed(const Ruleset& rules, const State& state) {
  Reroll allowed = Reroll::none;
  for (std::size_t column = 0; column < rules.columns().size() && allowed != Reroll::anyDice; ++column) {
    if (state[column].filled != rules.derived().all)
      allowed = std::max(allowed, rerollFor(rules.columns()[column]));
  }
  return allowed;
}

/// The most spare rolls that a player who holds `stock` can have after `turns` more turns.
inline int mostSpare(const Ruleset& rules, int stock, int turns) {
  return stock + (rules.spareRolls() && rules.spareRolls()->save ? turns * (rules.rolls() - 1) : 0);
}

inline int mostSpare(const Sheet& sheet) {
  const Ruleset& rules = *sheet.rules();
  return mostSpare(rules, startOf(rules)[0].spare,
                   static_cast<int>(rules.cells().size()) - sheet.turnsLeft());
}

/// The rolls of one turn.
class TurnRules {
 public:
  TurnRules(const Ruleset& rules, bool isLastTurn, int stock)
      : usable_(stock > 0 ? std::min(stock, rules.spareRolls().value_or(SpareRolls()).perTurn.value_or(stock))
                          : 0),
        rolls_((isLastTurn ? rules.lastTurnRolls() : rules.rolls()) + usable_),
        stock_(stock),
        saves_(rules.spareRolls() && rules.spareRolls()->save) {}
  TurnRules(const Ruleset& rules, const State& state)
      : TurnRules(rules, rules.lastTurnRolls() != rules.rolls() && turnsLeft(rules, state) == 1,
                  state[0].spare) {}

  /// The turn's own rolls, plus as many spare rolls as it may use.
  int rolls() const { return rolls_; }
  int rerolls() const { return rolls_ - 1; }
  Roll first(Dice dice) const { return {dice, rerolls()}; }
  /// The dice as the last of the turn's own rolls, which leaves the stock as it was.
  Roll lastOwn(Dice dice) const { return {dice, usable_}; }

  /// The roll's number, from 1, for boxes whose points vary by roll. In a dry column it is always 1.
  int scoringRoll(const Column& column, int rollsLeft) const {
    return column.kind == ColumnKind::dry ? 1 : rolls_ - rollsLeft;
  }
  /// The stock for the next turn, if the player stops here.
  int stockAfter(int rollsLeft) const {
    return saves_ ? rollsLeft : stock_ - usable_ + std::min(usable_, rollsLeft);
  }
  /// Whether a turn with fewer spare rolls plays exactly like the later rolls of this one.
  bool includesSmallerStocks() const { return saves_; }

 private:
  int usable_;
  int rolls_;
  int stock_;
  bool saves_;
};

/// The lowest `Takes` that a column needs to accept this roll without an announcement.
inline Takes demandOf(const Ruleset& rules, const State& state, const Roll& roll) {
  if (roll.rollsLeft == TurnRules(rules, state).rerolls()) return Takes::firstRoll;
  // Where nothing may be kept, it goes without saying that all the dice were thrown.
  return roll.allThrown || rerollAllowed(rules, state) == Reroll::allDice ? Takes::allThrown : Takes::anyRoll;
}

/// The next roll: `kept` was kept, and the dice now show `dice`.
inline Roll rerolled(const Roll& roll, Dice kept, Dice dice) {
  return {dice, roll.rollsLeft - 1, roll.announced, kept == Dice()};
}

}  // namespace yatz
