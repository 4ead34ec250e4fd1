// Two rulesets side by side.
#include "service/methods/fields.hpp"

#include <algorithm>

#include "engine/notation/ruleset_json.hpp"
#include "engine/text/spans.hpp"
#include "service/json/as_request.hpp"
#include "service/methods/methods.hpp"
#include "service/words/review_words.hpp"
#include "service/words/rule_words.hpp"
#include "solver/teach/teach.hpp"

namespace yatz {
namespace {

constexpr std::size_t kChangesShown = 6;
constexpr std::size_t kChangesListed = 50;

/// Something that a ruleset says: a key that is the same in any ruleset, a heading, and the words.
struct Statement {
  std::string key;
  std::string heading;
  std::string text;
  /// Set for a statement about a box. Those are matched across rulesets by `pairBoxes`, and not by `key`.
  std::optional<BoxId> box = std::nullopt;
};

std::vector<Statement> statementsOf(const Words& words, const Ruleset& rules) {
  std::vector<Statement> all{{" dice", words("learn.dice"), std::to_string(rules.dice())},
                             {" rolls", words("learn.rolls"), std::to_string(rules.rolls())}};
  for (const BoxId box : rules.derived().all) {
    all.push_back({"", words.box(rules, box),
                   boxNeeds(words, rules.boxes()[box]) + " → " + boxScores(words, rules, box), box});
  }
  for (const auto& [topic, sentence] : rulesByTopic(words, rules)) {
    if (all.back().key == ' ' + std::string(topic)) {
      all.back().text += ' ' + sentence;
    } else {
      all.push_back({' ' + std::string(topic), words(topic), sentence});
    }
  }
  // The order of the boxes matters only where a column follows it.
  const auto isOrdered = [&](const Column& column) { return fillsInOrder(rules, column); };
  if (!anyOf(rules.columns(), isOrdered)) return all;
  std::vector<std::string> order;
  for (const BoxId box : rules.derived().all) order.push_back(words.box(rules, box));
  all.push_back({" order", words("learn.topic_order"), join(order)});
  return all;
}

/// Rows of a heading, and what each ruleset says of it.
std::vector<std::vector<std::string>> differences(const Words& words, const std::array<Rules, 2>& rules) {
  std::vector<std::vector<std::string>> rows;
  std::vector<Statement> others = statementsOf(words, *rules[1]);
  const BoxPairs pairs = pairBoxes(*rules[0], *rules[1]);
  for (const Statement& own : statementsOf(words, *rules[0])) {
    const auto other = std::find_if(others.begin(), others.end(), [&](const Statement& one) {
      return own.box ? one.box && one.box == pairs[*own.box] : one.key == own.key;
    });
    const bool isShared = other != others.end();
    if (isShared ? other->text != own.text : own.key != " order")
      rows.push_back({own.heading + (isShared && other->heading != own.heading ? " / " + other->heading : ""),
                      own.text, isShared ? other->text : ""});
    if (isShared) others.erase(other);
  }
  for (const Statement& other : others) {
    if (other.key != " order") rows.push_back({other.heading, "", other.text});
  }
  return rows;
}

std::string howOften(const Words& words, double perGame) {
  constexpr double kAboutOnce = 1.5;
  return 1 / perGame >= kAboutOnce ? words("learn.once_in", {{"count", std::lround(1 / perGame)}})
                                   : words("learn.times_a_game", {{"count", std::lround(perGame)}});
}

void addChanges(Lesson& lesson, const Words& words, const std::array<Rules, 2>& rules,
                const Comparison& result, const std::array<std::string, 2>& names) {
  Document::List list;
  for (const Change& change :
       std::span(result.changes).first(std::min(result.changes.size(), kChangesListed))) {
    const auto phrase = [&](std::size_t side) {
      const RankedMove& best = change.best[side];
      return words("learn.change",
                   {{"game", names[side]}, {"move", asPhrase(*rules[side], best.move, best.points)}});
    };
    const auto request = [&](std::size_t side) {
      return requestJson(change.example[side].sheet, change.example[side].roll);
    };
    const Roll& roll = *change.example[0].roll;
    lesson.json["changed"].push_back(
        {{"text", phrase(0) + ' ' + phrase(1)},
         {"dice", roll.dice.text()},
         {"moves", Json::array({change.best[0].move.name(*rules[0]), change.best[1].move.name(*rules[1])})},
         {"per_game", change.perGame},
         {"loss", change.loss},
         {"requests", Json::array({request(0), request(1)})}});
    if (list.items.size() == kChangesShown) continue;
    const Sheet& sheet = change.example[0].sheet;
    list.items.push_back({phrase(0),
                          howOften(words, change.perGame),
                          roll.dice,
                          {},
                          positionText(words, sheet, roll),
                          dumpJson(request(1)),
                          "",
                          phrase(1)});
  }
  Document& document = lesson.document;
  document.heading(words("learn.changes_heading"));
  if (result.decisions == 0) return document.say(words("learn.changes_none_shared"));
  document.say(result.changes.empty() ? words("learn.changes_none", {{"count", asAmount(result.games)}})
                                      : words("learn.changes", {{"often", howOften(words, result.changed)},
                                                                {"games", asAmount(result.games)}}));
  if (!list.items.empty()) document.add(std::move(list));
}

}  // namespace

std::string method::compare(const Call& call, const JsonView& request) {
  const std::array rules{readRules(call, request), readRulesField(request.require("other"))};
  if (rules[0]->awards().empty() != rules[1]->awards().empty())
    throw InputError("other", Message(ErrorCode::badValue, "error.compare_units"));
  const Words& words = call.words;
  const Comparison result = compareRules(call.advisor.store(), rules, call.context);
  std::array names{words.title(*rules[0]), words.title(*rules[1])};
  if (names[0] == names[1]) names = {names[0] + " (1)", names[1] + " (2)"};
  Lesson lesson{{{"rules", Json::array({rules[0]->name(), rules[1]->name()})},
                 {"values", result.values},
                 {"exact", result.exact[0] && result.exact[1]},
                 {"difference", result.gap()},
                 {"difference_stderr", result.error},
                 {"clear", result.isClear()},
                 {"differences", Json::array()},
                 {"games", result.games},
                 {"changed", Json::array()}},
                {words("learn.compare_title", {{"first", names[0]}, {"second", names[1]}})}};
  Document& document = lesson.document;
  const auto value = [&](std::size_t side) {
    return result.exact[side] ? words.number(result.values[side])
                              : words("learn.estimated", {{"number", asDecimal(result.values[side], 0)}});
  };
  const Value gap = result.error == 0
                        ? asSigned(result.gap(), 2)
                        : Value(Message("learn.gap_estimated", {{"gap", asSigned(result.gap(), 1)},
                                                                {"error", asDecimal(result.error, 1)}}));
  document.lead(words("learn.compare_values", {{"first", names[0]},
                                               {"first_value", value(0)},
                                               {"second", names[1]},
                                               {"second_value", value(1)},
                                               {"gap", gap}}));
  if (!result.isClear()) document.say(words("learn.gap_unclear"));
  document.heading(words("learn.differences_heading"));
  Document::Table table{{{"", names[0], names[1]}}, Document::Table::Use::prose};
  for (std::vector<std::string>& row : differences(words, rules)) {
    lesson.json["differences"].push_back({{"what", row[0]}, {"texts", Json::array({row[1], row[2]})}});
    std::replace(row.begin(), row.end(), std::string(), words("learn.absent"));
    table.rows.push_back(std::move(row));
  }
  table.rows.size() == 1 ? document.say(words("learn.no_difference")) : document.add(std::move(table));
  addChanges(lesson, words, rules, result, names);
  return lessonReply(call, request, std::move(lesson));
}

}  // namespace yatz
