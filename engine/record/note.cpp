#include "engine/record/note.hpp"

#include <algorithm>
#include <utility>

#include "engine/notation/entry.hpp"
#include "engine/notation/terms.hpp"
#include "engine/record/formats.hpp"
#include "engine/record/score_phrase.hpp"
#include "engine/sheets/label.hpp"
#include "engine/text/limits.hpp"

namespace yatz {
namespace {

constexpr std::string_view kNumerals = "0123456789";
constexpr std::string_view kAroundHead = " \t:.,;-=*_>()[]";

/// One kind of mark for each job, all in ASCII.
std::string withPlainMarks(std::string_view text) {
  std::string plain(text);
  for (const char* arrow : {"→", "⇒", "➜", "➔", "⟶", "»", "=>", "->"}) replaceAll(plain, arrow, " > ");
  for (const char* dash : {" – ", " — ", " · ", "• "}) replaceAll(plain, dash, " - ");
  for (const char* space : {"\u00A0", "\u202F"}) replaceAll(plain, space, " ");
  replaceAll(plain, "**", "");
  return plain;
}

/// Less the `[20:14]` or `20:14` that a chat puts before each line.
std::string_view withoutTime(std::string_view text) {
  const std::size_t end = text.find(text.starts_with('[') ? ']' : ' ');
  const std::size_t colon = text.substr(0, end).find(':');
  if (end == std::string_view::npos || colon == std::string_view::npos || colon == 0) return text;
  const bool isTime = text.find_first_not_of(kNumerals, colon + 1) == colon + 3 &&
                      std::isdigit(static_cast<unsigned char>(text[colon - 1])) != 0 &&
                      (text.starts_with('[') || (colon <= 2 && parseWhole(text.substr(0, colon))));
  return isTime ? trim(text.substr(end + 1)) : text;
}

/// Cuts `Turn 3`, `Roll 2 of 3` or `R2` out of the words before the first dice, and returns the number.
std::optional<int> cutNumbered(Term term, std::string& text) {
  const std::size_t first = text.find_first_of(kNumerals);
  if (first == 0 || first > limits::kNameBytes) return std::nullopt;
  std::size_t end = std::min(text.find_first_not_of(kNumerals, first), text.size());
  const std::string_view before =
      std::string_view(text).substr(0, text.find_last_not_of(" #", first - 1) + 1);
  const std::size_t start = before.find_last_of(kAroundHead) + 1;
  const std::optional<int> number = parseWhole(text.substr(first, end - first));
  if (end - first > 3 || !isTerm(term, before.substr(start))) return std::nullopt;
  const std::vector<std::string_view> after =
      words(std::string_view(text).substr(end, limits::kNameBytes), " :");
  if (after.size() > 1 && (after[0] == "of" || after[0] == "sur" || after[0] == "/") &&
      parseWhole(after[1])) {
    end = after[1].data() + after[1].size() - text.data();
  } else if (text.substr(end, 1) == "/") {
    end = std::min(text.find_first_not_of(kNumerals, end + 1), text.size());
  } else if (term == Term::roll && !trim(text.substr(end)).starts_with(':') &&
             (after.empty() || after[0].size() < 3)) {
    return std::nullopt;  // `roll 1 2 3 4 5`
  }
  const std::string head(trimMarks(text.substr(0, start), kAroundHead));
  const std::string_view tail =
      std::string_view(text).substr(std::min(text.find_first_not_of(" \t:.,;-=*_)]", end), text.size()));
  // An ellipsis is not a full stop.
  const bool isFinal = text.substr(end, tail.data() - text.data() - end).find("..") != std::string::npos;
  text = (head.empty() ? "" : head + ": ") + (isFinal ? "... " : "") + std::string(tail);
  return number;
}

/// Cuts off `3.`, `3)`, `#3:`, or a number that stands before a whole roll or a word.
std::string cutLabel(const Ruleset& rules, std::string& text) {
  const std::size_t from = text.starts_with('#') ? 1 : 0;
  const std::size_t end = text.find_first_not_of(kNumerals, from);
  if (end == from || end > from + 3) return "";
  const std::string_view rest = trim(std::string_view(text).substr(end));
  const bool isMarked = rest.starts_with(':') || rest.starts_with(')') || rest.starts_with(". ");
  const std::string_view after = isMarked || rest.starts_with("- ") ? trim(rest.substr(1)) : rest;
  const std::string_view next = after.substr(0, after.find_first_of(" \t,"));
  const bool isApart = std::isspace(static_cast<unsigned char>(text[end])) != 0 && !next.empty() &&
                       (rollIn(rules, next) || (std::isupper(static_cast<unsigned char>(next[0])) != 0 &&
                                                !verbCalled(next) && showsPlay(rules, after)));
  if (!isMarked && !isApart) return "";
  std::string label = text.substr(0, end);
  text = std::string(after);
  return label;
}

bool isMoveWord(std::string_view word) {
  return verbCalled(word) || isTerm(Term::roll, word) || isTerm(Term::reroll, word) ||
         isTerm(Term::cross, word) || isTerm(Term::corner, word);
}

/// What stands before a colon or a dash is a name, unless it is the start of the turn itself.
bool isName(const Ruleset& rules, std::string_view head, std::string_view rest) {
  const std::vector<std::string_view> pieces = words(head);
  if (pieces.empty() || showsPlay(rules, head) || isTerm(Term::roll, head)) return false;
  if (head.find_first_not_of("0123456789 ,") == std::string_view::npos) return false;
  const bool isWhole =
      showsPlay(rules, rest) && !rollIn(rules, rest) && !readScorePhrase(rules, rest).isPlain;
  if (isMoveWord(pieces[0]) && !isWhole) return false;
  const ScorePhrase phrase = readScorePhrase(rules, std::string(head) + ' ' + std::string(rest));
  return !phrase.isPlain || (phrase.dice && !phrase.points);
}

void splitName(const Ruleset& rules, const std::string& text, NoteLine& note) {
  note.body = text;
  for (const std::string_view mark : {":", " - ", " > "}) {
    const std::size_t at = text.find(mark);
    if (at == std::string::npos) continue;
    const std::string_view head = trimMarks(std::string_view(text).substr(0, at), " \t()[]");
    const std::string_view rest = trim(std::string_view(text).substr(at + mark.size()));
    if (head.find(" - ") != std::string_view::npos || !isName(rules, head, rest)) continue;
    note.name = {std::string(head)};
    note.body = rest;
    return;
  }
  const std::string_view first = std::string_view(text).substr(0, text.find_first_of(" \t,:"));
  const bool isWord = !first.empty() && first.find_first_of("0123456789.[{(\xE2") != 0 &&
                      !isMoveWord(first) && !isTerm(Term::filler, first) && !isTerm(Term::all, first) &&
                      !isTerm(Term::stand, first);
  const std::string_view rest = trimMarks(std::string_view(text).substr(first.size()), " \t,");
  if (!isWord || (readScorePhrase(rules, text).isPlain && !readScorePhrase(rules, text).dice) ||
      !(showsPlay(rules, rest) || readScorePhrase(rules, rest).isPlain || hasTerm(Term::cross, rest)))
    return;
  if (isBox(plainMeaning(rules, first)) && readScorePhrase(rules, text).isPlain) return;
  note.name = {std::string(first)};
  note.isNameLoose = true;
  note.body = rest;
}

}  // namespace

bool showsPlay(const Ruleset& rules, std::string_view text) {
  const std::vector<std::string_view> pieces =
      words(firstBytes(text, 4 * limits::kNameBytes), " \t,;:>()[]{}");
  int singles = 0;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    std::string_view piece = pieces[i];
    takeEllipsis(piece);
    const bool isDie = (piece.size() == 1 && piece[0] >= '1' && piece[0] <= '6') ||
                       (piece.size() == 3 && piece.starts_with("\xE2\x9A"));
    singles = isDie ? singles + 1 : 0;
    if (singles == rules.dice() || rollIn(rules, piece)) return true;
    const std::optional<Move::Kind> verb = i + 1 < pieces.size() ? verbCalled(piece) : std::nullopt;
    const std::string_view rest = verb ? text.substr(pieces[i + 1].data() - text.data()) : "";
    if (verb == Move::Kind::keep && rest.find_first_of("123456") == 0) return true;
    if (verb == Move::Kind::score && readScorePhrase(rules, rest).isPlain &&
        readScorePhrase(rules, rest).points)
      return true;
  }
  return false;
}

