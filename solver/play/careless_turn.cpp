#include "solver/play/careless_turn.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace yatz {
namespace {

/// Every legal move, with its chance.
void weighMoves(const TurnValues& turn, const Roll& roll, Strength strength, std::vector<Move>& moves,
                std::vector<double>& chances) {
  listMoves(turn.game().rules(), turn.state(), roll, moves);
  chances.clear();
  for (const Move& move : moves) chances.push_back(turn.ofMove(roll, move));
  const double best = *std::max_element(chances.begin(), chances.end());
  for (double& chance : chances) chance = likelihood(strength, best - chance);
  const double total = std::accumulate(chances.begin(), chances.end(), 0.0);
  for (double& chance : chances) chance /= total;
}

class CarelessFollower {
 public:
  CarelessFollower(const TurnValues& turn, Strength strength)
      : turn_(turn),
        game_(turn.game()),
        strength_(strength),
        hands_(hands(game_.rules().dice())),
        keeps_(keepsBelow(game_.rules().dice())),
        endings_(game_.slots()),
        ofSlot_(game_.slots()) {
    for (const Step& step : turn.steps()) top_ = std::max<double>(top_, turn.ofSlot(step.slot));
    for (const Step& step : turn.steps())
      ofSlot_[step.slot] = likelihood(strength, top_ - turn.ofSlot(step.slot));
  }

  Endings follow() {
    routes_.emplace_back().second[keepId(Dice())] = 1;
    for (int rollsLeft = turn_.rolls().rerolls(); rollsLeft >= 0; --rollsLeft) {
      for (auto& [announced, held] : std::exchange(routes_, {})) {
        const double thrown = game_.takesAllThrown() ? std::exchange(held[keepId(Dice())], 0) : 0;
        roll(held, {{}, rollsLeft, announced});
        if (thrown == 0) continue;
        Held nothing{};
        nothing[keepId(Dice())] = thrown;
        roll(nothing, {{}, rollsLeft, announced, true});
      }
    }
    return std::move(endings_);
  }

 private:
  /// The chance of holding each set of dice.
  using Held = ArrayBy<KeepId, double, kMaxKeeps>;

  Held& keptUnder(std::optional<Cell> announced) {
    const auto route = std::find_if(routes_.begin(), routes_.end(),
                                    [&](const auto& other) { return other.first == announced; });
    return (route != routes_.end() ? *route : routes_.emplace_back(announced, Held{})).second;
  }

  void roll(Held& held, Roll roll) {
    for (const KeepId keep : IdsBelow<KeepId>(keeps_)) {
      for (const KeepId child : kChildren[keep]) held[child] += held[keep] / kFaces;
    }
    const bool isPlain = prepare(roll);
    for (const HandId hand : hands_.ids()) {
      const double chance = held[static_cast<KeepId>(keeps_ + indexOf(hand))];
      roll.dice = hands_[hand];
      if (chance > 0 && !(isPlain && decideQuickly(hand, roll, chance))) decide(roll, chance);
    }
  }

  /// Weighs a roll's keeps and boxes once for all hands. False if it has other kinds of move.
  bool prepare(Roll roll) {
    roll.dice = hands_[HandId{1}];
    listMoves(game_.rules(), turn_.state(), roll, moves_);
    boxes_.clear();
    for (const Move& move : moves_) {
      if (move.kind == Move::Kind::announce) return false;
      if (move.kind == Move::Kind::keep) break;
      const int number = turn_.rolls().scoringRoll(game_.column(move.cell.column), roll.rollsLeft);
      boxes_.emplace_back(game_.leaving(game_.firstSlot(move.cell), turn_.rolls().stockAfter(roll.rollsLeft)),
                          &game_.payout(move.cell.box, number).outcomes);
    }
    rerolls_ = moves_.size() > boxes_.size();
    for (const KeepId keep : IdsBelow<KeepId>(rerolls_ ? keeps_ : 0))
      ofKeep_[keep] = likelihood(strength_, top_ - turn_.ofKeeps(roll.rollsLeft, roll.announced)[keep]);
    return moves_.size() != boxes_.size() + 1;
  }

  /// False for a possible joker, and for a hand so far below the best that its weights lose precision.
  bool decideQuickly(HandId hand, const Roll& roll, double chance) {
    constexpr double kLeastWeight = 1e-250;
    const std::span<const KeepId> keeps = rerolls_ ? keepsWithin(roll.dice) : std::span<const KeepId>();
    double total = 0;
    for (const auto& [first, outcomes] : boxes_) total += ofSlot_[first + (*outcomes)[hand]];
    for (const KeepId keep : keeps) total += ofKeep_[keep];
    if (total < kLeastWeight || alikeFace(roll.dice) != 0) return false;
    const double share = chance / total;
    for (const auto& [first, outcomes] : boxes_)
      endings_[first + (*outcomes)[hand]] += share * ofSlot_[first + (*outcomes)[hand]];
    if (keeps.empty()) return true;
    Held& kept = keptUnder(roll.announced);
    for (const KeepId keep : keeps) kept[keep] += share * ofKeep_[keep];
    return true;
  }

  void decide(const Roll& roll, double chance) {
    std::vector<Move> moves;
    std::vector<double> shares;
    weighMoves(turn_, roll, strength_, moves, shares);
    for (std::size_t i = 0; i < moves.size(); ++i) {
      const Move& move = moves[i];
      if (move.kind == Move::Kind::announce) {
        decide({roll.dice, roll.rollsLeft, move.cell}, chance * shares[i]);
      } else {
        (move.kind == Move::Kind::keep ? keptUnder(roll.announced)[keepId(move.kept)]
                                       : endings_[game_.slotFor(turn_.state(), move.cell, roll)]) +=
            chance * shares[i];
      }
    }
  }

  const TurnValues& turn_;
  const Game& game_;
  Strength strength_;
  SpanBy<HandId, const Dice> hands_;
  int keeps_;
  Endings endings_;
  /// What is kept for the next roll, under each announcement and under none.
  std::vector<std::pair<std::optional<Cell>, Held>> routes_;
  /// Weights, as against the best ending of all.
  double top_ = kNever;
  VectorBy<Slot, double> ofSlot_;
  Held ofKeep_{};
  std::vector<std::pair<Slot, const OutcomeByHand*>> boxes_;
  bool rerolls_ = false;
  std::vector<Move> moves_;
};

}  // namespace

Move carelessMove(const TurnValues& turn, const Roll& roll, Strength strength, Random& random) {
  static thread_local std::vector<Move> moves;
  static thread_local std::vector<double> chances;
  weighMoves(turn, roll, strength, moves, chances);
  std::size_t chosen = 0;
  for (double left = random.uniform() - chances[0]; left >= 0 && chosen + 1 < moves.size();)
    left -= chances[++chosen];
  return moves[chosen];
}

Endings carelessEndings(const TurnValues& turn, Strength strength) {
  return CarelessFollower(turn, strength).follow();
}

}  // namespace yatz
