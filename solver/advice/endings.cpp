#include "solver/advice/endings.hpp"

#include <algorithm>
#include <utility>

#include "solver/kernel/lattice.hpp"

namespace yatz {
namespace {

/// The chance of each keep, for each announcement and for none.
using Kept = std::vector<std::pair<std::optional<Cell>, std::vector<double>>>;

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
    while (rollsLeft-- > 0) {
      roll(chance);
      if (rollsLeft > 0) findKeeps(turn_.ofKeeps(rollsLeft, announced));
      for (int hand = 0; hand < hands_; ++hand) {
        const double reached = std::exchange(chance[keeps_ + hand], 0);
        if (rollsLeft > 0 && keepValue_[keeps_ + hand] > stopValue_[hand] + turn_.noise()) {
          chance[bestKeep_[keeps_ + hand]] += reached;
        } else {
          endings_[stopSlot_[hand]] += reached;
        }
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
      for (const KeepId child : kLattice[keep].children) chance[child] += share;
    }
  }

  void findKeeps(std::span<const float> values) {
    for (int keep = 0; keep < keeps_ + hands_; ++keep) {
      float most = keep < keeps_ ? values[keep] : kNever;
      auto best = static_cast<KeepId>(keep);
      const LatticeNode& node = kLattice[keep];
      for (int i = 0; i < node.parentCount; ++i) {
        const KeepId parent = node.parents[i];
        best = keepValue_[parent] >= most ? bestKeep_[parent] : best;
        most = std::max(most, keepValue_[parent]);
      }
      keepValue_[keep] = most;
      bestKeep_[keep] = best;
    }
  }

  void findStops(std::optional<Cell> announced) {
    const Ruleset& rules = game_.rules();
    stopValue_.fill(kNever);
    for (ColumnId column = 0; column < std::ssize(rules.columns()); ++column) {
      if (!announced && timingOf(rules.columns()[column].kind) != Timing::anyRoll) continue;
      for (const BoxId box : game_.nextBoxes(column, turn_.state()[column].filled)) {
        if (!announced || announced == Cell{column, box}) offer({column, box});
      }
    }
    for (int face = 1; face <= kFaces && extraYahtzeeApplies(rules, turn_.state()[0].filled); ++face) {
      const HandId hand = game_.alikeHand(face);
      stopSlot_[hand] =
          game_.slotFor(turn_.state(), turn_.best({hands(dice_)[hand], 0, announced}).cell, hand);
      stopValue_[hand] = turn_.ofSlot(stopSlot_[hand]);
    }
  }

  void offer(Cell cell) {
    const Slot first = game_.firstSlot(cell);
    const std::span<const std::uint8_t> outcomes = game_.outcomesByHand(cell.box);
    for (int hand = 0; hand < hands_; ++hand) {
      const Slot slot = first + outcomes[hand];
      const float value = turn_.ofSlot(slot);
      stopSlot_[hand] = value > stopValue_[hand] ? slot : stopSlot_[hand];
      stopValue_[hand] = std::max(stopValue_[hand], value);
    }
  }

  const TurnValues& turn_;
  const Game& game_;
  int dice_;
  int keeps_;
  int hands_;
  Endings endings_;
  std::array<float, kMaxHands> stopValue_;
  std::array<Slot, kMaxHands> stopSlot_{};
  std::array<float, kMaxKeeps> keepValue_;
  std::array<KeepId, kMaxKeeps> bestKeep_;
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
