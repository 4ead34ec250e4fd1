// Stored tables: using, describing, checking and exporting one, and the cache that holds them.
#pragma once

#include <optional>

#include "engine/text/json.hpp"
#include "service/methods/call.hpp"

namespace yatz {

/// A table's file, or if there is none what yatz answers from for the call's rules.
using TablePath = std::optional<std::string>;

/// The game that a file was solved for. All of these throw InputError for a damaged file.
Rules rulesOfTable(const std::string& path);
/// The name of what a file of the solver's holds, from its first bytes; empty for any other file.
std::string_view tableContent(std::string_view opening);
/// Answers for these rules from the file, with a warning if an older solver wrote it.
void useTableFile(Advisor& advisor, const Rules& rules, const std::string& path, const Context& context);

/// What `table info --json` and `table verify --json` print.
Json tableInfo(const Call& call, const TablePath& path);
Json verifyTable(const Call& call, const TablePath& path, bool everyState);

/// Where the cache has the game for two. Throws InputError if it has none.
std::string cachedDuel(const Call& call);

/// `remade` is what is made again on demand: all but trained weights and games for two.
enum class Clearing { nothing, remade, all };
/// What `cache --json` prints: for one game, or for all if `rules` is null. Throws Error if there is no
/// cache.
Json visitCache(const Advisor& advisor, const Ruleset* rules, Clearing clearing);

using TextSink = std::function<void(std::string_view)>;

/// A row for each state that can follow from the sheet, with its points still to come.
void exportValues(const Call& call, const Sheet& sheet, const TextSink& write);

/// A row for each roll of the sheet's next turn, with the best move and the runner-up. Returns whether
/// the values are exact.
bool exportPolicy(const Call& call, const Sheet& sheet, const TextSink& write);

}  // namespace yatz
