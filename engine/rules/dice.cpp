#include "yatz/dice.hpp"

namespace yatz {

std::vector<int> Dice::faces() const {
  std::vector<int> faces;
  for (int face = 0; face < kNumbers; ++face) faces.insert(faces.end(), field(face), face);
  if (const auto face = odd()) faces.push_back(*face);
  return faces;
}

std::string Dice::text() const {
  std::string digits;
  for (int face = 0; face < kNumbers; ++face) digits.append(field(face), static_cast<char>('0' + face));
  if (const auto face = odd()) digits += {'+', static_cast<char>('0' + *face)};
  return digits;
}

}  // namespace yatz
