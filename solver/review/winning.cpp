#include "solver/review/winning.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "engine/match/seating.hpp"
#include "engine/text/spans.hpp"
#include "solver/advice/analysis.hpp"
#include "solver/results/noise.hpp"
#include "solver/review/judge.hpp"

namespace yatz {
namespace {

/// Each chance weighs every opponent, which is slow. With more players, chances are given once a round.
constexpr std::size_t kMostPlayersByTurn = 4;
constexpr std::size_t kTurningPoints = 3;
constexpr double kLeastTurningPoint = 0.01;

Question questionToWin(const std::vector<Sheet>& sheets, std::size_t player) {
  return {sheets[player], std::nullopt, std::nullopt, opponentsOf(sheets, player)};
}

class WinningJudge {
 public:
  WinningJudge(Store& store, const Record& record, Review& review, const Context& context)
      : store_(store), review_(review), context_(context) {
    for (const RecordedPlayer& player : record.players) sheets_.push_back(player.start);
    splits_.resize(sheets_.size());
  }

  /// Records everyone's chance after `turns` turns. For an unfinished turn, `reached` gives the mover's.
  void note(std::size_t turns, std::size_t mover, std::optional<double> reached = std::nullopt) {
    WinningChances point{turns, std::vector<double>(sheets_.size())};
    const auto chanceOf = [&](const Analysis& analysis) {
      const Advice advice = analysis.advice(std::nullopt);
      point.exact = point.exact && advice.exact;
      return advice.value;
    };
    point.chances[mover] = chanceOf(analysisFor(mover));
    if (reached) point.chances[mover] = *reached;
    for (std::size_t player = 0; player < sheets_.size(); ++player) {
      if (player == mover) continue;
      point.chances[player] = sheets_.size() == 2
                                  ? 1 - point.chances[mover]
                                  : chanceOf(Analysis(store_, questionToWin(sheets_, player), context_));
    }
    // Each estimate takes its own player to be the one who plays to win, so they add up to a little more
    // than 1.
    const double sum = std::accumulate(point.chances.begin(), point.chances.end(), 0.0);
    for (double& chance : point.chances)
      chance = sum > 0 ? chance / sum : 1.0 / static_cast<double>(sheets_.size());
    for (std::size_t player = 0; player < splits_.size(); ++player) {
      ChanceSplit& split = splits_[player];
      (review_.winning.empty() ? split.start : split.unseen) +=
          point.chances[player] - std::exchange(split.end, point.chances[player]);
    }
    review_.winning.push_back(std::move(point));
  }

  /// Books each roll and decision of a player's turn, and returns their chance where the record leaves it.
  double follow(const RecordedTurn& turn, int number) {
    const std::size_t mover = turn.player;
    const Analysis& analysis = analysisFor(mover);
    std::vector<Decision>& decisions = review_.players[mover].decisions;
    auto decision = std::find_if(decisions.begin(), decisions.end(),
                                 [&](const Decision& one) { return one.turn == number; });
    double chance = analysis.advice(std::nullopt).value;
    TurningPoint swing;
    const auto book = [&](double ChanceSplit::*cause, double after, Dice dice) {
      shift(mover, cause, after - chance);
      if (cause != &ChanceSplit::unseen && std::abs(after - chance) > sizeOf(swing))
        swing = {mover,
                 number,
                 chance,
                 after,
                 cause == &ChanceSplit::error,
                 dice,
                 static_cast<std::size_t>(decision - decisions.begin())};
      chance = after;
    };
    const auto decideUpTo = [&](int roll) {
      for (; decision != decisions.end() && decision->turn == number &&
             decision->roll.value_or(INT_MAX) <= roll;
           ++decision) {
        judge(*decision, analysis.advice(decision->question.roll));
        book(&ChanceSplit::unseen, decision->bestChance, {});
        book(&ChanceSplit::error, decision->chance.value_or(chance), decision->question.roll->dice);
      }
    };
    for (int i = 0; i < std::ssize(turn.rolls); ++i) {
      Roll roll = recordedRoll(sheets_[mover], turn, i);
      // If the stock of rolls was not recorded, the turn may have more rolls than the sheet allows.
      roll.rollsLeft = std::max(roll.rollsLeft, 0);
      book(i == 0 || turn.rolls[i - 1].kept ? &ChanceSplit::luck : &ChanceSplit::unseen,
           analysis.advice(roll).value, roll.dice);
      decideUpTo(i + 1);
    }
    decideUpTo(INT_MAX);
    if (sizeOf(swing) >= kLeastTurningPoint) swings_.push_back(swing);
    return chance;
  }

