#include "solver/win/knots.hpp"

#include <algorithm>
#include <cmath>
#include <queue>

#include "engine/rules/filling.hpp"
#include "engine/text/spans.hpp"

namespace yatz {
namespace {

// These are fitted to exact chances: benchmarks/target_loss.py measures them.
/// How strongly play prefers steps that leave the expected score unchanged. Several columns give it more
/// choice.
constexpr float kPickiness = 6;
constexpr float kPickinessOfColumns = 25;
/// How much less an error matters for each turn further off.
constexpr float kFading = 0.8F;
/// A part with fewer knots than this, such as an ordered pair's, has its errors weighted more: they affect
/// more of the next sheets.
constexpr double kFewKnots = 30;
constexpr double kWeightOfFew = 3;
/// A knot that lowers the error by less is not worth its work.
constexpr double kLeastMerit = 0.2;

/// Digits that are not knots, from `first` to before `end`; and the best one to make a knot.
struct Gap {
  Digit first;
  Digit end;
  /// Whether the digits just outside are knots with the same open boxes.
  bool hasLow = false;
  bool hasHigh = false;
  Digit split = 0;
  /// How much the error falls with that knot.
  double gain = 0;

  std::array<Gap, 2> around(Digit knot) const {
    return {Gap{first, knot, hasLow, true}, Gap{knot + 1, end, true, hasHigh}};
  }
  friend bool operator<(const Gap& a, const Gap& b) { return a.gain < b.gain; }
};

/// Whether two states differ only in the pair's points or the upper total, so that they can be mixed. Not so
/// if a bonus threshold lies between them.
bool areInLine(const Ruleset& rules, const ColumnState& a, const ColumnState& b) {
  ColumnState moved = a;
  moved.pair = b.pair;
  if (moved == b) return true;
  moved = a;
  moved.upper = b.upper;
  const auto liesBetween = [&](const BonusStep& step) {
    return a.upper < step.threshold && step.threshold <= b.upper;
  };
  return moved == b && !anyOf(rules.upperBonus()->steps, liesBetween);
}

class PartThinner {
 public:
  PartThinner(const StateSpace& space, std::size_t number, const Averages& average)
      : part_(space.parts()[number]), isKnot_(part_.size()) {
    const State& state = space.root();
    const Index others = space.find(state) - part_.find(state) * space.stride(number);
    // `average` may be solved from an earlier sheet, and then finds a full part only with its memory
    // included.
    State full{};
    for (ColumnId column = 0; column < space.game().columns(); ++column)
      full[column] = project(state[column], maskOf(space.game().rules(), space.finished()[column].filled));
    for (Digit digit = 0; digit < part_.size(); ++digit) {
      State other = space.state(others + digit * space.stride(number));
      for (std::size_t column = 0; column < other.size(); ++column) combine(other[column], full[column]);
      values_.push_back(average.toCome(other));
    }
    weighDigits(part_.find(state), space.game().columns() == 1 ? kPickiness : kPickinessOfColumns);
    const ColumnId own = part_.pieces()[0].column;
    // Digits come in the order of what they remember. An extra Yahtzee changes its part from outside, so that
    // part is kept whole.
    for (Digit first = 0, end = 1; first < part_.size(); first = end++) {
      while (end < part_.size() && !part_.holdsExtras() && part_.isSimple() &&
             areInLine(space.game().rules(), part_.state(end - 1)[own], part_.state(end)[own]))
        ++end;
      split(weighed({first, end}));
    }
  }

  double knots() const { return knots_; }
  /// The next knot's gain for its cost. One more knot multiplies the states by less in a part that has many.
  double merit() const { return gaps_.top().gain * knots_ * (knots_ < kFewKnots ? kWeightOfFew : 1); }
  void addKnot() {
    const Gap gap = gaps_.top();
    gaps_.pop();
    split(gap);
  }

  ThinPart finish() && {
    ThinPart thin{{}, std::vector<Mix>(part_.size()), values_};
    std::vector<Knot> knotOf(part_.size());
    for (Digit digit = 0; digit < part_.size(); ++digit) {
      knotOf[digit] = static_cast<Knot>(thin.digits.size());
      thin.mixes[digit] = {knotOf[digit], knotOf[digit]};
      if (isKnot_[digit]) thin.digits.push_back(digit);
    }
    for (; !gaps_.empty(); gaps_.pop()) {
      for (Digit digit = gaps_.top().first; digit < gaps_.top().end; ++digit) {
        const Mix mix = mixIn(gaps_.top(), digit);
        thin.mixes[digit] = {knotOf[mix.low], knotOf[mix.high], mix.share, mix.surplus};
      }
    }
    return thin;
  }

