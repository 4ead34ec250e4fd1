#include "solver/kernel/payout.hpp"

#include <algorithm>

namespace yatz {

Payout::Payout(int dice, std::span<const std::uint8_t> outcomes, bool moreIsBetter) : hasFloor(moreIsBetter) {
  const std::span<const Dice> all = yatz::hands(dice);
  const auto forEachTrait = [&](HandId hand, const auto& visit) {
    visit(sumTrait(dice, all[hand].sum()));
    for (int face = 1; face <= kFaces; ++face) visit(countTrait(face, all[hand].count(face)));
  };
  struct Range {
    std::uint8_t least = UINT8_MAX;
    std::uint8_t most = 0;
    int hands = 0;
    bool used = false;
  };
  std::array<Range, traitCount(kMaxDice)> ranges{};
  for (HandId hand = 0; hand < all.size(); ++hand) {
    forEachTrait(hand, [&](Trait trait) {
      Range& range = ranges[trait];
      range = {std::min(range.least, outcomes[hand]), std::max(range.most, outcomes[hand]), range.hands + 1};
    });
  }
  for (HandId hand = 0; hand < all.size(); ++hand) {
    if (hasFloor && outcomes[hand] == 0) continue;
    // A trait offers its least outcome to all its hands, which must not flatter any of them.
    Range* best = nullptr;
    forEachTrait(hand, [&](Trait trait) {
      Range& range = ranges[trait];
      if (range.least != outcomes[hand] || (!moreIsBetter && range.most != range.least)) return;
      if (best == nullptr || std::pair(range.used, range.hands) > std::pair(best->used, best->hands))
        best = &range;
    });
    if (best == nullptr) {
      hands.push_back({hand, outcomes[hand]});
    } else if (!best->used) {
      best->used = true;
      traits.push_back({static_cast<Trait>(best - ranges.data()), outcomes[hand]});
    }
  }
}

}  // namespace yatz
