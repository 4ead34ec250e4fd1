#include "cli/play/typed.hpp"

#include <algorithm>

#include "engine/notation/entry.hpp"
#include "engine/notation/names.hpp"
#include "engine/rules/turn_rules.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

/// In the order of `Wish`.
constexpr std::array<std::string_view, 8> kWishNames{"hint", "explain", "best", "undo",
                                                     "redo", "sheet",   "help", "quit"};

std::string wordsFor(std::string_view name, Language language) {
  return Message("play.words_" + std::string(name)).text(language);
}

std::string usualWordFor(std::string_view name, Language language) {
  const std::string all = wordsFor(name, language);
  return all.substr(0, all.find(' '));
}

std::pair<std::string_view, std::string_view> firstWordAndRest(std::string_view line) {
  const std::string_view first = line.substr(0, line.find_first_of(" \t"));
  return {first, trim(line.substr(first.size()))};
}

Move rollingAgain(const Roll& roll, std::string_view text) {
  if (text.empty()) throw InputError("move", Message("play.roll_what"));
  if (isWordFor("all", text)) return Move::keeping({});
  const Dice rolled = Dice::parse(text);
  if (!roll.dice.contains(rolled))
    throw InputError("move", Message("play.roll_absent", spaced(rolled), spaced(roll.dice)));
  Dice kept = roll.dice;
  for (const int face : rolled.faces()) kept = kept.with(face, -1);
  return Move::keeping(kept);
}

/// A box with no column will do where only one column can take it.
Cell cellMeant(const Sheet& sheet, const Roll& roll, std::string_view name) {
  const Ruleset& rules = *sheet.rules();
  try {
    return rules.cell(name);
  } catch (const InputError& error) {
    // The column may also follow the box, as in "sixes down".
    const std::size_t gap = name.rfind(' ');
    if (const auto column =
            gap == std::string_view::npos ? std::nullopt : columnCalled(rules, name.substr(gap)))
      return {*column, findBox(rules, name.substr(0, gap))};
    if (error.code() != ErrorCode::needsColumn) throw;
  }
  const BoxId box = findBox(rules, name);
  if (roll.announced) return {roll.announced->column, box};
  std::vector<std::string> names;
  for (const Move& move : legalMoves(sheet, roll)) {
    if (move.kind != Move::Kind::keep && move.cell.box == box &&
        std::count(names.begin(), names.end(), rules.cellName(move.cell)) == 0)
      names.push_back(rules.cellName(move.cell));
  }
  if (names.empty()) throw InputError("move", Message("play.no_column", excerpt(name)));
  if (names.size() > 1) throw InputError("move", Message("play.which_column", join(names)));
  return rules.cell(names.front());
}

/// In an announced column, naming a box announces it, unless it takes the dice as they are.
Move boxMove(const Sheet& sheet, const Roll& roll, std::string_view name) {
  const Cell cell = cellMeant(sheet, roll, name);
  const Column& column = sheet.rules()->columns()[cell.column];
  const bool announces = !roll.announced && isAnnounced(column) &&
                         takenBy(column) < demandOf(*sheet.rules(), stateOf(sheet), roll);
  return announces ? Move::announcing(cell) : Move::scoring(cell);
}

/// Throws the error for a line that is neither a move nor a box.
[[noreturn]] void refuseLine(const Ruleset& rules, std::string_view line, const InputError& error) {
  if (error.code() != ErrorCode::unknownBox) throw error;
  if (line.find_first_not_of("0123456789 ,-") == std::string_view::npos) Dice::parse(line);
  std::vector<std::string> known;
  for (const Language language : {Language::english, Language::french}) {
    for (const std::string_view name : kWishNames) known.push_back(usualWordFor(name, language));
    for (const char* name : {"keep", "score", "announce", "roll"})
      known.push_back(usualWordFor(name, language));
  }
  std::vector parts{Message("play.not_understood", excerpt(line))};
  if (const auto box = nearestBox(rules, line.substr(line.find('.') + 1))) {
    parts.emplace_back("error.did_you_mean", *box);
  } else if (const auto word = nearest(firstWordAndRest(line).first, known)) {
    parts.emplace_back("error.did_you_mean", *word);
  } else {
    parts.emplace_back("play.try_help");
  }
  throw InputError("move", parts);
}

