#include "service/words/printed_move.hpp"

#include "engine/text/text.hpp"
#include "service/words/words.hpp"

namespace yatz {

std::optional<Move> printedMove(const Sheet& sheet, const Roll& roll, std::string_view text) {
  // Compare loosely, but a `+` must match. It marks a game's odd die, the one with other numbers on it, and
  // two keeps may differ only in that.
  const auto gistOf = [](std::string_view words) {
    return std::pair(fold(words), words.find('+') != std::string_view::npos);
  };
  const auto gist = gistOf(text);
  const Ruleset& rules = *sheet.rules();
  for (const Move& move : legalMoves(sheet, roll)) {
    Sheet trial = sheet;
    const int points = move.kind == Move::Kind::score ? score(trial, move.cell, roll).points : 0;
    for (const Value& wording :
         {asPhrase(rules, move, points), asInstruction(sheet, roll.dice, move, points)}) {
      for (const Language language : Language::all()) {
        if (gistOf(worded(wording, language)) == gist) return move;
      }
    }
  }
  return std::nullopt;
}

}  // namespace yatz
