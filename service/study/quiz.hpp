// Questions on fresh positions, and what a player's own games add to them.
#pragma once

#include "engine/rules/random.hpp"
#include "service/study/misses.hpp"
#include "solver/results/lessons.hpp"

namespace yatz {

/// The kinds of mistake that a player makes, each with a weight for how often the quiz should test it.
using Weaknesses = std::vector<std::pair<Lapse, double>>;

void addWeakness(Weaknesses& weaknesses, const Lapse& lapse, double weight);

/// Two times in three, looks for a question on one of the weaknesses, if there are any. Throws InputError for
/// a game that has no question to ask.
Puzzle nextPuzzle(const Call& call, const Rules& rules, const Weaknesses& weaknesses, Random& random);

/// A missed question as a puzzle. Its `natural` (tempting) move is the wrong answer that was given.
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

/// A wrong answer raises the weight of the kind of mistake that was `asked` about, and a right one lowers it.
void learnFrom(Weaknesses& weaknesses, const Lapse& asked, const Marking& marking);

}  // namespace yatz
