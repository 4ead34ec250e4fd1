// Advice at the table: hints when they are asked for, and a word after a costly move.
#pragma once

#include "cli/invocation.hpp"
#include "engine/record/record.hpp"

namespace yatz {

class Coach {
 public:
  explicit Coach(const Invocation& call) : call_(call) {}

  /// The best few moves, or without dice the sheet's worth.
  std::string hint(const Question& question) const;
  /// The best move beside this one, or beside the runner-up.
  std::string explanation(const Question& question, const std::optional<Move>& move) const;

  /// On the last move of the record, which answered the question.
  /// Nothing unless the move loses more than `tolerance` points, and more than an estimate's noise. If the
  /// question has opponents, nothing either for a gamble that raises the chance of winning.
  std::string remark(const Record& record, const Question& question, const Move& move,
                     double tolerance) const;

 private:
  const Invocation& call_;
};

}  // namespace yatz
