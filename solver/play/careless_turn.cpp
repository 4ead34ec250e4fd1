#include "solver/play/careless_turn.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <utility>

#include "engine/text/spans.hpp"

namespace yatz {
namespace {

/// The most weight that this turn's points get. It is below 1, so that even the weakest player can tell which
/// box to cross out.
constexpr double kMostShortSight = 0.98;
/// A hand that pays fixed points seems up to so many times larger than it is.
constexpr double kMostLure = 1.3;

/// How fast a carelessness above 1 makes the points that are there now seem larger.
constexpr double kHaste = 1.5;
/// What each kept die of a set or a run seems to add, as a share of a turn's points, per unit of carelessness
/// above 1.
constexpr double kAttachment = 0.08;
/// A move that nobody would think of is e to this power times rarer.
constexpr double kOddness = 5;

/// People keep sets of dice alike, or the start of a straight.
bool isNatural(Dice kept) {
  unsigned singles = 0;
  for (int face = 0; face < kNumbers; ++face) singles |= kept.count(face) == 1 ? 1U << face : 0;
  const int span = static_cast<int>(std::bit_width(singles)) - std::countr_zero(singles);
  return singles == 0 ||
         (std::popcount(singles) == kept.size() && span <= kept.size() + (kept.size() > 2 ? 1 : 0));
}

/// Blends what each ending is worth with the points that it seems to bring at once.
class ShortSighted final : public Values {
 public:
  ShortSighted(const TurnValues& truth, double carelessness)
      : truth_(truth),
        share_(static_cast<float>(std::min(carelessness, kMostShortSight))),
        lure_(static_cast<float>(std::clamp(carelessness, 1.0, kMostLure))) {}

  void appraise(const State& /*state*/, int /*score*/, std::span<const Step> steps,
                std::span<float> worth) const override {
    const Game& game = truth_.game();
    for (std::size_t i = 0; i < steps.size(); ++i) {
      const BoxId box = steps[i].cell.box;
      const bool isPrize = game.outcomes(box).size() <= 2 && steps[i].points > 0;
      worth[i] = std::lerp(truth_.ofSlot(steps[i].slot),
                           (isPrize ? lure_ : 1) * static_cast<float>(steps[i].gain), share_);
    }
  }
  Basis basis() const override { return Basis::learned; }

 private:
  const TurnValues& truth_;
  float share_;
  float lure_;
};

}  // namespace

/// Finds how likely each ending is.
class CarelessTurn::Follower {
 public:
  explicit Follower(const CarelessTurn& player)
      : player_(player),
        turn_(player.seen_),
        game_(turn_.game()),
        lattice_(game_.lattice()),
        hands_(lattice_.hands()),
        keeps_(lattice_.keepCount()),
        endings_(game_.slots()),
        ofSlot_(game_.slots()),
        isMade_(game_.slots()),
        ofKeep_(keeps_) {
    for (const Step& step : turn_.steps())
      isMade_[step.slot] = player.isMadeHand(step.cell.box, step.points) ? 1 : 0;
  }

  Endings follow() {
    keptUnder(std::nullopt)[KeepId{}] = 1;
    for (int rollsLeft = turn_.rolls().rerolls(); rollsLeft >= 0; --rollsLeft) {
      for (auto& [announced, held] : std::exchange(routes_, {})) {
        const double thrown = game_.takesAllThrown() ? std::exchange(held[KeepId{}], 0) : 0;
        roll(held, {{}, rollsLeft, announced});
        if (thrown == 0) continue;
        Held nothing(lattice_.setCount());
        nothing[KeepId{}] = thrown;
        roll(nothing, {{}, rollsLeft, announced, true});
      }
    }
    return std::move(endings_);
  }

 private:
  /// The chance of holding each set of dice.
  using Held = VectorBy<KeepId, double>;

  Held& keptUnder(std::optional<Cell> announced) {
    auto* route = firstOf(routes_, [&](const auto& other) { return other.first == announced; });
    return (route != nullptr ? *route : routes_.emplace_back(announced, Held(lattice_.setCount()))).second;
  }

  void roll(Held& held, Roll roll) {
    lattice_.roll(held);
    const bool isPlain = prepare(roll);
    for (const HandId hand : hands_.ids()) {
      const double chance = held[static_cast<KeepId>(keeps_ + indexOf(hand))];
      roll.dice = hands_[hand];
      if (chance > 0 && !(isPlain && decideQuickly(hand, roll, chance))) decide(roll, chance);
    }
  }

