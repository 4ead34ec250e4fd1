#include "solver/turn/endings.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace yatz {
namespace {

/// The chance of each keep, for each announcement and for none.
using Kept = std::vector<std::pair<std::optional<Cell>, std::vector<double>>>;

/// A value and what has it, as one number that orders by the value: the best of many then takes no branch.
/// Among equal values, the lowest id is the best.
class Choice {
 public:
  Choice() = default;
  Choice(float value, std::uint16_t id)
      : bits_(std::int64_t{ordered(std::bit_cast<std::int32_t>(value))} << 16 | (UINT16_MAX - id)) {}

  float value() const { return std::bit_cast<float>(ordered(static_cast<std::int32_t>(bits_ >> 16))); }
  std::uint16_t id() const { return ~bits_; }
  void raise(Choice other) { bits_ = std::max(bits_, other.bits_); }

 private:
  /// Negative floats run backwards. This is its own inverse.
  static std::int32_t ordered(std::int32_t bits) { return bits < 0 ? bits ^ INT32_MAX : bits; }

  std::int64_t bits_;
};

/// The kernel's lattice run forwards: probability flows from a keep to its children.
class Follower {
 public:
  explicit Follower(const TurnValues& turn)
      : turn_(turn),
        game_(turn.game()),
        dice_(game_.rules().dice()),
        keeps_(keepsBelow(dice_)),
        hands_(handCount(dice_)),
        endings_(game_.slots()) {}

  Endings take() { return std::move(endings_); }

  /// Plays on from `chance`, by KeepId, of what is kept; `rollsLeft` counts the roll that comes now.
  void playOn(std::span<double> chance, int rollsLeft, std::optional<Cell> announced) {
    if (std::all_of(chance.begin(), chance.begin() + keeps_, [](double p) { return p == 0; })) return;
    findStops(announced);
    const float noise = turn_.noise();
    while (rollsLeft-- > 0) {
      roll(chance);
      if (rollsLeft > 0) findKeeps(turn_.ofKeeps(rollsLeft, announced));
      for (int hand = 0; hand < hands_; ++hand) {
        const double reached = std::exchange(chance[keeps_ + hand], 0);
        const bool rerolls = rollsLeft > 0 && keep_[keeps_ + hand].value() > stop_[hand].value() + noise;
        *(rerolls ? &chance[keep_[keeps_ + hand].id()] : &endings_[stop_[hand].id()]) += reached;
      }
    }
  }

  /// Takes one decision, and gathers what it keeps.
  void decide(Roll roll, Move move, double chance, Kept& kept) {
    if (move.kind == Move::Kind::announce) {
      roll.announced = move.cell;
      move = turn_.best(roll);
    }
    if (move.kind == Move::Kind::score) {
      endings_[game_.slotFor(turn_.state(), move.cell, handId(roll.dice))] += chance;
      return;
    }
    auto route = std::find_if(kept.begin(), kept.end(),
                              [&](const auto& other) { return other.first == roll.announced; });
    if (route == kept.end())
      route = kept.emplace(route, roll.announced, std::vector<double>(keeps_ + hands_));
    route->second[keepId(move.kept)] += chance;
  }

 private:
  void roll(std::span<double> chance) const {
    for (int keep = 0; keep < keeps_; ++keep) {
      const double share = std::exchange(chance[keep], 0) * (1.0 / kFaces);
      if (share == 0) continue;
#pragma GCC unroll 6
      for (const KeepId child : kChildren[keep]) chance[child] += share;
    }
  }

  void findKeeps(std::span<const float> values) {
    for (int keep = 0; keep < keeps_; ++keep) keep_[keep] = Choice(values[keep], keep);
    std::fill_n(&keep_[keeps_], hands_, Choice(kNever, 0));
    for (int keep = 0; keep < keeps_; ++keep) {
      const Choice best = keep_[keep];
#pragma GCC unroll 6
      for (const KeepId child : kChildren[keep]) keep_[child].raise(best);
    }
  }

  void findStops(std::optional<Cell> announced) {
    const Ruleset& rules = game_.rules();
    stop_.fill(Choice(kNever, 0));
    for (ColumnId column = 0; column < std::ssize(rules.columns()); ++column) {
      if (!announced && timingOf(rules.columns()[column].kind) != Timing::anyRoll) continue;
      for (const BoxId box : game_.nextBoxes(column, turn_.state()[column].filled)) {
        if (!announced || announced == Cell{column, box}) offer({column, box});
      }
    }
    for (int face = 1; face <= kFaces && extraYahtzeeApplies(rules, turn_.state()[0].filled); ++face) {
      const HandId hand = game_.alikeHand(face);
      const Slot slot =
          game_.slotFor(turn_.state(), turn_.best({hands(dice_)[hand], 0, announced}).cell, hand);
      stop_[hand] = Choice(turn_.ofSlot(slot), slot);
    }
  }

  void offer(Cell cell) {
    const Slot first = game_.firstSlot(cell);
    const std::span<const std::uint8_t> outcomes = game_.outcomesByHand(cell.box);
    std::array<Choice, UINT8_MAX + 1> byOutcome;
    for (std::size_t i = 0; i < game_.outcomes(cell.box).size(); ++i)
      byOutcome[i] = Choice(turn_.ofSlot(first + i), first + i);
    for (std::size_t hand = 0; hand < outcomes.size(); ++hand) stop_[hand].raise(byOutcome[outcomes[hand]]);
  }

  const TurnValues& turn_;
  const Game& game_;
  int dice_;
  int keeps_;
  int hands_;
  Endings endings_;
  std::array<Choice, kMaxHands> stop_;  // the best slot
  std::array<Choice, kMaxKeeps> keep_;  // the best keep within each set
};

}  // namespace

Endings endingsOf(const TurnValues& turn) {
  const Ruleset& rules = turn.game().rules();
  Follower follower(turn);
  const auto takesAnyRoll = [](const Column& column) { return timingOf(column.kind) == Timing::anyRoll; };
  if (std::all_of(rules.columns().begin(), rules.columns().end(), takesAnyRoll)) {
    // The first roll is then like any other: a reroll that keeps nothing.
    std::array<double, kMaxKeeps> chance{1};
    follower.playOn(chance, rules.rolls(), std::nullopt);
    return follower.take();
  }
  Kept kept;
  for (const Dice dice : hands(rules.dice())) {
    const Roll roll{dice, rules.rolls() - 1};
    follower.decide(roll, turn.best(roll),
                    static_cast<double>(orderings(dice)) / outcomesOfRolling(rules.dice()), kept);
  }
  for (auto& [announced, chance] : kept) follower.playOn(chance, rules.rolls() - 1, announced);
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
