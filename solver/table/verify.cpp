#include "solver/table/verify.hpp"

#include <Eigen/SparseCore>
#include <functional>

#include "solver/platform/threads.hpp"

namespace yatz {
namespace {

using Vector = Eigen::VectorXd;
constexpr double kImpossible = -1e18;

class Checker {
 public:
  struct Result {
    double value = 0;
    /// The largest size of a value in the turn. A float's rounding grows with it.
    double largest = 0;
  };

  Checker(const StateSpace& space, std::function<double(Index)> stored)
      : space_(space),
        stored_(std::move(stored)),
        rules_(space.game().rules()),
        hands_(hands(rules_.dice())) {
    std::vector<Eigen::Triplet<double>> entries;
    for (const KeepId keep : IdsBelow<KeepId>(keepsBelow(rules_.dice()))) {
      const int rolled = rules_.dice() - kDiceOfKeep[keep].size();
      for (const Dice added : hands(rolled)) {
        Dice hand = kDiceOfKeep[keep];
        for (const int face : added.faces()) hand = hand.with(face);
        entries.emplace_back(indexOf(keep), indexOf(handId(hand)),
                             orderings(added) / std::pow(kFaces, rolled));
      }
    }
    chances_.resize(keepsBelow(rules_.dice()), std::ssize(hands_));
    chances_.setFromTriplets(entries.begin(), entries.end());
    for (const Dice hand : hands_) within_.push_back(keepsWithin(hand));
  }

  /// The value of a state, from the stored values of those that follow it.
  Result recompute(const State& state) const {
    if (turnsLeft(rules_, state) == 0) return {};
    double largest = 0;
    const int rerolls = TurnRules(rules_, state).rerolls();
    Vector best = withRerolls(state, std::nullopt, largest);
    for (ColumnId column = 0; column < std::ssize(rules_.columns()); ++column) {
      for (const BoxId box : offeredBoxes(rules_, state, column)) {
        if (isAnnounced(rules_.columns()[column]))
          best = best.cwiseMax(withRerolls(state, Cell{column, box}, largest));
      }
    }
    const auto takesAnyRoll = [](const Column& column) { return takenBy(column) == Takes::anyRoll; };
    if (!std::all_of(rules_.columns().begin(), rules_.columns().end(), takesAnyRoll))
      best = best.cwiseMax(stopping(state, {{}, rerolls}, largest));
    return {chances_.row(0).dot(best), largest};
  }

 private:
  double after(State state, Cell cell, const Roll& roll, double& largest) const {
    const Outcome outcome = outcomeOf(rules_, state, cell, roll);
    state[cell.column] = outcome.filling.next;
    const double toCome = stored_(space_.find(state));
    largest = std::max(largest, std::abs(outcome.gain) + std::abs(toCome));
    return outcome.gain + toCome;
  }

  /// The best box for each hand, as if it were this roll's dice.
  Vector stopping(const State& state, Roll roll, double& largest) const {
    static thread_local std::vector<Move> moves;
    static thread_local std::vector<double> byPoints;
    const auto mayBeExtra = [&](Dice dice) { return rules_.extraYahtzee() && alikeFace(dice) != 0; };
    Vector best = Vector::Constant(std::ssize(hands_), kImpossible);
    // Other hands have the same boxes to choose from, and lead to the same state if they score alike.
    roll.dice = hands_[1];
    listScoringMoves(rules_, state, roll, moves);
    for (const Move& move : moves) {
      const BoxScores& scores = rules_.derived().scores[move.cell.box];
      const auto& points =
          scores.on(TurnRules(rules_, state).scoringRoll(rules_.columns()[move.cell.column], roll.rollsLeft))
              .ordinary;
      byPoints.assign(scores.possible.back() + 1, kImpossible);
      for (Eigen::Index hand = 0; hand < best.size(); ++hand) {
        roll.dice = hands_[hand];
        if (mayBeExtra(roll.dice)) continue;
        double& known = byPoints[points[static_cast<HandId>(hand)]];
        if (known == kImpossible) known = after(state, move.cell, roll, largest);
        best[hand] = std::max(best[hand], known);
      }
    }
    for (int face = 1; face <= kFaces && rules_.extraYahtzee(); ++face) {
      roll.dice = Dice().with(face, rules_.dice());
      double& value = best[indexOf(handId(roll.dice))];
      listScoringMoves(rules_, state, roll, moves);
      for (const Move& move : moves) value = std::max(value, after(state, move.cell, roll, largest));
    }
    return best;
  }

