#include "service/methods/table_export.hpp"

#include <fmt/format.h>

#include "engine/text/text.hpp"
#include "solver/advice/analysis.hpp"
#include "solver/source/sources.hpp"
#include "solver/sweep/reachable.hpp"

namespace yatz {
namespace {

std::string header(const Ruleset& rules) {
  std::vector<std::string> names;
  for (const Cell cell : rules.cells()) names.push_back(rules.cellName(cell));
  for (const Column& column : rules.columns()) {
    const std::string prefix = rules.columns().size() == 1 ? "" : column.id + ".";
    names.push_back(prefix + "upper");
    if (rules.extraYahtzee()) names.push_back(prefix + "extra_yahtzee");
    if (rules.orderedPair()) names.push_back(prefix + "pair");
  }
  return join(names, ",") + ",value\n";
}

}  // namespace

void exportValues(const Call& call, const Sheet& sheet, const TextSink& write) {
  constexpr std::size_t kBufferBytes = 1 << 16;
  const Ruleset& rules = *sheet.rules();
  const Sources sources(call.advisor.store(), sheet.rules(), call.context);
  const auto values = sources.exactValues(stateOf(sheet));
  if (!values) throw InputError("rules", Message("error.no_table", rules.name()));
  std::string text = header(rules);
  forEachReachable(sources.game(), stateOf(sheet), [&](const State& state) {
    const auto out = std::back_inserter(text);
    for (const Cell cell : rules.cells()) text += state[cell.column].filled.has(cell.box) ? "1," : "0,";
    for (const ColumnState& column : std::span(state).first(rules.columns().size())) {
      fmt::format_to(out, "{},", column.upper);
      if (rules.extraYahtzee()) fmt::format_to(out, "{},", column.extras);
      if (rules.orderedPair()) fmt::format_to(out, "{},", column.pair);
    }
    fmt::format_to(out, "{:.4f}\n", values->at(values->space().find(state)));
    if (text.size() < kBufferBytes) return;
    checkStop(call.context);
    write(text);
    text.clear();
  });
  write(text);
}

bool exportPolicy(const Call& call, const Sheet& sheet, const TextSink& write) {
  const Ruleset& rules = *sheet.rules();
  if (sheet.turnsLeft() == 0) throw InputError("sheet", Message("error.sheet_full"));
  const Analysis analysis(call.advisor.store(), {sheet}, call.context);
  std::string text = "roll,dice,best,value,next_best,loss\n";
  const int rolls = mayReroll(rules, stateOf(sheet)) ? rules.rolls() : 1;
  for (int roll = 1; roll <= rolls; ++roll) {
    for (const Dice dice : hands(rules.dice())) {
      const std::vector<RankedMove> moves = analysis.advice(Roll{dice, rules.rolls() - roll}).moves;
      text += fmt::format("{},{},{},{:.4f},", roll, dice.text(), moves[0].move.name(rules), moves[0].value);
      text += moves.size() > 1 ? fmt::format("{},{:.4f}\n", moves[1].move.name(rules), moves[1].loss) : ",\n";
    }
  }
  write(text);
  return analysis.advice(std::nullopt).exact;
}

}  // namespace yatz
