#include "solver/turn/endings.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace yatz {
namespace {

/// The chance of holding each set of dice.
using Holding = VectorBy<KeepId, double>;
/// The chance of each keep, for each announcement and for none.
using Kept = std::vector<std::pair<std::optional<Cell>, Holding>>;

/// A slot or a keep with its value. Both are packed into one double that sorts by value, so that finding the
/// best of many takes no branch. Among equal values, the lowest id is the best.
template <class Id>
class Choice {
 public:
  Choice() = default;
  Choice(float value, Id id) {
    const auto bits = std::bit_cast<std::uint64_t>(static_cast<double>(value));
    packed_ = std::bit_cast<double>(bits | (indexOf(id) ^ flipFor(bits)));
  }

  float value() const { return static_cast<float>(std::bit_cast<double>(bits() >> 16 << 16)); }
  Id id() const { return Id{static_cast<std::uint16_t>(bits() ^ flipFor(bits()))}; }
  void raise(Choice other) { packed_ = std::max(packed_, other.packed_); }

 private:
  /// The mask that inverts the id of a positive value. Low bits raise a positive double and lower a negative
  /// one, and the lowest id must win either way.
  static std::uint64_t flipFor(std::uint64_t bits) { return ((bits >> 63) - 1) & UINT16_MAX; }
  std::uint64_t bits() const { return std::bit_cast<std::uint64_t>(packed_); }

  /// The value, with the id in low bits that no float uses.
  double packed_;
};

/// Plays a turn forwards with chances in place of dice. Rolling spreads a keep's chance over the hands, and
/// each hand passes its chance on to its best keep or its best slot.
class Follower {
 public:
  explicit Follower(const TurnValues& turn)
      : turn_(turn),
        game_(turn.game()),
        lattice_(game_.lattice()),
        keeps_(lattice_.keepCount()),
        hands_(lattice_.handCount()),
        endings_(game_.slots()),
        stop_(hands_),
        keep_(lattice_.setCount()) {}

  Endings take() { return std::move(endings_); }

  /// Plays on from the `chance` of what is kept; `rollsLeft` counts the roll that comes now.
  void playOn(Holding& chance, int rollsLeft, std::optional<Cell> announced) {
    if (std::all_of(chance.begin(), chance.begin() + keeps_, [](double p) { return p == 0; })) return;
    const bool throwsApart = !announced && game_.takesAllThrown();
    for (bool isFirst = true; rollsLeft-- > 0; isFirst = false) {
      const double thrown = throwsApart ? std::exchange(chance[KeepId{}], 0) : 0;
      lattice_.roll(chance);
      if (rollsLeft > 0) findKeeps(turn_.ofKeeps(rollsLeft, announced));
      if (isFirst || throwsApart || game_.variesByRoll()) findStops({{}, rollsLeft, announced});
      settleHands(chance, rollsLeft);
      if (thrown == 0) continue;
      for (const HandId hand : IdsBelow<HandId>(hands_))
        chance[lattice_.setOf(hand)] = thrown * lattice_.chanceOf(hand);
      findStops({{}, rollsLeft, announced, true});
      settleHands(chance, rollsLeft);
    }
  }

  /// Makes one move with this chance, and adds the chance to the slot that it scores in, or to `kept`.
  void decide(Roll roll, Move move, double chance, Kept& kept) {
    if (move.kind == Move::Kind::announce) {
      roll.announced = move.cell;
      move = turn_.best(roll);
    }
    if (move.kind == Move::Kind::score) {
      endings_[game_.slotFor(turn_.state(), move.cell, roll)] += chance;
      return;
    }
    auto route = std::find_if(kept.begin(), kept.end(),
                              [&](const auto& other) { return other.first == roll.announced; });
    if (route == kept.end()) route = kept.emplace(route, roll.announced, Holding(lattice_.setCount()));
    route->second[lattice_.keepId(move.kept)] += chance;
  }

 private:
  /// Passes each hand's chance on to its best keep, or ends the turn with it.
  void settleHands(Holding& chance, int rollsLeft) {
    const float noise = turn_.noise();
    for (const HandId hand : IdsBelow<HandId>(hands_)) {
      const KeepId set = lattice_.setOf(hand);
      const double reached = std::exchange(chance[set], 0);
      const bool rerolls = rollsLeft > 0 && keep_[set].value() > stop_[hand].value() + noise;
      *(rerolls ? &chance[keep_[set].id()] : &endings_[stop_[hand].id()]) += reached;
    }
  }