 private:
  void split(const Gap& gap) {
    isKnot_[gap.split] = true;
    ++knots_;
    for (const Gap& half : gap.around(gap.split)) gaps_.push(weighed(half));
  }

  Gap weighed(Gap gap) const {
    // A gap with no knot beside it counts as a huge error, so that any knot is a gain.
    const double whole = gap.hasLow || gap.hasHigh ? errorIn(gap) : 1e9;
    constexpr Digit kMostTries = 32;
    gap.split = gap.first;
    for (Digit knot = gap.first; knot < gap.end; knot += 1 + (gap.end - gap.first) / kMostTries) {
      const auto [below, above] = gap.around(knot);
      const double gain = whole - errorIn(below) - errorIn(above);
      if (gain <= gap.gain) continue;
      gap.split = knot;
      gap.gain = gain;
    }
    return gap;
  }

  /// The mix for a digit, but with `low` and `high` as digits, not knot numbers.
  Mix mixIn(const Gap& gap, Digit digit) const {
    const Digit low = gap.hasLow ? gap.first - 1 : gap.end;
    const Digit high = gap.hasHigh ? gap.end : low;
    const float range = values_[high] - values_[low];
    const float excess = values_[digit] - values_[low];
    const float share = range == 0 ? 0 : std::clamp(excess / range, 0.0F, 1.0F);

    return {low, high, share, excess - share * range};
  }

  /// The error of mixing a gap's digits: the variance that mixing adds, and the value that it misses.
  double errorIn(const Gap& gap) const {
    double error = 0;
    for (Digit digit = gap.first; digit < gap.end; ++digit) {
      const auto [low, high, share, surplus] = mixIn(gap, digit);
      const float range = values_[high] - values_[low];
      error += weights_[digit] * (share * (1 - share) * range * range + 2 * surplus * surplus);
    }
    return error;
  }

  /// Estimates how often play reaches each digit. Steps that change the expected score least count as
  /// likeliest.
  void weighDigits(Digit root, float pickiness) {
    weights_.assign(part_.size(), 0);
    weights_[root] = 1;
    std::vector<float> odds;
    for (Digit digit = root; digit > 0; --digit) {
      const auto edges = part_.edges(digit);
      const auto offPar = [&](const Part::Edge& edge) {
        return std::abs(static_cast<float>(edge.gain) + values_[edge.next] - values_[digit]);
      };
      float usual = 1;
      for (const Part::Edge& edge : edges) usual += offPar(edge) / static_cast<float>(edges.size());
      odds.clear();
      float sum = 0;
      for (const Part::Edge& edge : edges)
        sum += odds.emplace_back(1 / (1 + pickiness * offPar(edge) * offPar(edge) / (usual * usual)));
      for (std::size_t i = 0; i < edges.size(); ++i)
        weights_[edges[i].next] += kFading * weights_[digit] * odds[i] / sum;
    }
  }

  const Part& part_;
  std::priority_queue<Gap> gaps_;
  std::vector<float> values_;
  std::vector<float> weights_;
  std::vector<bool> isKnot_;
  double knots_ = 0;
};

}  // namespace

std::vector<ThinPart> thinParts(const StateSpace& space, const Averages& average, double most) {
  std::vector<PartThinner> thinners;
  thinners.reserve(space.parts().size());
  double count = space.stocks();
  for (std::size_t part = 0; part < space.parts().size(); ++part)
    count *= thinners.emplace_back(space, part, average).knots();
  while (true) {
    // A part with few knots may have no room for another, where a larger one has.
    const auto merit = [&](const PartThinner& one) {
      return count * (1 + 1 / one.knots()) > most ? 0 : one.merit();
    };
    PartThinner& best = *std::max_element(thinners.begin(), thinners.end(),
                                          [&](const auto& a, const auto& b) { return merit(a) < merit(b); });
    if (merit(best) < kLeastMerit) break;
    count *= 1 + 1 / best.knots();
    best.addKnot();
  }
  std::vector<ThinPart> parts;
  parts.reserve(thinners.size());
  for (PartThinner& thinner : thinners) parts.push_back(std::move(thinner).finish());
  return parts;
}

}  // namespace yatz
