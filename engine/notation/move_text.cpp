// Moves as people and programs write them.
#include "engine/notation/names.hpp"
#include "engine/text/text.hpp"

namespace yatz {

Move Move::parse(const Ruleset& rules, std::string_view text) {
  text = trim(text);
  const std::string_view first = text.substr(0, text.find_first_of(" \t"));
  const std::string_view rest = trim(text.substr(first.size()));
  try {
    if (const auto kind = verbCalled(first); kind && !rest.empty()) {
      if (*kind == Kind::keep) return keeping(parseKeep(rules, rest));
      return *kind == Kind::score ? scoring(rules.cell(rest)) : announcing(findAnnounced(rules, rest));
    }
    // Dice alone are kept, and a box alone is scored.
    if (!text.empty() && text.find_first_not_of(digitsOf(rules.cup()) + " ,") == std::string_view::npos)
      return keeping(Dice::parse(text, rules.cup()));
    if (boxOfCellCalled(rules, text)) return scoring(rules.cell(text));
  } catch (const InputError& error) {
    throw error.at("move");
  }
  throw InputError("move", Message(ErrorCode::illegalMove, "error.move_unknown", {{"text", excerpt(text)}}));
}

}  // namespace yatz
