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
  /// Instead of `move`: judge and apply the move that a computer of this strength makes with `seed`.
  std::optional<Strength> strength = std::nullopt;
  std::uint64_t seed = 0;
};

struct Answer {
  Advice advice;
  std::optional<RankedMove> judged = std::nullopt;
  /// With `explain`: how the turn may end after the best move, and after one other. That is the judged move
  /// if it differs, or else the runner-up.
  std::vector<MoveStory> stories = {};
  /// Why the first move in `stories` is better than the second.
  std::optional<Reason> reason = std::nullopt;
  /// The values come from a table of an older solver.
  bool outdated = false;
  /// This is an estimate, given because `Context::hurried` forbade waiting. Asking again without that may
  /// give a better answer.
  bool provisional = false;
  /// This is an estimate, and the long solve that `--exact` allows would make it exact.
  bool hasLongSolve = false;
};

inline bool playsForChance(const Question& question) {
  return question.target || !question.opponents.empty();
}

/// Whether the move ties with the best one, within rounding error: in expected points and, if `byChance`, in
/// the chance of success too.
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
/// Sets the move to judge from its name, or from the word `best`.
void setMove(Request& request, std::string_view text);
/// An opponent of whom only the final score is known.
Sheet finishedSheet(const Rules& rules, int score);

std::string responseJson(const Words& words, const Request& request, const Answer& answer);

/// A finished score, a sheet, or an object of `open`, `upper`, `score` and `sheet`. Throws InputError.
Sheet readOpponent(const Rules& rules, const JsonView& field);

/// Whether an earlier move in `moves` is the same as `own`, only in an interchangeable column. `own` must
/// refer to an element of `moves`.
bool repeatsEarlier(const Sheet& sheet, std::span<const RankedMove> moves, const RankedMove& own);
/// The moves without those repeats. People are shown only these.
std::vector<RankedMove> distinctMoves(const Sheet& sheet, std::span<const RankedMove> moves);

}  // namespace yatz
