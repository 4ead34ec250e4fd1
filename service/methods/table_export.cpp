#include "service/methods/tables.hpp"

#include <fmt/format.h>

#include "engine/text/text.hpp"
#include "solver/advice/analysis.hpp"
#include "solver/source/sources.hpp"
#include "solver/sweep/reachable.hpp"

namespace yatz {
namespace {

/// A field of a column's state, exported as a CSV column.
struct Memory {
  std::string name;
  std::function<int(const ColumnState&)> read;
};

std::vector<Memory> memoriesOf(const Ruleset& rules) {
  std::vector<Memory> all{{"upper", &ColumnState::upper}};
  if (rules.extraYahtzee()) all.push_back({"extra_yahtzee", &ColumnState::extras});
  if (rules.orderedPair()) all.push_back({"pair", &ColumnState::pair});
  if (const auto& product = rules.product()) {
    const std::vector<int>& factors = rules.derived().scores[product->times].possible;
    all.push_back({"product_pair", &ColumnState::pair});
    all.push_back({"product_times", [&factors](const ColumnState& state) { return factors[state.factor]; }});
  }
  for (std::size_t i = 0; i < rules.derived().gates.size(); ++i) {
    all.push_back({"after_" + rules.boxes()[rules.derived().gates[i].box].id,
                   [i](const ColumnState& state) { return state.gates >> i & 1; }});
  }
  if (rules.spareRolls()) all.push_back({"spare_rolls", &ColumnState::spare});
  return all;
}

std::string header(const Ruleset& rules, std::span<const Memory> memories) {
  std::vector<std::string> names;
  for (const Cell cell : rules.cells()) names.push_back(rules.cellName(cell));
  for (const Column& column : rules.columns()) {
    for (const Memory& memory : memories)
      names.push_back(rules.columns().size() == 1 ? memory.name : column.id + "." + memory.name);
  }
  for (const AwardTally& tally : rules.derived().tallies)
    names.push_back((tally.box ? rules.boxes()[*tally.box].id + '.' : "") +
                    (tally.isCount ? "count" : "total"));
  return join(names, ",") + ",value\n";
}

/// Every point in the turn that needs no announcement, as Rolls with no dice yet.
std::vector<Roll> rollsToList(const Sheet& sheet) {
  const Ruleset& rules = *sheet.rules();
  const Reroll allowed = rerollAllowed(rules, stateOf(sheet));
  std::vector<Roll> rolls{{{}, rollsInTurn(sheet) - 1, std::nullopt, true}};
  for (int left = rolls.front().rollsLeft; left-- > 0;) {
    if (allowed == Reroll::anyDice) rolls.push_back({{}, left});
    if (allowed != Reroll::none && caresAllThrown(rules)) rolls.push_back({{}, left, std::nullopt, true});
  }
  return rolls;
}

}  // namespace

void exportValues(const Call& call, const Sheet& sheet, const TextSink& write) {
  constexpr std::size_t kBufferBytes = 1 << 16;
  const Ruleset& rules = *sheet.rules();
  const Sources sources(call.advisor.store(), sheet.rules(), call.context);
  const auto values = sources.exactValues(stateOf(sheet));
  if (!values) throw InputError("rules", Message("error.no_table", {{"game", asGame(rules)}}));
  const std::vector<Memory> memories = memoriesOf(rules);
  std::string text = header(rules, memories);
  forEachReachable(sources.game(), stateOf(sheet), [&](const State& state) {
    for (const Cell cell : rules.cells()) text += state[cell.column].filled.has(cell.box) ? "1," : "0,";
    for (const ColumnState& column : std::span(state).first(rules.columns().size())) {
      for (const Memory& memory : memories) text.append(std::to_string(memory.read(column))) += ',';
    }
    for (std::size_t i = 0; i < rules.derived().tallies.size(); ++i)
      text.append(std::to_string(state.tallies[i])) += ',';
    text += fmt::format("{:.4f}\n", values->at(values->space().find(state)));
    if (text.size() < kBufferBytes) return;
    checkStop(call.context);
    write(text);
    text.clear();
  });
  write(text);
}

bool exportPolicy(const Call& call, const Sheet& sheet, const TextSink& write) {
  const Ruleset& rules = *sheet.rules();
  if (sheet.turnsLeft() == 0) throw InputError("sheet", Message(ErrorCode::gameOver, "error.sheet_full"));
  const Analysis analysis(call.advisor.store(), {sheet}, call.context);
  const bool tellsThrown = caresAllThrown(rules);
  std::string text =
      std::string("roll,dice,best,value,next_best,loss") + (tellsThrown ? ",all_thrown\n" : "\n");
  for (Roll roll : rollsToList(sheet)) {
    for (const Dice dice : latticeOf(rules).hands()) {
      roll.dice = dice;
      const std::vector<RankedMove> moves = analysis.advice(roll).moves;
      text += fmt::format("{},{},{},{:.4f},", rollsInTurn(sheet) - roll.rollsLeft, dice.text(),
                          moves[0].move.name(rules), moves[0].value);
      text += moves.size() > 1 ? fmt::format("{},{:.4f}", moves[1].move.name(rules), moves[1].loss) : ",";
      text += !tellsThrown ? "\n" : roll.allThrown ? ",1\n" : ",0\n";
    }
  }
  write(text);
  return analysis.advice(std::nullopt).exact;
}

}  // namespace yatz
