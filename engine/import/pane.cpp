// Cuts a file into portions and panes, and takes out its fields.
#include "engine/import/pane.hpp"

#include "engine/notation/ruleset_json.hpp"

namespace yatz::importer {
namespace {

/// Undoes what a spreadsheet does to a line of text: it pads it with separators, and quotes it if it holds
/// one.
std::string unpadded(Text line) {
  line = trimMarks(line, ",;\t ");
  if (line.size() < 2 || !line.starts_with('"') || !line.ends_with('"')) return std::string(line);
  std::string inside;
  for (std::size_t i = 1; i + 1 < line.size(); inside += line[i++]) {
    if (line[i] == '"' && line[++i] != '"') return std::string(line);
  }
  return inside;
}

/// Reads a field, such as `rules: yatzy`, as people type it: in any case, in French, or as two cells. Returns
/// nothing unless the line is plainly a field, since it could be a player's turn.
std::optional<FieldLine> looseFieldIn(int line, Text text, int format) {
  if (std::optional<FieldLine> exact = format > 0 ? fieldIn(line, text, format) : std::nullopt) return exact;
  const Text key = text.substr(0, std::min(text.find_first_of(" :=,;\t"), limits::kNameBytes));
  const Terms terms = termsOf(key);
  if (!terms.has("rules detail sheet computer game") && fold(key) != "format") return std::nullopt;
  const std::size_t colon = findUnquoted(text, ':');
  const bool hasColon = colon < text.size() && colon < findUnquoted(text, '{');
  const Text name = hasColon ? trim(text.substr(key.size(), colon - key.size())) : "";
  const std::string value(trimMarks(text.substr(hasColon ? colon + 1 : key.size()), " =,;\t"));
  const auto as = [&](Field field, bool isPlain) {
    const FieldLine given{line, field, nameFrom(name), value};
    return isPlain && (name.empty() || isOfPlayer(field)) ? std::optional(given) : std::nullopt;
  };
  const bool isWord = words(value).size() == 1;
  const bool isGame =
      !value.empty() && value.size() < limits::kNameBytes && builtInCalled(nameFrom(value).text);
  const bool isExact = hasColon && timesIn(words("rules regles sheet feuille"), fold(key)) > 0;
  if (terms.has("game"))
    return as(Field::rules, isGame && !is(value, "game") && !hasAny(value, "0123456789,;"));
  const bool isRules = isGame || value.starts_with('{') || (isExact && isWord && key[0] == 'r');
  if (terms.has("rules")) return as(Field::rules, isRules);
  if (terms.has("detail")) return as(Field::detail, isWord && (hasColon || is(value, "final roll")));
  if (terms.has("computer")) return as(Field::computer, hasColon && isWord && !hasDigits(value));
  if (terms.has("sheet"))
    return as(Field::sheet, isExact && (value.empty() ? !parseWhole(name) : hasAny(value, "=:{")));
  return as(Field::format, parseWhole(value).has_value());
}

/// Takes a `rules` column that names the same game on every row as the field `rules`.
void takeRulesColumn(Headers& headers, const Grid& grid) {
  for (std::size_t row = 1; row < topOf(grid).size() && !headers.find(Field::rules); ++row) {
    const std::vector<std::string>& header = grid[row - 1].cells;
    const std::size_t at = std::find(header.begin(), header.end(), "rules") - header.begin();
    const std::string name(at < header.size() ? grid[row].cell(at) : "");
    const auto agrees = [&](auto& one) { return one.cell(at).empty() || one.cell(at) == name; };
    if (!name.empty() && allOf(std::span(grid).subspan(row), agrees))
      headers.fields.push_back({grid[row].line, Field::rules, {}, name});
  }
}

}  // namespace

std::size_t commentStart(Text line) {
  std::size_t mark = std::min(findUnquoted(line, '#'), line.size());
  while (mark < line.size() && hasDigits(line.substr(mark + 1, 1)))
    mark += 1 + std::min(findUnquoted(line.substr(mark + 1), '#'), line.size() - mark - 1);
  return mark;
}

std::vector<Portion> portionsOf(Text text) {
  if (text.size() > limits::kHistoryBytes) throw InputError("record", tooLarge(limits::kHistoryBytes));
  if (std::cmp_greater(timesIn(text, '\n'), limits::kFileLines))
    refuseSize("error.too_many_lines", limits::kFileLines);
  std::vector<Portion> portions;
  Portion portion{"", 1, text.substr(0, 0), {}, {{}}};
  bool hasPlay = false;
  bool isTitled = false;
  int format = 0;
  const auto startPortion = [&](std::string name, int line, std::size_t from) {
    std::vector<Portion> ended = jsonPortionsOf(portion);
    if (ended.empty() && (hasPlay || !portion.headers.fields.empty() || !portion.name.empty()))
      ended.push_back(std::move(portion));
    append(portions, std::move(ended));
    portion = {std::move(name), line, text.substr(from, 0), {}, {{"", line}}};
    hasPlay = false, format = 0;
  };
  int number = 1;
  for (std::size_t from = 0, next = 0; from < text.size(); from = next, ++number) {
    const Text whole = text.substr(from, text.find('\n', from) - from);
    next = std::min(from + whole.size() + 1, text.size());
    const auto named = [&] { return std::string(trim(whole.substr(whole.find(' ')))); };
    if (whole.starts_with("file: ") && (format == 0 || !portion.name.empty())) {
      startPortion(named(), number + 1, next);
      continue;
    }
    const std::string line = unpadded(whole);
    const Text body = trim(Text(line).substr(0, commentStart(line)));
    std::optional<FieldLine> field = looseFieldIn(number, body, format);
    if (field && field->field <= Field::rules && portion.headers.find(field->field) && hasPlay)
      startPortion(portion.name, number, from);
    // `Game: yatzy` gives way to `rules`.
    if (field && field->field == Field::rules) {
      const bool isTitle = tokensOf(body)[0].is("game");
      if (isTitle && portion.headers.find(Field::rules)) field.reset();
      if (field && std::exchange(isTitled, isTitle))
        std::erase_if(portion.headers.fields, [](auto& one) { return one.field == Field::rules; });
    }
    if (field) portion.headers.fields.push_back(*field);
    if (field && field->field == Field::format) format = parseWhole(field->value).value_or(0);
    if (body.size() < line.size())
      portion.headers.comments.emplace_back(number, line.substr(commentStart(line)));
    portion.text = {portion.text.data(), static_cast<std::size_t>(text.data() + next - portion.text.data())};
    if (whole.starts_with("worksheet: ") && format == 0) {
      portion.panes.push_back({named(), number + 1});
      continue;
    }
    // Only notes have lines that are one cell in quotes.
    const bool isQuotedNote =
        whole.starts_with('"') && !line.starts_with('"') && hasAny(line, ":") && hasDigits(line);
    portion.panes.back().text.append(field ? "" : isQuotedNote ? Text(line) : whole) += '\n';
    hasPlay = hasPlay || (!field && !body.empty());
  }
  startPortion("", 0, 0);
  return portions;
}

void addGrids(Portion& portion) {
  for (Pane& pane : portion.panes) try {
      if (pane.json.empty()) pane.grids = gridsOf(pane.text, pane.firstLine);
      if (!pane.grids.empty()) takeRulesColumn(portion.headers, pane.grids[0]);
    } catch (const InputError& error) {
      if (error.code() == ErrorCode::tooLarge) throw;
      pane.gridFaults = faultsIn(error);
    }
}

}  // namespace yatz::importer
