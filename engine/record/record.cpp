#include "engine/record/record.hpp"

#include "engine/notation/ruleset_json.hpp"
#include "engine/notation/sheet_text.hpp"
#include "engine/record/formats.hpp"
#include "engine/record/lines.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"

namespace yatz {

Record readRecord(std::string_view bytes, const RulesChoice& choice) {
  if (bytes.size() > limits::kInputBytes)
    throw InputError("record", Message("error.too_large", limits::kInputBytes));
  try {
    const std::string text = decodeText(bytes);
    if (looksLikeJson(text)) return readJsonRecord(text, choice);
    return looksLikeCsvRecord(text) ? readCsvRecord(text, choice) : readTextRecord(text, choice);
  } catch (const InputError& error) {
    throw error.at("record");
  }
}

Rules rulesOfRecord(std::string_view bytes, const RulesChoice& choice) {
  const std::string text = decodeText(bytes);
  if (!looksLikeJson(text)) return rulesOfLines(recordLines(text), choice);
  const Json json = parseJson(text, "record");
  const auto named = choice.overrides ? std::nullopt : JsonView(json, "record").find("rules");
  return named ? readRulesField(*named) : choice.rules;
}

bool isRecord(std::string_view bytes) {
  const std::string text = decodeText(bytes);
  if (looksLikeJson(text)) return text.find("\"turns\"") != std::string::npos || trim(text).starts_with('[');
  return looksLikeCsvRecord(text) || looksLikeTextRecord(text);
}

Sheet readSheetFile(std::string_view text, const RulesChoice& choice, std::vector<Message>& skipped) try {
  if (looksLikeJson(text)) return readSheetText(choice.rules, text);
  std::vector<RecordLine> lines = recordLines(text);
  std::erase_if(lines, [](const RecordLine& line) { return line.header > RecordHeader::rules; });
  return readSheetText(rulesOfLines(lines, choice), withoutHeaders(text, lines), &skipped);
} catch (const InputError& error) {
  throw error.at("sheet");
}

}  // namespace yatz
