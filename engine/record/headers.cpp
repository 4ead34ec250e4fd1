// What a record's fields mean.
#include <algorithm>
#include <charconv>

#include "engine/notation/ruleset_json.hpp"
#include "engine/record/format.hpp"
#include "engine/sheets/short_form.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

[[noreturn]] void refuseValue(std::string_view value) {
  throw InputError("record", Message(ErrorCode::badRecord, "record.unexpected", {{"text", excerpt(value)}}));
}

std::uint64_t wholeIn(std::string_view text) {
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size()) refuseValue(text);
  return number;
}

/// A field with no name is about the only player.
RecordedPlayer& playerOf(Record& record, const FieldLine& given) {
  if (!given.player.text.empty() || record.players.empty())
    return record.players[seatOf(record, given.player)];
  if (record.players.size() > 1)
    throw InputError("record", Message(ErrorCode::badRecord, "record.whose_sheet"));
  return record.players[0];
}

void takeField(SavedMatch& saved, const FieldLine& given) {
  Record& record = saved.record;
  Margin& margin = saved.margin;
  const std::string& value = given.value;
  switch (given.field) {
    case Field::sheet: return (playerOf(record, given).start = readStartText(record.rules, value)).check();
    case Field::computer:
      if (words(value).size() != 1) refuseValue(value);
      playerOf(record, given).computer = value;
      return;
    case Field::date:
      if (!isDate(value)) refuseValue(value);
      record.date = value;
      return;
    case Field::seed: {
      const bool isReal = value.ends_with(kRealDice);
      margin.rolling =
          Rolling{wholeIn(value.substr(0, value.size() - (isReal ? kRealDice.size() : 0))), isReal};
      return;
    }
    case Field::seats: {
      const Json names = parseJson(value, "record");
      margin.isSeated = seatByName(record, JsonView(names, "record"));
      return;
    }
    case Field::helped:
      for (const std::string_view move : words(value)) {
        const std::vector<std::string_view> numbers = split(move, ".");
        playerOf(record, given)
            .helped.emplace(wholeIn(numbers[0]), numbers.size() > 1 ? wholeIn(numbers[1]) : 0);
      }
      return;
    case Field::history: {
      const Json json = parseJson(value, "record");
      const JsonView history(json, "record");
      if (history.require("for").json() != checksumOf(record)) return;
      margin.history = historyIn(record, history);
      // Format 1 had no line for final dice that await their box.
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
  const auto found =
      std::find_if(fields.begin(), fields.end(), [&](const FieldLine& one) { return one.field == field; });
  return found == fields.end() ? nullptr : &*found;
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
    return Ruleset::builtIn(name);
  });
}

std::size_t seatOf(Record& record, const PlayerName& name) {
  std::vector<RecordedPlayer>& players = record.players;
  auto found =
      std::find_if(players.begin(), players.end(), [&](const auto& one) { return one.name == name.text; });
  if (found == players.end() && !name.isQuoted)
    found = std::find_if(players.begin(), players.end(),
                         [&](const auto& one) { return playerKey(one.name) == playerKey(name.text); });
  if (found != players.end()) return found - players.begin();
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
  // The history needs the seats, and a field with no name needs all the players.
  std::stable_sort(current.fields.begin(), current.fields.end(),
                   [](const FieldLine& a, const FieldLine& b) { return a.field < b.field; });
  SavedMatch saved{std::move(record)};
  for (const auto& [line, text] : current.comments)
    saved.margin.notes.push_back(noteAt(saved.record, line, text));
  std::set<std::pair<Field, std::string>> seen;
  for (const FieldLine& given : current.fields) {
    atRecordLine(given.line, [&] {
      if (!seen.emplace(given.field, given.player.text).second)
        throw InputError("record",
                         Message(ErrorCode::badRecord, "record.header_twice",
                                 {{"text", kFieldNames.at(static_cast<std::size_t>(given.field))}}));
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
