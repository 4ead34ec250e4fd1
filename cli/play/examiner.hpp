// Puts positions to a player at the terminal, and marks the answers.
#pragma once

#include "cli/play/console.hpp"
#include "service/study/quiz.hpp"

namespace yatz {

class Examiner {
 public:
  struct Reply {
    bool hasLeft = false;
    /// Nothing if the player skipped it, or asked for the answer.
    std::optional<Marking> marking = std::nullopt;
    bool sawAnswer = false;
  };

  /// `explainsAll`: also after a right answer.
  Examiner(Invocation& call, bool explainsAll) : call_(call), console_(call), explainsAll_(explainsAll) {}

  const Console& console() const { return console_; }
  int asked() const { return asked_; }

  Reply pose(const Question& question);
  /// Prints the tally, as JSON with --json.
  void sumUp(std::size_t positions) const;

 private:
  Reply mark(const Question& question, const Move& move);

  Invocation& call_;
  Console console_;
  bool explainsAll_;
  int asked_ = 0;
  int right_ = 0;
  /// Those whose answer was asked for count here too.
  int skipped_ = 0;
};

}  // namespace yatz
