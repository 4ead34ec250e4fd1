// The words that stand around the boxes on a card and in notes. They are in data/terms.json, in every
// language, and one word may be in several lists.
#pragma once

#include <string_view>

namespace yatz {

/// In the order of that file.
enum class Term {
  // Headings. A `printed` one may also be a player's name, and an `aside` never is.
  corner,
  player,
  game,
  column,
  points,
  count,
  printed,
  aside,
  sheet,
  // Words in the names of sums.
  sum,
  upper,
  lower,
  bonus,
  including,
  // Whole cells, and what may follow a number.
  blank,
  crossed,
  tick,
  denial,
  unit,
  // Words in notes. A `link` joins points to their box.
  turn,
  roll,
  reroll,
  cross,
  stand,
  all,
  filler,
  link,
  spelt,
  extra,
  // What says that a game has ended, and a word in the name of a total so far.
  over,
  running,
  won,
  // Of a hand that came on the first roll.
  served
};

/// Whether the whole text is such a word, whatever its case and accents.
bool isTerm(Term term, std::string_view text);
/// Whether any of its words is.
bool hasTerm(Term term, std::string_view text);

}  // namespace yatz