NoteLine readNote(const Ruleset& rules, const RecordLine& line) {
  NoteLine note{&line};
  if (line.name.quoted) {
    note.name = line.name;
    note.body = withPlainMarks(line.rest);
    return note;
  }
  std::string text = withPlainMarks(withoutTime(line.text));
  text.erase(0, text.find_first_not_of(" -=*_>"));
  if (std::string rest = text; cutNumbered(Term::game, rest) && !showsPlay(rules, rest)) {
    note.startsGame = true;
    return note;
  }
  // In Maxi Yatzy, `Tour 30` is a tower.
  const ScorePhrase phrase = readScorePhrase(rules, text);
  const bool isBox = phrase.isPlain && (phrase.points == 0 || phrase.points > std::ssize(rules.cells()) ||
                                        hasTerm(Term::unit, text));
  note.startsTurn = !isBox && cutNumbered(Term::turn, text);
  if (!note.startsTurn) note.label = cutLabel(rules, text);
  note.roll = cutNumbered(Term::roll, text).value_or(0);
  splitName(rules, text, note);
  if (note.label.empty() && !note.name.text.empty())
    note.startsTurn = !cutLabel(rules, note.body).empty() || note.startsTurn;
  const bool isHeading =
      note.startsTurn && !showsPlay(rules, note.body) && !readScorePhrase(rules, note.body).isPlain;
  if (isHeading && note.name.text.empty() && note.body.find_first_of(kNumerals) == std::string::npos)
    note.name = {std::string(trimMarks(std::exchange(note.body, ""), kAroundHead))};
  // The program's own heading gives the score so far, and a computer's strength.
  if (isHeading && hasTerm(Term::unit, note.body)) {
    note.body.clear();
    note.name.text = bareLabel(note.name.text);
  }
  return note;
}

