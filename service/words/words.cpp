#include "service/words/words.hpp"

#include "engine/notation/ruleset_json.hpp"
#include "engine/rules/derived.hpp"
#include "engine/rules/extra_yahtzee.hpp"

namespace yatz {

Value asInstruction(const Ruleset& rules, const Move& move, int points) {
  if (move.kind != Move::Kind::keep)
    return Message(move.kind == Move::Kind::announce ? "advice.do_announce"
                   : points == 0                     ? "advice.do_cross"
                                                     : "advice.do_score",
                   {{"points", points}, {"box", asCell(rules, move.cell)}});
  if (move.kept.size() == 0) return Message("advice.do_keep_none");
  const Message rolled(MessageKey("advice.dice", std::to_string(rules.dice() - move.kept.size())));
  return Message("advice.do_keep", {{"dice", spaced(move.kept)}, {"number", rolled}});
}

Value asInstruction(const Sheet& sheet, Dice dice, const Move& move, int points) {
  const Ruleset& rules = *sheet.rules();
  if (points == 0 || !isJoker(rules, stateOf(sheet), dice)) return asInstruction(rules, move, points);
  return Message("advice.do_joker", {{"points", points}, {"box", asCell(rules, move.cell)}});
}

Value asPhrase(const Ruleset& rules, const Move& move, int points) {
  if (move.kind != Move::Kind::keep)
    return Message(move.kind == Move::Kind::announce ? "advice.announce"
                   : points == 0                     ? "advice.cross"
                                                     : "advice.score",
                   {{"points", points}, {"box", asCell(rules, move.cell)}});
  return Message(move.kept.size() == 0 ? "advice.keep_none" : "advice.keep", {{"dice", spaced(move.kept)}});
}

Value asDate(std::string_view date) {
  const std::vector<std::string_view> parts = split(date, "-");
  return Message("number.date", {{"year", parts.at(0)}, {"month", parts.at(1)}, {"day", parts.at(2)}});
}

std::string Words::operator()(MessageKey key, Message::Values values) const {
  return of(Message(std::move(key), values));
}

std::string Words::task(Progress::Task task) const {
  constexpr std::array kKeys{"work.solving",   "work.solving_targets", "work.verifying",
                             "work.counting",  "work.playing",         "work.training",
                             "work.reviewing", "work.teaching",        "work.solving_duel"};
  return (*this)(kKeys.at(static_cast<std::size_t>(task)));
}

std::string Words::description(const Ruleset& rules) const {
  if (isBuiltIn(rules))
    return (*this)(MessageKey("game", rules.name()), {{"description", rules.description()}});
  // An edited copy of a built-in game keeps the original's description, which may no longer be true of it.
  for (const std::string& name : Ruleset::builtInNames()) {
    const Rules original = Ruleset::builtIn(name);
    if (original->description() != rules.description()) continue;
    return original->derived().meaning == rules.derived().meaning
               ? description(*original)
               : (*this)("rules.based_on", {{"game", asTitle(*original)}});
  }
  return printable(rules.description());
}

}  // namespace yatz
