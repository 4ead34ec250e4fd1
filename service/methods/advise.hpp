// Advice: every legal move ranked, and one of them judged, explained and applied.
#pragma once

#include "engine/text/json.hpp"
#include "service/methods/call.hpp"
#include "solver/results/move_story.hpp"
#include "solver/results/noise.hpp"
#include "solver/results/reason.hpp"
#include "solver/results/strength.hpp"

namespace yatz {

struct Request {
  Question question;
  /// A move to judge and apply.
  std::optional<Move> move = std::nullopt;
  bool explain = false;
  std::optional<std::size_t> top = std::nullopt;
  /// In place of `move`: the one that a computer player makes with this seed.
  std::optional<Strength> strength = std::nullopt;
  std::uint64_t seed = 0;
};

struct Answer {
  Advice advice;
  std::optional<RankedMove> judged = std::nullopt;
  /// The best move's, then that of the judged move or the runner-up.
  std::vector<MoveStory> stories = {};
  /// Why the first of those is the better.
  std::optional<Reason> reason = std::nullopt;
  /// The values come from a table of an older solver.
  bool outdated = false;
  /// The call was hurried, and one that is not may do better.
  bool provisional = false;
  /// A long solve, which the call did not ask for, would make it exact.
  bool hasLongSolve = false;
};

inline bool playsForChance(const Question& question) {
  return question.target || !question.opponents.empty();
}

/// Whether it gives up nothing that can be told from the best: no chance, if that is the aim, and no points.
inline bool isAsGood(const Advice& advice, const RankedMove& move, bool byChance) {
  return byChance
             ? move.loss < chanceNoise(true) && advice.moves.front().expected - move.expected < kEquallyGood
             : move.loss < kEquallyGood;
}

/// The move must be among the advice's.
const RankedMove& rankOf(const Advice& advice, const Move& move);

/// These throw InputError.
Answer answer(const Call& call, const Request& request);
Request readRequest(const Call& call, const JsonView& view);
/// From a move's name, or `best`.
void setMove(Request& request, std::string_view text);
/// An opponent of whom only the final score is known.
Sheet finishedSheet(const Rules& rules, int score);

std::string responseJson(const Words& words, const Request& request, const Answer& answer);

/// A finished score, a sheet, or an object of `open`, `upper`, `score` and `sheet`. Throws InputError.
Sheet readOpponent(const Rules& rules, const JsonView& field);

/// Whether one of these moves is the same as an earlier one, but for an identical column.
bool repeatsEarlier(const Sheet& sheet, std::span<const RankedMove> moves, const RankedMove& own);
/// The others, which are all that people are shown.
std::vector<RankedMove> distinctMoves(const Sheet& sheet, std::span<const RankedMove> moves);

}  // namespace yatz