std::vector<NotedSum> sumsNoted(const Ruleset& rules, std::string_view text,
                                const std::function<bool(std::string_view)>& isPlayer) {
  const std::string plain = withPlainMarks(firstBytes(text, limits::kDescriptionBytes));
  std::vector<std::string_view> pieces = words(plain, " \t:=,;>()!");
  std::erase_if(pieces, [](std::string_view word) { return word == "-"; });
  std::vector<NotedSum> sums;
  std::vector<std::string> before;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    const std::optional<int> points = parseWhole(trimMarks(pieces[i], "."));
    // The 1 of `Total 1` is part of its name.
    if (!points || (i + 1 < pieces.size() && parseWhole(pieces[i + 1]))) {
      if (!before.empty() || sums.empty() || !isTerm(Term::unit, pieces[i])) before.emplace_back(pieces[i]);
      if (before.size() > static_cast<std::size_t>(kMaxColumns) + 2) return {};
      continue;
    }
    NotedSum sum = sums.empty() ? NotedSum() : sums.back();
    sum.player.clear();
    sum.points = *points;
    // The longest run of words that is a player's name.
    for (std::size_t length = before.size(); length > 0 && sum.player.empty(); --length) {
      for (auto from = before.begin(); before.end() - from >= static_cast<std::ptrdiff_t>(length); ++from) {
        const std::string name = join({from, from + static_cast<std::ptrdiff_t>(length)}, " ");
        if (!isPlayer(name)) continue;
        sum.player = name;
        before.erase(from, from + static_cast<std::ptrdiff_t>(length));
        break;
      }
    }
    const std::string label = join(std::exchange(before, {}), " ");
    const Meaning meaning = labelMeaning(rules, label);
    const bool isNamed = isSum(meaning) && label.find('.') == std::string::npos &&
                         !readScorePhrase(rules, label.substr(label.find(' ') + 1)).isPlain;
    if (*points > limits::kPoints ||
        !(isNamed || (!sum.player.empty() && (label.empty() || hasTerm(Term::won, label)))))
      return {};
    if (isNamed || sums.empty()) sum.label = isNamed ? label : sum.player;
    if (isNamed) sum.row = std::get<SummaryRow>(meaning);
    sums.push_back(std::move(sum));
  }
  return before.empty() ? sums : std::vector<NotedSum>();
}

}  // namespace yatz