Move moveMeant(const Sheet& sheet, const Roll& roll, std::string_view line) {
  if (const auto dice = diceIn(line)) return Move::keeping(*dice);
  if (isWordFor("none", line)) return Move::keeping({});
  auto [first, rest] = firstWordAndRest(line);
  // A verb may be joined to its dice, as in "k66".
  if (const std::size_t digit = first.find_first_of("123456");
      digit != std::string_view::npos && diceIn(line.substr(digit))) {
    first = line.substr(0, digit);
    rest = line.substr(digit);
  }
  if (isWordFor("roll", first)) return rollingAgain(roll, rest);
  std::optional<Move::Kind> verb = verbCalled(first);
  if (isWordFor("keep", first)) verb = Move::Kind::keep;
  if (isWordFor("score", first)) verb = Move::Kind::score;
  if (verb && rest.empty()) throw InputError("move", Message("error.move_unknown", excerpt(line)));
  if (verb == Move::Kind::keep) return Move::keeping(isWordFor("all", rest) ? roll.dice : parseKeep(rest));
  if (verb == Move::Kind::score) return boxMove(sheet, roll, rest);
  if (isWordFor("cross", first) && !rest.empty()) {
    const Move move = boxMove(sheet, roll, rest.starts_with("out ") ? rest.substr(4) : rest);
    checkMove(sheet, roll, move);
    Sheet trial = sheet;
    if (const int points = score(trial, move.cell, roll).points; points != 0)
      throw InputError("move", Message("play.no_free_zero", points));
    return move;
  }
  // In "annoncée full", the first word is both the column's name and the verb.
  if (verb) return Move::announcing(findAnnounced(*sheet.rules(), rest));
  try {
    return boxMove(sheet, roll, line);
  } catch (const InputError& error) {
    refuseLine(*sheet.rules(), line, error);
  }
}

}  // namespace

bool isWordFor(std::string_view name, std::string_view text) {
  const std::string both = wordsFor(name, Language::english) + ' ' + wordsFor(name, Language::french);
  const std::vector<std::string_view> listed = words(both);
  const std::string folded = fold(text);
  return std::any_of(listed.begin(), listed.end(), [&](std::string_view word) {
    return word == text || (!folded.empty() && fold(word) == folded);
  });
}

std::optional<TypedWish> wishIn(std::string_view line) {
  const auto [first, rest] = firstWordAndRest(line);
  for (std::size_t index = 0; index < kWishNames.size(); ++index) {
    const auto wish = static_cast<Wish>(index);
    const bool takesMore = wish == Wish::hint || wish == Wish::explain;
    if ((takesMore || rest.empty()) && isWordFor(kWishNames[index], first))
      return TypedWish{wish, std::string(rest)};
  }
  return std::nullopt;
}

std::optional<Dice> diceIn(std::string_view text) {
  try {
    const Dice dice = Dice::parse(text);
    return dice.size() > 0 ? std::optional(dice) : std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

Move typedMove(const Sheet& sheet, const Roll& roll, std::string_view line) {
  const Move move = moveMeant(sheet, roll, trim(line));
  checkMove(sheet, roll, move);
  return move;
}

std::optional<action::WritePoints> pointsIn(const Ruleset& rules, std::string_view line) {
  const auto [first, rest] = firstWordAndRest(line);
  if (verbCalled(first) == Move::Kind::keep || isWordFor("keep", first) || isWordFor("roll", first))
    return std::nullopt;
  if (verbCalled(first) == Move::Kind::score) line = rest;
  const std::size_t plus = line.rfind(" +");
  const auto extraPoints =
      plus == std::string_view::npos ? std::nullopt : parseWhole(trim(line.substr(plus + 2)));
  if (extraPoints) line = trim(line.substr(0, plus));
  const std::size_t gap = line.find_last_of(" =");
  const auto points = gap == std::string_view::npos ? std::nullopt : parsePoints(line.substr(gap + 1));
  if (!points || line.find_first_not_of("0123456789 ,-") == std::string_view::npos) return std::nullopt;
  return action::WritePoints{rules.cell(line.substr(0, gap)), *points, extraPoints};
}

std::vector<std::string> completionsFor(const Words& words, const Sheet& sheet,
                                        const std::optional<Roll>& roll) {
  const Ruleset& rules = *sheet.rules();
  const Language language = words.language();
  std::vector<std::string> lines;
  const auto add = [&](const std::string& line) {
    if (std::find(lines.begin(), lines.end(), line) == lines.end()) lines.push_back(line);
  };
  const auto announcedColumns =
      std::count_if(rules.columns().begin(), rules.columns().end(),
                    [](const Column& column) { return column.kind == ColumnKind::announced; });
  std::vector<std::string> verbs;
  for (const Move& move : roll ? legalMoves(sheet, *roll) : std::vector<Move>()) {
    const bool announces = move.kind == Move::Kind::announce;
    const bool keeps = move.kind == Move::Kind::keep;
    const std::string verb = usualWordFor(keeps ? "keep" : announces ? "announce" : "score", language) + ' ';
    verbs.push_back(verb);
    if (keeps) continue;
    std::string name = boxLabel(rules, move.cell.box, language);
    // A house rule's label may not be readable as its box; the id always is.
    if (boxCalled(rules, name) != move.cell.box) name = rules.boxes()[move.cell.box].id;
    const bool needsColumn =
        announces ? announcedColumns > 1 : rules.columns().size() > 1 && !roll->announced;
    const std::string column = needsColumn ? columnLabel(rules, move.cell.column, language) + ' ' : "";
    if (needsColumn) add(verb + column);
    add(verb + column + name);
    if (announces) continue;
    if (needsColumn) add(column);
    add(column + name);
  }
  for (const std::string& verb : verbs) add(verb);
  for (const std::string_view name : kWishNames) add(usualWordFor(name, language));
  return lines;
}

}  // namespace yatz
