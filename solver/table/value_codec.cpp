#include "solver/table/value_codec.hpp"

#include <numeric>

#include "solver/table/residuals.hpp"

namespace yatz {
namespace {

constexpr Digit kNarrowestStrip = 16;
constexpr Index kFewestLines = 512;
constexpr Index kMostLines = 16384;
/// How many parts a prediction draws on. Each one halves its error, but doubles the rounding noise in it.
constexpr int kPredictingParts = 3;

/// The earlier state that is most like this one: the previous one with the same boxes filled, or else the
/// one that a zero in the first open box leads to.
Digit neighbour(const Part& part, Digit digit) {
  return part.haveSameBoxes(part.state(digit - 1), part.state(digit)) ? digit - 1
                                                                      : part.edges(digit).front().next;
}

}  // namespace

ValueCodec::ValueCodec(const StateSpace& space)
    : space_(space), width_(space.parts()[0].size()), stocks_(space.stocks()) {
  const Part& first = space.parts()[0];
  for (Digit digit = 0; digit < width_; ++digit) {
    if (digit - cuts_.back() >= kNarrowestStrip &&
        !first.haveSameBoxes(first.state(digit), first.state(digit - 1)))
      cuts_.push_back(digit);
    stripOf_.push_back(cuts_.size() - 1);
  }
  cuts_.push_back(width_);

  std::size_t inner = 1;
  lines_ = stocks_;
  for (; inner < space.parts().size() && lines_ < kFewestLines &&
         lines_ * space.parts()[inner].size() <= kMostLines;
       ++inner) {
    lines_ *= space.parts()[inner].size();
  }
  // Open boxes add nearly independent amounts, so v(a, b) is close to v(a', b) + v(a, b') - v(a', b'), where
  // a' and b' are the neighbours of the digits a and b. The terms are that sum, for up to three digits.
  for (std::uint32_t line = 0; line < lines_; ++line) {
    const std::size_t own = terms_.size();
    int used = 0;
    const auto lookBack = [&](std::uint32_t back) {
      for (std::size_t i = own, end = terms_.size(); i < end; ++i)
        terms_.push_back({terms_[i].line - back, !terms_[i].added});
      terms_.push_back({line - back, true});
      ++used;
    };
    if (line % stocks_ > 0) lookBack(1);
    for (std::size_t part = 1; part < inner && used < kPredictingParts; ++part) {
      const Digit digit = space.digit(firstOf(line), part);
      if (digit > 0) lookBack((digit - neighbour(space.parts()[part], digit)) * space.stride(part) / width_);
    }
    firstTerm_.push_back(terms_.size());
  }
}

std::size_t ValueCodec::stripWidth(std::size_t block) const {
  const std::size_t strip = block % (cuts_.size() - 1);
  return cuts_[strip + 1] - cuts_[strip];
}

void ValueCodec::predict(std::span<const std::int32_t> values, std::size_t line,
                         std::span<std::int32_t> prediction) const {
  std::fill(prediction.begin(), prediction.end(), 0);
  for (std::size_t i = firstTerm_[line]; i < firstTerm_[line + 1]; ++i) {
    const std::int32_t* other = &values[terms_[i].line * prediction.size()];
    if (terms_[i].added) {
      for (std::int32_t& sum : prediction) sum = wrappingAdd(sum, *other++);
    } else {
      for (std::int32_t& sum : prediction) sum = wrappingSubtract(sum, *other++);
    }
  }
}

std::string ValueCodec::encode(const Sweep& sweep, std::size_t block) const {
  const std::size_t width = stripWidth(block);
  const std::size_t strips = cuts_.size() - 1;
  static thread_local std::vector<std::int32_t> values;
  values.resize(lines_ * width);
  std::vector<std::size_t> reachable(lines_);
  for (std::size_t line = 0; line < lines_; ++line) {
    reachable[line] = sweep.read(firstOf(block / strips * lines_ + line) + cuts_[block % strips] * stocks_,
                                 std::span(values).subspan(line * width, width));
  }
  // Backwards, so that residuals replace only values that no line still needs.
  std::vector<std::int32_t> missed(width);
  for (std::size_t line = lines_; line-- > 0;) {
    std::int32_t* own = &values[line * width];
    if (reachable[line] > 0) predict(values, line, missed);
    for (std::size_t i = 0; i < width; ++i) missed[i] = wrappingSubtract(own[i], missed[i]);
    std::adjacent_difference(missed.begin(), missed.end(), own,
                             [](std::int32_t a, std::int32_t b) { return wrappingSubtract(a, b); });
    // Unreachable states get residual 0. They may decode to anything, since they predict no reachable state.
    std::fill(own + reachable[line], own + width, 0);
  }
  return packResiduals(values);
}

std::optional<std::vector<std::int32_t>> ValueCodec::decode(std::string_view bytes, std::size_t block) const {
  const std::size_t width = stripWidth(block);
  auto values = unpackResiduals(bytes, lines_ * width);
  if (!values || values->size() != lines_ * width) return std::nullopt;
  std::vector<std::int32_t> prediction(width);
  for (std::size_t line = 0; line < lines_; ++line) {
    std::int32_t* own = &(*values)[line * width];
    predict(*values, line, prediction);
    std::partial_sum(own, own + width, own, wrappingAdd);
    std::transform(own, own + width, prediction.begin(), own, wrappingAdd);
  }
  return values;
}

}  // namespace yatz
