// Stored tables: using, describing, checking and exporting one, and the cache that holds them.
#pragma once

#include <optional>

#include "engine/text/json.hpp"
#include "service/methods/call.hpp"

namespace yatz {

/// The path of a table's file. With no path, yatz's own table or weights for the call's rules are meant.
using TablePath = std::optional<std::string>;

/// The game that a file was solved for. All of these throw InputError for a damaged file.
Rules rulesOfTable(const std::string& path);
/// The kind of a solver's file, such as `values`, from its first bytes; empty for any other file.
std::string_view tableContent(std::string_view opening);
/// Makes the advisor use this file for these rules. Warns if an older solver wrote it.
void useTableFile(Advisor& advisor, const Rules& rules, const std::string& path, const Context& context);

/// What `table info --json` and `table verify --json` print.
Json tableInfo(const Call& call, const TablePath& path);
Json verifyTable(const Call& call, const TablePath& path, bool everyState);

/// The path of the cached table for two players, which `solve --duel` makes. Throws InputError if there is
/// none.
std::string cachedDuel(const Call& call);

/// What to delete from the cache. `remade` is whatever yatz makes again by itself when needed: everything but
/// trained weights and two-player tables.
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
