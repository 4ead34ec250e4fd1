// What a record's fields mean.

#include <charconv>

#include "engine/notation/ruleset_json.hpp"
#include "engine/record/format.hpp"
#include "engine/sheets/short_form.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/spans.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

void require(bool holds, const char* otherwise, std::string_view text = "") {
  if (!holds) throw InputError("record", Message(ErrorCode::badRecord, otherwise, {{"text", excerpt(text)}}));
}

std::uint64_t wholeIn(std::string_view text) {
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  require(error == std::errc() && end == text.data() + text.size(), "record.unexpected", text);
  return number;
}

/// The player whom a field is about. The field may leave out the player's name if there is only one.
RecordedPlayer& playerOf(Record& record, const FieldLine& given) {
  const bool isNamed = !given.player.text.empty() || record.players.empty();
  require(isNamed || record.players.size() == 1, "record.whose_sheet");
  return record.players[isNamed ? seatOf(record, given.player) : 0];
}

std::vector<JsonView> listIn(const JsonView& json, std::string_view key, std::size_t most) {
  const auto list = json.find(key);
  return list ? list->items(0, most) : std::vector<JsonView>();
}

std::pair<std::size_t, std::string> seatAndText(const Record& record, const JsonView& json) {
  const std::vector<JsonView> both = json.items(2, 2);
  return {both[0].whole(0, static_cast<int>(record.players.size()) - 1), both[1].text()};
}

RecordedTurn seatedTurnIn(const Record& record, const JsonView& json) {
  const auto [seat, text] = seatAndText(record, json);
  RecordedTurn turn = parseTurn(*record.rules, text);
  turn.player = seat;
  return turn;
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

void takeField(SavedMatch& saved, const FieldLine& given) {
  Record& record = saved.record;
  Margin& margin = saved.margin;
  const std::string& value = given.value;
  switch (given.field) {
    case Field::sheet: return (playerOf(record, given).start = readStartText(record.rules, value)).check();
    case Field::computer:
      require(words(value).size() == 1, "record.unexpected", value);
      playerOf(record, given).computer = value;
      return;
    case Field::date: return require(isDate(record.date = value), "record.unexpected", value);
    case Field::seed: {
      const std::size_t tail = value.ends_with(kRealDice) ? kRealDice.size() : 0;
      margin.rolling = Rolling{wholeIn(value.substr(0, value.size() - tail)), tail > 0};
      return;
    }
    case Field::seats: {
      const Json names = parseJson(value, "record");
      margin.isSeated = seatByName(record, JsonView(names, "record"));
      return;
    }
    case Field::helped:
      for (const std::string_view move : words(value)) {
        const auto parts = split(move, ".");
        playerOf(record, given).helped.emplace(wholeIn(parts[0]), parts.size() > 1 ? wholeIn(parts[1]) : 0);
      }
      return;
    case Field::history: {
      const Json json = parseJson(value, "record");
      const JsonView history(json, "record");
      if (history.require("for").json() != checksumOf(record)) return;
      margin.history = historyIn(record, history);
      // Format 1 keeps a turn here if its final dice are rolled but not yet scored, as it has no line for
      // that.
      if (const auto turn = history.find("turn")) record.turns.push_back(seatedTurnIn(record, *turn));
      return;
    }
    default: return;
  }
}

Note noteAt(const Record& record, int line, const std::string& text) {
  const auto below = std::partition_point(record.turns.begin(), record.turns.end(),
                                          [&](const RecordedTurn& turn) { return turn.line < line; });
  return {static_cast<std::size_t>(below - record.turns.begin()), text,
          below != record.turns.end() && below->line == line};
}

}  // namespace

const FieldLine* Headers::find(Field field) const {
  return firstOf(fields, [&](const FieldLine& one) { return one.field == field; });
}

int Headers::format() const {
  const FieldLine* given = find(Field::format);
  const int format = given == nullptr ? 0 : parseWhole(given->value).value_or(0);
  if (given != nullptr && (format < 1 || format > kRecordFormat))
    throw InputError("record", {atLine(given->line),
                                Message(ErrorCode::newerFormat, "error.format",
                                        {{"found", excerpt(given->value)}, {"known", kRecordFormat}})});
  return format;
}

Rules Headers::rules() const {
  const FieldLine* given = find(Field::rules);
  if (given == nullptr) return nullptr;
  return atRecordLine(given->line, [&] {
    const std::string name = nameFrom(given->value).text;
    if (name.starts_with('{')) return Ruleset::parse(name);
    if (name.find_first_of("./\\") != std::string::npos && !builtInCalled(name))
      throw InputError("record", Message(ErrorCode::badRecord, "record.rules_file",
                                         {{"file", {Value::Kind::file, excerpt(name)}}}));
    return format() == 1 ? asInFormat1(Ruleset::builtIn(name)) : Ruleset::builtIn(name);
  });
}

std::size_t seatOf(Record& record, const PlayerName& name) {
  std::vector<RecordedPlayer>& players = record.players;
  const auto isAlike = [&](auto& one) { return playerKey(one.name) == playerKey(name.text); };
  if (const auto* same = firstOf(players, [&](auto& one) { return one.name == name.text; }))
    return same - players.data();
  if (const auto* alike = firstOf(players, isAlike); alike && !name.isQuoted) return alike - players.data();
  checkName(name.text);
  if (players.size() == limits::kPlayers)
    throw InputError("record",
                     Message(ErrorCode::tooLarge, "record.too_many_players", {{"limit", limits::kPlayers}}));
  players.push_back({name.text, Sheet(record.rules)});
  return players.size() - 1;
}

bool seatByName(Record& record, const JsonView& names) {
  Record seated{record.rules, {}};
  for (const JsonView& name : names.items(1, limits::kPlayers)) seatOf(seated, {name.text(), true});
  const std::size_t listed = seated.players.size();
  std::vector<std::size_t> seats;
  for (const RecordedPlayer& player : record.players) {
    seats.push_back(seatOf(seated, {player.name, true}));
    seated.players[seats.back()] = player;
  }
  if (seated.players.size() > listed) return false;
  record.players = std::move(seated.players);
  for (RecordedTurn& turn : record.turns) turn.player = seats[turn.player];
  return true;
}

SavedMatch withHeaders(Record record, const Headers& headers) {
  Headers current = headers.format() == 1 ? migrated(headers) : headers;
  // Read the fields in the order of `Field`, whatever their order in the file. `history` needs `seats` read
  // first, and a field that names no player needs all the players known.
  sortStably(current.fields, [](const FieldLine& a, const FieldLine& b) { return a.field < b.field; });
  SavedMatch saved{std::move(record)};
  for (auto& [line, text] : current.comments) saved.margin.notes.push_back(noteAt(saved.record, line, text));
  std::set<std::pair<Field, std::string>> seen;
  for (const FieldLine& given : current.fields) {
    atRecordLine(given.line, [&] {
      const std::string_view name = kFieldNames.at(static_cast<std::size_t>(given.field));
      require(seen.emplace(given.field, given.player.text).second, "record.header_twice", name);
      takeField(saved, given);
    });
  }
  std::vector<RecordedPlayer>& players = saved.record.players;
  if (players.empty()) seatOf(saved.record, {});
  for (const RecordedTurn& turn : saved.record.turns) {
    if (players.size() > 1 && players[turn.player].name.empty())
      throw InputError("record", {atLine(turn.line), Message(ErrorCode::badRecord, "record.whose_turn")});
  }
  return saved;
}

}  // namespace yatz
