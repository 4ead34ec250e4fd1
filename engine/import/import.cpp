// Chooses the game, and says why a file is refused.
#include "engine/import/import.hpp"

#include <algorithm>

#include "engine/import/reading.hpp"
#include "engine/notation/ruleset_json.hpp"
#include "engine/record/replay.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

using importer::Outcome;
using importer::Part;

/// So much of a file shows its words, and can be read under every game at no cost.
constexpr std::size_t kFewBytes = 32'000;

/// A part that yatz saved, if the strict parser takes it.
std::optional<Outcome> parsedAsSaved(const Part& part, const RulesChoice& choice) {
  if (part.headers.format() == 0 || part.text.empty()) return std::nullopt;
  Outcome outcome;
  try {
    SavedMatch saved = parseRecord(part.text, choice, part.firstLine);
    outcome.rules = saved.record.rules;
    outcome.slips = replayAsWritten(saved.record, outcome.faults).slips;
    outcome.found = std::ssize(saved.record.turns);
    outcome.margin = std::move(saved.margin);
    outcome.games.emplace_back(std::move(saved.record));
  } catch (const InputError&) {
    return std::nullopt;
  }
  return outcome;
}

/// A card with one row of its own is not another game's, with a slip in every other box. Nor does a game fit
/// by leaving out the line that was at fault.
bool hidesFaults(const Outcome& other, const Outcome& failure) {
  const auto wasFault = [&](const Message& what) {
    return std::any_of(failure.faults.begin(), failure.faults.end(), [&](const Slip& fault) { return fault.line == what.line; });
  };
  return failure.merit() > other.merit() || failure.found >= other.found + (other.foreign > 0 ? 0 : 1) ||
         (other.found <= failure.found && std::any_of(other.reading.skipped.begin(), other.reading.skipped.end(), wasFault));
}

/// The game with the fewest slips, so long as it reads as much. Among equals the file's own words choose, then the usual game, and then the
/// game whose boxes the card has.
Outcome readAsBestGame(const Part& part, const ImportOptions& options) {
  const Rules& usual = options.rules.rules;
  std::vector<std::string> names = gamesMentioned(options.fileName + '\n' + part.name + '\n' + std::string(firstBytes(part.text, kFewBytes)), usual.get());
  const std::size_t mentioned = names.size();
  names.emplace_back();
  for (std::string& name : builtInsInOrder()) {
    if (std::count(names.begin(), names.end(), name) == 0 && !(name == usual->name() && isBuiltIn(*usual))) names.push_back(std::move(name));
  }
  Outcome best;
  Outcome failure;
  std::size_t bestRank = 0;
  bool isFailureLikely = false;
  for (std::size_t i = 0; i < names.size(); ++i) {
    const std::size_t rank = i < mentioned ? 0 : i == mentioned ? 1 : 2;
    if (best.survives() && best.slips.empty() && best.foreign == 0 && (rank > bestRank || best.absent == 0)) break;
    Outcome next = readPart(part, {names[i].empty() ? usual : Ruleset::builtIn(names[i])}, options.ways, best.survives());
    const auto misfit = [](const Outcome& one, std::size_t place) { return std::tuple(-one.merit(), one.foreign, place, one.absent); };
    if (next.survives() && isFailureLikely && hidesFaults(next, failure)) continue;
    if (next.survives() && (!best.survives() || misfit(next, rank) < misfit(best, bestRank))) {
      best = std::move(next);
      bestRank = rank;
    } else if (!next.faults.empty() && (rank < 2 || !best.survives()) && (failure.faults.empty() || next.merit() > failure.merit() + (isFailureLikely && rank == 2 ? 1 : 0))) {
      isFailureLikely = rank < 2;
      failure = std::move(next);
    }
  }
  if (!best.survives()) return failure;
  if (best.rules != usual) {
    best.reading.assumed.push_back(Message(bestRank == 0 ? "record.took_words" : "record.took_fit"));
  }
  return best;
}

/// The built-in games under which a part has no slip, those of the family that was tried first.
std::vector<std::string> gamesThatFit(const Part& part, const ImportOptions& options, const Ruleset& tried) {
  std::vector<std::string> names = part.text.size() <= kFewBytes ? builtInsInOrder() : std::vector<std::string>();
  std::erase_if(names, [&](const std::string& name) {
    const RulesChoice choice{Ruleset::builtIn(name), true};
    std::optional<Outcome> other = parsedAsSaved(part, choice);
    if (!other) other = readPart(part, choice, options.ways, true);
    return !other->survives() || !other->slips.empty();
  });
  const std::string family = tried.name().substr(0, tried.name().find('-'));
  std::stable_partition(names.begin(), names.end(), [&](const std::string& name) { return name.starts_with(family); });
  return names;
}