  void findKeeps(Strided<KeepId, const float> values) {
    for (const KeepId keep : IdsBelow<KeepId>(keeps_)) keep_[keep] = Choice(values[keep], keep);
    std::fill_n(keep_.begin() + keeps_, hands_, Choice(kNever, KeepId{}));
    for (const KeepId keep : IdsBelow<KeepId>(keeps_)) {
      const Choice best = keep_[keep];
      for (const KeepId child : lattice_.children(keep)) keep_[child].raise(best);
    }
  }

  /// Finds each hand's best slot, as if the hand were this roll's dice.
  void findStops(Roll roll) {
    const Ruleset& rules = game_.rules();
    const Takes demand = roll.allThrown ? Takes::allThrown : Takes::anyRoll;
    std::fill(stop_.begin(), stop_.end(), Choice(kNever, Slot{}));
    for (ColumnId column = 0; column < game_.columns(); ++column) {
      if (!roll.announced && takenBy(game_.column(column)) < demand) continue;
      for (const BoxId box : game_.nextBoxes(column, turn_.state()[column].filled)) {
        if (!roll.announced || roll.announced == Cell{column, box}) offer({column, box}, roll.rollsLeft);
      }
    }
    if (!extraYahtzeeApplies(rules, turn_.state())) return;
    for (const auto& [hand, face] : game_.alikeHands()) {
      if (stop_[hand].value() <= kNever) continue;
      roll.dice = lattice_.hands()[hand];
      const Slot slot = game_.slotFor(turn_.state(), turn_.bestBox(roll), roll);
      stop_[hand] = Choice(turn_.ofSlot(slot), slot);
    }
  }

  void offer(Cell cell, int rollsLeft) {
    const TurnRules rolls = turn_.rolls();
    const Slot first = game_.leaving(game_.firstSlot(cell), rolls.stockAfter(rollsLeft));
    const OutcomeByHand& outcomes =
        game_.payout(cell.box, rolls.scoringRoll(game_.column(cell.column), rollsLeft)).outcomes;
    std::array<Choice<Slot>, UINT8_MAX + 1> byOutcome;
    for (std::size_t i = 0; i < game_.outcomes(cell.box).size(); ++i)
      byOutcome[i] = Choice(turn_.ofSlot(first + i), first + i);
#pragma GCC unroll 4
    for (const HandId hand : outcomes.ids()) stop_[hand].raise(byOutcome[outcomes[hand]]);
  }

  const TurnValues& turn_;
  const Game& game_;
  const Lattice& lattice_;
  int keeps_;
  int hands_;
  Endings endings_;
  VectorBy<HandId, Choice<Slot>> stop_;    // the best slot
  VectorBy<KeepId, Choice<KeepId>> keep_;  // the best keep within each set
};

}  // namespace

Endings endingsOf(const TurnValues& turn) {
  const Ruleset& rules = turn.game().rules();
  const Lattice& lattice = turn.game().lattice();
  Follower follower(turn);
  if (takesEveryRoll(rules)) {
    // The first roll is then like any other: a reroll that keeps nothing.
    Holding chance(lattice.setCount());
    chance[KeepId{}] = 1;
    follower.playOn(chance, turn.rolls().rolls(), std::nullopt);
    return follower.take();
  }
  Kept kept;
  for (const HandId hand : lattice.hands().ids()) {
    const Roll roll = turn.rolls().first(lattice.hands()[hand]);
    follower.decide(roll, turn.best(roll), lattice.chanceOf(hand), kept);
  }
  for (auto& [announced, chance] : kept) follower.playOn(chance, turn.rolls().rerolls(), announced);
  return follower.take();
}

Endings endingsAfter(const TurnValues& turn, const Roll& roll, const Move& move) {
  Follower follower(turn);
  Kept kept;
  follower.decide(roll, move, 1, kept);
  for (auto& [announced, chance] : kept) follower.playOn(chance, roll.rollsLeft, announced);
  return follower.take();
}

}  // namespace yatz
