// Dice as people type them.
#include <algorithm>

#include "engine/rules/hands.hpp"
#include "engine/text/text.hpp"

namespace yatz {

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
  std::array<int, kMaxDice> faces{};
  int count = 0;
  // The odd die's place among the faces.
  int odd = -1;
  for (; !rest.empty(); rest.remove_prefix(1)) {
    int face = rest.front() - '0';
    if (rest.size() > kDieGlyph.size() && rest.starts_with(kDieGlyph)) {
      rest.remove_prefix(kDieGlyph.size());
      face = static_cast<unsigned char>(rest.front()) - 0x80 + 1;
      if (face > kGlyphs) face = -1;
    } else if (kSeparators.find(rest.front()) != std::string_view::npos ||
               (rest.front() == '.' && rest.size() == 4)) {
      if (rest.front() == '+' && cup.odd) odd = count;
      continue;
    }
    if (!cup.plainShows(face) && !cup.oddShows(face)) throw InputError("dice", notOfCup(cup, text));
    if (count == kMaxDice)
      throw InputError("dice", Message(ErrorCode::badDice, "error.dice_excess",
                                       {{"text", excerpt(text)}, {"limit", kMaxDice}}));
    faces.at(count++) = face;
  }
  for (int i = 0; i < count && odd < 0; ++i) odd = cup.plainShows(faces.at(i)) ? odd : i;
  if (odd < 0 && cup.odd && count == cup.dice) odd = count - 1;
  Dice dice;
  for (int i = 0; i < count; ++i) {
    if (odd == count || !(i == odd ? cup.oddShows(faces.at(i)) : cup.plainShows(faces.at(i))))
      throw InputError("dice", notOfCup(cup, text));
    dice = i == odd ? dice.withOdd(faces.at(i)) : dice.with(faces.at(i));
  }
  return dice;
}

}  // namespace yatz
