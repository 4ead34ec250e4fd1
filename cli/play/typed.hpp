// What players type. The words are in the `play` chapter of data/locales/, and every language's always work.
#pragma once

#include "engine/match/action.hpp"
#include "service/words/words.hpp"

namespace yatz {

/// What a player can ask for besides a move.
enum class Wish { hint, explain, best, undo, redo, sheet, help, quit };

struct TypedWish {
  Wish wish = Wish::help;
  /// What follows the word.
  std::string rest;
};

std::optional<TypedWish> wishIn(std::string_view line);

/// Whether the text is one of the words that this entry lists, in any language.
bool isWordFor(const char* key, std::string_view text);

/// Dice, if that is all the text holds.
std::optional<Dice> diceIn(const Cup& cup, std::string_view text);

/// A legal move: as `Move::parse` reads it, or bare dice to keep, a bare box, or `roll` and the dice to roll.
/// Throws InputError.
Move typedMove(const Sheet& sheet, const Roll& roll, std::string_view line);

/// `chance 22`, or `sixes 30 +100`. Nothing unless the line is a name and then a number. Throws InputError if
/// the name is no box.
std::optional<action::WritePoints> pointsIn(const Sheet& sheet, std::string_view line);

/// The lines that Tab offers.
std::vector<std::string> completionsFor(const Words& words, const Sheet& sheet,
                                        const std::optional<Roll>& roll);

}  // namespace yatz
