#include "engine/record/lines.hpp"

#include <algorithm>
#include <utility>

#include "engine/notation/entry.hpp"
#include "engine/notation/names.hpp"
#include "engine/notation/ruleset_json.hpp"
#include "engine/notation/terms.hpp"
#include "engine/record/note.hpp"
#include "engine/sheets/short_form.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

constexpr std::array<std::string_view, 5> kHeaderKeys{"format", "rules", "detail", "sheet", "computer"};
/// What a spreadsheet puts between cells, and after the last one.
constexpr std::string_view kCellMarks = ",;\t ";

std::size_t findUnquoted(std::string_view text, char wanted) {
  bool quoted = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (quoted && text[i] == '\\') {
      ++i;
    } else if (text[i] == '"') {
      quoted = !quoted;
    } else if (text[i] == wanted && !quoted) {
      return i;
    }
  }
  // A lone quote is only a character.
  return quoted ? text.find(wanted) : std::string_view::npos;
}

std::string_view trimCellMarks(std::string_view text) { return trimMarks(text, kCellMarks); }

/// Where a line's comment starts. Before any dice, `#2` numbers a turn, a game or a player.
std::size_t commentStart(std::string_view line) {
  const std::size_t mark = findUnquoted(line, '#');
  const std::size_t digit = line.find_first_of("0123456789");
  const bool isNumber = mark != std::string_view::npos && digit == mark + 1 && line.find(':') > mark &&
                        std::min(line.find_first_not_of("0123456789", digit), line.size()) - digit <= 3;
  const std::size_t next = isNumber ? findUnquoted(line.substr(digit), '#') : std::string_view::npos;
  return !isNumber ? mark : next == std::string_view::npos ? next : digit + next;
}

/// A spreadsheet quotes a whole line that holds its separator.
std::string withoutCellQuotes(std::string_view line) {
  if (!line.starts_with('"') || !line.ends_with('"') || line.size() < 2) return std::string(line);
  std::string inner;
  for (std::size_t i = 1; i + 1 < line.size(); ++i) {
    if (line[i] == '"' && line[++i] != '"') return std::string(line);
    inner += line[i];
  }
  return inner;
}

PlayerName nameFrom(std::string_view text) {
  if (text.starts_with('"')) {
    const Json name = Json::parse(text, nullptr, false);
    if (name.is_string()) return {name.get<std::string>(), true};
  }
  return {std::string(text)};
}

std::optional<RecordHeader> headerCalled(std::string_view word) {
  for (std::size_t i = 0; i < kHeaderKeys.size() && word.size() < limits::kNameBytes; ++i) {
    if (isRecordWord(kHeaderKeys[i], word)) return static_cast<RecordHeader>(i);
  }
  return std::nullopt;
}

/// Less a leading `3.` or `Turn 3:`, which would pass for a name.
std::string_view withoutTurnNumber(std::string_view text) {
  const std::size_t first = std::min(text.find_first_of("0123456789"), text.size());
  const std::size_t last = std::min(text.find_first_not_of("0123456789", first), text.size());
  const std::string_view after = trim(text.substr(last));
  if (last == first || last - first > 3 || first > limits::kNameBytes) return text;
  const bool isNumbered = first == 0 ? after.starts_with(". ") || after.starts_with(") ")
                                     : after.starts_with(':') && isRecordWord("turn", text.substr(0, first));
  return isNumbered ? trim(after.substr(1)) : text;
}

RecordLine splitRecordLine(int number, std::string_view text) {
  text = withoutTurnNumber(text);
  RecordLine line{number, std::nullopt, {}, std::string(text)};
  const std::size_t colon = findUnquoted(text, ':');
  if (colon == std::string_view::npos) {
    // A header may be two cells of a spreadsheet.
    const std::vector<std::string_view> cells = words(text, ",;\t");
    const auto header = cells.size() == 2 ? headerCalled(cells[0]) : std::nullopt;
    if (header && *header < RecordHeader::sheet) line = {number, header, {}, std::string(cells[1])};
    return line;
  }
  const std::string_view head = trim(text.substr(0, colon));
  const std::string_view first = head.substr(0, head.find_first_of(" \t"));
  line.rest = trimCellMarks(text.substr(colon + 1));
  line.header = headerCalled(first);
  if (line.header && *line.header < RecordHeader::sheet && first != head) line.header.reset();
  // "Computer" is a common name for a player, and a strength is one word.
  if (line.header == RecordHeader::computer &&
      (words(line.rest).size() != 1 || line.rest.find_first_not_of("123456") == std::string::npos)) {
    line.header.reset();
  }
  line.name = nameFrom(line.header ? trim(head.substr(first.size())) : head);
  return line;
}

