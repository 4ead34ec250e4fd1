// Rough chances of the awards that are still in play, from the rules alone.
#pragma once

#include "solver/win/box_guesses.hpp"

namespace yatz {

class AwardGuesses {
 public:
  struct Guess {
    /// The mean and variance of the points that awards will still pay.
    float mean = 0;
    float variance = 0;
    /// The part of the mean that comes from awards for the sheet's total.
    float ofTotal = 0;
  };

  /// The rules must outlive this.
  explicit AwardGuesses(const Ruleset& rules) : rules_(rules), boxes_(rules) {}

  Guess of(const State& state) const;
  std::size_t bytes() const { return boxes_.bytes(); }

 private:
  const Ruleset& rules_;
  BoxGuesses boxes_;
};

}  // namespace yatz
