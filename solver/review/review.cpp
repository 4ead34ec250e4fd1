#include "solver/review/review.hpp"

#include <algorithm>
#include <cmath>

#include "solver/advice/analysis.hpp"
#include "solver/platform/stages.hpp"
#include "solver/review/judge.hpp"
#include "solver/review/winning.hpp"
#include "solver/source/sources.hpp"
#include "solver/stats/statistics.hpp"

namespace yatz {
namespace {

constexpr double kSlightBelow = 1;
constexpr double kMistakeBelow = 5;

/// The loss below which an estimate can't tell a mistake. The drift of estimates from turn to turn shows how
/// far one is off, and a loss is the difference of two.
double noiseOfEstimate(Basis basis, const std::vector<double>& drifts) {
  const double least = basis == Basis::columns ? 2 : 0.5;
  double squares = 0;
  for (const double drift : drifts) squares += drift * drift;
  return drifts.empty() ? least
                        : std::max(least, std::sqrt(2 * squares / static_cast<double>(drifts.size())));
}

Grade gradeOf(double loss, double noise) {
  if (loss < std::max(kEquallyGood, noise)) return Grade::fine;
  return loss < kSlightBelow ? Grade::slight : loss < kMistakeBelow ? Grade::mistake : Grade::blunder;
}

}  // namespace

Review review(Store& store, const Record& record, const ReviewOptions& options, const Context& whole) {
  std::vector<Slip> faults;
  const Replay replayed = replayAsWritten(record, faults);
  refuseAny("record", faults);
  Review result{record.rules, {}, replayed.slips, {}, record.reading};
  result.date = record.date;
  result.servedWinner = servedWinner(record);
  const auto showsStrength = [&](std::size_t seat) {
    const auto isShown = [&](const ReplayedTurn& one) {
      return one.turn.player == seat && one.turn.hasEveryRoll();
    };
    return std::count_if(replayed.turns.begin(), replayed.turns.end(), isShown) ==
           std::ssize(record.rules->cells());
  };
  for (std::size_t seat = 0; options.scope != ReviewOptions::Scope::whole && seat < record.players.size();
       ++seat) {
    if (options.scope == ReviewOptions::Scope::standings && showsStrength(seat)) {
      judgePlayer(store, record, replayed, seat, result, whole);
    } else {
      result.players.push_back({record.players[seat].name, replayed.sheets[seat]});
    }
  }
  if (options.scope != ReviewOptions::Scope::whole) return result;
  const double solving = Sources(store, record.rules, whole).solvingCost();
  // The time that the chances of winning take, as a multiple of the time to solve Yahtzee.
  const double winningCost = record.players.size() < 2 ? 0 : whole.solvesTargetTable ? 150 : 10;
  Stages stages(whole, Progress::Task::reviewing,
                {solving + 1, options.percentiles ? kQuickStatisticsCost : 0, winningCost});
  Context context = stages.next();
  std::vector<double> drifts;
  for (std::size_t player = 0; player < record.players.size(); ++player) {
    const std::vector<double> more = judgePlayer(store, record, replayed, player, result, context);
    drifts.insert(drifts.end(), more.begin(), more.end());
  }
  if (result.basis != Basis::solved) result.noise = noiseOfEstimate(result.basis, drifts);
  context = stages.next();
  for (std::size_t i = 0; i < result.players.size(); ++i) {
    PlayerReview& player = result.players[i];
    for (Decision& decision : player.decisions)
      decision.grade = gradeOf(decision.loss(), decision.exact ? 0 : result.noise);
    if (!options.percentiles || player.sheet.turnsLeft() > 0 || player.turns.empty()) continue;
    const Statistics statistics = quickStatistics(store, record.players[i].start, context);
    player.percentile = statistics.scores.percentile(player.sheet.score());
    result.sampledGames = std::max(result.sampledGames, statistics.sampledGames);
  }
  context = stages.next();
  addWinningChances(store, record, replayed, result, context);
  stages.finish();
  return result;
}

Review review(Store& store, const PaperGame& paper, const ReviewOptions& options, const Context& whole) {
  Review result{paper.rules, {}, paper.slips, {}, paper.reading};
  result.date = paper.date;
  for (std::size_t i = 0; i < paper.sheets.size(); ++i)
    result.players.push_back({paper.names[i], paper.sheets[i]});
  if (options.scope != ReviewOptions::Scope::whole) return result;
  const Sheet empty(paper.rules);
  Stages stages(whole, Progress::Task::reviewing,
                {Sources(store, paper.rules, whole).solvingCost(), kQuickStatisticsCost, 1});
  const Advice start = Analysis(store, {empty}, stages.next()).advice(std::nullopt);
  const Statistics statistics = quickStatistics(store, empty, stages.next());
  const Context context = stages.next();
  result.sampledGames = statistics.sampledGames;
  result.exact = start.exact;
  result.basis = start.basis;
  for (const Statistics::BoxResult& box : statistics.boxes) result.boxMeans.push_back(box.mean);
  for (PlayerReview& player : result.players) {
    const Sheet& sheet = player.sheet;
    const Sheet lawful = lawfulSheet(sheet);
    player.start = start.expected;
    player.expected = sheet.score();
    if (sheet.turnsLeft() > 0)
      player.expected += Analysis(store, {lawful}, context).advice(std::nullopt).expected - lawful.score();
    player.unseen = player.expected - player.start;
    if (sheet.turnsLeft() == 0) player.percentile = statistics.scores.percentile(sheet.score());
  }
  stages.finish();
  return result;
}

}  // namespace yatz
