#include "engine/rules/hands.hpp"

#include <algorithm>
#include <utility>

#include "engine/text/text.hpp"

namespace yatz {

Message notOfCup(const Cup& cup, std::string_view text) {
  if (!cup.odd)
    return {ErrorCode::badDice, "error.dice_face", {{"text", excerpt(text)}, {"most", cup.faces}}};
  return {ErrorCode::badDice,
          "error.dice_odd",
          {{"text", excerpt(text)}, {"most", cup.faces}, {"low", cup.odd->low}, {"high", cup.odd->high}}};
}

void checkHand(const Cup& cup, Dice dice, const char* field) {
  if (dice.size() != cup.dice)
    throw InputError(field, Message(ErrorCode::badDice, "error.dice_count",
                                    {{"count", dice.size()}, {"dice", dice.text()}, {"needed", cup.dice}}));
  int plain = 0;
  for (int face = 1; face <= cup.faces; ++face) plain += dice.plain().count(face);
  if (plain != cup.plainDice() || (cup.odd && !cup.oddShows(dice.odd().value_or(-1))))
    throw InputError(field, notOfCup(cup, dice.text()));
}

std::shared_ptr<const Lattice> Lattice::of(const Cup& cup) {
  static std::mutex mutex;
  static std::vector<std::weak_ptr<const Lattice>> known;
  const std::lock_guard lock(mutex);
  std::erase_if(known, [](const auto& one) { return one.expired(); });
  for (const auto& one : known) {
    if (auto lattice = one.lock(); lattice && lattice->cup() == cup) return lattice;
  }
  auto lattice = std::make_shared<const Lattice>(cup);
  known.push_back(lattice);
  return lattice;
}

// With an odd die, the sets without it come first, and then the keeps and the hands for each of its faces.
Lattice::Lattice(const Cup& cup)
    : cup_(cup),
      plainKeeps_(setsBelow(cup.plainDice(), cup.faces)),
      plainHands_(kMultisets[cup.faces][cup.plainDice()]),
      keeps_(cup.odd ? plainHands_ + plainKeeps_ * (1 + cup.odd->faces()) : plainKeeps_),
      outcomes_(cup.odd ? cup.odd->faces() : 1),
      dice_(keeps_ + plainHands_ * outcomes_) {
  for (int die = 0; die < cup.plainDice(); ++die) outcomes_ *= cup.faces;
  const auto add = [&](Dice set) { return dice_[keepId(set)] = set, keepId(set); };
  for (const KeepId keep : keeps()) {
    const Dice kept = dice_[keep];
    const bool lacksPlain = kept.plain().size() < cup.plainDice();
    for (int face = 1; lacksPlain && face <= cup.faces; ++face) children_.push_back(add(kept.with(face)));
    for (int face = 0; !kept.odd() && face < kNumbers; ++face) {
      if (!cup.oddShows(face)) continue;
      const KeepId set = add(kept.withOdd(face));
      if (!lacksPlain) children_.push_back(set);
    }
    firstChild_.push_back(children_.size());
  }
  for (int face = 1; face <= cup.faces; ++face) {
    const Dice plain = Dice().with(face, cup.plainDice());
    if (!cup.odd || cup.oddShows(face)) alike_.push_back(cup.odd ? plain.withOdd(face) : plain);
  }
}

KeepId Lattice::keepId(Dice dice) const {
  const int size = dice.plain().size();
  const int place = setsBelow(size, cup_.faces) + placeAmongEqual(dice.plain(), size, cup_.faces);
  if (!dice.odd()) return static_cast<KeepId>(place);
  if (size == cup_.plainDice()) return setOf(handId(dice));
  return static_cast<KeepId>(plainHands_ + plainKeeps_ * (1 + *dice.odd() - cup_.odd->low) + place);
}

std::vector<KeepId> Lattice::parents(KeepId set) const {
  const Dice dice = dice_[set];
  std::vector<KeepId> sets;
  for (int face = 1; face <= cup_.faces; ++face) {
    if (dice.plain().count(face) > 0) sets.push_back(keepId(dice.with(face, -1)));
  }
  if (dice.odd()) sets.push_back(keepId(dice.plain()));
  return sets;
}

void Lattice::listWithin(Dice hand, Dice kept, int lowest) const {
  for (const Dice set : {kept, hand.odd() ? kept.withOdd(*hand.odd()) : hand}) {
    if (set != hand) within_.push_back(keepId(set));
  }
  for (int face = lowest; face <= cup_.faces; ++face) {
    if (hand.contains(kept.with(face))) listWithin(hand, kept.with(face), face);
  }
}

std::span<const KeepId> Lattice::keepsWithin(HandId hand) const {
  std::call_once(withinListed_, [&] {
    for (const Dice dice : hands()) {
      listWithin(dice, {}, 1);
      firstWithin_.push_back(within_.size());
    }
  });
  return {within_.data() + firstWithin_[indexOf(hand)], within_.data() + firstWithin_[indexOf(hand) + 1]};
}

void Lattice::roll(VectorBy<KeepId, double>& chance) const {
  for (const KeepId keep : keeps()) {
    if (chance[keep] == 0) continue;
    const std::span<const KeepId> sets = children(keep);
    const double share = std::exchange(chance[keep], 0) / static_cast<double>(sets.size());
    for (const KeepId child : sets) chance[child] += share;
  }
}

}  // namespace yatz
