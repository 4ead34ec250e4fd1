// Tells the formats apart.
#include "engine/record/record.hpp"

#include <algorithm>
#include <utility>

#include "engine/notation/names.hpp"
#include "engine/notation/ruleset_json.hpp"
#include "engine/record/formats.hpp"
#include "engine/record/games.hpp"
#include "engine/record/lines.hpp"
#include "engine/record/replay.hpp"
#include "engine/sheets/sheet_text.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

/// JSON with an object on each line becomes a list of them, on the same lines.
std::string withLinesJoined(std::string text) {
  const std::vector<std::string_view> lines =
      text.starts_with('{') ? words(text, "\n") : std::vector<std::string_view>();
  const auto isObject = [](std::string_view line) { return line.starts_with('{') && line.ends_with('}'); };
  if (lines.size() < 2 || !std::all_of(lines.begin(), lines.end(), isObject)) return text;
  std::string list = "[";
  const char* copied = text.data();
  for (const std::string_view line : lines)
    list.append(std::exchange(copied, line.data() + line.size()), line.data() + line.size()).push_back(',');
  list.back() = ']';
  return list;
}

/// JSON that was pasted between the fences of Markdown, or under a `//` comment, keeps its line numbers.
std::string unfenced(const std::string& text) {
  std::string plain = text;
  for (const std::string_view line : words(text, "\n")) {
    if (line.starts_with("```") || line.starts_with("//"))
      plain.replace(line.data() - text.data(), line.size(), line.size(), ' ');
  }
  return looksLikeJson(plain) ? plain : text;
}

std::string decodedFile(std::string_view bytes) {
  if (bytes.size() > limits::kHistoryBytes) throw InputError("record", tooLarge(limits::kHistoryBytes));
  std::string text = decodeText(bytes);
  if (static_cast<std::size_t>(std::count(text.begin(), text.end(), '\n')) > limits::kFileLines)
    throw InputError("record",
                     Message(ErrorCode::tooLarge, "error.too_many_lines", {{"limit", limits::kFileLines}}));
  return withLinesJoined(text.find('{') == std::string::npos ? std::move(text) : unfenced(text));
}

Json jsonFile(std::string_view text) { return parseJson(text, "record", limits::kHistoryBytes); }

/// A card may also name its game as `game`.
Rules rulesOfJson(const Json& json, const RulesChoice& choice) {
  if (choice.overrides || !json.is_object()) return choice.rules;
  if (const auto named = JsonView(json, "record").find("rules")) return readRulesField(*named);
  for (const char* key : {"game", "ruleset", "variant"}) {
    if (Rules named = json.contains(key) && json[key].is_string()
                          ? builtInCalled(json[key].get<std::string>())
                          : nullptr)
      return named;
  }
  return choice.rules;
}

std::vector<Record> recordsIn(std::string_view text, const RulesChoice& choice) {
  if (looksLikeJson(text)) return readJsonRecords(jsonFile(text), text, choice);
  return turnTableIn(text) != TurnTableKind::none ? readCsvRecords(text, choice)
                                                  : readTextRecords(text, choice);
}

std::optional<std::vector<PaperGame>> cardIn(std::string_view text, const RulesChoice& choice) {
  if (looksLikeJson(text)) return readCard(rulesOfJson(jsonFile(text), choice), text, CardUse::review);
  const std::vector<RecordLine> lines = recordLines(text);
  const Rules rules = rulesOfLines(lines, choice);
  // `free: 3, 6, 9` gives a column's points in order, as `--sheet` takes them.
  const auto listsColumn = [&](const RecordLine& line) {
    return !line.header && columnCalled(*rules, line.name.text) &&
           line.rest.find_first_not_of("0123456789 ,;-") == std::string::npos;
  };
  if (std::none_of(lines.begin(), lines.end(), listsColumn))
    return readCard(rules, withoutHeaders(text, lines), CardUse::review);
  return std::vector{PaperGame{rules, {""}, {readSheetText(rules, withoutHeaders(text, lines))}}};
}

bool holdsTurns(std::string_view text, const RulesChoice& choice) {
  if (looksLikeJson(text)) return holdsJsonTurns(jsonFile(text));
  const TurnTableKind table = turnTableIn(text);
  return table == TurnTableKind::none ? looksLikeTextRecord(text, choice) : table != TurnTableKind::sheets;
}

template <class Game>
std::vector<WrittenGame> asWritten(std::vector<Game> games) {
  return {std::make_move_iterator(games.begin()), std::make_move_iterator(games.end())};
}

