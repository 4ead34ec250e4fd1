// Puts positions to a player at the terminal, and marks the answers.
#pragma once

#include "cli/invocation/invocation.hpp"
#include "cli/play/console.hpp"
#include "engine/game/record.hpp"
#include "service/study/quiz.hpp"

namespace yatz {

class Examiner {
 public:
  struct Reply {
    bool hasLeft = false;
    /// Nothing if the player skipped it, or asked for the answer.
    std::optional<Marking> marking = std::nullopt;
  };

  /// With `explainsAll`, right answers are explained as well as wrong ones.
  Examiner(Invocation& call, std::size_t positions, bool explainsAll)
      : call_(call), console_(call), positions_(positions), explainsAll_(explainsAll) {}

  const Console& console() const { return console_; }
  int asked() const { return asked_; }

  /// Asks one question; `source` says where it is from. Afterwards it shows what `other` loses: that is the
  /// player's earlier move if `wasPlayed`, or else the tempting mistake.
  Reply pose(const Question& question, const std::string& source, const RankedMove& other, bool wasPlayed);
  /// Prints the tally, as JSON with --json.
  void sumUp() const;

 private:
  Marking mark(const Question& question, const Move& move, const Move& other);

  Invocation& call_;
  Console console_;
  std::size_t positions_;
  bool explainsAll_;
  int asked_ = 0;
  int right_ = 0;
  /// Includes the questions for which the player asked to see the answer.
  int skipped_ = 0;
};

/// Asks again the positions of a record in which these players, or all the people, made a mistake.
void drill(Invocation& call, const Record& record, const std::vector<std::string>& names);

}  // namespace yatz
