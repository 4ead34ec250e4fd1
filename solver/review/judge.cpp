#include "solver/review/judge.hpp"

#include <algorithm>
#include <utility>

#include "engine/text/spans.hpp"
#include "solver/explain/reason.hpp"

namespace yatz {
namespace {

/// Carries the expected final score through a player's turns, and books each change to its cause.
class PlayerJudge {
 public:
  PlayerJudge(Store& store, const RecordedPlayer& player, Review& review, const Context& context)
      : store_(store),
        context_(context),
        review_(review),
        player_(player),
        sheet_(player.start),
        result_(review.players.emplace_back(PlayerReview{player.name, player.start})) {
    result_.isComputer = !player.computer.empty();
    result_.finalAssumed = player.finalAssumed;
    result_.start = result_.expected = open(player.start);
  }

  void judge(std::size_t index, const ReplayedTurn& replayed) {
    const RecordedTurn& turn = replayed.turn;
    TurnReview& booked = result_.turns.emplace_back(TurnReview{index, turn});
    // How good a keep is depends on the rolls in stock, so without those it is not judged.
    const bool knowsRolls = knowsStock_ || !sheet_.rules()->spareRolls();
    if (knowsRolls) followRolls(replayed, booked);
    const bool judgesFinal = turn.finalDice && replayed.scoredLegally && !turn.announced &&
                             (replayed.last->isKnown ? knowsRolls : replayed.last->roll.rollsLeft == 0);
    if (judgesFinal) {
      const auto& [roll, isKnown] = *replayed.last;
      moveTo(valueOf(roll), booked.unseen);
      decide(roll, Move::scoring(*turn.box),
             isKnown ? std::optional(rollsInTurn(sheet_) - roll.rollsLeft) : std::nullopt);
    }
    if (turn.box) {
      knowsStock_ = replayed.after.knowsSpareRolls();
      const bool wasJudged = replayed.scoredLegally && (turn.finalDice ? judgesFinal : knowsRolls) &&
                             (knowsStock_ || !sheet_.rules()->spareRolls());
      const bool wasExact = exact_;
      const double next = open(replayed.after);
      if (wasJudged && !wasExact) drifts.push_back(next - result_.expected);
      // After a judged move between exact values, any change is rounding, and is booked as luck.
      moveTo(next, wasJudged && wasExact ? booked.luck : booked.unseen);
      result_.sheet = replayed.after;
    }
    booked.expected = result_.expected;
    result_.luck += booked.luck;
    result_.error += booked.error;
    result_.unseen += booked.unseen;
  }

  std::vector<double> drifts;

 private:
  /// Works out the turn that starts from this sheet, and returns its expected final score.
  double open(const Sheet& written) {
    if (context_.stop.stop_requested()) throw Interrupted();
    sheet_ = lawfulSheet(written);
    surplus_ = written.score() - sheet_.score();
    const Advice advice = analysis_.emplace(store_, Question{sheet_}, context_, true).advice(std::nullopt);
    exact_ = advice.exact;
    review_.exact = review_.exact && exact_;
    review_.basis = std::max(review_.basis, advice.basis);
    return advice.expected + surplus_;
  }

  double valueOf(const Roll& roll) const { return analysis_->advice(roll).expected + surplus_; }

  void moveTo(double value, double& cause) { cause += value - std::exchange(result_.expected, value); }

  void followRolls(const ReplayedTurn& replayed, TurnReview& booked) {
    const RecordedTurn& turn = replayed.turn;
    for (int i = 0; i < std::ssize(turn.rolls); ++i) {
      Roll roll = recordedRoll(sheet_, turn, i);
      moveTo(valueOf(roll), i == 0 || turn.rolls[i - 1].kept ? booked.luck : booked.unseen);
      if (i == 0 && turn.announced) {
        decide(roll, Move::announcing(*turn.announced), 1);
        roll.announced = turn.announced;
      }
      if (const auto kept = turn.rolls[i].kept) {
        decide(roll, Move::keeping(*kept), i + 1);
      } else if (i + 1 == std::ssize(turn.rolls) && !turn.finalDice && replayed.scoredLegally) {
        decide(roll, Move::scoring(*turn.box), i + 1);
      }
    }
  }

  void decide(const Roll& roll, const Move& move, std::optional<int> number) {
    const std::vector<RankedMove> moves = analysis_->advice(roll).moves;
    auto* found = firstOf(moves, [&](const RankedMove& ranked) { return ranked.move == move; });
    if (found == nullptr) throw std::logic_error("a replayed move is not legal");
    TurnReview& booked = result_.turns.back();
    result_.decisions.push_back({static_cast<int>(result_.turns.size()),
                                 number,
                                 booked.turn.line,
                                 {sheet_, roll},
                                 *found,
                                 moves.front(),
                                 exact_});
    Decision& decision = result_.decisions.back();
    decision.isHelped = player_.helped.contains({decision.turn, 0}) ||
                        player_.helped.contains({decision.turn, number.value_or(0)});
    if (found->loss >= kEquallyGood)
      decision.reason = reasonFor(*analysis_, decision.question, {moves.front(), *found});
    booked.error += found->loss;
    result_.expected -= found->loss;
  }

  Store& store_;
  const Context& context_;
  Review& review_;
  const RecordedPlayer& player_;
  Sheet sheet_;
  PlayerReview& result_;
  std::optional<Analysis> analysis_;
  /// Points that were written against the rules, and that the analysed sheet can't hold.
  int surplus_ = 0;
  bool exact_ = true;
  bool knowsStock_ = true;
};

}  // namespace

std::vector<double> judgePlayer(Store& store, const Record& record, const Replay& replayed,
                                std::size_t player, Review& review, const Context& context) {
  PlayerJudge judge(store, record.players[player], review, context);
  for (std::size_t i = 0; i < replayed.turns.size(); ++i) {
    if (replayed.turns[i].turn.player == player) judge.judge(i, replayed.turns[i]);
  }
  return judge.drifts;
}

}  // namespace yatz
