#include "yatz/dice.hpp"

#include "engine/hands.hpp"
#include "engine/text/text.hpp"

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
    if (face < 1 || face > kFaces) throw fail(Message("error.dice_face", excerpt(text)));
    if (dice.size() == kMaxDice) throw fail(Message("error.dice_many", excerpt(text), kMaxDice));
    dice = dice.with(face);
  }
  return dice;
}

std::vector<int> Dice::faces() const {
  std::vector<int> faces;
  for (int face = 1; face <= kFaces; ++face) faces.insert(faces.end(), count(face), face);
  return faces;
}

std::string Dice::text() const {
  std::string digits;
  for (int face = 1; face <= kFaces; ++face) digits.append(count(face), static_cast<char>('0' + face));
  return digits;
}

namespace {

struct SubsetTable {
  static constexpr int kTotal = 18564;  // pairs of a set of up to six dice and a part of it
  std::array<KeepId, kTotal> keeps{};
  std::array<int, kMaxKeeps + 1> first{};
  int size = 0;

  constexpr SubsetTable() {
    for (int roll = 0; roll < kMaxKeeps; ++roll) {
      if (roll >= keepsBelow(kMaxDice - 1)) addFrom(roll, 0, 1, 0);
      first[roll + 1] = size;
    }
  }

  /// `kept` has `count` dice of the face `highest`, and none above it.
  constexpr void addFrom(KeepId roll, KeepId kept, int highest, int count) {
    if (kept == roll) return;
    keeps[size++] = kept;
    for (int face = highest; face <= kFaces; ++face, count = 0) {
      if (count < kKeeps[roll].count(face)) addFrom(roll, kChildren[kept][face - 1], face, count + 1);
    }
  }
};

}  // namespace

std::span<const KeepId> keepsWithin(Dice roll) {
  static const SubsetTable kTable;
  const KeepId id = keepId(roll);
  return std::span(kTable.keeps).subspan(kTable.first[id], kTable.first[id + 1] - kTable.first[id]);
}

}  // namespace yatz
