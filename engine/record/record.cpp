// Tells the formats apart.
#include "engine/record/record.hpp"

#include <algorithm>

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

std::string decodedFile(std::string_view bytes) {
  if (bytes.size() > limits::kHistoryBytes)
    throw InputError("record", Message("error.too_large", limits::kHistoryBytes));
  std::string text = decodeText(bytes);
  if (static_cast<std::size_t>(std::count(text.begin(), text.end(), '\n')) > limits::kFileLines)
    throw InputError("record", Message("error.too_many_lines", limits::kFileLines));
  return text;
}

Json jsonFile(std::string_view text) { return parseJson(text, "record", limits::kHistoryBytes); }

/// A card may also name its game as `game`.
Rules rulesOfJson(const Json& json, const RulesChoice& choice) {
  if (choice.overrides || !json.is_object()) return choice.rules;
  if (const auto named = JsonView(json, "record").find("rules")) return readRulesField(*named);
  for (const char* key : {"game", "ruleset", "variant"}) {
    if (const Rules named = json.contains(key) && json[key].is_string()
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
  return readCard(rulesOfLines(lines, choice), withoutHeaders(text, lines), CardUse::review);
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
  auto card = holdsTurns(text, choice) ? std::nullopt : cardIn(text, choice);
  if (!card) return asWritten(recordsIn(text, choice));
  if (card->front().sheets.empty()) throw InputError("record", Message("record.empty_card"));
  return asWritten(std::move(*card));
}

}  // namespace

std::vector<WrittenGame> readGames(std::string_view bytes, const RulesChoice& choice) try {
  const std::string text = decodedFile(bytes);
  std::vector<WrittenGame> games = gamesIn(text, choice);
  if (games.size() > limits::kRecords)
    throw InputError("record", Message("record.too_many_games", limits::kRecords));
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
  if (records.size() > 1) throw InputError("record", Message("record.several_games", records.size()));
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
  return Message("record.took_rules", excerpt(named->name()));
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
