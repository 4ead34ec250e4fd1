#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "engine/text/catalogue.hpp"
#include "engine/text/spans.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

double wholeOf(std::string_view digits) {
  return static_cast<double>(std::strtoull(std::string(digits).c_str(), nullptr, 10));
}

/// CLDR's operands: the number, its whole part, and its decimals and their count, with and without final
/// zeros.
double operand(char letter, std::string_view digits) {
  digits = trimMarks(digits, "+-<>");
  const std::size_t stop = digits.find('.');
  const std::string_view decimals = stop == std::string_view::npos ? "" : digits.substr(stop + 1);
  const std::string_view significant = decimals.substr(0, decimals.find_last_not_of('0') + 1);
  switch (letter) {
    case 'n': return wholeOf(digits) + wholeOf(decimals) / std::pow(10, decimals.size());
    case 'i': return wholeOf(digits);
    case 'v': return static_cast<double>(decimals.size());
    case 'w': return static_cast<double>(significant.size());
    case 'f': return wholeOf(decimals);
    case 't': return wholeOf(significant);
    default: return 0;  // the exponent of a compact form, such as "1.2 million"
  }
}

/// Tests one relation of a plural rule, such as `i % 100 != 2..4,7`.
bool relationHolds(std::string_view relation, std::string_view digits) {
  const std::vector<std::string_view> sides = split(relation, "=");
  if (sides.size() != 2 || sides[0].empty()) return false;
  double value = operand(sides[0].front(), digits);
  if (const std::size_t sign = sides[0].find('%'); sign != std::string_view::npos)
    value = std::fmod(value, wholeOf(sides[0].substr(sign + 1)));
  const std::vector<std::string_view> ranges = split(sides[1], ",");
  const bool isListed = anyOf(ranges, [&](std::string_view range) {
    return value == std::floor(value) && value >= wholeOf(range) &&
           value <= wholeOf(range.substr(range.rfind('.') + 1));
  });
  return isListed != sides[0].ends_with('!');
}

}  // namespace

bool pluralRuleHolds(std::string_view rule, std::string_view digits) {
  std::string marked(rule.substr(0, rule.find('@')));
  replaceAll(marked, " or ", "|");
  replaceAll(marked, " and ", "&");
  for (const std::string_view alternative : words(marked, "|")) {
    const std::vector<std::string_view> relations = split(alternative, "&");
    if (allOf(relations, [&](auto one) { return relationHolds(one, digits); })) return true;
  }
  return false;
}

bool isPluralRule(std::string_view rule) {
  const auto trials = words("0 1 2 3 4 5 6 7 8 9 10 11 20 21 100 1000000 0.5");
  return anyOf(trials, [&](auto digits) { return pluralRuleHolds(rule, digits); });
}

std::string_view pluralCategory(Language language, std::string_view digits) {
  for (const auto& [category, rule] : chapterOf(language, "plurals")) {
    if (pluralRuleHolds(rule, digits)) return category;
  }
  return "other";
}

}  // namespace yatz