  /// Weighs a roll's keeps and boxes once for all hands. False if it has other kinds of move.
  bool prepare(Roll roll) {
    roll.dice = *firstOf(hands_, [](Dice dice) { return alikeFace(dice) == 0; });
    listMoves(game_.rules(), turn_.state(), roll, moves_);
    boxes_.clear();
    for (const Step& step : turn_.steps())
      ofSlot_[step.slot] = player_.likelihood(turn_.start() - turn_.ofSlot(step.slot) -
                                              player_.appealOfStopping(step.points, roll.rollsLeft));
    for (const Move& move : moves_) {
      if (move.kind == Move::Kind::announce) return false;
      if (move.kind == Move::Kind::keep) break;
      const int number = turn_.rolls().scoringRoll(game_.column(move.cell.column), roll.rollsLeft);
      boxes_.emplace_back(game_.leaving(game_.firstSlot(move.cell), turn_.rolls().stockAfter(roll.rollsLeft)),
                          &game_.payout(move.cell.box, number).outcomes);
    }
    rerolls_ = moves_.size() > boxes_.size();
    for (const KeepId keep : IdsBelow<KeepId>(rerolls_ ? keeps_ : 0))
      ofKeep_[keep] = player_.likelihood(turn_.start() - turn_.ofKeeps(roll.rollsLeft, roll.announced)[keep] -
                                         player_.appealOfKeeping(lattice_.diceOf(keep)));
    return moves_.size() != boxes_.size() + 1;
  }

  /// The slot of a made hand, if scoring it is truly the best move. As in `weighMoves`, it is then always
  /// taken.
  std::optional<Slot> handToTake(HandId hand, const Roll& roll, std::span<const KeepId> keeps) const {
    const TurnValues& truth = *player_.truth_;
    std::optional<Slot> best;
    for (const auto& [first, outcomes] : boxes_) {
      if (const Slot slot = first + (*outcomes)[hand]; !best || truth.ofSlot(slot) > truth.ofSlot(*best))
        best = slot;
    }
    if (!best || isMade_[*best] == 0) return std::nullopt;
    const auto beats = [&](KeepId keep) {
      return truth.ofKeeps(roll.rollsLeft, roll.announced)[keep] > truth.ofSlot(*best) + truth.noise();
    };
    return anyOf(keeps, beats) ? std::nullopt : best;
  }

  /// Shares out a hand's chance by the weights from `prepare`. Returns false, having done nothing, for a
  /// possible joker or if the weights are too extreme to be precise.
  bool decideQuickly(HandId hand, const Roll& roll, double chance) {
    constexpr double kLeastWeight = 1e-250;
    const std::span<const KeepId> keeps = rerolls_ ? lattice_.keepsWithin(hand) : std::span<const KeepId>();
    if (alikeFace(roll.dice) != 0) return false;
    if (const std::optional<Slot> made = handToTake(hand, roll, keeps))
      return endings_[*made] += chance, true;

    double total = 0;
    for (const auto& [first, outcomes] : boxes_) total += ofSlot_[first + (*outcomes)[hand]];
    for (const KeepId keep : keeps) total += ofKeep_[keep];
    if (total < kLeastWeight || total > 1 / kLeastWeight) return false;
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
    player_.weighMoves(roll, moves, shares);
    for (std::size_t i = 0; i < moves.size(); ++i) {
      const Move& move = moves[i];
      if (move.kind == Move::Kind::announce) {
        decide({roll.dice, roll.rollsLeft, move.cell}, chance * shares[i]);
      } else {
        (move.kind == Move::Kind::keep ? keptUnder(roll.announced)[lattice_.keepId(move.kept)]
                                       : endings_[game_.slotFor(turn_.state(), move.cell, roll)]) +=
            chance * shares[i];
      }
    }
  }

