#include "service/words/rule_words.hpp"

#include <utility>

#include "engine/notation/names.hpp"
#include "engine/notation/ruleset_json.hpp"
#include "engine/rules/pattern.hpp"
#include "engine/rules/scoring.hpp"

namespace yatz {
namespace {

struct PatternWords {
  const Words& words;
  std::string operator()(const pattern::Any& /*any*/) const { return words("rules.any"); }
  std::string operator()(const pattern::Face& /*face*/) const { return words("rules.any"); }
  std::string operator()(const pattern::Run& run) const { return words("rules.run", run.length); }
  std::string operator()(const pattern::Groups& groups) const {
    std::vector<std::string> parts;
    for (const int size : groups.sizes) parts.push_back(words("rules.alike", size));
    const std::string text = join(parts, words("rules.and"));
    return groups.sameFace ? words("rules.same_face", text) : text;
  }
  std::string operator()(const pattern::AnyOf& anyOf) const {
    std::vector<std::string> sets;
    for (const Dice set : anyOf.sets) sets.push_back(set.text());
    return join(sets, sets.size() > 2 ? " " : words("rules.or"));
  }
};

std::string caseNeeds(const Words& words, const BoxCase& way) {
  std::string dice = std::visit(PatternWords{words}, way.pattern);
  if (!way.sum) return dice;
  const auto [least, most] = *way.sum;
  const std::string sum = least == most ? words("rules.sum", least) : words("rules.sum_range", least, most);
  return std::holds_alternative<pattern::Any>(way.pattern) ? sum : dice + words("rules.and") + sum;
}

/// `25`, or `66 / 56 / 46 by roll`.
std::string byRoll(const Words& words, std::span<const int> given) {
  std::vector<std::string> numbers;
  for (const int number : given) numbers.push_back(std::to_string(number));
  return numbers.size() == 1 ? numbers.front() : words("rules.by_roll", join(numbers, " / "));
}

std::string caseScores(const Words& words, const BoxCase& way) {
  std::vector<std::string> terms;
  if (way.points != std::vector{0} || way.add == Add::none) terms.push_back(byRoll(words, way.points));
  if (way.add != Add::none) terms.push_back(words(way.add == Add::all ? "rules.all" : "rules.matched"));
  return join(terms, " + ");
}

std::string ofEachCase(const Words& words, const Box& box,
                       std::string (*describe)(const Words&, const BoxCase&)) {
  std::vector<std::string> texts;
  for (const BoxCase& way : box.cases) texts.push_back(describe(words, way));
  return join(texts, words("rules.case_or"));
}

void addTurnRules(const Words& words, const Ruleset& rules, std::vector<std::string>& lines) {
  if (rules.scoredDice() != rules.dice()) lines.push_back(words("rules.scored_dice", rules.scoredDice()));
  if (rules.lastTurnRolls() != rules.rolls())
    lines.push_back(words("rules.last_turn", rules.lastTurnRolls()));
  if (const auto& spare = rules.spareRolls()) {
    if (spare->start > 0) lines.push_back(words("rules.spare_start", spare->start));
    if (spare->save) lines.push_back(words("rules.spare_save"));
  }
}

}  // namespace

std::string boxNeeds(const Words& words, const Box& box) { return ofEachCase(words, box, caseNeeds); }

std::string boxScores(const Words& words, const Ruleset& rules, BoxId id) {
  const Box& box = rules.boxes()[id];
  if (const auto* face = solePattern<pattern::Face>(box)) return words("rules.face", face->face);
  std::string text = ofEachCase(words, box, caseScores);
  if (!box.times.empty()) text = words("rules.times", text, byRoll(words, box.times));
  if (box.after) text = words("rules.after", text, boxLabel(rules, *box.after, words.language()));
  return box.subtract ? words("rules.subtract", text) : text;
}

std::string productLabel(const Words& words, const Ruleset& rules) {
  const auto label = [&](BoxId box) { return boxLabel(rules, box, words.language()); };
  const auto [high, low, times] = rules.product().value();
  return words("rules.product_label", label(high), label(low), label(times));
}

std::vector<TopicRule> rulesByTopic(const Words& words, const Ruleset& rules) {
  const auto label = [&](BoxId box) { return boxLabel(rules, box, words.language()); };
  std::vector<TopicRule> all;
  std::vector<std::string> lines;
  const auto endTopic = [&](const char* topic) {
    for (std::string& line : std::exchange(lines, {})) all.push_back({topic, std::move(line)});
  };
  addTurnRules(words, rules, lines);
  endTopic("turn");
  if (const auto& bonus = rules.upperBonus()) {
    const BonusStep& first = bonus->steps.front();
    lines.push_back(
        words(bonus->addExcess ? "rules.bonus_excess" : "rules.bonus", first.points, first.threshold));
    for (const BonusStep& step : std::span(bonus->steps).subspan(1))
      lines.back() += ' ' + words("rules.bonus_step", step.points, step.threshold);
  }
  endTopic("bonus");
  if (const auto& product = rules.product())
    lines.push_back(
        words("rules.product", productLabel(words, rules), label(product->high), label(product->low)));
  if (const auto& pair = rules.orderedPair())
    lines.push_back(words("rules.pair", label(pair->high), label(pair->low)));
  endTopic("pair");
  if (const auto& extra = rules.extraYahtzee()) {
    if (extra->points > 0) {
      lines.push_back(extra->limit
                          ? words("rules.extra_limit", *extra->limit, label(extra->box), extra->points)
                          : words("rules.extra", label(extra->box), extra->points));
    }
    if (extra->joker != Joker::none)
      lines.push_back(words("rules.joker_" + std::string(jokerName(extra->joker)), label(extra->box)));
  }
  endTopic("extra");
  for (ColumnId id = 0; id < std::ssize(rules.columns()); ++id) {
    const Column& column = rules.columns()[id];
    if (rules.columns().size() == 1 && column.kind == ColumnKind::free && column.multiplier == 1) continue;
    lines.push_back(
        words(column.multiplier == 1 ? "rules.column" : "rules.column_times",
              columnLabel(rules, id, words.language()),
              words("rules.kind_" + std::string(kindName(column.kind)) + (column.allThrown ? "_thrown" : ""),
                    label(column.middle)),
              column.multiplier));
  }
  endTopic("columns");
  return all;
}

std::vector<std::string> furtherRules(const Words& words, const Ruleset& rules) {
  std::vector<std::string> lines;
  for (TopicRule& rule : rulesByTopic(words, rules)) lines.push_back(std::move(rule.sentence));
  return lines;
}

}  // namespace yatz
