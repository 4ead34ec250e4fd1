#pragma once

#include "service/words/words.hpp"
#include "yatz/advisor.hpp"

namespace yatz {

struct Lesson;

/// What every method is given besides its request. All of it must outlive the call.
struct Call {
  const Advisor& advisor;
  /// The game for a request that names none.
  const Rules& rules;
  Words words;
  const Context& context;
  /// If set, a method that answers with a Lesson stores it here and returns no text. For the command line.
  Lesson* lesson = nullptr;
};

}  // namespace yatz
