// The file in which the terminal's quiz keeps its misses from one run to the next.
#pragma once

#include <filesystem>

#include "cli/invocation/invocation.hpp"
#include "service/study/misses.hpp"

namespace yatz {

class QuizFile {
 public:
  /// Follows --save and --no-save. --seed should give the same questions every time, so with it only --save
  /// uses a file. Throws InputError if the file is anything but a quiz's.
  QuizFile(Invocation& call, std::string player);

  const Misses& misses() const { return misses_; }
  void note(const Question& question, const Move& move, bool isRight);

 private:
  /// Returns the whole file, and loads this player's misses into `misses_`.
  Json read();

  Invocation& call_;
  std::string player_;
  /// Empty if nothing is kept.
  std::filesystem::path path_;
  Misses misses_;
};

}  // namespace yatz
