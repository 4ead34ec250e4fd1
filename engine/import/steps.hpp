// A turn, put together from the things that people note of it, be they on one line or on several.
#pragma once

#include "engine/import/attempt.hpp"

namespace yatz::importer {

struct Step {
  /// A `roll` may be only the new dice. After a `gap`, the next dice are `final`. Dice that are `thrown` are the
  /// ones not kept, or else the ones that came.
  enum class Kind : std::uint8_t { roll, gap, final, keep, thrown, announce };

  Kind kind = Kind::roll;
  Dice dice = {};
  /// One die of each face that is kept or thrown whole, as in `keep the 6s`.
  Dice every = {};
  /// The dice are joined by hyphens, so that `1-4` may be two dice or four.
  bool isHyphenated = false;
  /// What is announced.
  Meaning box = {};
};

/// How a turn ends.
struct Score {
  Meaning box;
  std::string_view label;
  std::optional<int> points;
  std::optional<int> extra;
  std::optional<int> spare;
  /// The total so far. In brackets, it may be any remark.
  std::optional<int> total;
  bool isTotalBare = false;
  /// The hand came on the first roll.
  bool isServed = false;
  /// It is a turn even with no dice and no points, and not just an open box on a list.
  bool isTurn = false;
};

class TurnBuilder {
 public:
  explicit TurnBuilder(Attempt& attempt) : attempt_(attempt) {}

  bool isOpen() const { return line_ > 0; }
  bool endsInKeep() const { return !turn_.rolls.empty() && turn_.rolls.back().kept; }
  void add(int line, const Step& step);
  /// Ends the turn. With no box it is unfinished, as only a game's last may be.
  Mark finish(int line, const Score& score);

 private:
  void addRoll(const Step& step);
  void addKeep(Dice kept);
  Dice chosen(const Step& step) const;
  Cell cellOf(const Meaning& box, bool isAnnouncement) const;

  Attempt& attempt_;
  RecordedTurn turn_;
  int line_ = 0;
  bool hasGap_ = false;
  bool isHyphenated_ = false;
};

}  // namespace yatz::importer
