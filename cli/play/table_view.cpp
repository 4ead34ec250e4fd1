#include "cli/play/table_view.hpp"

#include <algorithm>

#include "cli/terminal/advice_view.hpp"
#include "cli/terminal/grid.hpp"
#include "cli/terminal/output.hpp"
#include "engine/rules/moves.hpp"
#include "engine/text/spans.hpp"
#include "engine/text/text.hpp"
#include "service/methods/levels.hpp"
#include "service/words/rule_words.hpp"

namespace yatz {

std::string drawRoll(const Words& words, const Sheet& sheet, const Roll& roll) {
  return words("play.roll", {{"roll", rollsInTurn(sheet) - roll.rollsLeft},
                             {"rolls", rollsInTurn(sheet)},
                             {"dice", bold(spaced(roll.dice))}});
}

std::string drawOffers(const Words& words, const Sheet& sheet, const Roll& roll) {
  const Ruleset& rules = *sheet.rules();
  const State state = stateOf(sheet);
  const std::vector<Move> moves = legalMoves(sheet, roll);
  const bool several = rules.columns().size() > 1;
  const auto nameOf = [&](ColumnId column) { return several ? words.column(rules, column) : ""; };
  int widest = 0;
  for (ColumnId column = 0; column < std::ssize(rules.columns()); ++column)
    widest = std::max(widest, displayWidth(nameOf(column)));

  std::string text;
  for (ColumnId column = 0; column < std::ssize(rules.columns()); ++column) {
    std::vector<std::string> offers;
    std::vector<std::string> zeros;
    bool announceable = false;
    for (const Move& move : moves) {
      if (move.kind == Move::Kind::keep || move.cell.column != column) continue;
      if (std::any_of(moves.data(), &move,
                      [&](const Move& other) { return areInterchangeable(sheet, other, move); }))
        continue;
      announceable = move.kind == Move::Kind::announce;
      if (announceable) break;
      const int points = effectOf(rules, state, move.cell, roll).filling.points;
      const std::string label = words.box(rules, move.cell.box);
      if (points != 0) offers.push_back(label + ' ' + green(std::to_string(points)));
      if (points == 0) zeros.push_back(dim(label + " 0"));
    }
    // Beside a grid that shows every open box, many zeros would only hide the rest.
    if (!several || offers.empty() || roll.rollsLeft == 0)
      offers.insert(offers.end(), zeros.begin(), zeros.end());
    if (announceable) offers.push_back(dim(words("play.may_announce")));
    if (offers.empty()) continue;
    std::string lead = "  ";
    if (several) lead += dim(nameOf(column)) + std::string(widest - displayWidth(nameOf(column)) + 2, ' ');
    text += wrapped(offers, dim(" · "), lead) + '\n';
  }
  return text;
}

std::string drawTurnHeading(const Words& words, const RecordedPlayer& player, const Sheet& sheet) {
  const Ruleset& rules = *sheet.rules();
  const auto turns = std::ssize(rules.cells());
  std::vector<std::string> parts;
  if (!player.name.empty()) parts.push_back(bold(printable(player.name)));
  if (!player.computer.empty()) parts.back() += " (" + words.of(asLevel(player.computer)) + ")";
  parts.push_back(bold(words("play.turn", {{"turn", turns - sheet.turnsLeft() + 1}, {"turns", turns}})));
  parts.push_back(
      words(sheet.knowsScore() ? "play.points" : "play.points_since", {{"count", sheet.total()}}));
  if (hasAwards(rules)) parts.push_back(words("play.match_points", {{"points", sheet.score()}}));
  if (const auto upper = upperSoFar(words, sheet)) parts.push_back(*upper);
  if (rules.spareRolls())
    parts.push_back(words(sheet.knowsSpareRolls() ? "play.spare" : "play.spare_assumed",
                          {{"count", sheet.spareRolls()}}));
  return join(parts, dim(" · "));
}

std::string drawScoring(const Words& words, const Sheet& before, const Sheet& after, Cell cell) {
  const Ruleset& rules = *after.rules();
  const int points = after.points(cell).value_or(0);
  std::string text =
      bold(points == 0 ? words("play.crossed", {{"box", asCell(rules, cell)}})
                       : words("play.scored", {{"points", points}, {"box", asCell(rules, cell)}}));
  if (const int bonus = after.upperBonus(cell.column) - before.upperBonus(cell.column); bonus > 0)
    text += ' ' + green(words("play.upper_bonus", {{"points", bonus}}));
  if (const int product = after.product(cell.column) - before.product(cell.column); product > 0)
    text += ' ' + green(words("play.product", {{"points", product}}));
  if (after.extraYahtzees() > before.extraYahtzees() && rules.extraYahtzee()->points > 0) {
    text += ' ' + green(words("play.extra_yahtzee", {{"box", asBox(rules, rules.extraYahtzee()->box)},
                                                     {"points", rules.extraYahtzee()->points}}));
  }
  if (const int awards = after.score() - before.score(); hasAwards(rules) && awards > 0)
    text += ' ' + green(words("advice.earns_awards", {{"count", awards}}));
  return text + ' ' +
         words(after.knowsScore() ? "play.total" : "play.total_since", {{"points", after.total()}});
}

std::string drawPlayHelp(const Words& words, const Ruleset& rules, bool realDice) {
  std::vector<const char*> entries{
      "play.help_keep", "play.help_roll",
      rules.columns().size() == 1 ? "play.help_score" : "play.help_score_column"};
  if (anyOf(rules.columns(), [](const Column& column) { return column.kind == ColumnKind::announced; }))
    entries.emplace_back("play.help_announce");
  if (realDice) entries.insert(entries.end(), {"play.help_dice", "play.help_final", "play.help_points"});
  entries.insert(entries.end(), {"play.help_hint", "play.help_explain", "play.help_best", "play.help_undo",
                                 "play.help_redo", "play.help_sheet", "play.help_quit"});
  Grid grid("l");
  for (const char* entry : entries) {
    const std::string line = words(entry);
    const std::vector<std::string_view> halves = split(line, "|");
    grid.add({bold(halves.front()), std::string(halves.back())});
  }
  return grid.text() + words("play.help_keys") + '\n';
}

std::string drawHint(Invocation& call, const Request& request) {
  constexpr std::size_t kMovesHinted = 3;
  const Answer result = answer(call.service(), request);
  const std::string note = caveat(call.words, request.question, result, printable(call.rulesName()));
  return drawAnswer(call.words, request, result, kMovesHinted, false) +
         (note.empty() ? "" : dim(note) + '\n');
}

}  // namespace yatz