  /// What each first roll is worth if the player may roll on.
  Vector withRerolls(const State& state, std::optional<Cell> announced, double& largest) const {
    const Reroll allowed = announced ? Reroll::anyDice : rerollAllowed(rules_, state);
    const int rerolls = TurnRules(rules_, state).rerolls();
    Vector values = Vector::Constant(std::ssize(hands_), kImpossible);
    if (allowed == Reroll::none) return values;
    Vector stops = values = stopping(state, {{}, 0, announced}, largest);
    for (int left = 1; left <= rerolls; ++left) {
      Vector keeps = chances_ * values;
      if (!announced && space_.game().takesAllThrown())
        keeps[0] =
            chances_.row(0).dot(values.cwiseMax(stopping(state, {{}, left - 1, announced, true}, largest)));
      if (space_.game().variesByRoll()) stops = stopping(state, {{}, left, announced}, largest);
      for (Eigen::Index hand = 0; hand < values.size(); ++hand) {
        double best = stops[hand];
        for (const KeepId keep : allowed == Reroll::allDice ? within_[hand].first(1) : within_[hand])
          best = std::max(best, keeps[indexOf(keep)]);
        values[hand] = best;
      }
    }
    return values;
  }

  const StateSpace& space_;
  std::function<double(Index)> stored_;
  const Ruleset& rules_;
  std::span<const Dice> hands_;
  std::vector<std::span<const KeepId>> within_;
  Eigen::SparseMatrix<double, Eigen::RowMajor> chances_;
};

}  // namespace

Verdict verify(const ExactValues& table, Index most, const Context& context) {
  const Checker checker(table.space(), [&](Index index) { return table.at(index); });
  const Index states = table.space().size();
  Verdict verdict{std::min(states, most)};
  constexpr Index kBatch = 256;
  std::mutex mutex;
  Meter meter(context, Progress::Task::verifying, verdict.checked);
  parallelFor(context, (verdict.checked + kBatch - 1) / kBatch, [&](std::size_t batch, int /*worker*/) {
    for (Index i = batch * kBatch; i < std::min(verdict.checked, (batch + 1) * kBatch); ++i) {
      // One state from each equal stretch of the indexes, at a varying place: a fixed stride could meet only
      // some of a part's digits.
      const Index stretch = states / verdict.checked;
      Index index =
          states - 1 - (i * stretch + i * (states % verdict.checked) / verdict.checked + i * i % stretch);
      while (!table.space().isReachable(index)) index -= (index % table.space().stocks() + 1) / 2;
      const auto [value, largest] = checker.recompute(table.space().state(index));
      const double difference = std::abs(table.at(index) - value);
      const std::lock_guard lock(mutex);
      verdict.worst = std::max(verdict.worst, difference);
      // Both sides are rounded by up to half a part, and solved in floats.
      if (difference > 1 / kPartsPerPoint + 2e-5 + 1e-6 * largest) ++verdict.failures;
      meter.add();
    }
  });
  return verdict;
}

std::vector<double> solveInDoubles(const StateSpace& space) {
  std::vector<double> values(space.size());
  const Checker checker(space, [&](Index index) { return values[index]; });
  for (Index index = 0; index < space.size(); ++index)
    values[index] = space.isReachable(index) ? checker.recompute(space.state(index)).value : 0;
  return values;
}

}  // namespace yatz
