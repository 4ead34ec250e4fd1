// Any file of games, be it notes, a table of turns or a scorecard.
#pragma once

#include <variant>

#include "engine/record/record.hpp"
#include "engine/sheets/card.hpp"

namespace yatz {

using WrittenGame = std::variant<Record, PaperGame>;

/// At least one game. A line that can't be read is a slip of its game, unless most are. Throws InputError,
/// laid at "record", with every fault.
std::vector<WrittenGame> readGames(std::string_view bytes, const RulesChoice& choice);

/// Every slip of a game, by line. Throws InputError if it can't be followed.
std::vector<Slip> slipsOf(const WrittenGame& game);

const Reading& readingOf(const WrittenGame& game);

}  // namespace yatz
