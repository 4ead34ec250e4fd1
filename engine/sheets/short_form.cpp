#include "engine/sheets/short_form.hpp"

namespace yatz {
namespace {

std::vector<Cell> readOpen(const Ruleset& rules, const JsonView& field) {
  if (field.json().is_string())
    return field.reading([&] { return readCells(rules, field.text(kLongestText)); });
  std::vector<Cell> cells;
  for (const JsonView& item : field.items(0, rules.cells().size())) cells.push_back(readCell(rules, item));
  return cells;
}

}  // namespace

Cell readCell(const Ruleset& rules, const JsonView& field) {
  const std::string name = field.text(kLongestText);
  return field.reading([&] { return rules.cell(name); });
}

Sheet readSheet(const Rules& rules, const JsonView& request) {
  const auto filled = request.find("sheet");
  SheetNotes notes;
  Sheet sheet = filled ? readSheetJson(rules, filled->json(), &notes) : Sheet(rules);
  SheetOutline outline;
  const auto opponents = request.find("opponents");
  outline.needsScore = request.find("target") || (opponents && !opponents->json().empty());
  if (const auto open = request.find("open")) outline.open = readOpen(*rules, *open);
  if (const auto upper = request.find("upper")) outline.upper = upper->whole(0, limits::kPoints);
  if (const auto score = request.find("score")) outline.score = score->whole(-limits::kScore, limits::kScore);
  outline = withUnscored(outline, sheet, notes.unscored);
  return outline.open || outline.upper || outline.score ? sheet.outlined(outline) : sheet;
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
  return json.contains("open") && json["open"].is_array() ? readSheet(rules, JsonView(json))
                                                          : readSheetText(rules, text);
}

}  // namespace yatz