/// Null if it can't be read and another game overrides it anyway.
Rules namedBy(const Part& part, const RulesChoice& choice) try {
  return part.headers.rules();
} catch (const InputError&) {
  if (!choice.overrides) throw;
  return nullptr;
}

/// Throws InputError unless one reading is left.
Outcome outcomeOf(Part& part, const ImportOptions& options, std::vector<std::string>& fits) {
  std::optional<Outcome> saved = parsedAsSaved(part, options.rules);
  if (!saved || !saved->slips.empty() || !saved->faults.empty()) addGrids(part);
  const Rules named = namedBy(part, options.rules);
  const Rules chosen = options.rules.overrides ? options.rules.rules : named;
  Outcome outcome = saved ? std::move(*saved) : chosen ? readPart(part, {chosen, true}, options.ways, false) : readAsBestGame(part, options);
  if (chosen && (!outcome.faults.empty() || !outcome.slips.empty())) fits = gamesThatFit(part, options, *chosen);
  // Fields alone are a game that is yet to begin.
  const bool isBlank = std::all_of(part.pages.begin(), part.pages.end(), [](const importer::Page& page) { return page.grids.empty() || page.grids[0].empty() || std::all_of(page.grids[0].begin(), page.grids[0].end(), [](const importer::Row& row) { return row.isComment; }); });
  if (outcome.games.empty() && outcome.faults.empty() && isBlank && !part.headers.fields.empty()) {
    SavedMatch begun = withHeaders({chosen ? chosen : options.rules.rules, {}}, part.headers);
    outcome.games.emplace_back(std::move(begun.record));
    outcome.margin = std::move(begun.margin);
  }
  refuseAny("record", outcome.faults);
  refuseAny("record", outcome.doubts);
  if (outcome.games.empty()) throw InputError("record", {Message(ErrorCode::badRecord, "record.empty"), Message("record.example")});
  std::stable_sort(outcome.reading.skipped.begin(), outcome.reading.skipped.end(), [](const Message& a, const Message& b) { return a.line != 0 && (b.line == 0 || a.line < b.line); });
  if (named && named->derived().meaning != chosen->derived().meaning)
    outcome.reading.assumed.push_back(Message("record.took_rules", {{"game", asGame(*named)}}));
  return outcome;
}

}  // namespace

Message offerOf(Way way) {
  const std::string_view name = kWayNames.at(static_cast<std::size_t>(way));
  return Message("record.offer", {{"way", {Value::Kind::way, std::string(name), {Message(MessageKey("way", name))}}}});
}

Message fitsMessage(const std::vector<std::string>& names) {
  std::vector<Value> games;
  games.reserve(names.size());
  for (const std::string& name : names) games.push_back(asGame(*Ruleset::builtIn(name)));
  return afterword(Message("record.fits", {{"games", games}, {"game", games.front()}}));
}

Imported importFile(std::string_view given, const ImportOptions& options) {
  Imported imported;
  try {
    const std::string text = tidyText(given);
    importer::Source source(text);
    if (source.parts.empty()) throw InputError("record", {Message(ErrorCode::badRecord, "record.empty"), Message("record.example")});
    for (Part& part : source.parts) {
      Outcome outcome = outcomeOf(part, options, imported.fits);
      if (imported.games.empty()) imported.margin = std::move(outcome.margin);
      for (WrittenGame& one : outcome.games) {
        Reading& reading = std::visit([](auto& game) -> Reading& { return game.reading; }, one);
        if (source.parts.size() > 1 && !part.name.empty()) reading.title = part.name + (reading.title.empty() ? "" : ", ") + reading.title;
        // What concerns the whole part is told with its first game.
        if (&one == outcome.games.data()) std::tie(reading.assumed, reading.skipped) = std::tie(outcome.reading.assumed, outcome.reading.skipped);
        imported.games.push_back(std::move(one));
      }
      imported.slips.insert(imported.slips.end(), outcome.slips.begin(), outcome.slips.end());
      if (imported.games.size() > limits::kRecords)
        throw InputError("record", Message(ErrorCode::tooLarge, "record.too_many_games", {{"limit", limits::kRecords}}));
    }
  } catch (const InputError& error) {
    std::vector<Message> parts = error.parts();
    if (!imported.fits.empty()) parts.push_back(fitsMessage(imported.fits));
    throw InputError("record", parts);
  }
  sortByLine(imported.slips);
  return imported;
}

Rules rulesNamedIn(std::string_view text) {
  const importer::Source source(text);
  return source.parts.empty() ? nullptr : source.parts[0].headers.rules();
}

}  // namespace yatz
