// Sentences and numbers in the reader's language.
#pragma once

#include "engine/text/text.hpp"
#include "yatz/context.hpp"
#include "yatz/turn.hpp"

namespace yatz {

class Words {
 public:
  explicit Words(Language language) : language_(language) {}

  Language language() const { return language_; }

  /// An entry of data/wording/, with its blanks filled.
  template <class... Args>
  std::string operator()(std::string_view key, const Args&... blanks) const {
    return Message(key, blanks...).text(language_);
  }

  std::string number(double value, int decimals = 2) const;
  /// With its thousands set apart.
  std::string count(std::uint64_t value) const;
  /// A chance. It never rounds to 0% or 100% unless it is that.
  std::string percent(double chance, int decimals = 2) const;

  /// "Keep 6 6 6 and roll two." `points` is what a scoring move writes.
  std::string instruction(const Ruleset& rules, const Move& move, int points) const;
  /// "keep 6 6 6", to stand in a list or a sentence.
  std::string phrase(const Ruleset& rules, const Move& move, int points) const;
  std::string cell(const Ruleset& rules, Cell cell) const;
  std::string task(Progress::Task task) const;
  /// A built-in game's description is translated.
  std::string description(const Ruleset& rules) const;

 private:
  Language language_;
};

}  // namespace yatz
