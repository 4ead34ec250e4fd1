// The one path from a request to its answer, shared by `advise`, `batch` and the server.
#pragma once

#include "solver/advice/explanation.hpp"

namespace yatz {

struct Request {
  Question question;
  /// A move to judge and apply.
  std::optional<Move> move = std::nullopt;
  std::optional<std::size_t> top = std::nullopt;
  bool explain = false;
};

struct Answer {
  Advice advice;
  std::optional<RankedMove> judged = std::nullopt;
  /// The best move's, then that of the judged move or the runner-up.
  std::vector<MoveStory> stories = {};
};

inline bool playsForChance(const Question& question) {
  return question.target || !question.opponents.empty();
}

/// Throws InputError.
Answer answer(Store& store, const Request& request, const Context& context);

}  // namespace yatz