  const CarelessTurn& player_;
  const TurnValues& turn_;
  const Game& game_;
  const Lattice& lattice_;
  SpanBy<HandId, const Dice> hands_;
  int keeps_;
  Endings endings_;
  /// What is kept for the next roll, under each announcement and under none.
  std::vector<std::pair<std::optional<Cell>, Held>> routes_;
  /// Each slot's `likelihood`, with its loss measured from the turn's value. `ofKeep_` has each keep's.
  VectorBy<Slot, double> ofSlot_;
  VectorBy<Slot, std::uint8_t> isMade_;
  Held ofKeep_;
  std::vector<std::pair<Slot, const OutcomeByHand*>> boxes_;
  bool rerolls_ = false;
  std::vector<Move> moves_;
};

CarelessTurn::CarelessTurn(const Game& game, double carelessness)
    : carelessness_(carelessness), seen_(game) {}

void CarelessTurn::follow(const TurnValues& truth) {
  truth_ = &truth;
  const double turns = turnsLeft(truth.game().rules(), truth.state());
  pointsATurn_ = std::max(std::abs(truth.start()) / turns, 1.0);
  sloppiness_ = pointsATurn_ * (carelessness_ + std::pow(std::max(carelessness_ - 4, 0.0), 2)) / 100;
  seen_.solve(truth.state(), 0, ShortSighted(truth, carelessness_));
}

double CarelessTurn::likelihood(double loss) const { return std::exp(-loss / sloppiness_); }

double CarelessTurn::appealOfStopping(int points, int rollsLeft) const {
  if (rollsLeft == 0) return 0;
  if (points == 0) return -kOddness * sloppiness_;
  // Even a hasty player takes the first reroll. Haste only makes them skip the last.
  return rollsLeft == 1 && seen_.rolls().rerolls() > 1 ? std::max(carelessness_ - 1, 0.0) * kHaste * points
                                                       : 0;
}

double CarelessTurn::appealOfKeeping(Dice kept) const {
  if (!isNatural(kept)) return -kOddness * sloppiness_;
  // Dice that make the start of something are hard to part with.
  const bool isStart = kept.size() > 2 || (kept.size() == 2 && alikeFace(kept) != 0);
  return isStart ? kAttachment * std::clamp(carelessness_ - 1, 0.0, 4.0) * pointsATurn_ * (kept.size() - 1)
                 : 0;
}

bool CarelessTurn::isMadeHand(BoxId box, int points) const {
  const Ruleset::Derived& derived = seen_.game().rules().derived();
  return points > 0 && derived.scores[box].rollsZero && !derived.upper.has(box);
}

void CarelessTurn::weighMoves(const Roll& roll, std::vector<Move>& moves,
                              std::vector<double>& chances) const {
  const Ruleset& rules = seen_.game().rules();
  listMoves(rules, seen_.state(), roll, moves);
  // Nobody turns down a hand that is made, when it is right to take it.
  const auto worth = [&](const Move& move) {
    return truth_->ofMove(roll, move) + (move.kind == Move::Kind::score ? truth_->noise() : 0);
  };
  const Move right = *std::max_element(moves.begin(), moves.end(),
                                       [&](const Move& a, const Move& b) { return worth(a) < worth(b); });
  const auto pointsOf = [&](const Move& move) {
    return effectOf(rules, seen_.state(), move.cell, roll).filling.points;
  };
  if (right.kind == Move::Kind::score && isMadeHand(right.cell.box, pointsOf(right))) moves = {right};
  chances.clear();
  for (const Move& move : moves) {
    chances.push_back(seen_.ofMove(roll, move) + (move.kind == Move::Kind::score
                                                      ? appealOfStopping(pointsOf(move), roll.rollsLeft)
                                                  : move.kind == Move::Kind::keep ? appealOfKeeping(move.kept)
                                                                                  : 0));
  }
  const double best = *std::max_element(chances.begin(), chances.end());
  for (double& chance : chances) chance = likelihood(best - chance);
  const double total = std::accumulate(chances.begin(), chances.end(), 0.0);
  for (double& chance : chances) chance /= total;
}

Move CarelessTurn::choose(const Roll& roll, Random& random) const {
  static thread_local std::vector<Move> moves;
  static thread_local std::vector<double> chances;
  weighMoves(roll, moves, chances);
  std::size_t chosen = 0;
  for (double left = random.uniform() - chances[0]; left >= 0 && chosen + 1 < moves.size();)
    left -= chances[++chosen];
  return moves[chosen];
}

Endings CarelessTurn::endings() const { return Follower(*this).follow(); }

}  // namespace yatz
