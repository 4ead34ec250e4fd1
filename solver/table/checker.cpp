#include "solver/table/checker.hpp"

#include <Eigen/SparseCore>

#include "engine/text/spans.hpp"

namespace yatz {

class Checker::Method {
 public:
  explicit Method(const Game& game)
      : game_(game), rules_(game.rules()), lattice_(game.lattice()), hands_(lattice_.hands()) {
    std::vector<Eigen::Triplet<double>> entries;
    const Cup& cup = rules_.cup();
    for (const HandId hand : lattice_.hands().ids()) {
      for (const KeepId keep : within_.emplace_back(lattice_.keepsWithin(hand))) {
        const Dice rolled = lattice_.hands()[hand] - lattice_.diceOf(keep);
        const double ways =
            std::pow(cup.faces, rolled.plain().size()) * (rolled.odd() ? cup.odd->faces() : 1);
        entries.emplace_back(indexOf(keep), indexOf(hand), orderings(rolled) / ways);
      }
    }
    chances_.resize(lattice_.keepCount(), std::ssize(hands_));
    chances_.setFromTriplets(entries.begin(), entries.end());
  }

  double valueOf(const State& state, const Worth& worth, bool isUnserved) const {
    const int rerolls = TurnRules(rules_, state).rerolls();
    Vector best = withRerolls(state, std::nullopt, worth);
    for (ColumnId column = 0; column < std::ssize(rules_.columns()); ++column) {
      for (const BoxId box : offeredBoxes(rules_, state, column)) {
        if (isAnnounced(rules_.columns()[column]))
          best = best.cwiseMax(withRerolls(state, Cell{column, box}, worth));
      }
    }
    const auto takesAnyRoll = [](const Column& column) { return takenBy(column) == Takes::anyRoll; };
    if (!allOf(rules_.columns(), takesAnyRoll)) best = best.cwiseMax(stopping(state, {{}, rerolls}, worth));
    if (!isUnserved) return chances_.row(0).dot(best);
    Vector counts(best.size());
    for (Eigen::Index hand = 0; hand < best.size(); ++hand)
      counts[hand] = winsIfServed(rules_, hands_[hand]) ? 0 : 1;
    return chances_.row(0).dot(best.cwiseProduct(counts)) / chances_.row(0).dot(counts);
  }

 private:
  using Vector = Eigen::VectorXd;
  static constexpr double kImpossible = -1e18;

  double after(State state, Cell cell, const Roll& roll, const Worth& worth) const {
    const Effect effect = effectOf(rules_, state, cell, roll);
    advance(rules_, state, cell, effect.filling);
    return worth(state, effect.gain);
  }

  /// The worth of each hand's best box, as if the hand were this roll's dice.
  Vector stopping(const State& state, Roll roll, const Worth& worth) const {
    static thread_local std::vector<Move> moves;
    static thread_local std::vector<double> byPoints;
    const auto mayBeExtra = [&](Dice dice) { return rules_.extraYahtzee() && alikeFace(dice) != 0; };
    Vector best = Vector::Constant(std::ssize(hands_), kImpossible);
    // All hands but extra Yahtzees have the same boxes to choose from, so list those once. In each box, hands
    // with equal points lead to the same state.
    roll.dice = *firstOf(hands_, [](Dice dice) { return alikeFace(dice) == 0; });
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
        if (known == kImpossible) known = after(state, move.cell, roll, worth);
        best[hand] = std::max(best[hand], known);
      }
    }
    for (const Dice alike : rules_.extraYahtzee() ? lattice_.alikeHands() : std::span<const Dice>()) {
      roll.dice = alike;
      double& value = best[indexOf(lattice_.handId(roll.dice))];
      listScoringMoves(rules_, state, roll, moves);
      for (const Move& move : moves) value = std::max(value, after(state, move.cell, roll, worth));
    }
    return best;
  }

  /// What each first roll is worth if the player may roll on.
  Vector withRerolls(const State& state, std::optional<Cell> announced, const Worth& worth) const {
    const Reroll allowed = announced ? Reroll::anyDice : rerollAllowed(rules_, state);
    const int rerolls = TurnRules(rules_, state).rerolls();
    Vector values = Vector::Constant(std::ssize(hands_), kImpossible);
    if (allowed == Reroll::none) return values;
    Vector stops = values = stopping(state, {{}, 0, announced}, worth);
    for (int left = 1; left <= rerolls; ++left) {
      Vector keeps = chances_ * values;
      if (!announced && game_.takesAllThrown())
        keeps[0] =
            chances_.row(0).dot(values.cwiseMax(stopping(state, {{}, left - 1, announced, true}, worth)));
      if (game_.variesByRoll()) stops = stopping(state, {{}, left, announced}, worth);
      for (Eigen::Index hand = 0; hand < values.size(); ++hand) {
        double best = stops[hand];
        for (const KeepId keep : allowed == Reroll::allDice ? within_[hand].first(1) : within_[hand])
          best = std::max(best, keeps[indexOf(keep)]);
        values[hand] = best;
      }
    }
    return values;
  }

  const Game& game_;
  const Ruleset& rules_;
  const Lattice& lattice_;
  std::span<const Dice> hands_;
  std::vector<std::span<const KeepId>> within_;
  Eigen::SparseMatrix<double, Eigen::RowMajor> chances_;
};

Checker::Checker(const Game& game) : method_(std::make_unique<const Method>(game)) {}
Checker::~Checker() = default;

double Checker::valueOf(const State& state, const Worth& worth, bool isUnserved) const {
  return method_->valueOf(state, worth, isUnserved);
}

}  // namespace yatz
