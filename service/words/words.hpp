// Sentences and numbers in the reader's language.
#pragma once

#include <span>

#include "engine/text/text.hpp"
#include "yatz/context.hpp"
#include "yatz/turn.hpp"

namespace yatz {

/// Someone at a screen sees labels, and has no flags to give and no ids to type.
enum class Reader { terminal, screen };

class Words {
 public:
  explicit Words(Language language, Reader reader = Reader::terminal)
      : language_(language), reader_(reader) {}

  Language language() const { return language_; }

  /// An entry of data/wording/, with its blanks filled.
  template <class... Args>
  std::string operator()(std::string_view key, const Args&... blanks) const {
    return text(Message(key, blanks...));
  }
  /// An error or a slip. The boxes of `rules` go by their labels.
  std::string sentences(std::span<const Message> parts, const Ruleset* rules) const;

  std::string number(double value, int decimals = 2) const;
  /// With its thousands set apart.
  std::string count(std::uint64_t value) const;
  /// A chance. It never rounds to 0% or 100% unless it is that.
  std::string percent(double chance, int decimals = 2) const;
  /// A chance of winning or of a target, no finer than it is known. An estimate is off by a point or so.
  std::string chance(double chance, bool exact) const { return percent(chance, exact ? 2 : 0); }
  /// The same for the difference between two moves, in which most of that error cancels.
  std::string chanceGap(double gap, bool exact) const { return percent(gap, exact ? 2 : 1); }

  /// "Keep 6 6 6 and roll two." `points` is what a scoring move writes.
  std::string instruction(const Ruleset& rules, const Move& move, int points) const;
  /// "keep 6 6 6", to stand in a list or a sentence.
  std::string phrase(const Ruleset& rules, const Move& move, int points) const;
  std::string cell(const Ruleset& rules, Cell cell) const;
  std::string task(Progress::Task task) const;
  /// The name that people use for a game.
  std::string title(const Ruleset& rules) const;
  /// That for a screen, and otherwise the name that --rules takes.
  std::string game(const Ruleset& rules) const;
  /// A built-in game's description is translated.
  std::string description(const Ruleset& rules) const;

 private:
  std::string text(Message message) const;
  std::string labelled(const std::string& blank, const Ruleset* rules) const;

  Language language_;
  Reader reader_;
};

/// The first box that the messages name.
std::optional<Cell> cellIn(std::span<const Message> parts, const Ruleset& rules);

}  // namespace yatz
