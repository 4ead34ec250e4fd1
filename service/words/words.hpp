// Sentences and numbers in the reader's language.
#pragma once

#include "engine/notation/names.hpp"
#include "engine/rules/labels.hpp"
#include "engine/text/message.hpp"
#include "engine/text/text.hpp"
#include "yatz/context.hpp"

namespace yatz {

/// "Keep 6 6 6 and roll two." `points` is what a scoring move writes.
Value asInstruction(const Ruleset& rules, const Move& move, int points);
/// The same for dice that lie on the table, so that it can say when they are a joker.
Value asInstruction(const Sheet& sheet, Dice dice, const Move& move, int points);
/// "keep 6 6 6", to stand in a list or a sentence.
Value asPhrase(const Ruleset& rules, const Move& move, int points);

/// From its ISO form, such as 2026-12-31.
Value asDate(std::string_view date);

class Words {
 public:
  explicit Words(Language language = {}, Reader reader = Reader::terminal)
      : language_(language), reader_(reader) {}

  Language language() const { return language_; }
  Reader reader() const { return reader_; }

  /// An entry of data/locales/, with its values filled in.
  std::string operator()(MessageKey key, Message::Values values = {}) const;
  std::string of(const Value& value) const { return worded(value, language_, reader_); }
  /// The text of an error or a slip.
  std::string sentences(std::span<const Message> parts) const {
    return yatz::sentences(parts, language_, reader_);
  }

  std::string number(double value, int decimals = 2) const { return of(asDecimal(value, decimals)); }
  std::string count(std::uint64_t value) const { return of(asAmount(value)); }
  std::string percent(double chance, int decimals = 2) const { return of(asPercent(chance, decimals)); }
  /// A chance of winning or of a target, no finer than it is known. An estimate is off by a percentage point
  /// or so.
  std::string chance(double chance, bool exact) const { return percent(chance, exact ? 2 : 0); }
  /// The same for the difference between two moves, in which most of that error cancels.
  std::string chanceGap(double gap, bool exact) const { return percent(gap, exact ? 2 : 1); }

  std::string box(const Ruleset& rules, BoxId box) const { return of(asBox(rules, box)); }
  std::string column(const Ruleset& rules, ColumnId column) const { return of(asColumn(rules, column)); }
  std::string cell(const Ruleset& rules, Cell cell) const { return of(asCell(rules, cell)); }
  std::string title(const Ruleset& rules) const { return of(asTitle(rules)); }
  std::string phrase(const Ruleset& rules, const Move& move, int points) const {
    return of(asPhrase(rules, move, points));
  }
  std::string task(Progress::Task task) const;
  /// A built-in game's description is translated.
  std::string description(const Ruleset& rules) const;

 private:
  Language language_;
  Reader reader_;
};

}  // namespace yatz
