#include "service/words/rule_words.hpp"

#include <utility>

#include "engine/notation/ruleset_json.hpp"
#include "engine/rules/pattern.hpp"
#include "engine/rules/scoring.hpp"
#include "engine/text/spans.hpp"

namespace yatz {
namespace {

struct PatternWords {
  const Words& words;
  std::string operator()(const pattern::Any& /*any*/) const { return words("rules.any"); }
  std::string operator()(const pattern::Face& /*face*/) const { return words("rules.any"); }
  std::string operator()(const pattern::Run& run) const {
    return words("rules.run", {{"count", run.length}});
  }
  std::string operator()(const pattern::Groups& groups) const {
    std::vector<std::string> parts;
    for (const int size : groups.sizes) parts.push_back(words("rules.alike", {{"count", size}}));
    const std::string text = join(parts, words("rules.and"));
    return groups.sameFace ? words("rules.same_face", {{"pattern", text}}) : text;
  }
  std::string operator()(const pattern::AnyOf& anyOf) const {
    // Opposite faces add up to 7.
    constexpr std::array kAll{1, 2, 3, 4, 5, 6};
    const int alike = anyOf.sets.front().size() - 1;
    const auto isOpposed = [&](int face) {
      return std::count(anyOf.sets.begin(), anyOf.sets.end(),
                        Dice().with(face, alike).with(kAll.back() + 1 - face)) > 0;
    };
    if (anyOf.sets.size() == kAll.size() && alike > 1 && allOf(kAll, isOpposed))
      return words("rules.opposite", {{"count", alike}, {"example", spaced(anyOf.sets.front())}});
    std::vector<std::string> sets;
    for (const Dice set : anyOf.sets) sets.push_back(set.text());
    return join(sets, sets.size() > 2 ? " " : words("rules.or"));
  }
};

std::string caseNeeds(const Words& words, const BoxCase& way) {
  std::string dice = std::visit(PatternWords{words}, way.pattern);
  if (!way.sum) return dice;
  const auto [least, most] = *way.sum;
  const std::string sum = least == most ? words("rules.sum", {{"points", least}})
                                        : words("rules.sum_range", {{"least", least}, {"most", most}});
  return std::holds_alternative<pattern::Any>(way.pattern) ? sum : dice + words("rules.and") + sum;
}

/// `25`, or `66 / 56 / 46 by roll`.
std::string byRoll(const Words& words, std::span<const int> given) {
  std::vector<std::string> numbers;
  for (const int number : given) numbers.push_back(std::to_string(number));
  return numbers.size() == 1 ? numbers.front() : words("rules.by_roll", {{"numbers", join(numbers, " / ")}});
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
  const Cup& cup = rules.cup();
  if (cup.faces != Cup().faces) lines.push_back(words("rules.faces", {{"most", cup.faces}}));
  if (cup.odd) lines.push_back(words("rules.odd_die", {{"low", cup.odd->low}, {"high", cup.odd->high}}));
  if (rules.scoredDice() != rules.dice())
    lines.push_back(words("rules.scored_dice", {{"count", rules.scoredDice()}}));
  if (rules.lastTurnRolls() != rules.rolls())
    lines.push_back(words("rules.last_turn", {{"count", rules.lastTurnRolls()}}));
  if (const auto& spare = rules.spareRolls()) {
    if (spare->start > 0) lines.push_back(words("rules.spare_start", {{"count", spare->start}}));
    if (spare->perTurn) lines.push_back(words("rules.spare_per_turn", {{"count", *spare->perTurn}}));
    if (spare->save) lines.push_back(words("rules.spare_save"));
  }
}

}  // namespace

std::string boxNeeds(const Words& words, const Box& box) { return ofEachCase(words, box, caseNeeds); }

std::string boxScores(const Words& words, const Ruleset& rules, BoxId id) {
  const Box& box = rules.boxes()[id];
  if (const auto* face = solePattern<pattern::Face>(box)) return words("rules.face", {{"face", face->face}});
  std::string text = ofEachCase(words, box, caseScores);
  if (!box.times.empty()) text = words("rules.times", {{"score", text}, {"times", byRoll(words, box.times)}});
  if (box.after) text = words("rules.after", {{"score", text}, {"box", asBox(rules, *box.after)}});
  return box.subtract ? words("rules.subtract", {{"score", text}}) : text;
}

std::string productLabel(const Words& words, const Ruleset& rules) {
  const auto label = [&](BoxId box) { return asBox(rules, box); };
  const auto [high, low, times] = rules.product().value();
  return words("rules.product_label", {{"high", label(high)}, {"low", label(low)}, {"times", label(times)}});
}

std::string awardLabel(const Words& words, const Ruleset& rules, const Award& award) {
  if (!award.box)
    return words(award.threshold == 0 ? "rules.award_start" : "rules.award_total",
                 {{"total", award.threshold}});
  const Value box = asBox(rules, *award.box);
  return award.isCount ? words("rules.award_count", {{"box", box}, {"count", award.threshold}})
                       : words("rules.award_box", {{"box", box}, {"total", award.threshold}});
}

std::vector<TopicRule> rulesByTopic(const Words& words, const Ruleset& rules) {
  const auto label = [&](BoxId box) { return asBox(rules, box); };
  std::vector<TopicRule> all;
  std::vector<std::string> lines;
  const auto endTopic = [&](const char* topic) {
    for (std::string& line : std::exchange(lines, {})) all.push_back({topic, std::move(line)});
  };
  addTurnRules(words, rules, lines);
  endTopic("learn.topic_turn");
  if (const auto& bonus = rules.upperBonus()) {
    const BonusStep& first = bonus->steps.front();
    lines.push_back(words(bonus->addExcess ? "rules.bonus_excess" : "rules.bonus",
                          {{"points", first.points}, {"threshold", first.threshold}}));
    for (const BonusStep& step : std::span(bonus->steps).subspan(1))
      lines.back() +=
          ' ' + words("rules.bonus_step", {{"points", step.points}, {"threshold", step.threshold}});
  }
  endTopic("learn.topic_bonus");
  if (const auto& product = rules.product())
    lines.push_back(words("rules.product", {{"product", productLabel(words, rules)},
                                            {"high", label(product->high)},
                                            {"low", label(product->low)}}));
  if (const auto& pair = rules.orderedPair())
    lines.push_back(words("rules.pair", {{"high", label(pair->high)}, {"low", label(pair->low)}}));
  endTopic("learn.topic_pair");
  if (const auto& extra = rules.extraYahtzee()) {
    if (extra->points > 0) {
      lines.push_back(
          extra->limit
              ? words("rules.extra_limit",
                      {{"count", *extra->limit}, {"box", label(extra->box)}, {"points", extra->points}})
              : words("rules.extra", {{"box", label(extra->box)}, {"points", extra->points}}));
    }
    if (extra->joker != Joker::none)
      lines.push_back(
          words(MessageKey("rules.joker", jokerName(extra->joker)), {{"box", label(extra->box)}}));
  }
  if (rules.extraYahtzee() && rules.columns().size() > 1)
    lines.push_back(words("rules.extra_columns", {{"box", label(rules.extraYahtzee()->box)}}));
  endTopic("learn.topic_extra");
  std::vector<std::string> awards;
  for (const Award& award : rules.awards())
    awards.push_back(words(
        "rules.award", {{"award", awardLabel(words, rules, award)}, {"points", asSigned(award.points, 0)}}));
  if (!awards.empty()) lines.push_back(words("rules.awards", {{"awards", awards}}));
  if (const auto box = rules.servedWin()) lines.push_back(words("rules.served_win", {{"box", label(*box)}}));
  endTopic("learn.topic_winning");
  for (ColumnId id = 0; id < std::ssize(rules.columns()); ++id) {
    const Column& column = rules.columns()[id];
    if (column.kind == ColumnKind::free && column.multiplier == 1 &&
        rules.derived().twin[rules.columns().size() - 1] == 0 && rules.derived().twin[id] == 0)
      continue;
    lines.push_back(
        words(column.multiplier == 1 ? "rules.column" : "rules.column_times",
              {{"column", asColumn(rules, id)},
               {"order", Message(column.allThrown ? MessageKey("rules.thrown", kindName(column.kind))
                                                  : MessageKey("rules.kind", kindName(column.kind)),
                                 {{"box", label(column.middle)}})},
               {"times", column.multiplier}}));
  }
  endTopic("learn.topic_columns");
  return all;
}

std::vector<std::string> furtherRules(const Words& words, const Ruleset& rules) {
  std::vector<std::string> lines;
  for (TopicRule& rule : rulesByTopic(words, rules)) lines.push_back(std::move(rule.sentence));
  return lines;
}

}  // namespace yatz
