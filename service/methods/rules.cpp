#include "engine/notation/names.hpp"
#include "engine/notation/ruleset_json.hpp"
#include "engine/rules/derived.hpp"
#include "engine/rules/pattern.hpp"
#include "engine/rules/upper_bonus.hpp"
#include "engine/sheets/sheet_text.hpp"
#include "engine/text/limits.hpp"
#include "service/json/as_request.hpp"
#include "service/methods/fields.hpp"
#include "service/methods/methods.hpp"
#include "service/methods/solve.hpp"
#include "service/report/document_html.hpp"
#include "service/words/rule_words.hpp"
#include "solver/results/strength.hpp"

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
    const std::span<const int> holdable = holdablePoints(rules, id);
    const auto* face = solePattern<pattern::Face>(box);
    boxes.push_back({{"id", box.id},
                     {"label", words.box(rules, id)},
                     {"needs", boxNeeds(words, box)},
                     {"scores", boxScores(words, rules, id)},
                     {"face", face != nullptr ? face->face : 0},
                     {"possible", std::vector(holdable.begin(), holdable.end())},
                     {"cells", cells}});
  }
  return boxes;
}

Json rowsForPage(const Words& words, const Ruleset& rules) {
  using Kind = SheetRow::Kind;
  constexpr std::array kKinds{"box", "product", "upper", "bonus", "extra", "spare", "total"};
  // The upper half ends with the face boxes, or halfway down a sheet that has none.
  const BoxSet faces = rules.derived().upper;
  const auto lastUpper = faces.empty() ? (std::ssize(rules.boxes()) - 1) / 2 : faces.bottom();
  Json rows = Json::array();
  bool isLower = false;
  for (const auto& [kind, label, box] : sheetRows(words, rules)) {
    isLower = isLower || kind >= Kind::extra || (kind == Kind::box && box > lastUpper);
    Json row{{"kind", kKinds.at(static_cast<std::size_t>(kind))}, {"label", label}, {"lower", isLower}};
    if (kind == Kind::box) row["box"] = box;
    if (kind == Kind::extra || kind == Kind::spare)
      row["entry"] = kind == Kind::extra ? kExtraYahtzees : kSpareRolls;
    rows.push_back(row);
  }
  return rows;
}

/// From `rules`, or from a ruleset file's `text`.
Rules rulesOrText(const Call& call, const JsonView& request) {
  const auto text = request.find("text");
  return text ? Ruleset::parse(text->text()) : readRules(call, request);
}

}  // namespace

Json gameList() {
  Json games = Json::array();
  for (const std::string& name : Ruleset::builtInNames())
    games.push_back({{"name", name}, {"description", Ruleset::builtIn(name)->description()}});
  return games;
}

Json sheetTotals(const Sheet& sheet) {
  const Ruleset& rules = *sheet.rules();
  Json columns = Json::array();
  for (ColumnId column = 0; column < std::ssize(rules.columns()); ++column) {
    columns.push_back({{"upper", sheet.upperTotal(column)},
                       {"bonus", sheet.upperBonus(column)},
                       {"total", sheet.columnTotal(column)}});
    if (rules.extraYahtzee()) columns.back()["extra"] = sheet.extraYahtzeePoints(column);
    if (rules.product()) columns.back()["product"] = sheet.product(column);
    if (const auto& bonus = rules.upperBonus())
      columns.back()["threshold"] = nextThreshold(*bonus, sheet.upperTotal(column));
  }
  Json json{{"score", sheet.score()},
            {"extra", rules.extraYahtzee() ? sheet.extraYahtzees() * rules.extraYahtzee()->points : 0},
            {"columns", columns}};
  if (!rules.awards().empty()) json["total"] = sheet.total();
  for (const Award& award : rules.awards())
    json["awards"].push_back(
        {{"progress", sheet.progress(award)}, {"earned", sheet.progress(award) >= award.threshold}});
  if (rules.spareRolls())
    json.update({{"spare", sheet.spareRolls()}, {"spare_known", sheet.knowsSpareRolls()}});
  return json;
}

