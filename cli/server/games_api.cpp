#include "cli/server/api.hpp"
#include "cli/terminal/rules_view.hpp"
#include "engine/embedded.hpp"
#include "engine/limits.hpp"
#include "engine/names.hpp"
#include "engine/ruleset_json.hpp"
#include "engine/sheet_text.hpp"
#include "solver/advice/average_source.hpp"
#include "solver/play/strength.hpp"

namespace yatz {
namespace {

Json boxesForPage(const Words& words, const Ruleset& rules) {
  Json boxes = Json::array();
  for (BoxId id = 0; id < std::ssize(rules.boxes()); ++id) {
    const Box& box = rules.boxes()[id];
    Json cells = Json::array();
    for (ColumnId column = 0; column < std::ssize(rules.columns()); ++column) {
      cells.push_back({{"name", rules.cellName({column, id})}, {"label", words.cell(rules, {column, id})}});
    }
    const auto* face = std::get_if<pattern::Face>(&box.pattern);
    boxes.push_back({{"id", box.id},
                     {"label", boxLabel(rules, id, words.language())},
                     {"needs", boxNeeds(words, box)},
                     {"scores", boxScores(words, box)},
                     {"face", face != nullptr ? face->face : 0},
                     {"cells", cells}});
  }
  return boxes;
}

Json sheetTotals(const Sheet& sheet) {
  const Ruleset& rules = *sheet.rules();
  Json columns = Json::array();
  for (ColumnId column = 0; column < std::ssize(rules.columns()); ++column) {
    columns.push_back({{"upper", sheet.upperTotal(column)},
                       {"bonus", sheet.upperBonus(column)},
                       {"total", sheet.columnTotal(column)}});
  }
  return {{"score", sheet.score()},
          {"extra", rules.extraYahtzee() ? sheet.extraYahtzees() * rules.extraYahtzee()->points : 0},
          {"columns", columns}};
}

}  // namespace

HttpResponse serveWords(const ApiCall& call) {
  nlohmann::json words;
  for (const std::string chapter : {"page", "advice", "rules", "work"}) {
    const auto entries =
        nlohmann::json::parse(findFile(engineData(), "wording/" + chapter + ".json").value());
    for (auto entry = entries.begin(); entry != entries.end(); ++entry)
      words[chapter + "." + entry.key()] = entry->at(static_cast<std::size_t>(call.words.language()));
  }
  return {words.dump()};
}

HttpResponse serveGames(const ApiCall& call) {
  Json games = Json::array();
  for (const std::string& name : Ruleset::builtInNames())
    games.push_back({{"name", name}, {"description", call.words.description(*Ruleset::builtIn(name))}});
  const Ruleset& usual = *call.defaultRules;
  return {dumpJson({{"default", isBuiltIn(usual) ? Json(usual.name()) : rulesetJson(usual)},
                    {"games", games},
                    {"levels", kStrengthNames}})};
}

HttpResponse serveRules(const ApiCall& call) {
  const Json json = parseJson(call.body, "request");
  const JsonView request(json);
  request.allowOnly({"rules", "text"});
  const auto text = request.find("text");
  const Rules given = text ? Ruleset::parse(text->text(limits::kInputBytes)) : call.rules(request);
  const Ruleset& rules = *given;
  const Words& words = call.words;
  Json columns = Json::array();
  for (ColumnId id = 0; id < std::ssize(rules.columns()); ++id)
    columns.push_back({{"label", columnLabel(rules, id, words.language())},
                       {"multiplier", rules.columns()[id].multiplier}});
  Json announceable = Json::array();
  for (const Cell cell : rules.cells()) {
    if (rules.columns()[cell.column].kind == ColumnKind::announced)
      announceable.push_back(rules.cellName(cell));
  }
  return {dumpJson({{"name", rules.name()},
                    {"description", words.description(rules)},
                    {"dice", rules.dice()},
                    {"rolls", rules.rolls()},
                    {"turns", rules.cells().size()},
                    {"boxes", boxesForPage(words, rules)},
                    {"columns", columns},
                    {"announceable", announceable},
                    {"threshold", rules.upperBonus() ? rules.upperBonus()->threshold : 0},
                    {"has_extra", rules.extraYahtzee() && rules.extraYahtzee()->points > 0},
                    {"notes", furtherRules(words, rules)},
                    {"solvable", solvesWhole(*call.store.shelf(given))},
                    {"equally_good", kEquallyGood},
                    {"ruleset", rulesetJson(rules)},
                    {"file", editableJson(rules)}})};
}

HttpResponse serveTotals(const ApiCall& call) {
  const Json json = parseJson(call.body, "request");
  const JsonView request(json);
  request.allowOnly({"rules", "sheets"});
  const Rules rules = call.rules(request);
  Json totals = Json::array();
  for (const JsonView& sheet : request.require("sheets").items(1, limits::kOpponents + 1))
    totals.push_back(sheetTotals(readSheetJson(rules, sheet.json())));
  return {dumpJson(totals)};
}

}  // namespace yatz
