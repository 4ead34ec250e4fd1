#include "service/words/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "engine/notation/names.hpp"
#include "engine/notation/ruleset_json.hpp"
#include "engine/rules/derived.hpp"
#include "engine/text/text.hpp"

namespace yatz {

std::string Words::number(double value, int decimals) const {
  std::string text = fmt::format("{:.{}f}", value, decimals);
  if (text.find_first_not_of("-0.") == std::string::npos && text.front() == '-') text.erase(0, 1);
  if (language_ == Language::french) std::replace(text.begin(), text.end(), '.', ',');
  return text;
}

std::string Words::count(std::uint64_t value) const {
  std::string text = std::to_string(value);
  for (auto place = std::ssize(text) - 3; place > 0; place -= 3)
    text.insert(place, language_ == Language::french ? " " : ",");
  return text;
}

std::string Words::percent(double chance, int decimals) const {
  const double step = std::pow(10.0, -decimals);
  const double value = 100 * chance;
  constexpr double kRounding = 1e-9;
  if (value > kRounding && value < step / 2) return "<" + (*this)("advice.percent", number(step, decimals));
  if (value < 100 - kRounding && value > 100 - step / 2)
    return ">" + (*this)("advice.percent", number(100 - step, decimals));
  return (*this)("advice.percent", number(value, decimals));
}

std::string Words::cell(const Ruleset& rules, Cell cell) const { return cellLabel(rules, cell, language_); }

std::string Words::instruction(const Ruleset& rules, const Move& move, int points) const {
  if (move.kind == Move::Kind::announce) return (*this)("advice.do_announce", cell(rules, move.cell));
  if (move.kind == Move::Kind::score) {
    return points == 0 ? (*this)("advice.do_cross", cell(rules, move.cell))
                       : (*this)("advice.do_score", points, cell(rules, move.cell));
  }
  if (move.kept.size() == 0) return (*this)("advice.do_keep_none");
  return (*this)("advice.do_keep", spaced(move.kept),
                 (*this)("advice.count" + std::to_string(rules.dice() - move.kept.size())));
}

std::string Words::phrase(const Ruleset& rules, const Move& move, int points) const {
  if (move.kind == Move::Kind::announce) return (*this)("advice.announce", cell(rules, move.cell));
  if (move.kind == Move::Kind::score) {
    return points == 0 ? (*this)("advice.cross", cell(rules, move.cell))
                       : (*this)("advice.score", points, cell(rules, move.cell));
  }
  return move.kept.size() == 0 ? (*this)("advice.keep_none") : (*this)("advice.keep", spaced(move.kept));
}

std::string Words::task(Progress::Task task) const {
  constexpr std::array kKeys{"work.solving",   "work.solving_targets", "work.verifying",
                             "work.counting",  "work.playing",         "work.training",
                             "work.reviewing", "work.teaching",        "work.solving_duel"};
  return (*this)(kKeys.at(static_cast<std::size_t>(task)));
}

std::string Words::title(const Ruleset& rules) const {
  if (isBuiltIn(rules)) return (*this)("title." + rules.name());
  const Rules namesake = builtInCalled(rules.name());
  const bool isEdited = namesake && namesake->derived().meaning != rules.derived().meaning;
  return isEdited ? (*this)("rules.edited", title(*namesake)) : printable(rules.name());
}

std::string Words::game(const Ruleset& rules) const {
  return reader_ == Reader::screen || !isBuiltIn(rules) ? title(rules) : rules.name();
}

std::string Words::description(const Ruleset& rules) const {
  if (isBuiltIn(rules)) return (*this)("game." + rules.name(), rules.description());
  // An edited copy still carries the description of the game that it was.
  for (const std::string& name : Ruleset::builtInNames()) {
    const Rules original = Ruleset::builtIn(name);
    if (original->description() != rules.description()) continue;
    return original->derived().meaning == rules.derived().meaning
               ? description(*original)
               : (*this)("rules.based_on", title(*original));
  }
  return printable(rules.description());
}

}  // namespace yatz