std::string method::rules(const Call& call, const JsonView& request) {
  const Rules given = rulesOrText(call, request);
  return dumpJson(request.find("rules") || request.find("text") ? rulesetJson(*given) : gameList());
}

std::string method::games(const Call& call, const JsonView& /*request*/) {
  Json games = Json::array();
  Json families = Json::array();
  for (const auto& [id, names] : builtInFamilies()) {
    families.push_back({{"id", id}, {"title", call.words(MessageKey("family", id))}, {"games", names}});
    for (const std::string& name : names) {
      const Rules rules = Ruleset::builtIn(name);
      games.push_back({{"name", name},
                       {"title", call.words.title(*rules)},
                       {"family", id},
                       {"description", call.words.description(*rules)}});
    }
  }
  Json languages = Json::array();
  for (const Language language : Language::all())
    languages.push_back({{"code", language.code()}, {"name", Words(language)("language.name")}});
  return dumpJson({{"default", rulesField(*call.rules)},
                   {"regional", call.words("language.game")},
                   {"games", games},
                   {"families", families},
                   {"levels", kStrengthNames},
                   {"languages", languages},
                   {"limits", {{"boxes", kMaxBoxes}, {"columns", kMaxColumns}, {"awards", kMaxAwards}}}});
}

std::string method::describe(const Call& call, const JsonView& request) {
  const Rules given = rulesOrText(call, request);
  const Ruleset& rules = *given;
  const Words& words = call.words;
  Json columns = Json::array();
  for (ColumnId id = 0; id < std::ssize(rules.columns()); ++id)
    columns.push_back({{"id", rules.columns()[id].id},
                       {"kind", kindName(rules.columns()[id].kind)},
                       {"label", words.column(rules, id)},
                       {"multiplier", rules.columns()[id].multiplier},
                       {"all_thrown", rules.columns()[id].allThrown}});
  Json announceable = Json::array();
  for (const Cell cell : rules.cells()) {
    if (rules.columns()[cell.column].kind == ColumnKind::announced)
      announceable.push_back(rules.cellName(cell));
  }
  Json awards = Json::array();
  for (const Award& award : rules.awards())
    awards.push_back({{"label", awardLabel(words, rules, award)},
                      {"threshold", award.threshold},
                      {"points", award.points}});
  const Cup& cup = rules.cup();
  return dumpJson({{"name", rules.name()},
                   {"title", words.title(rules)},
                   {"description", words.description(rules)},
                   {"dice", rules.dice()},
                   {"faces", cup.faces},
                   {"odd_die", cup.odd ? Json::array({cup.odd->low, cup.odd->high}) : Json()},
                   {"awards", awards},
                   {"rolls", rules.rolls()},
                   {"turns", rules.cells().size()},
                   {"boxes", boxesForPage(words, rules)},
                   {"columns", columns},
                   {"announceable", announceable},
                   {"rows", rowsForPage(words, rules)},
                   {"has_extra", rules.extraYahtzee() && rules.extraYahtzee()->points > 0},
                   {"spare", rules.spareRolls() ? Json(rules.spareRolls()->start) : Json()},
                   {"last_turn_rolls", rules.lastTurnRolls()},
                   {"notes", furtherRules(words, rules)},
                   {"solvable", isSolvable(call, given)},
                   {"equally_good", kEquallyGood},
                   {"ruleset", rulesetJson(rules)},
                   {"file", editableJson(rulesetJson(rules))}});
}

std::string method::scoresheet(const Call& call, const JsonView& request) {
  const Rules rules = readRules(call, request);
  return dumpJson(pageJson(call.words, blankSheet(call.words, *rules)));
}

std::string method::totals(const Call& call, const JsonView& request) {
  const Rules rules = readRules(call, request);
  Json totals = Json::array();
  for (const JsonView& sheet : request.list("sheets"))
    totals.push_back(sheetTotals(readSheetJson(rules, sheet.json())));
  return dumpJson(totals);
}

}  // namespace yatz
