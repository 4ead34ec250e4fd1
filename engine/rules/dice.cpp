#include "yatz/dice.hpp"

namespace yatz {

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

}  // namespace yatz
