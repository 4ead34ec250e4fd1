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
    const Vector nothing = Vector::Constant(std::ssize(hands_), kImpossible);
    Vector anyRoll = nothing;
    Vector firstRoll = nothing;
    for (ColumnId column = 0; column < std::ssize(rules_.columns()); ++column) {
      const ColumnKind kind = rules_.columns()[column].kind;
      for (const BoxId box : nextBoxes(rules_, kind, state[column].filled)) {
        const Vector stops = scoring(state, {column, box}, largest);
        Vector& best = timingOf(kind) == Timing::anyRoll ? anyRoll : firstRoll;
        best = best.cwiseMax(timingOf(kind) == Timing::announced ? withRerolls(stops) : stops);
      }
    }
    return {chances_.row(0).dot(firstRoll.cwiseMax(withRerolls(anyRoll))), largest};
  }

 private:
  double after(State state, Cell cell, Dice dice, double& largest) const {
    const Outcome outcome = outcomeOf(rules_, state, cell, dice);
    state[cell.column] = outcome.filling.next;
    const double toCome = stored_(space_.find(state));
    largest = std::max(largest, std::abs(outcome.gain) + std::abs(toCome));
    return outcome.gain + toCome;
  }

  bool allows(const State& state, Cell cell, Dice dice) const {
    if (timingOf(rules_.columns()[cell.column].kind) == Timing::announced) return true;
    static thread_local std::vector<Move> moves;
    listMoves(rules_, state, {dice, rules_.rolls() - 1}, moves);
    return std::find(moves.begin(), moves.end(), Move::scoring(cell)) != moves.end();
  }

  Vector scoring(const State& state, Cell cell, double& largest) const {
    const BoxScores& scores = rules_.derived().scores[cell.box];
    // Hands that score alike lead to the same state, unless they may be extra Yahtzees.
    static thread_local std::vector<double> byPoints;
    byPoints.assign(scores.possible.back() + 1, kImpossible);
    Vector values(hands_.size());
    for (Eigen::Index hand = 0; hand < values.size(); ++hand) {
      double& known = byPoints[scores.ordinary[static_cast<HandId>(hand)]];
      if (rules_.extraYahtzee() && alikeFace(hands_[hand]) != 0) {
        values[hand] =
            allows(state, cell, hands_[hand]) ? after(state, cell, hands_[hand], largest) : kImpossible;
      } else {
        values[hand] = known = known == kImpossible ? after(state, cell, hands_[hand], largest) : known;
      }
    }
    return values;
  }

  Vector withRerolls(const Vector& stops) const {
    Vector values = stops;
    for (int reroll = 1; reroll < rules_.rolls(); ++reroll) {
      const Vector keeps = chances_ * values;
      for (Eigen::Index hand = 0; hand < values.size(); ++hand) {
        double best = stops[hand];
        for (const KeepId keep : within_[hand]) best = std::max(best, keeps[indexOf(keep)]);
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
      const Index index =
          states - 1 - (i * stretch + i * (states % verdict.checked) / verdict.checked + i * i % stretch);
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
    values[index] = checker.recompute(space.state(index)).value;
  return values;
}

}  // namespace yatz
