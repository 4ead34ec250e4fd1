// What the players see of a game in progress.
#pragma once

#include "cli/invocation/invocation.hpp"
#include "engine/game/record.hpp"
#include "service/methods/advise.hpp"
#include "service/words/words.hpp"

namespace yatz {

/// "Roll 2 of 3:  2 3 4 4 6".
std::string drawRoll(const Words& words, const Sheet& sheet, const Roll& roll);

/// The boxes that can take the dice now, with their points.
std::string drawOffers(const Words& words, const Sheet& sheet, const Roll& roll);

/// "Ana · turn 3 of 13 · 45 points", for a sheet with an open box.
std::string drawTurnHeading(const Words& words, const RecordedPlayer& player, const Sheet& sheet);

/// "25 in Full house.", with any upper bonus or extra Yahtzee that this earned, and the new total.
std::string drawScoring(const Words& words, const Sheet& before, const Sheet& after, Cell cell);

/// What can be typed.
std::string drawPlayHelp(const Words& words, const Ruleset& rules, bool realDice);

/// The best few moves, and the explanation if the request asks for one.
std::string drawHint(Invocation& call, const Request& request);

}  // namespace yatz