std::vector<WrittenGame> gamesIn(std::string_view text, const RulesChoice& choice) {
  if (!looksLikeJson(text) && text.find("\n{\"") != std::string_view::npos)
    throw InputError("record", Message(ErrorCode::badRecord, "record.json_start"));
  auto card = holdsTurns(text, choice) ? std::nullopt : cardIn(text, choice);
  if (!card) return asWritten(recordsIn(text, choice));
  if (card->front().sheets.empty())
    throw InputError("record", Message(ErrorCode::badRecord, "record.empty_card"));
  return asWritten(std::move(*card));
}

/// How badly the rules fit the file: the count of its slips, or more than any.
std::size_t misfit(std::string_view text, const RulesChoice& choice) try {
  std::size_t slips = 0;
  for (const WrittenGame& game : gamesIn(text, choice)) slips += slipsOf(game).size();
  return slips;
} catch (const InputError&) {
  return std::numeric_limits<std::size_t>::max();
}

/// People call one game by another's name, so a title counts only if its game fits the file no worse.
std::vector<WrittenGame> gamesByTitle(std::string_view text, const RulesChoice& choice) {
  const std::optional<GameTitle> title =
      choice.overrides || looksLikeJson(text) ? std::nullopt : gameTitleIn(text, *choice.rules);
  if (!title) return gamesIn(text, choice);
  const std::size_t slips = misfit(text, {title->rules});
  if (slips == std::numeric_limits<std::size_t>::max() || slips > misfit(text, choice))
    return gamesIn(text, choice);
  std::vector<WrittenGame> games = gamesIn(text, {title->rules});
  Reading& reading = std::visit([](auto& game) -> Reading& { return game.reading; }, games.front());
  std::erase_if(reading.skipped, [&](const Message& what) { return what.line == title->line; });
  reading.assumed.emplace_back(ErrorCode::badRecord, "record.took_title");
  return games;
}

}  // namespace

std::vector<WrittenGame> readGames(std::string_view bytes, const RulesChoice& choice) try {
  const std::string text = decodedFile(bytes);
  std::vector<WrittenGame> games = gamesByTitle(text, choice);
  if (games.size() > limits::kRecords)
    throw InputError("record",
                     Message(ErrorCode::tooLarge, "record.too_many_games", {{"limit", limits::kRecords}}));
  return games;
} catch (const InputError& error) {
  throw error.at("record");
}

std::vector<Slip> slipsOf(const WrittenGame& game) {
  const auto* record = std::get_if<Record>(&game);
  return record != nullptr ? replayAsWritten(*record).slips : std::get<PaperGame>(game).slips;
}

const Reading& readingOf(const WrittenGame& game) {
  return std::visit([](const auto& one) -> const Reading& { return one.reading; }, game);
}

Record readRecord(std::string_view bytes, const RulesChoice& choice) try {
  std::vector<Record> records = recordsIn(decodedFile(bytes), choice);
  if (records.size() > 1)
    throw InputError("record",
                     Message(ErrorCode::badRecord, "record.several_games", {{"count", records.size()}}));
  refuseAny("record", records.front().slips);
  return std::move(records.front());
} catch (const InputError& error) {
  throw error.at("record");
}

Rules rulesOfRecord(std::string_view bytes, const RulesChoice& choice) {
  const std::string text = decodedFile(bytes);
  if (looksLikeJson(text)) return rulesOfJson(jsonFile(text), choice);
  return rulesOfLines(sectionsOf(recordLines(text)).front(), choice);
}

std::optional<Message> overriddenRules(std::string_view bytes, const RulesChoice& choice) try {
  const Rules named = choice.overrides ? rulesOfRecord(bytes, {choice.rules}) : choice.rules;
  if (named->derived().meaning == choice.rules->derived().meaning) return std::nullopt;
  return Message("record.took_rules", {{"game", asGame(*named)}});
} catch (const InputError&) {
  return std::nullopt;  // as when it names the file that was given
}

bool isRecord(std::string_view bytes, const RulesChoice& choice) {
  return holdsTurns(decodedFile(bytes), choice);
}

Sheet readSheetFile(std::string_view text, const RulesChoice& choice, SheetNotes& notes) try {
  if (looksLikeJson(text)) return readAnySheet(rulesOfJson(jsonFile(text), choice), text, notes);
  std::vector<RecordLine> lines = recordLines(text);
  std::erase_if(lines, [](const RecordLine& line) { return line.header > RecordHeader::rules; });
  return readAnySheet(rulesOfLines(lines, choice), withoutHeaders(text, lines), notes);
} catch (const InputError& error) {
  throw error.at("sheet");
}

}  // namespace yatz
