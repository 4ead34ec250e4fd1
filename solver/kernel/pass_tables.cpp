#include "solver/kernel/pass_tables.hpp"

#include <algorithm>
#include <map>
#include <tuple>

namespace yatz {
namespace {

/// The counts of three faces are the same in many hands, so the best of their traits is worked out once.
void addSpread(PassTables& tables, const Lattice& lattice) {
  const Cup& cup = lattice.cup();
  const int firstTrait = lattice.setCount();
  const int width = (cup.highest() - cup.lowest() + 3) / 3;
  std::map<std::vector<int>, int> shared;
  std::vector<std::vector<int>> byHand;
  for (const Dice dice : lattice.hands()) {
    std::vector<int>& own = byHand.emplace_back(1, firstTrait + indexOf(sumTrait(cup, dice.sum())));
    for (int first = cup.lowest(); first <= cup.highest(); first += width) {
      std::vector<int> traits;
      for (int face = first; face < first + width; ++face) {
        const int shown = std::min(face, cup.highest());
        traits.push_back(firstTrait + indexOf(countTrait(cup, shown, dice.count(shown))));
      }
      const auto [known, isNew] = shared.try_emplace(traits, tables.size);
      if (isNew) tables.spread.add(tables.size++, traits);
      own.push_back(known->second);
    }
  }
  for (int hand = 0; hand < tables.hands; ++hand) tables.spread.add(tables.keeps + hand, byHand[hand]);
}

/// Sets with equally many parents are adjacent, so that the loops over parents are easy to predict. Each face
/// of an odd die is finished before the next, which keeps its sets in the cache.
void addChoices(Pass& pass, const Lattice& lattice, int first, int end) {
  std::vector<std::tuple<std::optional<int>, int, std::size_t, std::vector<int>>> sets;
  for (int set = first; set < end; ++set) {
    const Dice dice = lattice.diceOf(static_cast<KeepId>(set));
    std::vector operands{set};
    for (const KeepId parent : lattice.parents(static_cast<KeepId>(set))) operands.push_back(indexOf(parent));
    sets.emplace_back(dice.odd(), dice.size(), operands.size(), operands);
  }
  std::sort(sets.begin(), sets.end());
  for (const auto& set : sets) pass.add(std::get<3>(set).front(), std::get<3>(set));
}

}  // namespace

void Pass::add(int target, std::span<const int> operands) {
  if (runs.empty() || runs.back().operands != std::ssize(operands))
    runs.push_back({static_cast<int>(operands.size()), 0});
  ++runs.back().length;
  places.push_back(target);
  places.insert(places.end(), operands.begin(), operands.end());
}

PassTables::PassTables(const Lattice& lattice, bool always)
    : dice(lattice.cup().dice),
      keeps(lattice.keepCount()),
      hands(lattice.handCount()),
      traits(traitCount(lattice.cup())),
      outcomes(lattice.outcomes()) {
  if (lattice.cup().isOrdinary() && dice >= kLeastUnrolledDice && !always) return;
  size = lattice.setCount() + traits;
  addSpread(*this, lattice);
  addChoices(chooseKeeps, lattice, 1, keeps);
  addChoices(chooseHands, lattice, keeps, keeps + hands);
  for (int keep = keeps; keep-- > 0;) {
    std::vector<int> children;
    for (const KeepId child : lattice.children(static_cast<KeepId>(keep))) children.push_back(indexOf(child));
    average.add(keep, children);
  }
  for (const Dice hand : lattice.hands()) orderings.push_back(static_cast<float>(yatz::orderings(hand)));
}

}  // namespace yatz
