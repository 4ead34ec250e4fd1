#include "engine/import/entry.hpp"

#include <algorithm>
#include <cmath>

#include "engine/import/tokens.hpp"
#include "engine/text/json.hpp"
#include "engine/text/text.hpp"

namespace yatz::importer {
namespace {

/// Takes a whole roll, if one comes next.
std::optional<Dice> takeWholeRoll(const Ruleset& rules, Cursor& cursor) {
  Dice dice;
  Cursor ahead = cursor;
  for (; ahead->isDice() && dice.size() + std::ssize(ahead->key) <= rules.dice(); ahead.skip()) {
    if (dice.size() > 0 && (ahead->key.size() > 1 || cursor->key.size() > 1)) break;
    for (const char digit : ahead->key) dice = dice.with(digit - '0');
  }
  if (dice.size() < rules.dice()) return std::nullopt;
  cursor = ahead;
  return dice;
}

/// A number, or the sum that is written out: `3x4`, `50+100`, `3 x 5 = 15`, `69/63`.
std::optional<int> takeReckoning(const Ruleset& rules, Cursor& cursor) {
  if (!cursor->isNumber() || cursor->value >= limits::kPoints) return std::nullopt;
  int points = cursor->value;
  for (cursor.skip();;) {
    const bool hasTimes = cursor->key == "x";
    const Token& next = cursor[hasTimes ? 1 : 0];
    const std::string_view sign = trim(next.gap);
    const bool isThreshold = rules.upperBonus() && next.value == rules.upperBonus()->steps.front().threshold;
    if (!next.isNumber() || next.value >= limits::kPoints) return points;
    if ((hasTimes || sign == "×" || sign == "*") && points <= kMaxDice && next.value <= kFaces) {
      points *= next.value;
    } else if (!hasTimes && (sign == "+" || sign == "(+")) {
      points = std::min(points + next.value, limits::kScore);
    } else if (!hasTimes && sign == "=") {
      points = next.value;
    } else if (hasTimes || sign != "/" || !isThreshold) {
      return points;
    }
    cursor.skip(hasTimes ? 2 : 1);
  }
}

Entry entryAmong(const Ruleset& rules, Cursor cursor) {
  Entry entry{Entry::Kind::number};
  entry.dice = takeWholeRoll(rules, cursor);
  if (entry.dice && cursor.done()) return {Entry::Kind::dice, 0, entry.dice};
  const std::optional<int> points = cursor->follows("<=") && !entry.dice ? std::nullopt : takeReckoning(rules, cursor);
  if (!points) return {Entry::Kind::text};
  entry.points = *points;
  cursor.takeTerm(Term::unit);
  if (!entry.dice) entry.dice = takeWholeRoll(rules, cursor);
  if (cursor->follows("([") && cursor->isNumber() && cursor[1].kind == Token::Kind::end) entry.total = cursor->value;
  // Anything else in brackets is a remark.
  return (cursor.done() && !cursor->follows("%?")) || cursor->follows("([") ? entry : Entry{Entry::Kind::text};
}

}  // namespace

std::optional<int> sheetNumber(std::string_view text) {
  if (const auto plain = parseWhole(text)) return plain;
  std::string digits(text);
  replaceAll(digits, "−", "-");
  replaceAll(digits, "’", "'");
  if (digits.find("E+") != std::string::npos || digits.find("e+") != std::string::npos) {
    std::replace(digits.begin(), digits.end(), ',', '.');
    const Json number = Json::parse(digits, nullptr, false);
    const double value = number.is_number() ? number.get<double>() : 0.5;
    return value == std::floor(value) && std::abs(value) < limits::kScore ? std::optional(static_cast<int>(value)) : std::nullopt;
  }
  // No score has three decimals, so a mark before three digits parts the thousands.
  const std::size_t mark = digits.find_first_of(",.' ");
  if (mark > 0 && mark <= 3 && digits.size() >= mark + 4 && parseWhole(digits.substr(mark + 1, 3)) && !(digits[mark] == ' ' && digits[mark + 2] == ' '))
    digits.erase(mark, 1);
  return parseWhole(digits);
}

Entry readEntry(const Ruleset& rules, std::string_view text) {
  using Kind = Entry::Kind;
  if (text.find_first_not_of('_') == std::string_view::npos) return {};
  if (text.size() > limits::kNameBytes) return {Kind::text};
  if (const auto points = sheetNumber(text); points && std::abs(*points) < limits::kPoints && (rules.dice() > 4 || std::abs(*points) < 1000))
    return {Kind::number, *points, std::nullopt, std::nullopt, text[0] < '0' || text[0] > '9'};
  const Terms terms = termsOf(text);
  if (parsePoints(text) == 0 || terms.has(Term::cross)) return {Kind::cross};
  if (terms.has(Term::blank)) return {};
  if (terms.has(Term::tick, Term::denial)) return {terms.has(Term::tick) ? Kind::tick : Kind::denial};
  const std::vector<Token> tokens = tokensOf(text);
  return entryAmong(rules, Cursor(tokens));
}

}  // namespace yatz::importer
