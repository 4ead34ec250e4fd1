#include "engine/notation/entry.hpp"

#include <algorithm>

#include "engine/notation/terms.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

/// `2.5E+01`, as a spreadsheet in scientific format writes 25.
std::optional<int> parseScientific(std::string_view text) {
  constexpr int kMostDigits = 9;
  const std::size_t mark = text.find_first_of("Ee");
  if (mark == std::string_view::npos || mark == 0 || text.substr(mark + 1, 1) != "+") return std::nullopt;
  const int exponent = parseWhole(text.substr(mark + 1)).value_or(kMostDigits);
  std::string digits(text.substr(0, mark));
  if (exponent >= kMostDigits || (digits.size() > 1 && digits[1] != '.' && digits[1] != ','))
    return std::nullopt;
  digits.erase(1, 1);
  if (digits.find_first_not_of('0', exponent + 1) != std::string::npos) return std::nullopt;
  digits.resize(exponent + 1, '0');
  return parseWhole(digits);
}

/// A number with what may trail it: a unit, a bonus, the threshold, or a mark of emphasis.
std::optional<int> decoratedNumber(const Ruleset& rules, std::string_view text) {
  text = trim(text.substr(0, text.find_last_not_of("*! ") + 1));
  if (const auto plain = parsePoints(text)) return plain;
  const std::size_t end = text.find_first_not_of("0123456789", 1);
  const std::optional<int> number = parseWhole(text.substr(0, end));
  if (!number || end == std::string_view::npos || *number > limits::kScore) return std::nullopt;
  const std::string_view rest = trim(text.substr(end));
  if (isTerm(Term::unit, rest)) return number;
  if (rest.starts_with('/') && rules.upperBonus() &&
      parseWhole(rest.substr(1)) == rules.upperBonus()->steps.front().threshold)
    return number;
  for (const std::string_view times : {"x", "×"}) {
    const int face = rest.starts_with(times) ? parseWhole(rest.substr(times.size())).value_or(0) : 0;
    if (face > 0 && face <= kFaces && *number <= kFaces) return *number * face;
  }
  const auto more = rest.starts_with('+') ? decoratedNumber(rules, rest.substr(1)) : std::nullopt;
  return more ? std::optional(*number + *more) : std::nullopt;
}

/// Points and dice, in either order.
std::optional<Entry> pointsWithDice(const Ruleset& rules, std::string_view text) {
  constexpr std::string_view kBetween = " =:>,;-()[]";
  for (std::size_t cut = 1; cut < text.size(); ++cut) {
    const bool isDigit = std::isdigit(static_cast<unsigned char>(text[cut])) != 0;
    if (isDigit == (std::isdigit(static_cast<unsigned char>(text[cut - 1])) != 0)) continue;
    const std::array halves{trimMarks(text.substr(0, cut), kBetween), trimMarks(text.substr(cut), kBetween)};
    for (const std::size_t first : {0, 1}) {
      const std::optional<Dice> dice = rollIn(rules, halves.at(1 - first));
      const std::optional<int> points = dice ? decoratedNumber(rules, halves.at(first)) : std::nullopt;
      if (points) return Entry{Entry::Kind::number, *points, dice};
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<int> parsePoints(std::string_view text) {
  for (const std::string_view cross : {"-", "--", "---", "x", "X", "/", "\\", "–", "—", "×", "✗", "✘"}) {
    if (trim(text) == cross) return 0;
  }
  const std::optional<int> whole = parseWhole(text);
  return whole ? whole : parseScientific(trim(text));
}

std::optional<Dice> rollIn(const Ruleset& rules, std::string_view text) {
  constexpr std::string_view kGlyph = "\xE2\x9A";  // and one byte from 0x80, for ⚀ to ⚅
  Dice dice;
  for (; !text.empty() && dice.size() <= rules.dice(); text.remove_prefix(1)) {
    int face = text.front() - '0';
    if (text.size() > kGlyph.size() && text.starts_with(kGlyph)) {
      text.remove_prefix(kGlyph.size());
      face = static_cast<unsigned char>(text.front()) - 0x80 + 1;
    } else if (std::string_view(" ,-()[]{}").find(text.front()) != std::string_view::npos) {
      continue;
    }
    if (face < 1 || face > kFaces) return std::nullopt;
    dice = dice.with(face);
  }
  return dice.size() == rules.dice() ? std::optional(dice) : std::nullopt;
}

Entry readEntry(const Ruleset& rules, std::string_view text) {
  using Kind = Entry::Kind;
  if (text.find_first_not_of('_') == std::string_view::npos) return {};
  if (text.size() > limits::kNameBytes) return {Kind::text};
  if (const auto points = parsePoints(text); points && *points < limits::kPoints)
    return {*points == 0 && text.find('0') == std::string_view::npos ? Kind::cross : Kind::number, *points};
  if (isTerm(Term::blank, text)) return {};
  if (isTerm(Term::crossed, text)) return {Kind::cross};
  if (isTerm(Term::tick, text)) return {Kind::tick};
  if (const auto both = pointsWithDice(rules, text)) return *both;
  if (const auto dice = rollIn(rules, text)) return {Kind::dice, 0, dice};
  // A remark may follow in brackets, and a sum may be worked out, as in `3 x 5 = 15`.
  const std::string_view before = text.substr(0, text.find_first_of("(["));
  const auto points = decoratedNumber(rules, before.substr(before.rfind('=') + 1));
  const bool isRule =
      before.find('=') != std::string_view::npos && std::isalpha(static_cast<unsigned char>(text[0])) != 0;
  if (!points || isRule) return {Kind::text};
  const std::string_view remark = trimMarks(text.substr(before.size()), "([])");
  const bool isFigure = remark.size() < 5 && remark.find_first_not_of("0123456789") == std::string_view::npos;
  return {Kind::number, *points, std::nullopt, isFigure ? parseWhole(remark) : std::nullopt};
}

}  // namespace yatz
