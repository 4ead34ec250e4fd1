#include "engine/import/page.hpp"

#include <algorithm>

#include "engine/import/tokens.hpp"
#include "engine/notation/ruleset_json.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"

namespace yatz::importer {
namespace {

/// A spreadsheet pads a line with separators, and quotes one that holds its separator.
std::string_view unpadded(std::string_view line, std::string& unquoted) {
  line = trimMarks(line, ",;\t ");
  if (line.size() < 2 || !line.starts_with('"') || !line.ends_with('"')) return line;
  unquoted.clear();
  for (std::size_t i = 1; i + 1 < line.size(); ++i) {
    if (line[i] == '"' && line[++i] != '"') return line;
    unquoted += line[i];
  }
  return unquoted;
}

/// A field as people type it: in any case, in French, or as two cells. It must be plain that it is no turn.
std::optional<FieldLine> looseFieldIn(int line, std::string_view text, int format) {
  if (std::optional<FieldLine> exact = format > 0 ? fieldIn(line, text, format) : std::nullopt) return exact;
  const std::string_view key = text.substr(0, std::min(text.find_first_of(" :=,;\t"), limits::kNameBytes));
  const Terms terms = termsOf(key);
  if (!terms.has(Term::rules, Term::detail, Term::sheet, Term::computer, Term::game) && fold(key) != "format") return std::nullopt;
  const std::size_t colon = findUnquoted(text, ':');
  const bool hasColon = colon != std::string_view::npos && colon < text.find('{');
  const std::string_view name = hasColon ? trim(text.substr(key.size(), colon - key.size())) : "";
  const std::string value(trimMarks(text.substr(hasColon ? colon + 1 : key.size()), " =,;\t"));
  const auto as = [&](Field field, bool isPlain) {
    return isPlain && (name.empty() || isOfPlayer(field)) ? std::optional(FieldLine{line, field, nameFrom(name), value}) : std::nullopt;
  };
  const bool isOneWord = words(value).size() == 1;
  if (terms.has(Term::game)) return as(Field::rules, value.size() < limits::kNameBytes && !termsOf(value).has(Term::game) && value.find_first_of("0123456789,;") == std::string::npos && !value.empty() && builtInCalled(value));
  if (terms.has(Term::rules)) return as(Field::rules, value.starts_with('{') || builtInCalled(nameFrom(value).text) || (hasColon && isOneWord && (key == "rules" || key == "règles")));
  if (terms.has(Term::detail)) return as(Field::detail, isOneWord && (hasColon || termsOf(value).has(Term::final, Term::roll)));
  if (terms.has(Term::computer)) return as(Field::computer, hasColon && isOneWord && value.find_first_of("0123456789") == std::string::npos);
  if (terms.has(Term::sheet)) return as(Field::sheet, hasColon && (fold(key) == "sheet" || fold(key) == "feuille") && (value.empty() ? !parseWhole(name) : value.find_first_of("=:{") != std::string::npos));
  return as(Field::format, parseWhole(value).has_value());
}

/// JSON may be pasted between the fences of Markdown or under a `//` comment, or have an object on each line.
/// Either way it keeps its line numbers. Empty if the text is no JSON.
std::string jsonIn(std::string_view text) {
  if (text.find_first_of("{[") == std::string_view::npos) return "";
  std::string plain(text);
  std::vector<std::string_view> lines = words(plain, "\n");
  std::erase_if(lines, [&](std::string_view line) {
    const bool isFence = line.starts_with("```") || line.starts_with("//");
    if (isFence) std::fill_n(plain.begin() + (line.data() - plain.data()), line.size(), ' ');
    return isFence;
  });
  if (!looksLikeJson(plain)) return "";
  const auto isObject = [](std::string_view line) { return line.starts_with('{') && line.ends_with('}'); };
  if (lines.size() < 2 || !std::all_of(lines.begin(), lines.end(), isObject)) return plain;
  std::string list = "[";
  const char* copied = plain.data();
  for (const std::string_view line : lines)
    list.append(std::exchange(copied, line.data() + line.size()), line.data() + line.size()).push_back(',');
  list.back() = ']';
  return list;
}

/// The fields of a JSON record, and the game that any JSON names.
void addJsonFields(Headers& headers, const Node& root) {
  const bool isRecord = root.json->contains("turns");
  for (const Node& member : root.items) {
    const std::string value = member.isSingle() ? member.text : exactJson(*member.json);
    const auto add = [&](Field field, const std::string& name, const std::string& text) {
      std::erase_if(headers.fields, [&](const FieldLine& other) { return other.field == field && !isOfPlayer(field); });
      headers.fields.push_back({member.line, field, {name}, text});
    };
    if (member.key == "rules" && (member.json->contains("boxes") || member.json->contains("extends") || (member.json->is_string() && (isRecord || builtInCalled(value))))) add(Field::rules, "", value);
    if (!isRecord || member.json->is_null()) continue;
    if (member.key == "format" && member.json->is_number() && value != "1") add(Field::format, "", value);
    if (member.key == "detail") add(Field::detail, "", value);
    if (member.key == "sheet") add(Field::sheet, "", value);
    for (const Node& sheet : member.key == "sheets" ? member.items : std::span<const Node>())
      add(Field::sheet, std::string(sheet.key), sheet.isSingle() ? sheet.text : exactJson(*sheet.json));
  }
}

/// Equal for the objects of a list that can be read under the same rules.
std::string gameNamedBy(const Node& object) {
  Headers headers;
  if (object.json->contains("turns")) addJsonFields(headers, object);
  // A record's fields are its own.
  if (!headers.fields.empty()) return std::to_string(reinterpret_cast<std::uintptr_t>(&object));
  for (const Node& member : object.items) {
    const bool isName = member.json->is_string() && termsOf(member.key).has(Term::rules, Term::game) && member.text.find_first_of("0123456789") == std::string::npos;
    if (const Rules named = isName ? builtInCalled(member.text) : nullptr) return named->name();
  }
  return "";
}

}  // namespace

std::size_t commentStart(std::string_view line) {
  for (std::size_t from = 0;;) {
    const std::size_t mark = findUnquoted(line.substr(from), '#');
    if (mark == std::string_view::npos) return line.size();
    from += mark + 1;
    if (line.substr(from).find_first_of("0123456789") != 0) return from - 1;
  }
}

Source::Source(std::string_view text) {
  if (text.size() > limits::kHistoryBytes) throw InputError("record", tooLarge(limits::kHistoryBytes));
  if (static_cast<std::size_t>(std::count(text.begin(), text.end(), '\n')) > limits::kFileLines)
    throw InputError("record", Message(ErrorCode::tooLarge, "error.too_many_lines", {{"limit", limits::kFileLines}}));
  Part part{"", 1, text.substr(0, 0), {}, {{}}};
  bool hasPlay = false;
  bool isTitled = false;
  int format = 0;
  const auto endPart = [&](Part next) {
    if (std::string json = part.pages.size() == 1 ? jsonIn(part.text) : ""; !json.empty()) {
      addJson(std::move(part), std::move(json));
    } else if (hasPlay || !part.headers.fields.empty() || !part.name.empty()) {
      parts.push_back(std::move(part));
    }
    part = std::move(next);
    part.pages = {{"", part.firstLine}};
    hasPlay = false;
    format = 0;
  };
  std::string unquoted;
  int number = 1;
  for (std::size_t from = 0; from < text.size(); ++number) {
    const std::string_view whole = text.substr(from, text.find('\n', from) - from);
    const std::string_view line = unpadded(whole, unquoted);
    const std::size_t next = std::min(from + whole.size() + 1, text.size());
    const std::string_view body = trim(line.substr(0, commentStart(line)));
    std::optional<FieldLine> field = looseFieldIn(number, body, format);
    // `Game: yatzy` names the game only among the titles, and gives way to `rules`.
    const bool isTitle = field && field->field == Field::rules && termsOf(split(body, " :=,;\t")[0]).has(Term::game);
    if (whole.starts_with("file: ") && (format == 0 || !part.name.empty())) {
      endPart({std::string(trim(whole.substr(whole.find(' ')))), number + 1, text.substr(next, 0)});
      from = next;
      continue;
    }
    if (field && field->field <= Field::rules && part.headers.find(field->field) != nullptr && hasPlay) endPart({part.name, number, text.substr(from, 0)});
    if (field && field->field == Field::rules && part.headers.find(Field::rules) != nullptr && (isTitle || std::exchange(isTitled, false)))
      isTitle ? field.reset() : void(std::erase_if(part.headers.fields, [](const FieldLine& one) { return one.field == Field::rules; }));
    if (field && field->field == Field::rules) isTitled = isTitle;
    if (field) part.headers.fields.push_back(*field);
    if (field && field->field == Field::format) format = parseWhole(field->value).value_or(0);
    if (body.size() < line.size()) part.headers.comments.emplace_back(number, line.substr(commentStart(line)));
    if (whole.starts_with("worksheet: ") && format == 0) {
      part.pages.push_back({std::string(trim(whole.substr(whole.find(' ')))), number + 1});
    } else {
      // Only notes have lines that are one cell in quotes.
      part.pages.back().text.append(field ? "" : line.data() == unquoted.data() && line.find(':') != std::string_view::npos && line.find_first_of("0123456789") != std::string_view::npos ? line : whole) += '\n';
      hasPlay = hasPlay || (!field && !body.empty());
    }
    part.text = {part.text.data(), static_cast<std::size_t>(text.data() + next - part.text.data())};
    from = next;
  }
  endPart({});
}

void Source::addJson(Part part, std::string text) {
  // Blank lines keep an error's line number true.
  const Json& json = jsons_.emplace_back(parseJson(std::string(part.firstLine - 1, '\n') + text, "record", limits::kHistoryBytes + limits::kFileLines));
  const Node& root = trees_.emplace_back(treeOf(json, text, part.firstLine));
  part.headers = {};
  part.pages = {{"", part.firstLine, "", {}, {}, {&root}}};
  addJsonFields(part.headers, root);
  const auto games = std::find_if(root.items.begin(), root.items.end(), [](const Node& one) { return one.key == "games" && one.isList(); });
  const std::vector<Node>& list = root.isList() ? root.items : games == root.items.end() ? root.items : games->items;
  const bool isList = root.isList() || games != root.items.end();
  const auto differ = [](const Node& a, const Node& b) { return gameNamedBy(a) != gameNamedBy(b); };
  if (!isList || list.empty() || (list.size() > 1 ? std::adjacent_find(list.begin(), list.end(), differ) == list.end() : !list[0].json->contains("turns")))
    return parts.push_back(std::move(part));
  for (const Node& game : list) {
    if (&game == list.data() || differ((&game)[-1], game)) {
      Part& next = parts.emplace_back(Part{part.name, game.line, {}, part.headers, {{"", game.line}}});
      addJsonFields(next.headers, game);
      // Its own words are the game that it names.
      next.text = names_.emplace_back(gameNamedBy(game));
    }
    parts.back().pages[0].json.push_back(&game);
  }
}

void addGrids(Part& part) {
  for (Page& page : part.pages) {
    try {
      if (page.json.empty()) page.grids = gridsOf(page.text, page.firstLine);
    } catch (const InputError& error) {
      if (error.code() == ErrorCode::tooLarge) throw;
      page.gridFaults = faultsIn(error);
    }
    // A `rules` column says on every row what the field would say once.
    if (page.grids.empty()) continue;
    const Grid& grid = page.grids[0];
    for (std::size_t row = 0; row + 1 < std::min<std::size_t>(grid.size(), 8) && part.headers.find(Field::rules) == nullptr; ++row) {
      const std::size_t column = std::find(grid[row].cells.begin(), grid[row].cells.end(), "rules") - grid[row].cells.begin();
      const std::string_view name = column < grid[row].cells.size() ? grid[row + 1].cell(column) : "";
      const auto agrees = [&](const Row& one) { return one.cell(column).empty() || one.cell(column) == name || one.cell(column) == "rules"; };
      if (!name.empty() && std::all_of(grid.begin() + static_cast<std::ptrdiff_t>(row), grid.end(), agrees))
        part.headers.fields.push_back({grid[row + 1].line, Field::rules, {}, std::string(name)});
    }
  }
}

}  // namespace yatz::importer
