#pragma once

#include "yatz/sheet.hpp"

namespace yatz {

struct Move {
  /// In the order that breaks ties.
  enum class Kind : std::uint8_t { score, announce, keep };

  static Move scoring(Cell cell) { return {Kind::score, cell, {}}; }
  static Move announcing(Cell cell) { return {Kind::announce, cell, {}}; }
  static Move keeping(Dice dice) { return {Kind::keep, {}, dice}; }

  /// Reads `keep 66`, `keep none`, `score full` or `announce sixes`, in any known language. Throws
  /// InputError.
  static Move parse(const Ruleset& rules, std::string_view text);
  /// The move's name in the protocol, which no language changes.
  std::string name(const Ruleset& rules) const;

  friend bool operator==(const Move&, const Move&) = default;

  Kind kind = Kind::score;
  Cell cell;
  Dice kept;
};

/// Where a turn stands once dice are on the table.
struct Roll {
  Dice dice;
  /// The turn's own rerolls and the stock of spare rolls, together.
  int rollsLeft = 0;
  std::optional<Cell> announced = std::nullopt;
  /// Whether this is a reroll for which nothing was kept.
  bool allThrown = false;
};

/// What scoring a roll in a box gives.
struct Scored {
  int points = 0;
  int upperBonus = 0;
  int extraYahtzeePoints = 0;
  int product = 0;
  int awards = 0;
};

/// How often the dice may be rolled in this sheet's next turn, spare rolls included.
int rollsInTurn(const Sheet& sheet);

/// Whether these dice win the game at once, if they are a turn's first roll.
bool winsIfServed(const Ruleset& rules, Dice dice);

/// Throws InputError if this roll can't occur in the sheet's next turn.
void checkRoll(const Sheet& sheet, const Roll& roll);

/// Scoring moves in sheet order, then announcements, then keeps in the order of their digits.
std::vector<Move> legalMoves(const Sheet& sheet, const Roll& roll);

/// Whether two moves differ only in columns that are interchangeable, so that people need see only one.
bool areInterchangeable(const Sheet& sheet, const Move& a, const Move& b);

/// Throws InputError, with the reason, unless the move is legal.
void checkMove(const Sheet& sheet, const Roll& roll, const Move& move);

/// Writes the roll in a box, which `checkMove` should have allowed.
Scored score(Sheet& sheet, Cell cell, const Roll& roll);

}  // namespace yatz
