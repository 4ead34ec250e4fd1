// The quiz's missed positions, which come back at growing intervals until they are learnt.
#pragma once

#include "engine/text/json.hpp"
#include "service/methods/call.hpp"
#include "service/words/document.hpp"

namespace yatz {

struct Miss {
  Question question;
  /// The wrong answer that was last given.
  Move move;
  /// How many times in a row it has been answered rightly since.
  int streak = 0;
  /// How many other answers must come before it is asked again.
  int wait = 0;

  bool isOf(const Ruleset& rules) const;
};

/// The oldest first.
using Misses = std::vector<Miss>;

/// The `misses` of a request or a file. Throws InputError.
Misses readMisses(const Call& call, const JsonView& holder);
Json missesJson(const Misses& misses);

/// This game's oldest miss that is due to be asked again, or null.
const Miss* dueMiss(const Misses& misses, const Ruleset& rules);
void noteAnswer(Misses& misses, const Question& question, const Move& move, bool isRight);

/// Adds a section that lists the misses, if there are any.
void addMisses(Document& document, const Call& call, const Misses& misses);

}  // namespace yatz
