#include "service/methods/match.hpp"

#include "engine/rules/moves.hpp"
#include "engine/rules/turn_rules.hpp"
#include "engine/sheets/sheet_text.hpp"
#include "service/methods/fields.hpp"
#include "service/methods/methods.hpp"

namespace yatz {
namespace {

Json cellOrNull(const Ruleset& rules, const std::optional<Cell>& cell) {
  return cell ? Json(rules.cellName(*cell)) : Json();
}

Json diceOrNull(const std::optional<Dice>& dice) { return dice ? Json(dice->faces()) : Json(); }

/// The boxes in which an extra Yahtzee may be written, and whether each has one.
Json extrasView(const Match& match, std::size_t seat) {
  const Ruleset& rules = match.rules();
  Json extras = Json::object();
  if (extraYahtzeeEarns(rules, stateOf(match.sheets()[seat]))) {
    for (const Cell cell : rules.cells()) {
      if (cell.box != rules.extraYahtzee()->box) extras[rules.cellName(cell)] = false;
    }
  }
  for (const ReplayedTurn& played : match.replayed().turns) {
    const RecordedTurn& turn = played.turn;
    if (turn.player == seat && turn.box && turn.extraPoints > 0) extras[rules.cellName(*turn.box)] = true;
  }
  return extras;
}

Json playerView(const Match& match, std::size_t seat) {
  const RecordedPlayer& player = match.record().players[seat];
  const Sheet& sheet = match.sheets()[seat];
  const Ruleset& rules = *sheet.rules();
  const State state = stateOf(sheet);
  Json open = Json::array();
  for (const Cell cell : rules.cells()) {
    if (offeredBoxes(rules, state, cell.column).has(cell.box)) open.push_back(rules.cellName(cell));
  }
  Json json{{"name", player.name},
            {"computer", player.computer.empty()       ? Json()
                         : parseWhole(player.computer) ? Json(*parseWhole(player.computer))
                                                       : Json(player.computer)},
            {"sheet", sheetJson(sheet)},
            {"turns_left", sheet.turnsLeft()},
            {"open", open},
            {"earns_extra", extraYahtzeeEarns(rules, state)},
            {"extras", extrasView(match, seat)}};
  if (rules.spareRolls()) json["most_spare"] = mostSpare(sheet);
  json.update(sheetTotals(sheet));
  return json;
}

Json turnView(const Match& match, const Words& words) {
  const Ruleset& rules = match.rules();
  const RecordedTurn turn = match.turn();
  const std::optional<Roll> roll = match.roll();
  Json moves = Json::array();
  for (const auto& [move, points, earlier] : match.offers()) {
    moves.push_back(moveJson(words, rules, move, points));
    if (!earlier.empty()) moves.back()["earlier_points"] = earlier;
  }
  Json opponents = Json::array();
  for (const Sheet& sheet : match.opponents()) opponents.push_back(sheetJson(sheet));
  // Between a keep and its roll there is nothing to ask; nor for final dice that can only have been
  // announced.
  const bool asks = roll ? !turn.finalDice || roll->rollsLeft == 0 : turn.rolls.empty();
  Json json{{"seat", match.seat()},
            {"number", std::ssize(rules.cells()) - match.sheet().turnsLeft() + 1},
            {"rolls", rollsInTurn(match.sheet())},
            {"roll_counts", rules.spareRolls() || !rules.derived().byRoll.empty()},
            {"rolls_made", turn.rolls.size()},
            {"dice", diceOrNull(turn.lastDice())},
            {"final", turn.finalDice.has_value()},
            {"announced", cellOrNull(rules, turn.announced)},
            {"moves", moves},
            {"request", asks ? requestJson(match.sheet(), roll) : Json()},
            {"opponents", opponents}};
  addKeep(json, "kept", match.kept());
  return json;
}

Json lastTurnView(const Match& match) {
  const auto& turns = match.replayed().turns;
  const auto last = std::find_if(turns.rbegin(), turns.rend(),
                                 [](const ReplayedTurn& one) { return one.turn.box.has_value(); });
  if (last == turns.rend()) return {};
  const RecordedTurn& turn = last->turn;
  const auto previous = std::find_if(last + 1, turns.rend(),
                                     [&](const ReplayedTurn& one) { return one.turn.player == turn.player; });
  const Sheet& before =
      previous != turns.rend() ? previous->after : match.record().players[turn.player].start;
  const ColumnId column = turn.box->column;
  return {{"seat", turn.player},
          {"box", cellOrNull(match.rules(), turn.box)},
          {"points", turn.points.value_or(0)},
          {"extra", turn.extraPoints.value_or(0)},
          {"bonus", last->after.upperBonus(column) - before.upperBonus(column)},
          {"dice", diceOrNull(turn.lastDice())}};
}

}  // namespace

Json matchView(const Match& match, const Words& words) {
  const std::vector<Sheet>& sheets = match.sheets();
  int best = sheets.front().score();
  for (const Sheet& sheet : sheets) best = std::max(best, sheet.score());
  const std::optional<std::size_t> served = servedWinner(match.record());
  Json players = Json::array();
  Json winners = Json::array();
  std::ptrdiff_t turnsPlayed = 0;
  for (std::size_t seat = 0; seat < sheets.size(); ++seat) {
    players.push_back(playerView(match, seat));
    turnsPlayed += std::ssize(match.rules().cells()) - sheets[seat].turnsLeft();
    if (served ? seat == *served : match.finished() && sheets[seat].score() == best) winners.push_back(seat);
  }
  Json slips = Json::array();
  for (const Slip& slip : match.replayed().slips)
    slips.push_back({{"seat", slip.player}, {"message", words.sentences(slip.reason)}});
  const std::string& date = match.record().date;
  Json json{{"record", match.text()},      {"rules", rulesField(match.rules())},
            {"players", players},          {"finished", match.finished()},
            {"winners", winners},          {"turn", match.finished() ? Json() : turnView(match, words)},
            {"last", lastTurnView(match)}, {"can_undo", match.canUndo()},
            {"can_redo", match.canRedo()}, {"slips", slips},
            {"turns_played", turnsPlayed}, {"date", date.empty() ? Json() : Json(date)}};
  if (served) json["served"] = diceOrNull(match.record().turns.back().lastDice());
  return json;
}

}  // namespace yatz
