// A game judged: each player's result split into luck, error and what was not recorded (`unseen`).
#pragma once

#include <algorithm>

#include "engine/game/replay.hpp"
#include "engine/text/spans.hpp"
#include "solver/results/reason.hpp"

namespace yatz {

/// A gamble gave up points and raised the chance of winning.
enum class Grade { fine, slight, mistake, blunder, gamble };

/// How a move differs from the best one.
enum class Misplay {
  keptTooMany,
  keptTooFew,
  keptOthers,
  stoppedEarly,
  rolledOn,
  wrongBox,
  wrongCross,
  announcement
};

struct Decision {
  /// Counts the player's own turns, from 1.
  int turn = 0;
  /// The roll's number in the turn, from 1. Empty if only the final dice were recorded.
  std::optional<int> roll;
  int line = 0;
  /// The position, as a question for the best average. It always has a roll.
  Question question;
  RankedMove played;
  RankedMove best;
  bool exact = true;
  Grade grade = Grade::fine;
  /// For a gamble: what it added to the chance of winning.
  double chanceGained = 0;
  /// The player had seen advice for it.
  bool isHelped = false;
  /// With several players: the mover's chance of winning after this move, and after the move that is best to
  /// win.
  std::optional<double> chance = std::nullopt;
  double bestChance = 0;
  /// It gave up points, but no chance, in a game that was already decided.
  bool isMoot = false;
  /// Why the best move is better. Set only if this one gave up points.
  std::optional<Reason> reason = std::nullopt;

  double loss() const { return played.loss; }
  /// Whether it counts as an error: it is neither fine nor a gamble.
  bool isWrong() const { return grade != Grade::fine && grade != Grade::gamble; }
  Misplay misplay() const;
};

struct TurnReview {
  /// Its place among all the record's turns, from 0.
  std::size_t index = 0;
  /// As `replay` gives it.
  RecordedTurn turn;
  /// The expected final score once it was played.
  double expected = 0;
  double luck = 0;
  double error = 0;
  double unseen = 0;
};

/// A player's chance of winning. Always, `end = start + luck - error + others + unseen`.
struct ChanceSplit {
  double start = 0;
  /// Everyone's rolls.
  double luck = 0;
  double error = 0;
  /// The other players' decisions.
  double others = 0;
  double unseen = 0;
  double end = 0;
};

/// One roll or decision that moved its player's chance far.
struct TurningPoint {
  std::size_t player = 0;
  /// Counts the player's own turns, from 1.
  int turn = 0;
  double before = 0;
  double after = 0;
  bool isError = false;
  Dice dice;
  /// For an error: the decision's place among the player's.
  std::size_t decision = 0;
};

/// Always, `expected = start + luck - error + unseen`.
struct PlayerReview {
  std::string name;
  Sheet sheet;
  double start = 0;
  double expected = 0;
  double luck = 0;
  double error = 0;
  double unseen = 0;
  /// For a full sheet: the share of best-play games from the same start that end lower.
  std::optional<double> percentile = std::nullopt;
  bool finalAssumed = false;
  std::vector<TurnReview> turns = {};
  /// In the order played.
  std::vector<Decision> decisions = {};
  bool isComputer = false;
  /// The review is for someone else, so this player's decisions and habits are not told.
  bool isAside = false;
  std::optional<ChanceSplit> chances = std::nullopt;

  /// Whether it is a whole game, with all its rolls and keeps.
  bool hasEveryRoll() const;
  /// Nothing is known but the total.
  bool isTotalAlone() const { return turns.empty() && sheet.turnsLeft() == 0 && sheet.outline().open; }
  /// The wrong decisions, the costliest first.
  std::vector<const Decision*> costliest() const;
};

struct WinningChances {
  /// How many of the record's turns have been played.
  std::size_t turns = 0;
  /// One for each player.
  std::vector<double> chances;
  bool exact = true;
};

struct Review {
  Rules rules;
  std::vector<PlayerReview> players = {};
  std::vector<Slip> slips = {};
  /// Where there are slips: the other built-in games under which there would be none.
  std::vector<std::string> rulesThatFit = {};
  Reading reading = {};
  /// Above 0 where percentiles and box means are estimates from so many games.
  std::uint64_t sampledGames = 0;
  bool exact = true;
  Basis basis = Basis::solved;
  /// Where values are estimates: losses below this are graded fine.
  double noise = 0;
  /// Empty in a solo game.
  std::vector<WinningChances> winning = {};
  /// Only for a paper scorecard: each box's mean under best play, in the order of `Ruleset::cells`.
  std::vector<double> boxMeans = {};
  /// As the record gives it.
  std::string date = {};
  /// The largest first.
  std::vector<TurningPoint> turningPoints = {};
  /// The player who won outright with a first roll, if any.
  std::optional<std::size_t> servedWinner = std::nullopt;

  bool isPaper() const { return !boxMeans.empty(); }
  /// Whether more is known of someone than their total.
  bool hasBoxes() const {
    return anyOf(players, [](const PlayerReview& one) { return !one.isTotalAlone(); });
  }
  /// The players with the highest score, or the one who won outright. Empty for a solo or unfinished game.
  std::vector<std::size_t> winners() const;
  /// The players who lost the fewest points per decision, gambles aside. Empty unless at least two have
  /// enough judged turns to compare.
  std::vector<std::size_t> bestPlayers() const;
};

struct ReviewOptions {
  /// `standings` judges only players whose every roll is recorded, and only in points. Other players, and all
  /// of them under `scores`, get just a name and a sheet.
  enum class Scope { whole, standings, scores };

  /// Percentiles need the game's statistics, which take a moment the first time.
  bool percentiles = true;
  Scope scope = Scope::whole;
};

}  // namespace yatz
