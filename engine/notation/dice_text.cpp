// Dice as people type them.
#include "engine/notation/names.hpp"
#include "engine/rules/hands.hpp"
#include "engine/text/spans.hpp"
#include "engine/text/text.hpp"

namespace yatz {

Dice diceOf(const Cup& cup, std::string_view digits, int afterPlus) {
  const char* odd = afterPlus > 0 ? &digits[digits.size() - afterPlus]
                                  : firstOf(digits, [&](char digit) { return !cup.plainShows(digit - '0'); });
  if (!odd && cup.odd && std::ssize(digits) == cup.dice) odd = &digits.back();
  Dice dice;
  for (const char& digit : digits) dice = &digit == odd ? dice.withOdd(digit - '0') : dice.with(digit - '0');
  return dice;
}

bool canShow(const Cup& cup, Dice dice) {
  for (int face = 1; face <= cup.faces; ++face) dice = dice.with(face, -dice.plain().count(face));
  return dice.plain() == Dice() && (!dice.odd() || cup.oddShows(*dice.odd()));
}

Dice Dice::parse(std::string_view text, const Cup& cup) {
  constexpr std::string_view kDieGlyph = "\xE2\x9A";  // and one byte from 0x80, for ⚀ to ⚅
  constexpr int kGlyphs = 6;
  constexpr std::string_view kSeparators = " \t,;-/+[]{}()";
  std::string_view rest = trim(text);
  // A spreadsheet takes dice for a number, and adds a zero fraction.
  for (const std::string_view fraction : kZeroFractions) {
    if (rest.ends_with(fraction) && rest.find_first_of(",.") == rest.size() - fraction.size() &&
        !(cup.oddShows(0) && std::ssize(rest) <= cup.dice + 1))
      rest.remove_suffix(fraction.size());
  }
  std::string digits;
  std::optional<std::size_t> beforePlus;
  for (; !rest.empty(); rest.remove_prefix(1)) {
    int face = rest.front() - '0';
    if (rest.size() > kDieGlyph.size() && rest.starts_with(kDieGlyph)) {
      rest.remove_prefix(kDieGlyph.size());
      face = static_cast<unsigned char>(rest.front()) - 0x80 + 1;
      if (face > kGlyphs) face = -1;
    } else if (kSeparators.find(rest.front()) != std::string_view::npos ||
               (rest.front() == '.' && rest.size() == 4)) {
      if (rest.front() == '+' && cup.odd) beforePlus = digits.size();
      continue;
    }
    if (!cup.plainShows(face) && !cup.oddShows(face)) throw InputError("dice", notOfCup(cup, text));
    if (digits.size() == kMaxDice)
      throw InputError("dice", Message(ErrorCode::badDice, "error.dice_excess",
                                       {{"text", excerpt(text)}, {"limit", kMaxDice}}));
    digits += static_cast<char>('0' + face);
  }
  const Dice dice = diceOf(cup, digits, beforePlus ? static_cast<int>(digits.size() - *beforePlus) : 0);
  if (!canShow(cup, dice) || (!digits.empty() && beforePlus == digits.size()))
    throw InputError("dice", notOfCup(cup, text));
  return dice;
}

}  // namespace yatz
