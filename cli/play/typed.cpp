#include "cli/play/typed.hpp"

#include <algorithm>

#include "engine/notation/names.hpp"
#include "engine/rules/hands.hpp"
#include "engine/rules/turn_rules.hpp"
#include "engine/text/catalogue.hpp"
#include "engine/text/text.hpp"
#include "service/words/printed_move.hpp"

namespace yatz {
namespace {

/// In the order of `Wish`.
constexpr std::array kWishWords{"play.words_hint", "play.words_explain", "play.words_best",
                                "play.words_undo", "play.words_redo",    "play.words_sheet",
                                "play.words_help", "play.words_quit"};

std::string usualWordFor(const char* key, Language language) {
  const std::string all = Message(key).text(language);
  return all.substr(0, all.find(' '));
}

std::pair<std::string_view, std::string_view> firstWordAndRest(std::string_view line) {
  const std::string_view first = line.substr(0, line.find_first_of(" \t"));
  return {first, trim(line.substr(first.size()))};
}

Move rollingAgain(const Cup& cup, const Roll& roll, std::string_view text) {
  if (text.empty()) throw InputError("move", Message("play.roll_what"));
  if (isWordFor("play.words_all", text)) return Move::keeping({});
  const Dice rolled = Dice::parse(text, cup);
  if (!roll.dice.contains(rolled))
    throw InputError("move",
                     Message("play.roll_absent", {{"thrown", spaced(rolled)}, {"dice", spaced(roll.dice)}}));
  return Move::keeping(roll.dice - rolled);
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
  std::vector<Value> names;
  Cell meant;
  for (const Move& move : legalMoves(sheet, roll)) {
    if (move.kind == Move::Kind::keep || move.cell.box != box) continue;
    if (!names.empty() && areInterchangeable(sheet, move, {move.kind, meant, {}})) continue;
    meant = move.cell;
    if (std::count(names.begin(), names.end(), asCell(rules, meant)) == 0)
      names.push_back(asCell(rules, meant));
  }
  if (names.empty()) throw InputError("move", Message("play.no_column", {{"text", excerpt(name)}}));
  if (names.size() > 1) throw InputError("move", Message("play.which_column", {{"boxes", names}}));
  return meant;
}

/// In an announced column, naming a box announces it, unless the column accepts this roll unannounced.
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
  if (line.find_first_not_of("0123456789 ,-") == std::string_view::npos) Dice::parse(line, rules.cup());
  std::vector<std::string> known;
  for (const Language language : Language::all()) {
    for (const char* name : kWishWords) known.push_back(usualWordFor(name, language));
    for (const char* name : {"play.words_keep", "play.words_score", "play.words_announce", "play.words_roll"})
      known.push_back(usualWordFor(name, language));
  }
  std::vector parts{Message("play.not_understood", {{"text", excerpt(line)}})};
  if (const auto box = nearestBox(rules, line.substr(line.find('.') + 1))) {
    parts.push_back(Message("error.did_you_mean", {{"name", asBox(rules, *box)}}));
  } else if (const auto word = nearest(firstWordAndRest(line).first, known)) {
    parts.push_back(Message("error.did_you_mean", {{"name", *word}}));
  } else {
    parts.emplace_back("play.try_help");
  }
  throw InputError("move", parts);
}

Move moveMeant(const Sheet& sheet, const Roll& roll, std::string_view line) {
  const Cup& cup = sheet.rules()->cup();
  if (const auto dice = diceIn(cup, line)) return Move::keeping(*dice);
  if (isWordFor("play.words_none", line)) return Move::keeping({});
  auto [first, rest] = firstWordAndRest(line);
  // A verb may be joined to its dice, as in "k66".
  if (const std::size_t digit = first.find_first_of(digitsOf(cup));
      digit != std::string_view::npos && diceIn(cup, line.substr(digit))) {
    first = line.substr(0, digit);
    rest = line.substr(digit);
  }
  if (isWordFor("play.words_roll", first)) return rollingAgain(cup, roll, rest);
  std::optional<Move::Kind> verb = verbCalled(first);
  if (isWordFor("play.words_keep", first)) verb = Move::Kind::keep;
  if (isWordFor("play.words_score", first)) verb = Move::Kind::score;
  if (isWordFor("play.words_announce", first)) verb = Move::Kind::announce;
  if (verb && rest.empty())
    throw InputError("move",
                     Message(ErrorCode::illegalMove, "error.move_unknown", {{"text", excerpt(line)}}));
  if (verb == Move::Kind::keep)
    return Move::keeping(isWordFor("play.words_all", rest) ? roll.dice : parseKeep(*sheet.rules(), rest));
  if (verb == Move::Kind::score) return boxMove(sheet, roll, rest);
  if (isWordFor("play.words_cross", first) && !rest.empty()) {
    const Move move = boxMove(sheet, roll, rest.starts_with("out ") ? rest.substr(4) : rest);
    checkMove(sheet, roll, move);
    Sheet trial = sheet;
    if (const int points = score(trial, move.cell, roll).points; points != 0)
      throw InputError("move", Message("play.not_crossable", {{"points", points}}));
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

bool isWordFor(const char* key, std::string_view text) {
  const std::string folded = fold(text);
  for (const std::string_view listed : inEveryLanguage(key)) {
    for (const std::string_view word : words(listed)) {
      if (word == text || (!folded.empty() && fold(word) == folded)) return true;
    }
  }
  return false;
}

std::optional<TypedWish> wishIn(std::string_view line) {
  const auto [first, rest] = firstWordAndRest(line);
  for (std::size_t index = 0; index < kWishWords.size(); ++index) {
    const auto wish = static_cast<Wish>(index);
    const bool takesMore = wish == Wish::hint || wish == Wish::explain;
    if ((takesMore || rest.empty()) && isWordFor(kWishWords[index], first))
      return TypedWish{wish, std::string(rest)};
  }
  return std::nullopt;
}

std::optional<Dice> diceIn(const Cup& cup, std::string_view text) {
  try {
    const Dice dice = Dice::parse(text, cup);
    return dice.size() > 0 ? std::optional(dice) : std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

Move typedMove(const Sheet& sheet, const Roll& roll, std::string_view line) {
  if (const auto printed = printedMove(sheet, roll, line)) return *printed;
  Move move = moveMeant(sheet, roll, trim(line));
  move.kept = partMeant(roll.dice, move.kept);
  checkMove(sheet, roll, move);
  return move;
}

std::optional<action::WritePoints> pointsIn(const Sheet& sheet, std::string_view line) {
  const auto [first, rest] = firstWordAndRest(line);
  if (verbCalled(first) == Move::Kind::keep || isWordFor("play.words_keep", first) ||
      isWordFor("play.words_roll", first))
    return std::nullopt;
  if (verbCalled(first) == Move::Kind::score) line = rest;
  const std::size_t plus = line.rfind(" +");
  const auto extraPoints =
      plus == std::string_view::npos ? std::nullopt : parseWhole(trim(line.substr(plus + 2)));
  if (extraPoints) line = trim(line.substr(0, plus));
  const std::size_t gap = line.find_last_of(" =");
  const auto points = gap == std::string_view::npos ? std::nullopt : parsePoints(line.substr(gap + 1));
  if (!points || line.find_first_not_of("0123456789 ,-") == std::string_view::npos) return std::nullopt;
  return action::WritePoints{findOpenCell(sheet, line.substr(0, gap)), *points, extraPoints};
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
    const std::string verb = usualWordFor(keeps       ? "play.words_keep"
                                          : announces ? "play.words_announce"
                                                      : "play.words_score",
                                          language) +
                             ' ';
    verbs.push_back(verb);
    if (keeps) continue;
    std::string name = words.box(rules, move.cell.box);
    // A house rule's label may not be readable as its box; the id always is.
    if (boxCalled(rules, name) != move.cell.box) name = rules.boxes()[move.cell.box].id;
    const bool needsColumn =
        announces ? announcedColumns > 1 : rules.columns().size() > 1 && !roll->announced;
    const std::string column = needsColumn ? words.column(rules, move.cell.column) + ' ' : "";
    if (needsColumn) add(verb + column);
    add(verb + column + name);
    if (announces) continue;
    if (needsColumn) add(column);
    add(column + name);
  }
  for (const std::string& verb : verbs) add(verb);
  for (const char* name : kWishWords) add(usualWordFor(name, language));
  return lines;
}

}  // namespace yatz
