// Asks yatz what to do with one roll.
#include <iostream>
#include <yatz/advisor.hpp>

int main() try {
  const yatz::Rules rules = yatz::Ruleset::builtIn("yacht");
  const yatz::Sheet sheet = yatz::Sheet::parse(rules, "ones=3, choice=22");
  const yatz::Roll roll{yatz::Dice::parse("11666"), 2};
  const yatz::Advice advice = yatz::Advisor().advise({sheet, roll});
  std::cout << advice.moves.front().move.name(*rules) << ": " << advice.value << '\n';
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
