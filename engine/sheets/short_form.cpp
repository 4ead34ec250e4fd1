#include "engine/sheets/short_form.hpp"

#include "engine/text/schema.hpp"

namespace yatz {

Cell readCell(const Ruleset& rules, const JsonView& field) {
  return field.reading([&] { return rules.cell(field.text()); });
}

Sheet readSheet(const Rules& rules, const JsonView& request, SheetReader read) {
  const auto filled = request.find("sheet");
  SheetNotes notes;
  Sheet sheet = filled ? readSheetJson(rules, filled->json(), read, &notes) : Sheet(rules);
  SheetOutline outline;
  const auto opponents = request.find("opponents");
  outline.needsScore = request.find("target") || (opponents && !opponents->json().empty());
  if (const auto open = request.find("open"); open && open->json().is_string()) {
    outline.open = open->reading([&] { return readCells(*rules, open->text()); });
  } else if (open) {
    outline.open.emplace();
    for (const JsonView& item : request.list("open")) outline.open->push_back(readCell(*rules, item));
  }
  outline.upper = request.get<int>("upper");
  outline.score = request.get<int>("score");
  outline = withUnscored(outline, sheet, notes.unscored);
  return outline.open || outline.upper || outline.score ? sheet.outlined(outline) : sheet;
}

Sheet readOutline(const Rules& rules, const JsonView& outline) {
  static const Schema kSchema("outline");
  kSchema.check(outline);
  return outline.reading([&] { return readSheet(rules, JsonView(outline.json())); });
}

Json shortForm(const Sheet& sheet) {
  Json json{{"sheet", sheetJson(sheet)}};
  const SheetOutline outline = sheet.outline();
  if (!outline.open) return json;
  json["open"] = Json::array();
  for (const Cell cell : *outline.open) json["open"].push_back(sheet.rules()->cellName(cell));
  if (outline.upper) json["upper"] = *outline.upper;
  if (outline.score) json["score"] = *outline.score;
  return json;
}

std::string startText(const Sheet& sheet) {
  return sheet.outline().open ? dumpJson(shortForm(sheet)) : sheetText(sheet);
}

Sheet readStartText(const Rules& rules, std::string_view text) {
  const Json json = text.starts_with('{') ? parseJson(text, "sheet") : Json();
  return json.contains("open") && json["open"].is_array() ? readOutline(rules, JsonView(json, "sheet"))
                                                          : readSheetText(rules, text);
}

}  // namespace yatz