/// The built-in game that a title names, as `Game: yatzy` and `rules = yams` do.
Rules gameInTitle(const RecordLine& line) {
  const std::string whole = line.name.text + ' ' + line.rest;
  const std::vector<std::string_view> pieces = words(whole, " \t=,;");
  if (pieces.size() < 2 || whole.size() > limits::kNameBytes ||
      !(isRecordWord("game", pieces[0]) || isTerm(Term::game, pieces[0]) || isRecordWord("rules", pieces[0])))
    return nullptr;
  return builtInCalled(std::string_view(whole).substr(pieces[1].data() - whole.data()));
}

/// The header that a whole line of comment holds, if any. It counts only below a `format` header.
std::optional<RecordLine> headerInComment(int number, std::string_view line) {
  constexpr std::string_view kDate = "# date:";
  constexpr std::string_view kHelped = "# helped";
  const std::size_t colon = line.rfind(':');
  const std::string_view rest = trimCellMarks(line.substr(colon + 1));
  // Anything else is someone's own remark.
  if (colon == std::string_view::npos || rest.empty()) return std::nullopt;
  if (line.starts_with(kDate) && colon + 1 == kDate.size() && isDate(rest))
    return RecordLine{number, RecordHeader::date, {}, std::string(rest)};
  if (!line.starts_with(kHelped) || rest.find_first_not_of("0123456789. ") != std::string_view::npos)
    return std::nullopt;
  return RecordLine{number, RecordHeader::helped,
                    nameFrom(trim(line.substr(kHelped.size(), colon - kHelped.size()))), std::string(rest)};
}

}  // namespace

std::vector<RecordLine> recordLines(std::string_view text) {
  std::vector<RecordLine> lines;
  // Where the headers in comments are put: with the others of their game.
  std::ptrdiff_t afterFormat = 0;
  int number = 0;
  for (const std::string_view whole : split(text, "\n")) {
    ++number;
    const std::string line = withoutCellQuotes(trimCellMarks(whole));
    const std::string_view content = trimCellMarks(std::string_view(line).substr(0, commentStart(line)));
    if (auto header = afterFormat > 0 && content.empty() ? headerInComment(number, line) : std::nullopt)
      lines.insert(lines.begin() + afterFormat++, std::move(*header));
    if (content.empty()) continue;
    lines.emplace_back(splitRecordLine(number, content)).text = content;
    if (lines.back().header == RecordHeader::format) afterFormat = std::ssize(lines);
  }
  if (std::any_of(lines.begin(), lines.end(),
                  [](const RecordLine& line) { return line.header == RecordHeader::rules; }))
    return lines;
  constexpr std::size_t kTitleLines = 5;
  for (std::size_t i = 0; i < std::min(lines.size(), kTitleLines); ++i) {
    if (const Rules named = lines[i].header ? nullptr : gameInTitle(lines[i]))
      lines[i] = {lines[i].number, RecordHeader::rules, {}, named->name()};
  }
  return lines;
}

std::vector<std::vector<RecordLine>> sectionsOf(std::vector<RecordLine> lines) {
  std::vector<std::vector<RecordLine>> sections(1);
  bool hasHeaders = false;
  for (RecordLine& line : lines) {
    const bool opens = line.header == RecordHeader::format || line.header == RecordHeader::rules;
    const std::vector<RecordLine>& last = sections.back();
    const auto isSame = [&](const RecordLine& other) { return other.header == line.header; };
    if (opens && hasHeaders && !last.back().header && std::any_of(last.begin(), last.end(), isSame))
      sections.emplace_back();
    hasHeaders = hasHeaders || opens;
    sections.back().push_back(std::move(line));
  }
  return sections;
}

std::string_view commentIn(std::string_view line) {
  return line.substr(std::min(commentStart(line), line.size()));
}

