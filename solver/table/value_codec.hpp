// Cuts a space's values into blocks and predicts each value from its neighbours.
// docs/maintainers/table-format.md gives the same in words.
#pragma once

#include "solver/sweep/sweep.hpp"

namespace yatz {

class ValueCodec {
 public:
  struct Place {
    std::size_t block;
    std::size_t offset;
  };

  explicit ValueCodec(const StateSpace& space);

  std::size_t blocks() const { return space_.size() / (width_ * lines_) * (cuts_.size() - 1); }
  Place placeOf(Index index) const {
    const Index line = stocks_ == 1 ? index / width_ : index / stocks_ / width_ * stocks_ + index % stocks_;
    const Digit digit = (stocks_ == 1 ? index : index / stocks_) % width_;
    const std::uint32_t strip = stripOf_[digit];
    return {
        static_cast<std::size_t>(line / lines_ * (cuts_.size() - 1) + strip),
        static_cast<std::size_t>(line % lines_ * (cuts_[strip + 1] - cuts_[strip]) + digit - cuts_[strip])};
  }

  std::string encode(const Sweep& sweep, std::size_t block) const;
  /// The values' codes; nothing if the bytes are not this block.
  std::optional<std::vector<std::int32_t>> decode(std::string_view bytes, std::size_t block) const;

 private:
  /// A line's prediction is a sum of earlier lines, some added and some subtracted.
  struct Term {
    std::uint32_t line;
    bool added;
  };
  Index firstOf(Index line) const { return line / stocks_ * width_ * stocks_ + line % stocks_; }
  std::size_t stripWidth(std::size_t block) const;
  void predict(std::span<const std::int32_t> values, std::size_t line,
               std::span<std::int32_t> prediction) const;

  const StateSpace& space_;
  /// A line is the `width_` states that differ only in the first part. `cuts_` divides every line into
  /// strips, and a block is the same strip of `lines_` consecutive lines.
  Index width_;
  Index stocks_;
  Index lines_ = 1;
  std::vector<Digit> cuts_{0};
  std::vector<std::uint32_t> stripOf_;
  std::vector<Term> terms_;
  std::vector<std::uint32_t> firstTerm_{0};
};

}  // namespace yatz
