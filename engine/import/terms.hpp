// The words that stand around the boxes on a card and in notes. They are in data/terms.json, in every
// language, and one word may be in several lists.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace yatz::importer {

/// In the order of that file.
enum class Term : std::uint8_t {
  // Headings. `printed` heads what a box is worth, `state` whether it is used, and `standing` a figure that
  // spans many games.
  box, player, game, date, column, rules, points, count, index, printed, state, standing, aside, remark, sheet,
  // Words in the names of sums.
  sum, section, grand, upper, lower, bonus, including, extra, running,
  // Whole cells, and what may follow a number.
  blank, tick, denial, cross, unit,
  // Words in notes. A `plural` article means every die of a face, and a `link` joins points to their box.
  turn, roll, die, final, reroll, stand, all, plural, filler, link, ordinal,
  one, two, three, four, five,
  served, spare,
  // Words in titles and fields.
  over, won, versus, again, computer, detail, month, weekday
};

class Terms {
 public:
  template <class... Any>
  bool has(Any... terms) const {
    return (bits_ & (bitOf(terms) | ...)) != 0;
  }
  bool empty() const { return bits_ == 0; }
  void add(Term term) { bits_ |= bitOf(term); }
  void add(Terms more) { bits_ |= more.bits_; }

  /// Whether it heads something that is never points in a box.
  bool isAside() const { return has(Term::standing, Term::aside, Term::remark, Term::won, Term::state); }

 private:
  static std::uint64_t bitOf(Term term) { return std::uint64_t{1} << static_cast<int>(term); }

  std::uint64_t bits_ = 0;
};

/// Of text that `fold` has been through.
Terms termsOfKey(const std::string& key);
/// Of the whole text, whatever its case and accents.
Terms termsOf(std::string_view text);

}  // namespace yatz::importer
