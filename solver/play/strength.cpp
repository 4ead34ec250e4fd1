#include "solver/play/strength.hpp"

#include <cmath>

namespace yatz {
namespace {

/// By Strength: a move that loses this many points is e times rarer than the best. So a weak player makes
/// many small mistakes, as people do, and hardly ever throws a fine roll away.
constexpr std::array kCarelessness{3.5, 1.8, 0.8};

}  // namespace

double likelihood(Strength strength, double loss) {
  return std::exp(-loss / kCarelessness[static_cast<std::size_t>(strength)]);
}

const RankedMove& chooseMove(const Advice& advice, Strength strength, Random& random) {
  if (strength == Strength::perfect) return advice.moves.front();
  const auto weight = [&](const RankedMove& move) {
    return likelihood(strength, advice.expected - move.expected);
  };
  double total = 0;
  for (const RankedMove& move : advice.moves) total += weight(move);
  double left = random.uniform() * total;
  for (const RankedMove& move : advice.moves) {
    left -= weight(move);
    if (left < 0) return move;
  }
  return advice.moves.front();
}

}  // namespace yatz
