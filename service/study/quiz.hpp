// Questions on fresh positions, and what a player's own games add to them.
#pragma once

#include "engine/rules/random.hpp"
#include "service/study/misses.hpp"
#include "solver/results/lessons.hpp"

namespace yatz {

/// The kinds of mistake that a player makes, each with how much it should come back.
using Weaknesses = std::vector<std::pair<Lapse, double>>;

void addWeakness(Weaknesses& weaknesses, const Lapse& lapse, double weight);

/// Two questions in three are of a weak kind, where there is any. Throws InputError for a game that has no
/// question to ask.
Puzzle nextPuzzle(const Call& call, const Rules& rules, const Weaknesses& weaknesses, Random& random);

/// Its natural move is the one that was given.
Puzzle puzzleAgain(const Call& call, const Miss& miss);

struct Marking {
  bool isRight = false;
  RankedMove played;
  RankedMove best;
  /// Only for a wrong answer.
  Lapse lapse;
};

/// Throws InputError unless the move is legal.
Marking markAnswer(const Call& call, const Question& question, const Move& move);

/// A miss brings its kind back, and a right answer to a question of that kind lets it fade.
void learnFrom(Weaknesses& weaknesses, const Lapse& asked, const Marking& marking);

}  // namespace yatz
