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
    /// Empty if no move was given: the player skipped, asked for the answer or quit.
    std::optional<Marking> marking = std::nullopt;
  };

  /// With `explainsAll`, right answers are explained as well as wrong ones.
  Examiner(Invocation& call, std::size_t positions, bool explainsAll)
      : call_(call), console_(call), positions_(positions), explainsAll_(explainsAll) {}

  const Console& console() const { return console_; }
  int asked() const { return asked_; }

  /// Asks one question, with `source` in its heading. With the answer it shows how many points `other` loses.
  /// That move is the player's own earlier one if `wasPlayed`, and otherwise a tempting mistake.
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

/// Quizzes the user on the named players' mistakes in a record. With no names, it takes every human player.
void drill(Invocation& call, const Record& record, const std::vector<std::string>& names);

}  // namespace yatz
