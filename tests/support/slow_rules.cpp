#include "tests/support/slow_rules.hpp"

#include <algorithm>
#include <set>

namespace yatz::test::slow {
namespace {

int sumOf(const std::string& dice) {
  int sum = 0;
  for (const char die : dice) sum += die - '0';
  return sum;
}

int onRoll(const Rule& owner, const char* key, int roll, int usual) {
  if (!owner.contains(key)) return usual;
  const Rule& given = owner[key];
  return given.is_array() ? given[std::min<std::size_t>(roll, given.size()) - 1].get<int>()
                          : given.get<int>();
}

/// Every set of dice that would satisfy a pattern.
std::vector<std::string> setsFor(const Rule& way) {
  if (way.contains("any_of")) return way["any_of"].get<std::vector<std::string>>();
  std::vector<std::string> sets;
  if (way.contains("run")) {
    const std::size_t length = way["run"];
    for (std::size_t first = 0; first + length <= 10; ++first)
      sets.push_back(std::string("0123456789").substr(first, length));
    return sets;
  }
  sets.emplace_back();
  for (const std::size_t size : way["groups"]) {
    std::vector<std::string> longer;
    for (const std::string& set : sets) {
      for (char face = '0'; face <= '9'; ++face) {
        if (way.value("same_face", false) || set.find(face) == std::string::npos)
          longer.push_back(set + std::string(size, face));
      }
    }
    sets = longer;
  }
  return sets;
}

std::optional<int> wayPoints(const Rule& way, const std::string& dice, int roll, bool asJoker) {
  std::optional<int> matched;
  if (asJoker || !(way.contains("any_of") || way.contains("run") || way.contains("groups"))) {
    matched = sumOf(dice);
  } else {
    for (std::string set : setsFor(way)) {
      std::sort(set.begin(), set.end());
      if (std::includes(dice.begin(), dice.end(), set.begin(), set.end()))
        matched = std::max(matched.value_or(0), sumOf(set));
    }
  }
  if (!asJoker && way.contains("sum") && (sumOf(dice) < way["sum"][0] || sumOf(dice) > way["sum"][1]))
    matched.reset();
  if (!matched) return std::nullopt;
  const std::string add = way.value("add", "none");
  return onRoll(way, "points", roll, 0) + (add == "all" ? sumOf(dice) : add == "matched" ? *matched : 0);
}

}  // namespace

std::vector<std::string> partsOf(const std::string& dice) {
  std::set<std::string> parts{""};
  for (const char die : dice) {
    for (const std::string& part : std::set(parts)) parts.insert(part + die);
  }
  return {parts.begin(), parts.end()};
}

std::string numbersOf(std::string dice) {
  std::erase(dice, '+');
  std::sort(dice.begin(), dice.end());
  return dice;
}

std::vector<std::string> keepsOf(const std::string& dice) {
  const std::size_t plus = dice.find('+');
  std::vector<std::string> keeps = partsOf(dice.substr(0, plus));
  for (std::size_t i = keeps.size(); plus != std::string::npos && i-- > 0;)
    keeps.push_back(keeps[i] + dice.substr(plus));
  std::erase(keeps, dice);
  return keeps;
}

std::vector<std::string> withAnotherDie(const Rule& rules, const std::string& dice) {
  const bool hasOdd = rules.contains("odd_die");
  const std::size_t plain = std::min(dice.find('+'), dice.size());
  std::vector<std::string> sets;
  if (static_cast<int>(plain) < rules.value("dice", 5) - (hasOdd ? 1 : 0)) {
    for (int face = 1; face <= rules.value("faces", 6); ++face)
      sets.push_back(numbersOf(dice.substr(0, plain) + std::to_string(face)) + dice.substr(plain));
  } else if (hasOdd && plain == dice.size()) {
    for (int face = rules["odd_die"][0]; face <= rules["odd_die"][1]; ++face)
      sets.push_back(dice + '+' + std::to_string(face));
  }
  return sets;
}

std::optional<int> boxPoints(const Rule& box, const std::string& dice, int roll, bool asJoker) {
  if (box.contains("face")) {
    const int face = box["face"];
    return face * static_cast<int>(std::count(dice.begin(), dice.end(), '0' + face));
  }
  std::optional<int> highest;
  for (const Rule& way : box.value("cases", Rule::array({box})))
    highest = std::max(highest, wayPoints(way, dice, roll, asJoker));
  return highest ? std::optional(*highest * onRoll(box, "times", roll, 1)) : std::nullopt;
}

}  // namespace yatz::test::slow
