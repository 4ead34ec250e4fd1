#include "engine/rules/hands.hpp"

namespace yatz {
namespace {

/// The answers of `keepsWithin` for every hand, end to end.
struct SubsetTable {
  static constexpr int kTotal = 18564;  // pairs of a set of up to six dice and a part of it
  std::array<KeepId, kTotal> keeps{};
  std::array<int, kMaxKeeps + 1> first{};
  int size = 0;

  constexpr SubsetTable() {
    for (int roll = 0; roll < kMaxKeeps; ++roll) {
      if (roll >= keepsBelow(kMinDice)) addFrom(static_cast<KeepId>(roll), KeepId{}, 1, 0);
      first[roll + 1] = size;
    }
  }

  /// Adds `kept`, and each part of `roll` that extends it. `kept` has `count` dice of the face `highest`, and
  /// none above it.
  constexpr void addFrom(KeepId roll, KeepId kept, int highest, int count) {
    if (kept == roll) return;
    keeps[size++] = kept;
    for (int face = highest; face <= kFaces; ++face, count = 0) {
      if (count < kDiceOfKeep[roll].count(face)) addFrom(roll, kChildren[kept][face - 1], face, count + 1);
    }
  }
};

}  // namespace

std::span<const KeepId> keepsWithin(Dice roll) {
  static const SubsetTable kTable;
  const int id = indexOf(keepId(roll));
  return std::span(kTable.keeps).subspan(kTable.first[id], kTable.first[id + 1] - kTable.first[id]);
}

}  // namespace yatz
