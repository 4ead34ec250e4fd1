// Dice as people type them.
#include "engine/text/text.hpp"
#include "yatz/dice.hpp"

namespace yatz {

Dice Dice::parse(std::string_view text) {
  constexpr std::string_view kDieGlyph = "\xE2\x9A";  // and one byte from 0x80, for ⚀ to ⚅
  constexpr std::string_view kSeparators = " \t,;-/+[]{}()";
  const auto fail = [&](const Message& why) { return InputError("dice", why); };
  std::string_view rest = trim(text);
  // A spreadsheet takes dice for a number, and adds a zero fraction.
  for (const std::string_view fraction : kZeroFractions) {
    if (rest.ends_with(fraction) && rest.find_first_of(",.") == rest.size() - fraction.size()) {
      rest.remove_suffix(fraction.size());
    }
  }
  Dice dice;
  for (; !rest.empty(); rest.remove_prefix(1)) {
    int face = rest.front() - '0';
    if (rest.size() > kDieGlyph.size() && rest.starts_with(kDieGlyph)) {
      rest.remove_prefix(kDieGlyph.size());
      face = static_cast<unsigned char>(rest.front()) - 0x80 + 1;
    } else if (kSeparators.find(rest.front()) != std::string_view::npos ||
               (rest.front() == '.' && rest.size() == 4)) {
      continue;
    }
    if (face < 1 || face > kFaces)
      throw fail(Message(ErrorCode::badDice, "error.dice_face", {{"text", excerpt(text)}}));
    if (dice.size() == kMaxDice)
      throw fail(
          Message(ErrorCode::badDice, "error.dice_excess", {{"text", excerpt(text)}, {"limit", kMaxDice}}));
    dice = dice.with(face);
  }
  return dice;
}

}  // namespace yatz