Rules rulesOfLines(const std::vector<RecordLine>& lines, const RulesChoice& choice) {
  Rules rules = choice.rules;
  bool named = false;
  for (const RecordLine& line : lines) {
    atRecordLine(line.number, [&] {
      if (line.header == RecordHeader::format) checkRecordFormat(line.rest);
      if (line.header != RecordHeader::rules) return;
      if (std::exchange(named, true))
        throw InputError("record", Message(ErrorCode::badRecord, "record.header_twice", {{"text", "rules"}}));
      if (choice.overrides) return;
      const std::string name = nameFrom(line.rest).text;
      if (!name.starts_with('{') && name.find_first_of("./\\") != std::string::npos && !builtInCalled(name))
        throw InputError("record", Message(ErrorCode::badRecord, "record.rules_file",
                                           {{"file", {Value::Kind::file, excerpt(name)}}}));
      rules = line.rest.starts_with('{') ? Ruleset::parse(line.rest) : Ruleset::builtIn(name);
    });
  }
  return rules;
}

std::optional<GameTitle> gameTitleIn(std::string_view text, const Ruleset& usual) {
  constexpr std::size_t kBytesToJudgeBy = 4096;
  if (usual.name() != "yahtzee" || !isBuiltIn(usual)) return std::nullopt;
  const std::vector<RecordLine> lines = recordLines(firstBytes(text, kBytesToJudgeBy));
  if (lines.empty() ||
      std::any_of(lines.begin(), lines.end(), [](const RecordLine& line) { return line.header.has_value(); }))
    return std::nullopt;
  std::string_view first = firstBytes(lines[0].text, limits::kNameBytes);
  // A card's corner may name its game, beside the players.
  if (const std::size_t corner = first.find_first_of(",;|\t");
      corner != std::string_view::npos && first.find_first_of("0123456789") == std::string_view::npos) {
    const std::vector<std::string_view> cells = words(first.substr(corner), ",;|\t");
    if (std::none_of(cells.begin(), cells.end(),
                     [&](std::string_view cell) { return boxCalled(usual, cell); }))
      first = first.substr(0, corner);
  }
  // In a turn, a row or a row of headings, the word is a box.
  if (showsPlay(usual, first) || first.find_first_of(",;|\t=") != std::string_view::npos) return std::nullopt;
  const std::vector<std::string_view> pieces = words(first, " :*()!");
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    const bool hasNext = i + 1 < pieces.size();
    Rules named = hasNext ? builtInCalled(std::string(pieces[i]).append(pieces[i + 1])) : nullptr;
    if (!named && !(hasNext && parsePoints(pieces[i + 1]).value_or(1000) < 1000))
      named = builtInCalled(pieces[i]);
    if (!named) continue;
    if (named->name() == usual.name()) break;
    return GameTitle{lines[0].number, named};
  }
  return std::nullopt;
}

RecordBuilder builderFor(const std::vector<RecordLine>& lines, const RulesChoice& choice) {
  RecordBuilder builder(rulesOfLines(lines, choice));
  for (const RecordLine& line : lines) {
    atRecordLine(line.number, [&] {
      if (line.header == RecordHeader::format) builder.setSaved();
      if (line.header == RecordHeader::detail) builder.setDetail(line.rest);
      if (line.header == RecordHeader::sheet)
        builder.setStart(line.name, readStartText(builder.rules(), line.rest));
      if (line.header == RecordHeader::computer) builder.setComputer(line.name, line.rest);
      if (line.header == RecordHeader::date) builder.setDate(line.rest);
      if (line.header == RecordHeader::helped) builder.addHelped(line.name, line.rest);
    });
  }
  return builder;
}

std::string withoutHeaders(std::string_view text, const std::vector<RecordLine>& lines) {
  std::string rest;
  int copied = 0;
  const auto takeLine = [&] {
    const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
    text.remove_prefix(line.size());
    ++copied;
    return line;
  };
  for (const RecordLine& line : lines) {
    if (!line.header || line.header >= RecordHeader::date) continue;
    while (copied + 1 < line.number) rest += takeLine();
    takeLine();
    rest += '\n';
  }
  return rest.append(text);
}

bool needsQuotes(std::string_view name) {
  const auto isPlain = [](char c) {
    return static_cast<unsigned char>(c) >= 0x80 || std::isalnum(static_cast<unsigned char>(c)) != 0 ||
           c == ' ' || c == '-' || c == '\'';
  };
  return name.empty() || name != trim(name) || printable(name) != name || decodeText(name) != name ||
         withoutTurnNumber(std::string(name) + ": x") == "x" ||
         !std::all_of(name.begin(), name.end(), isPlain) || headerCalled(name.substr(0, name.find(' ')));
}

}  // namespace yatz
