// Chooses the game, and says why a file is refused.
#include "engine/game/replay.hpp"
#include "engine/import/attempt.hpp"
#include "engine/notation/ruleset_json.hpp"

namespace yatz {
namespace importer {
namespace {

/// Only this much of a file is searched for a game's name. A file no larger is cheap to try under every
/// built-in game.
constexpr std::size_t kFewBytes = 32'000;

/// The word by which built-in games' names show the family that `key` names, such as `yamb` for `jamb`; or
/// empty. A long word may also be a prefix, as in `Kniffelabend`.
std::string_view familyWord(const std::string& key) {
  constexpr Text kFamilies =
      "yahtzee,yams yam,yatzy jatsi,kniffel,yamb jamb јамб,yacht,generala,kismet,crag,balut";
  const auto fits = [&](Text word) {
    return word.size() > 4 && word != "yacht" ? key.starts_with(word) : key == word;
  };
  for (const Text list : words(kFamilies, ",")) {
    if (anyOf(words(list), fits)) return words(list)[0];
  }
  return "";
}

/// Reads the portion as a record that yatz saved. Returns nothing if the strict parser refuses it.
std::optional<Finding> parsedAsSaved(const Portion& portion, const RulesChoice& choice) try {
  auto [record, margin] = parseRecord(portion.text, choice, portion.firstLine);
  Finding finding{record.rules, {{}}, std::move(margin)};
  finding.slips = replayAsWritten(record, finding.faults).slips;
  finding.games[0].written = std::move(record);
  return finding;
} catch (const InputError&) {
  return std::nullopt;
}

/// Reads the portion under the game that gives the fewest slips without reading less. Among equals it prefers
/// a game that the file mentions, then the user's usual game, then the one whose boxes the scorecard has.
Finding readAsBestGame(const Portion& portion, const ImportOptions& options) {
  const Rules& usual = options.rules.rules;
  const std::string said =
      (options.fileName + ' ' + portion.name + ' ').append(firstBytes(portion.text, kFewBytes));
  enum Rank { mentioned, normal, other };
  std::vector<std::pair<Rank, std::string>> games;
  for (const std::string& name : gamesMentioned(said, usual.get())) games.emplace_back(mentioned, name);
  games.emplace_back(normal, "");
  for (const std::string& name : builtInsInOrder()) {
    if (timesIn(games, std::pair(mentioned, name)) == 0 && !(name == usual->name() && isBuiltIn(*usual)))
      games.emplace_back(other, name);
  }
  const auto misfit = [](auto& of, Rank at) { return std::tuple(-of.merit(), of.foreign, at, of.absent); };
  Finding best, failure;
  Rank bestRank = other, failureRank = other;
  for (const auto& [rank, name] : games) {
    if (best.survives() && best.slips.empty() && best.foreign == 0 && (rank > bestRank || best.absent == 0))
      break;
    const Rules rules = name.empty() ? usual : Ruleset::builtIn(name);
    Finding next =
        readPortion(portion, {{rules}, options.ways, portion.headers, best.survives(), rank == other});
    // A game does not fit by reading less than a likelier one did, or by leaving out what was at fault there.
    const auto wasFault = [&](auto& one) {
      return anyOf(failure.faults, [&](auto& at) { return at.line == one.line; });
    };
    const bool hides = next.foreign > 0 || anyOf(next.reading.skipped, wasFault);
    const bool isCheating =
        failureRank < other && (failure.merit() > next.merit() || failure.found + hides > next.found);
    if (next.survives() && !isCheating && (!best.survives() || misfit(next, rank) < misfit(best, bestRank))) {
      best = std::move(next), bestRank = rank;
    } else if (!next.faults.empty() && (rank < other || !best.survives())) {
      const bool readsMore = next.found > failure.found || failureRank == other || rank < other;
      if (failure.faults.empty() || (readsMore && next.merit() > failure.merit() + (failureRank < rank)))
        failure = std::move(next), failureRank = rank;
    }
  }
  if (best.survives() && best.rules != usual)
    best.reading.assumed.emplace_back(bestRank == mentioned ? "record.took_words" : "record.took_fit");
  return std::move(best.survives() ? best : failure);
}

/// The built-in games under which a portion has no slip. Those in the family of the game `tried` come first.
std::vector<std::string> gamesThatFit(const Portion& portion, const ImportOptions& options, Text tried) {
  auto names = portion.text.size() <= kFewBytes ? builtInsInOrder() : std::vector<std::string>();
  std::erase_if(names, [&](auto& name) {
    const RulesChoice choice{Ruleset::builtIn(name), true};
    std::optional<Finding> other = parsedAsSaved(portion, choice);
    if (!other) other = readPortion(portion, {choice, options.ways, portion.headers, true, true});
    return !other->survives() || !other->slips.empty();
  });
  std::stable_partition(names.begin(), names.end(),
                        [&](auto& name) { return name.starts_with(split(tried, "-")[0]); });
  return names;
}

/// Throws InputError unless one reading is left.
Finding findingOf(Portion& portion, const ImportOptions& options, std::vector<std::string>& fits) {
  auto saved = portion.headers.format() > 0 ? parsedAsSaved(portion, options.rules) : std::nullopt;
  if (!saved || !saved->slips.empty() || !saved->faults.empty()) addGrids(portion);
  Rules named;
  try {
    named = portion.headers.rules();
  } catch (const InputError&) {
    if (!options.rules.overrides) throw;
  }
  const Rules chosen = options.rules.overrides ? options.rules.rules : named;
  if (!saved && chosen) saved = readPortion(portion, {{chosen, true}, options.ways, portion.headers});
  Finding finding = saved ? std::move(*saved) : readAsBestGame(portion, options);
  if (chosen && (!finding.faults.empty() || !finding.slips.empty()))
    fits = gamesThatFit(portion, options, chosen->name());
  refuseAny("record", finding.faults);
  refuseAny("record", finding.doubts);
  // Fields alone are a game that is yet to begin.
  const auto isBlank = [](auto& pane) { return pane.grids.empty() || allOf(pane.grids[0], &Row::isComment); };
  if (finding.games.empty() && allOf(portion.panes, isBlank) && !portion.headers.fields.empty()) {
    auto [record, margin] = withHeaders({chosen ? chosen : options.rules.rules, {}}, portion.headers);
    finding.games.emplace_back().written = std::move(record);
    finding.margin = std::move(margin);
  }
  if (finding.games.empty())
    throw InputError("record", {about("record.empty", ""), Message("record.example")});
  if (named && named->derived().meaning != chosen->derived().meaning)
    finding.reading.assumed.push_back(Message("record.took_rules", {{"game", asGame(*named)}}));
  // Skipped lines are listed first, in the file's order, and then what has no line.
  std::vector<Message>& skipped = finding.reading.skipped;
  sortStably(skipped, [](auto& a, auto& b) { return a.line != 0 && (b.line == 0 || a.line < b.line); });
  return finding;
}

}  // namespace
}  // namespace importer

std::vector<std::string> gamesMentioned(std::string_view text, const Ruleset* usual) {
  // Find the family that is mentioned most. In a tie the last wins: a title, which comes first, often uses
  // another game's name, and the boxes below it don't.
  std::map<std::string_view, int> counts;
  std::string_view word;
  for (const importer::Token& token : importer::tokensOf(text)) {
    const std::string_view family = token.isWord() ? importer::familyWord(token.key) : "";
    if (!family.empty() && ++counts[family] >= counts[word]) word = family;
  }
  std::vector<std::string> names = word.empty() ? std::vector<std::string>() : builtInsInOrder();
  std::erase_if(names, [&](auto& name) { return name.find(word) > name.size(); });
  // `Maxi Yatzy` and `yams-simple` say more than the word alone.
  const std::string folded = fold(text);
  const auto said = [&](auto& name) { return name != word && folded.find(fold(name)) < folded.size(); };
  sortStably(names, [&](auto& a, auto& b) { return said(a) * a.size() > said(b) * b.size(); });
  if (!usual || names.empty() || said(names[0])) return names;
  const bool isOwn =
      anyOf(usual->boxes(), [&](auto& box) { return box.id == word || fold(box.label) == word; });
  return isOwn || usual->name().find(word) != std::string::npos ? std::vector<std::string>() : names;
}

Message fitsMessage(const std::vector<std::string>& names) {
  std::vector<Value> games;
  for (const std::string& name : names) games.insert(games.end(), asGame(*Ruleset::builtIn(name)));
  return afterword(Message("record.fits", {{"games", games}, {"game", games.front()}}));
}

Message offerOf(Way way) {
  const std::string name(kWayNames.at(static_cast<std::size_t>(way)));
  return Message("record.offer", {{"way", {Value::Kind::way, name, {Message(MessageKey("way", name))}}}});
}

Imported importFile(std::string_view given, const ImportOptions& options) {
  Imported imported;
  try {
    const std::string text = withoutColours(tidyText(given));
    auto portions = importer::portionsOf(text);
    if (portions.empty()) portions.push_back({"", 1, "", {}, {{}}});
    for (auto& portion : portions) {
      auto finding = importer::findingOf(portion, options, imported.fits);

      if (imported.games.empty()) imported.margin = std::move(finding.margin);
      // What concerns the whole portion is told with its first game.
      for (const auto list : {&Reading::skipped, &Reading::assumed})
        finding.games[0].reading.*list = finding.reading.*list;
      for (auto& game : finding.games) {
        std::string& title = game.reading.title;
        if (portions.size() > 1 && !portion.name.empty())
          title = portion.name + (title.empty() ? "" : ", ") + title;
        sortByLine(game.slips);
        const auto complete = [&](auto& one) {
          one.reading = std::move(game.reading), one.slips = std::move(game.slips);
          if (one.date.empty() && !game.drafts.empty()) one.date = game.drafts[0].date;
        };
        std::visit(complete, imported.games.emplace_back(std::move(game.written)));
      }
      append(imported.slips, std::move(finding.slips));
      if (imported.games.size() > limits::kRecords)
        importer::refuseSize("record.too_many_games", limits::kRecords);
    }
  } catch (const InputError& error) {
    if (imported.fits.empty()) throw error.at("record");
    throw error.at("record").followedBy(fitsMessage(imported.fits));
  }
  sortByLine(imported.slips);
  return imported;
}

Rules rulesNamedIn(std::string_view text) {
  const auto portions = importer::portionsOf(text);
  return portions.empty() ? nullptr : portions[0].headers.rules();
}

}  // namespace yatz
