#include "engine/notation/ruleset_limits.hpp"

#include "engine/rules/extent.hpp"
#include "engine/rules/turn_rules.hpp"
#include "engine/text/spans.hpp"

namespace yatz {
namespace {

void refuseWith(const JsonView& field, const char* other) {
  field.fail(Message(ErrorCode::badRules, "error.rules_with", {{"field", other}}));
}

void checkCombinations(const Ruleset& rules, const JsonView& json) {
  for (const auto& [key, isUsed] : {std::pair("scored_dice", rules.scoredDice() != rules.dice()),
                                    std::pair("product", rules.product().has_value())}) {
    if (isUsed && rules.orderedPair()) refuseWith(json.require(key), "ordered_pair");
    if (isUsed && rules.extraYahtzee()) refuseWith(json.require(key), "extra_yahtzee");
  }
  if (const auto& bonus = rules.upperBonus(); bonus && bonus->addExcess && bonus->steps.size() > 1)
    refuseWith(json.require("upper_bonus").require("steps"), "add_excess");
}

/// Refuses awards with any rule that could lower a total, and with extra Yahtzees. An award, once earned,
/// must stay earned.
void checkAwards(const Ruleset& rules, const JsonView& field) {
  if (rules.extraYahtzee()) refuseWith(field, "extra_yahtzee");
  if (anyOf(rules.boxes(), [](const Box& box) { return box.subtract; })) refuseWith(field, "subtract");
  const auto paysLess = [](const BonusStep& a, const BonusStep& b) { return a.points < b.points; };
  if (const auto& bonus = rules.upperBonus();
      bonus && !std::is_sorted(bonus->steps.begin(), bonus->steps.end(), paysLess))
    field.fail(Message(ErrorCode::badRules, "error.rules_award_steps"));
}

void checkServedWin(const Ruleset& rules, const JsonView& field) {
  if (rules.scoredDice() != rules.dice()) refuseWith(field, "scored_dice");
  const auto hands = latticeOf(rules).hands();
  if (allOf(hands, [&](Dice dice) { return winsIfServed(rules, dice); }))
    field.fail(Message(ErrorCode::badRules, "error.rules_served_always"));
}

/// The solver numbers each way to end a turn in 16 bits.
void checkEndings(const Ruleset& rules, const JsonView& json) {
  std::size_t ways = 0;
  for (const BoxScores& scores : rules.derived().scores)
    ways += scores.possible.size() * rules.columns().size();
  ways *= 1 + mostSpare(rules, startOf(rules)[0].spare, rules.derived().all.size());
  if (ways * (rules.extraYahtzee() ? 2 : 1) > UINT16_MAX)
    json.require(rules.spareRolls() ? "spare_rolls" : "extra_yahtzee")
        .fail(Message(ErrorCode::badRules, "error.rules_spare_large"));
}

void checkStock(const Ruleset& rules, const JsonView& field) {
  const Column& column = rules.columns().front();
  if (rules.columns().size() > 1 || takenBy(column) != Takes::anyRoll || column.middle != 0)
    field.fail(Message(ErrorCode::badRules, "error.rules_spare_columns"));
  if (rules.lastTurnRolls() != rules.rolls()) refuseWith(field, "last_turn_rolls");
  if (!rules.derived().byRoll.empty())
    field.fail(Message(ErrorCode::badRules, "error.rules_spare_by_roll",
                       {{"box", rules.boxes()[rules.derived().byRoll.top()].id}}));
}

void checkJoker(const Ruleset& rules, const JsonView& field) {
  const ExtraYahtzee& extra = *rules.extraYahtzee();
  if (extra.joker != Joker::maximum && extra.joker != Joker::matching) return;
  const auto subtracts = [](const Box& box) { return box.subtract; };
  if (extra.limit || extra.points == 0 ||
      anyOf(rules.columns(), [](const Column& one) { return one.kind != ColumnKind::free; }) ||
      anyOf(rules.boxes(), subtracts))
    field.require("joker").fail(
        Message(ErrorCode::badRules, "error.rules_joker", {{"joker", field.require("joker").quoted()}}));
}

}  // namespace

void checkLimits(const Ruleset& rules, const JsonView& json) {
  checkCombinations(rules, json);
  if (rules.spareRolls()) checkStock(rules, json.require("spare_rolls"));
  if (rules.extraYahtzee()) checkJoker(rules, json.require("extra_yahtzee"));
  if (!rules.awards().empty()) checkAwards(rules, json.require("awards"));
  if (rules.servedWin()) checkServedWin(rules, json.require("served_win"));
  if (rules.spareRolls() || rules.extraYahtzee()) checkEndings(rules, json);
  const std::vector<JsonView> boxes = json.list("boxes");
  for (const BoxId box : rules.derived().all) {
    const std::vector<int>& possible = rules.derived().scores[box].possible;
    if (possible.back() > limits::kPoints + kMaxDice * rules.cup().highest())
      boxes[box].fail(Message(ErrorCode::badRules, "error.rules_box_large",
                              {{"points", possible.back()}, {"limit", limits::kPoints}}));
    if (possible.size() > limits::kBoxScores)
      boxes[box].fail(Message(ErrorCode::badRules, "error.rules_box_varied",
                              {{"count", possible.size()}, {"limit", limits::kBoxScores}}));
  }
  if (std::ssize(rules.derived().gates) > limits::kGates)
    json.require("boxes").fail(
        Message(ErrorCode::badRules, "error.rules_gates", {{"limit", limits::kGates}}));
  if (rules.product() && mostPoints(rules) > limits::kScore)
    json.require("product").fail(
        Message(ErrorCode::badRules, "error.rules_product_large", {{"limit", limits::kScore}}));
}

}  // namespace yatz
