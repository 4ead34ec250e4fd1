// Numbers every set of a game's dice, so that rules and values can live in flat arrays. The order of dice
// never matters. A hand is all of the dice, as they lie after a roll; a keep is a set of any size.
#pragma once

#include <memory>
#include <mutex>

#include "engine/rules/id.hpp"
#include "engine/text/message.hpp"
#include "yatz/dice.hpp"

namespace yatz {

/// A hand's place among a game's hands: with five ordinary dice, 11111 is 0, 11112 is 1, and 66666 is 251.
enum class HandId : std::uint16_t {};
/// A set's place among the sets of every size. The empty set is 0, a set comes before any that contains it,
/// and the hands come last.
enum class KeepId : std::uint16_t {};

/// `kMultisets[faces][size]`: how many sets of `size` dice there are, if a die has so many faces.
inline constexpr auto kMultisets = [] {
  std::array<std::array<int, kMaxDice + 2>, kNumbers + 1> ways{};
  for (int faces = 0; faces <= kNumbers; ++faces) {
    ways[faces][0] = 1;
    for (int size = 1; faces > 0 && size <= kMaxDice + 1; ++size) {
      ways[faces][size] = ways[faces - 1][size] + ways[faces][size - 1];
    }
  }
  return ways;
}();

/// How many sets of plain dice have fewer than `size` dice.
constexpr int setsBelow(int size, int faces) { return size == 0 ? 0 : kMultisets[faces + 1][size - 1]; }

/// The index of a set of `size` plain dice among all the sets of that size.
constexpr int placeAmongEqual(Dice plain, int size, int faces) {
  int before = 0;
  for (int face = 1; face < faces; ++face) {
    size -= plain.count(face);
    // The sets that agree so far and have more of this face come first.
    if (size > 0) before += kMultisets[faces - face + 1][size - 1];
  }
  return before;
}

/// In how many orders the plain dice can fall.
constexpr int orderings(Dice dice) {
  int ways = 1;
  int placed = 0;
  for (int face = 1; face < kNumbers; ++face) {
    for (int nth = 1; nth <= dice.plain().count(face); ++nth) ways = ways * ++placed / nth;
  }
  return ways;
}

/// The face that all the dice show; 0 if they differ, or there are none.
constexpr int alikeFace(Dice dice) {
  const int size = dice.size();
  for (int face = 1; face < kNumbers; ++face) {
    if (const int count = dice.count(face); count > 0) return count == size ? face : 0;
  }
  return 0;
}

/// The dice of `roll` that a person means by `named`: `555` includes the odd die if there are only two plain
/// 5s.
constexpr Dice partMeant(Dice roll, Dice named) {
  const std::optional<int> odd = roll.odd();
  const bool needsOdd = odd && !named.odd() && named.count(*odd) > roll.plain().count(*odd);
  return needsOdd ? named.with(*odd, -1).withOdd(*odd) : named;
}

/// The message for typed dice with a number that the cup's dice can't show.
Message notOfCup(const Cup& cup, std::string_view text);
/// Throws InputError for `field` unless the dice are a whole roll of this cup.
void checkHand(const Cup& cup, Dice dice, const char* field = "dice");

/// A cup's sets, and how rolling or picking up one die leads from one to another.
class Lattice {
 public:
  /// Games with the same dice share one.
  static std::shared_ptr<const Lattice> of(const Cup& cup);
  explicit Lattice(const Cup& cup);

  const Cup& cup() const { return cup_; }
  /// The number of sets smaller than a hand, of hands, and of both together.
  int keepCount() const { return keeps_; }
  int handCount() const { return setCount() - keeps_; }
  int setCount() const { return static_cast<int>(dice_.size()); }
  IdsBelow<KeepId> keeps() const { return IdsBelow<KeepId>(keeps_); }
  SpanBy<HandId, const Dice> hands() const { return {dice_.data() + keeps_, dice_.size() - keeps_}; }
  /// The hands whose dice all show one number, by that number.
  std::span<const Dice> alikeHands() const { return alike_; }

  HandId handId(Dice hand) const {
    const int place = placeAmongEqual(hand.plain(), cup_.plainDice(), cup_.faces);
    return static_cast<HandId>(cup_.odd ? place + (*hand.odd() - cup_.odd->low) * plainHands_ : place);
  }
  KeepId keepId(Dice dice) const;
  KeepId setOf(HandId hand) const { return static_cast<KeepId>(keeps_ + indexOf(hand)); }
  Dice diceOf(KeepId set) const { return dice_[set]; }

  /// In how many ways all the dice can fall, and the chance that they make this hand.
  int outcomes() const { return outcomes_; }
  double chanceOf(HandId hand) const { return static_cast<double>(orderings(hands()[hand])) / outcomes_; }

  /// The equally likely sets that rolling one more die makes of a keep. The odd die is rolled last.
  std::span<const KeepId> children(KeepId keep) const {
    return {children_.data() + firstChild_[indexOf(keep)], children_.data() + firstChild_[indexOf(keep) + 1]};
  }
  /// The sets with one die fewer.
  std::vector<KeepId> parents(KeepId set) const;
  /// What can be kept from a hand, in dictionary order: nothing, 1, 11, 112, 12... Never the whole hand.
  std::span<const KeepId> keepsWithin(HandId hand) const;
  std::span<const KeepId> keepsWithin(Dice hand) const { return keepsWithin(handId(hand)); }

  /// Given the chance of holding each set, rolls the missing dice: the keeps' chances pass to the hands.
  void roll(VectorBy<KeepId, double>& chance) const;
  /// Given the worth of each hand, gives each keep the mean of those that it can become.
  template <class Worths>
  void average(Worths& worth) const {
    for (int place = keeps_; place-- > 0;) {
      const auto keep = static_cast<KeepId>(place);
      auto sum = worth[keep] = 0;
      for (const KeepId child : children(keep)) sum += worth[child];
      worth[keep] = sum / static_cast<decltype(sum)>(children(keep).size());
    }
  }

 private:
  void listWithin(Dice hand, Dice kept, int lowest) const;

  Cup cup_;
  /// The counts of keeps and hands, leaving out the odd die.
  int plainKeeps_;
  int plainHands_;
  int keeps_;
  int outcomes_;
  VectorBy<KeepId, Dice> dice_;
  std::vector<Dice> alike_;
  std::vector<KeepId> children_;
  std::vector<std::uint32_t> firstChild_{0};
  // Listed on first use, since only play needs them.
  mutable std::once_flag withinListed_;
  mutable std::vector<KeepId> within_;
  mutable std::vector<std::uint32_t> firstWithin_{0};
};

}  // namespace yatz
