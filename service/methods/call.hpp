#pragma once

#include "service/words/words.hpp"
#include "yatz/advisor.hpp"

namespace yatz {

struct Lesson;

/// What every method is given besides its request. All of it must outlive the call.
struct Call {
  const Advisor& advisor;
  /// For a request that names none.
  const Rules& rules;
  Words words;
  const Context& context;
  /// For a terminal: where a method that teaches leaves its answer, in place of returning its text.
  Lesson* lesson = nullptr;
};

}  // namespace yatz