  void finish() {
    for (std::size_t player = 0; player < splits_.size(); ++player)
      review_.players[player].chances = splits_[player];
    sortStably(swings_, [](const auto& a, const auto& b) { return sizeOf(a) > sizeOf(b); });
    swings_.resize(std::min(swings_.size(), kTurningPoints));
    review_.turningPoints = std::move(swings_);
  }

  void write(std::size_t player, const Sheet& sheet) {
    sheets_[player] = sheet;
    analysis_.reset();
  }

 private:
  static double sizeOf(const TurningPoint& point) { return std::abs(point.after - point.before); }

  static void judge(Decision& decision, const Advice& toWin) {
    decision.bestChance = toWin.value;
    for (const RankedMove& ranked : toWin.moves) {
      if (ranked.move == decision.played.move) decision.chance = ranked.value;
    }
    if (!decision.isWrong()) return;
    decision.chanceGained = chanceGained(toWin, decision.played.move);
    decision.isMoot = decision.chanceGained == 0 && isMoot(toWin, decision.played.move);
    if (decision.chanceGained > 0) decision.grade = Grade::gamble;
    if (decision.isMoot) decision.grade = Grade::fine;
  }

  /// What the mover gains, the others lose, each in proportion to their chance as last noted.
  void shift(std::size_t mover, double ChanceSplit::*cause, double gain) {
    const bool isDecision = cause == &ChanceSplit::error;
    const std::vector<double>& noted = review_.winning.back().chances;
    const double rest = 1 - noted[mover];
    for (std::size_t player = 0; player < splits_.size(); ++player) {
      const double share = rest > 1e-9 ? noted[player] / rest : 1 / static_cast<double>(splits_.size() - 1);
      const double change = player == mover ? gain : -gain * share;
      ChanceSplit& split = splits_[player];
      split.end += change;
      (isDecision && player != mover ? split.others : split.*cause) +=
          isDecision && player == mover ? -change : change;
    }
  }

  /// Kept until the next `write`, since only one player moves in between.
  const Analysis& analysisFor(std::size_t mover) {
    return analysis_ ? *analysis_ : analysis_.emplace(store_, questionToWin(sheets_, mover), context_);
  }

  Store& store_;
  Review& review_;
  const Context& context_;
  std::vector<Sheet> sheets_;
  std::optional<Analysis> analysis_;
  /// Each `end` is the chance so far.
  std::vector<ChanceSplit> splits_;
  /// Each turn's largest change in its player's chance.
  std::vector<TurningPoint> swings_;
};

}  // namespace

double chanceGained(const Advice& toWin, const Move& move) {
  double played = 0;
  double safe = 0;
  for (const RankedMove& ranked : toWin.moves) {
    if (ranked.move == move) played = ranked.value;
    if (ranked.expected > toWin.expected - kEquallyGood) safe = std::max(safe, ranked.value);
  }
  return played - safe < chanceNoise(toWin.exact) ? 0 : played - safe;
}

bool isMoot(const Advice& toWin, const Move& move) {
  const double noise = chanceNoise(toWin.exact);
  auto* played = firstOf(toWin.moves, [&](const RankedMove& ranked) { return ranked.move == move; });
  return toWin.value < noise || (played != nullptr && played->value > 1 - noise);
}

void addWinningChances(Store& store, const Record& record, const Replay& replayed, Review& review,
                       const Context& context) {
  const std::size_t players = record.players.size();
  // Give no chances if a sheet breaks the rules: no sheet that the solver takes has its score.
  if (players < 2 || !allOf(replayed.sheets, isLawful)) return;
  WinningJudge judge(store, record, review, context);
  std::vector<int> played(players);
  for (std::size_t i = 0; i < replayed.turns.size(); ++i) {
    if (context.stop.stop_requested()) throw Interrupted();
    const RecordedTurn& turn = replayed.turns[i].turn;
    if (players <= kMostPlayersByTurn || i % players == 0 || !turn.box) judge.note(i, turn.player);
    const double reached = judge.follow(turn, ++played[turn.player]);
    if (!turn.box || (review.servedWinner && i + 1 == replayed.turns.size())) {
      if (!turn.rolls.empty() && !turn.finalDice) judge.note(i + 1, turn.player, reached);
      return judge.finish();
    }
    judge.write(turn.player, replayed.turns[i].after);
  }
  judge.note(replayed.turns.size(), nextToPlay(record, replayed.sheets).value_or(0));
  judge.finish();
}

}  // namespace yatz
