// The undo history as JSON.
#include "engine/record/format.hpp"
#include "engine/sheets/short_form.hpp"
#include "engine/text/limits.hpp"

namespace yatz {
namespace {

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
  json["steps"] = correction.steps;
  return json;
}

std::vector<JsonView> listIn(const JsonView& json, std::string_view key, std::size_t most) {
  const auto list = json.find(key);
  return list ? list->items(0, most) : std::vector<JsonView>();
}

std::pair<std::size_t, std::string> seatAndText(const Record& record, const JsonView& json) {
  const std::vector<JsonView> both = json.items(2, 2);
  return {both[0].whole(0, static_cast<int>(record.players.size()) - 1), both[1].text()};
}

Edit editIn(const Record& record, const JsonView& json) {
  Edit edit{static_cast<std::size_t>(json.require("at").whole(0, limits::kTurns)),
            static_cast<std::size_t>(json.require("count").whole(0, limits::kTurns))};
  for (const JsonView& turn : listIn(json, "turns", limits::kTurns))
    edit.turns.push_back(seatedTurnIn(record, turn));
  for (const JsonView& start : listIn(json, "starts", limits::kPlayers)) {
    const auto [seat, text] = seatAndText(record, start);
    edit.starts.emplace_back(seat, readStartText(record.rules, text));
  }
  return edit;
}

Correction correctionIn(const Record& record, const JsonView& json) {
  return {editIn(record, json), json.require("steps").whole(0, limits::kScore)};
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

UndoHistory historyIn(const Record& record, const JsonView& json) {
  UndoHistory history;
  for (const JsonView& item : listIn(json, "corrections", UndoHistory::kDepth))
    history.corrections.push_back(correctionIn(record, item));
  for (const JsonView& item : listIn(json, "undone", UndoHistory::kDepth)) {
    const auto correction = item.find("correction");
    history.undone.push_back(
        {editIn(record, item), correction ? std::optional(correctionIn(record, *correction)) : std::nullopt});
  }
  return history;
}

RecordedTurn seatedTurnIn(const Record& record, const JsonView& json) {
  const auto [seat, text] = seatAndText(record, json);
  RecordedTurn turn = parseTurn(*record.rules, text);
  turn.player = seat;
  return turn;
}

}  // namespace yatz
