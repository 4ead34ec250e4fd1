// A match, with what only the solver adds to it: computer players and the coach.
#pragma once

#include "engine/import/import.hpp"
#include "engine/match/match.hpp"
#include "engine/text/json.hpp"
#include "service/methods/advise.hpp"
#include "service/words/words.hpp"

namespace yatz {

/// Throws InputError, which blames `field`, unless a player of this name can join these players.
void checkNewName(std::span<const RecordedPlayer> players, const std::string& name, const std::string& field);
/// `openRecord`, with the computers' levels checked too.
Match readMatch(std::string_view text, const ImportOptions& options);

/// The question that the player to move faces.
Question questionOf(const Match& match, bool toWin);

/// The current player's move, for a computer that has rolled. `toWin` affects only the perfect level.
RankedMove computerMove(const Call& call, const Match& match, bool toWin);

/// By default, the coach comments on moves that lose more than this many points.
inline constexpr double kCoachTolerance = 2;

struct Remark {
  std::size_t seat = 0;
  /// The position before the move. It asks for the best average score, with no target or opponents.
  Question question;
  RankedMove played;
  RankedMove best;
  bool exact = true;
  /// Whether the move lost more points than the tolerance, and than an estimate could be wrong by. It is
  /// excused if it raised the chance of winning, or if the game was decided anyway. A review uses the same
  /// test, apart from the tolerance.
  bool isMistake = false;
};

/// Judges the match's last move. Nothing if there is none, or if its dice or its options are not known.
std::optional<Remark> coachLastMove(const Call& call, const Match& match, double tolerance);
/// "better to keep 6 6, by 3.1 points."
std::string remarkSentence(const Words& words, const Remark& remark);

/// All that a client shows of a match. None of it needs a solve.
Json matchView(const Match& match, const Words& words);

}  // namespace yatz
