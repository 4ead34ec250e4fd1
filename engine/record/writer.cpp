// Records as the program saves them.
#include <algorithm>

#include "engine/notation/ruleset_json.hpp"
#include "engine/record/format.hpp"
#include "engine/sheets/short_form.hpp"
#include "engine/text/spans.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

/// What a terminal or an editor would hide or change is escaped.
std::string visibleJson(const Json& json) {
  const std::string plain = exactJson(json);
  return printable(plain) == tidyText(plain) ? plain : asciiJson(json);
}

/// The name, in quotes if the parser would otherwise misread it.
std::string writtenName(const Record& record, const std::string& name) {
  const auto isPlain = [](unsigned char c) {
    return c >= 0x80 || std::isalnum(c) != 0 || c == ' ' || c == '-' || c == '\'';
  };
  const auto isNamesake = [&](auto& other) { return playerKey(other.name) == playerKey(name); };
  const bool needsQuotes = name != trim(name) || printable(name) != name || tidyText(name) != name ||
                           !allOf(name, isPlain) || fieldIn(0, name + ':', kRecordFormat) ||
                           std::count_if(record.players.begin(), record.players.end(), isNamesake) > 1;
  return needsQuotes ? visibleJson(name) : name;
}

std::string fieldText(Field field, const std::string& value, const std::string& name = "") {
  return std::string(kFieldNames.at(static_cast<std::size_t>(field))) + (name.empty() ? "" : " ") + name +
         ':' + (value.empty() ? "" : " ") + value + '\n';
}

std::string headText(const Record& record, const Margin& margin, const std::vector<std::string>& names) {
  const Ruleset& rules = *record.rules;
  std::string text = fieldText(Field::format, std::to_string(kRecordFormat)) +
                     fieldText(Field::rules, isBuiltIn(rules) ? rules.name() : dumpJson(rulesetJson(rules)));
  if (!record.date.empty()) text += fieldText(Field::date, record.date);
  if (margin.rolling)
    text += fieldText(Field::seed,
                      std::to_string(margin.rolling->seed).append(margin.rolling->realDice ? kRealDice : ""));
  Json seats = Json::array();
  for (const RecordedPlayer& player : record.players) seats.push_back(player.name);
  if (margin.isSeated) text += fieldText(Field::seats, visibleJson(seats));
  for (std::size_t seat = 0; seat < names.size(); ++seat) {
    const RecordedPlayer& player = record.players[seat];
    const std::string sheet = startText(player.start);
    // With no `seats` field, a player who has had no turn needs a `sheet` line to appear in the record.
    const bool isKnown = margin.isSeated || names[seat].empty() ||
                         anyOf(record.turns, [&](const RecordedTurn& turn) { return turn.player == seat; });
    if (!sheet.empty() || !isKnown) text += fieldText(Field::sheet, sheet, names[seat]);
    if (!player.computer.empty()) text += fieldText(Field::computer, player.computer, names[seat]);
  }
  return text;
}

Json editJson(const Ruleset& rules, const Edit& edit) {
  Json json{{"at", edit.at}, {"count", edit.count}};
  for (const RecordedTurn& turn : edit.turns)
    json["turns"].push_back(Json::array({turn.player, turnText(rules, turn)}));
  for (const auto& [seat, sheet] : edit.starts)
    json["starts"].push_back(Json::array({seat, startText(sheet)}));
  return json;
}

Json correctionJson(const Ruleset& rules, const Correction& correction) {
  Json json = editJson(rules, correction.back);
  json["steps"] = correction.acts;
  return json;
}

Json historyJson(const Ruleset& rules, const UndoHistory& history) {
  Json json = Json::object();
  for (const Correction& correction : history.corrections)
    json["corrections"].push_back(correctionJson(rules, correction));
  for (const Undone& undone : history.undone) {
    json["undone"].push_back(editJson(rules, undone.forward));
    if (undone.correction) json["undone"].back()["correction"] = correctionJson(rules, *undone.correction);
  }
  return json;
}

/// These fields grow during a game. They go last, so that the turns keep their line numbers.
std::string footText(const Record& record, const Margin& margin, const std::vector<std::string>& names) {
  std::string text;
  for (std::size_t seat = 0; seat < names.size(); ++seat) {
    std::vector<std::string> moves;
    for (const auto& [turn, roll] : record.players[seat].helped)
      moves.push_back(std::to_string(turn) + (roll == 0 ? "" : '.' + std::to_string(roll)));
    if (!moves.empty()) text += fieldText(Field::helped, join(moves, " "), names[seat]);
  }
  Json history = historyJson(*record.rules, margin.history);
  if (history.empty()) return text;
  history["for"] = checksumOf(record);
  return text + fieldText(Field::history, exactJson(history));
}

}  // namespace

std::uint32_t checksumOf(const Record& record) {
  std::uint32_t hash = 2166136261;  // FNV-1a
  for (const RecordedTurn& turn : record.turns) {
    for (const unsigned char byte : record.players[turn.player].name + turnText(*record.rules, turn))
      hash = (hash ^ byte) * 16777619;
  }
  return hash;
}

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

std::string writeRecord(const Record& record, const Margin& margin) {
  std::vector<std::string> names;
  names.reserve(record.players.size());
  for (const RecordedPlayer& player : record.players) names.push_back(writtenName(record, player.name));
  std::string text = headText(record, margin, names);
  auto note = margin.notes.begin();
  for (std::size_t i = 0; i < record.turns.size(); ++i) {
    const auto isHere = [&] { return note != margin.notes.end() && note->turns <= i; };
    for (; isHere() && !note->isInline; ++note) text += note->text + '\n';
    const std::string& name = names.at(record.turns[i].player);
    text += (name.empty() ? "" : name + ": ") + turnText(*record.rules, record.turns[i]);
    if (isHere()) text += ' ' + note++->text;
    text += '\n';
  }
  for (; note != margin.notes.end(); ++note) text += note->text + '\n';
  return text + footText(record, margin, names);
}

}  // namespace yatz
