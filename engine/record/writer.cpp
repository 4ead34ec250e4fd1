// Records as the program saves them.
#include <algorithm>

#include "engine/notation/ruleset_json.hpp"
#include "engine/record/lines.hpp"
#include "engine/sheets/short_form.hpp"

namespace yatz {
namespace {

std::string writtenName(const Record& record, const std::string& name) {
  const auto alike =
      std::count_if(record.players.begin(), record.players.end(),
                    [&](const RecordedPlayer& other) { return playerKey(other.name) == playerKey(name); });
  if (name.empty()) return name;
  if (alike == 1 && !needsQuotes(name)) return name;
  // All in ASCII, so that no control character reaches a terminal that shows the file.
  return Json(name).dump(-1, ' ', true, Json::error_handler_t::replace);
}

}  // namespace

std::string turnText(const Ruleset& rules, const RecordedTurn& turn) {
  std::string text;
  const auto add = [&](const std::string& piece) { text += (text.empty() ? "" : " ") + piece; };
  const std::string announcement = turn.announced ? Move::announcing(*turn.announced).name(rules) : "";
  for (const RecordedRoll& roll : turn.rolls) {
    if (!text.empty()) text += ',';
    add(roll.dice.text());
    if (turn.announced && &roll == turn.rolls.data()) add(announcement);
    if (roll.kept) add(Move::keeping(*roll.kept).name(rules));
  }
  if (turn.announced && turn.rolls.empty()) add(announcement);
  if (turn.finalDice) {
    if (!text.empty()) text += ',';
    add("... " + turn.finalDice->text());
  }
  if (turn.box) add(Move::scoring(*turn.box).name(rules));
  if (turn.box && turn.points) add(std::to_string(*turn.points));
  if (turn.box && turn.extraPoints.value_or(0) != 0) add("+" + std::to_string(*turn.extraPoints));
  if (turn.box && turn.spare) add("spare " + std::to_string(*turn.spare));
  return text;
}

std::string writeRecord(const Record& record) {
  const Ruleset& rules = *record.rules;
  std::string text = "format: 1\nrules: " + (isBuiltIn(rules) ? rules.name() : dumpJson(rulesetJson(rules))) +
                     "\ndetail: rolls\n";
  // These go last, so that the turns keep their line numbers.
  std::string comments = record.date.empty() ? "" : "# date: " + record.date + '\n';
  std::vector<std::string> names;
  for (std::size_t i = 0; i < record.players.size(); ++i) {
    const RecordedPlayer& player = record.players[i];
    const std::string name = names.emplace_back(writtenName(record, player.name));
    const std::string whose = name.empty() ? ":" : " " + name + ":";
    const std::string sheet = startText(player.start);
    // An empty sheet is how a player who has not yet played keeps a seat.
    const bool hasPlayed = std::any_of(
        record.turns.begin(), record.turns.end(),
        [&](const RecordedTurn& turn) { return turn.player == i && (turn.box || !turn.rolls.empty()); });
    if (!sheet.empty() || (!hasPlayed && !name.empty()))
      text += "sheet" + whose + (sheet.empty() ? "" : " ") + sheet + '\n';
    if (!player.computer.empty()) text += "computer" + whose + " " + player.computer + '\n';
    if (player.helped.empty()) continue;
    comments += "# helped" + whose;
    for (const auto& [turn, roll] : player.helped)
      comments += ' ' + std::to_string(turn) + (roll == 0 ? "" : '.' + std::to_string(roll));
    comments += '\n';
  }
  for (const RecordedTurn& turn : record.turns) {
    const std::string& name = names.at(turn.player);
    if (turn.box || !turn.rolls.empty())
      text += (name.empty() ? "" : name + ": ") + turnText(rules, turn) + '\n';
  }
  return text + comments;
}

}  // namespace yatz
