// Reads and writes the fields that several methods share. A reader can throw InputError even for a request
// that has passed the schema.
#pragma once

#include "engine/import/import.hpp"
#include "engine/sheets/short_form.hpp"
#include "engine/text/json.hpp"
#include "service/methods/call.hpp"
#include "service/report/document_html.hpp"

namespace yatz {

/// The game in the request's `rules`, or `call.rules` if it has none. The field is never read as a file's
/// path.
Rules readRules(const Call& call, const JsonView& request);
/// The request's `record`: a file's text, or a JSON record as it is.
std::string recordText(const JsonView& request);
/// As with --rules, the request's own `rules` override a record's.
ImportOptions readImportOptions(const Call& call, const JsonView& request);
/// The request's `seed`, or else a fresh one.
std::uint64_t readSeed(const JsonView& request);
/// The request's `date`, or an empty string.
std::string readDate(const JsonView& request);
Language readLanguage(const JsonView& field);
bool readFlag(const JsonView& request, std::string_view key);

Dice readDice(const Cup& cup, const JsonView& field);
/// Writes the kept dice under `key`. Some games have one odd die, with other numbers on it: if it is kept, it
/// goes under `KEY_odd`.
void addKeep(Json& json, const std::string& key, Dice kept);
/// The request's `dice`, with its `roll` or `rolls_left`, in a turn of so many rolls.
std::optional<Roll> readRoll(const Cup& cup, const JsonView& request, int rolls, int mostLeft);

/// A move's name, and its parts as fields, so that no client has to parse the name. For `Reader::screen`, it
/// also has the move in words, ready to show.
inline Json moveJson(const Words& words, const Ruleset& rules, const Move& move, int points) {
  Json json{{"move", move.name(rules)}};
  move.kind == Move::Kind::keep ? addKeep(json, "keep", move.kept)
                                : void(json["box"] = rules.cellName(move.cell));
  if (move.kind == Move::Kind::score) json["points"] = points;
  if (words.reader() == Reader::screen) {
    json["phrase"] = words.phrase(rules, move, points);
    json["instruction"] = words.of(asInstruction(rules, move, points));
  }
  return json;
}

inline Json moveJson(const Words& words, const Ruleset& rules, const RankedMove& ranked) {
  Json json = moveJson(words, rules, ranked.move, ranked.points);
  json.update({{"value", ranked.value}, {"loss", ranked.loss}});
  return json;
}

/// A method's answer in two forms: JSON for programs, and a document for people.
struct Lesson {  // NOLINT(bugprone-exception-escape): a null Json can't throw
  Json json;
  Document document;
};

/// The lesson's JSON, with its document as a web page if the request sets `html`. If `call.lesson` is set,
/// the lesson is left there instead, for the command line to draw, and the reply is empty.
inline std::string lessonReply(const Call& call, const JsonView& request, Lesson lesson) {
  if (call.lesson != nullptr) return *call.lesson = std::move(lesson), "";
  if (readFlag(request, "html")) lesson.json.update(pageJson(call.words, lesson.document));
  return dumpJson(lesson.json);
}

}  // namespace yatz
