#include "solver/review/winning.hpp"

#include <algorithm>
#include <numeric>

#include "engine/match/seating.hpp"
#include "solver/advice/analysis.hpp"
#include "solver/results/noise.hpp"
#include "solver/review/judge.hpp"

namespace yatz {
namespace {

/// Each chance weighs every opponent, which is slow. With more players, chances are given once a round.
constexpr std::size_t kMostPlayersByTurn = 4;

Question questionToWin(const std::vector<Sheet>& sheets, std::size_t player) {
  return {sheets[player], std::nullopt, std::nullopt, opponentsOf(sheets, player)};
}

class WinningJudge {
 public:
  WinningJudge(Store& store, const Record& record, Review& review, const Context& context)
      : store_(store), review_(review), context_(context) {
    for (const RecordedPlayer& player : record.players) sheets_.push_back(player.start);
  }

  /// With `begun`, the mover's chance is the one where that unfinished turn stops.
  void note(std::size_t turns, std::size_t mover, const RecordedTurn* begun = nullptr) {
    WinningChances point{turns, std::vector<double>(sheets_.size())};
    const auto chanceOf = [&](const Analysis& analysis) {
      const Advice advice = analysis.advice(std::nullopt);
      point.exact = point.exact && advice.exact;
      return advice.value;
    };
    point.chances[mover] = chanceOf(analysisFor(mover));
    if (begun != nullptr) point.chances[mover] = chanceWithin(*begun);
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
    review_.winning.push_back(std::move(point));
  }

  void judgeDecisions(std::size_t player, int turn) {
    for (Decision& decision : review_.players[player].decisions) {
      if (decision.turn != turn) continue;
      const Advice advice = analysisFor(player).advice(decision.question.roll);
      decision.bestChance = advice.value;
      for (const RankedMove& ranked : advice.moves) {
        if (ranked.move == decision.played.move) decision.chance = ranked.value;
      }
      if (decision.isWrong()) decision.chanceGained = chanceGained(advice, decision.played.move);
      if (decision.chanceGained > 0) decision.grade = Grade::gamble;
    }
  }

  void write(std::size_t player, const Sheet& sheet) {
    sheets_[player] = sheet;
    analysis_.reset();
  }

 private:
  double chanceWithin(const RecordedTurn& turn) {
    const RecordedRoll& last = turn.rolls.back();
    Roll roll = lastRollOf(sheets_[turn.player], turn).roll;
    // A stock that was not known may turn out too small.
    roll.rollsLeft = std::max(roll.rollsLeft, 0);
    const Advice advice = analysisFor(turn.player).advice(roll);
    for (const RankedMove& ranked : advice.moves) {
      if (last.kept && ranked.move == Move::keeping(*last.kept)) return ranked.value;
    }
    return advice.value;
  }

  /// Between two calls of `write`, only one player moves.
  const Analysis& analysisFor(std::size_t mover) {
    return analysis_ ? *analysis_ : analysis_.emplace(store_, questionToWin(sheets_, mover), context_);
  }

  Store& store_;
  Review& review_;
  const Context& context_;
  std::vector<Sheet> sheets_;
  std::optional<Analysis> analysis_;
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

void addWinningChances(Store& store, const Record& record, const Replay& replayed, Review& review,
                       const Context& context) {
  const std::size_t players = record.players.size();
  // Give no chances if a sheet breaks the rules: no sheet that the solver takes has its score.
  if (players < 2 || !std::all_of(replayed.sheets.begin(), replayed.sheets.end(), isLawful)) return;
  WinningJudge judge(store, record, review, context);
  std::vector<int> played(players);
  for (std::size_t i = 0; i < replayed.turns.size(); ++i) {
    if (context.stop.stop_requested()) throw Interrupted();
    const RecordedTurn& turn = replayed.turns[i].turn;
    if (players <= kMostPlayersByTurn || i % players == 0 || !turn.box) judge.note(i, turn.player);
    judge.judgeDecisions(turn.player, ++played[turn.player]);
    if (!turn.box) {
      if (!turn.rolls.empty() && !turn.finalDice) judge.note(i + 1, turn.player, &turn);
      return;
    }
    judge.write(turn.player, replayed.turns[i].after);
  }
  judge.note(replayed.turns.size(), nextToPlay(record, replayed.sheets).value_or(0));
}

}  // namespace yatz
