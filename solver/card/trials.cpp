#include "solver/card/trials.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "engine/rules/pattern.hpp"
#include "engine/text/spans.hpp"
#include "solver/platform/threads.hpp"

namespace yatz {
namespace {

constexpr std::size_t kTrialBatches = 4;
/// A condition must add this share to a rule's gain, to be worth remembering.
constexpr float kConditionCost = 0.01F;

std::vector<Fact> factsFor(const Ruleset& rules) {
  std::vector<Fact> facts{{Fact::Kind::lastReroll}};
  if (rules.upperBonus()) facts.push_back({Fact::Kind::bonusEarned});
  for (const BoxId box : rules.derived().all) facts.push_back({Fact::Kind::boxOpen, box});
  // Two straights call for much the same dice.
  const auto isRun = [&](BoxId box) { return solePattern<pattern::Run>(rules.boxes()[box]) != nullptr; };
  for (const BoxId box : rules.derived().all) {
    if (box > 0 && isRun(box - 1) && isRun(box)) facts.push_back({Fact::Kind::eitherOpen, box - 1, box});
  }
  for (const int count : {1, 2, 3, 4, 5, 7, 9}) {
    if (count < std::ssize(rules.boxes())) facts.push_back({Fact::Kind::openAtMost, count});
  }
  for (int count = 0; count < std::min(rules.derived().upper.size(), 4); ++count)
    facts.push_back({Fact::Kind::upperOpenAtMost, count});
  return facts;
}

/// What each keep is worth if the card plays on; keeping a whole hand is stopping. The extra place is for
/// `ShapeTable::kLacking`.
using KeepWorth = ArrayBy<KeepId, float, kMostCardSets + 1>;

}  // namespace

/// What each shape would gain on the hands that each rule now decides. For each pair of facts, that gain is
/// summed over the rolls at which both hold. The gain under any two conditions follows from those sums.
class Trials::Gains {
 public:
  Gains(const Trials& trials, std::size_t rules)
      : trials_(trials),
        shapes_(trials.shapes_.size()),
        always_(trials.facts_.size()),
        block_((rules + 1) * shapes_),
        sums_((always_ + 1) * (always_ + 2) / 2 * block_),
        own_(block_),
        decides_(rules + 1) {}

  void add(const CardTurn& turn, const Situation& situation) {
    const Ruleset& rules = trials_.game_.rules();
    const IdsBelow<HandId> hands(latticeOf(rules).handCount());
    KeepWorth worth{};
    for (auto phase = turn.phases().rbegin(); phase != turn.phases().rend(); ++phase) {
      for (std::size_t keep = phase->rerolls ? latticeOf(rules).keepCount() : 0; keep-- > 0;) {
        float sum = 0;
        for (const KeepId child : latticeOf(rules).children(static_cast<KeepId>(keep)).first<kFaces>())
          sum += worth[child];
        worth[static_cast<KeepId>(keep)] = sum / kFaces;
      }
      for (const HandId hand : hands) worth[turn.whole(hand)] = situation.worth[phase->slot[hand]];
      if (!phase->rerolls) continue;
      addPhase(*phase, Sight(rules, situation.state, phase->roll), worth);
      for (const HandId hand : hands) worth[turn.whole(hand)] = worth[phase->keep[hand]];
    }
  }

  void add(const Gains& other) {
    for (std::size_t i = 0; i < sums_.size(); ++i) sums_[i] += other.sums_[i];
  }

  struct Offer {
    float gain = 0;
    std::size_t place = 0;
    KeepRule rule;
  };

  /// The best new rule of each shape. This overwrites the sums, so `add` must not be called again.
  std::vector<Offer> offers() {
    // A new rule takes over from all those below it.
    for (std::size_t block = 0; block < sums_.size(); block += block_) {
      for (std::size_t i = block_ - shapes_; i-- > 0;) sums_[block + i] += sums_[block + i + shapes_];
    }
    std::vector<Offer> best(shapes_);
    consider(best, {});
    for (std::size_t a = 0; a < 2 * always_; ++a) {
      consider(best, {a});
      for (std::size_t b = 0; b / 2 < a / 2; ++b) consider(best, {a, b});
    }
    return best;
  }

 private:
  /// The sums for facts `a` and `b`, by rule and shape. `a` must be no less than `b`.
  float* sumsOf(std::size_t a, std::size_t b) { return &sums_[(a * (a + 1) / 2 + b) * block_]; }

  /// How many shapes leave room in a rule for so many conditions. They are the first of `Trials::shapes_`.
  std::size_t shapesAllowing(std::size_t conditions) const {
    const auto allows = [&](const Shape& shape) { return testsIn(shape) + conditions <= kMostTests; };
    return std::partition_point(trials_.shapes_.begin(), trials_.shapes_.end(), allows) -
           trials_.shapes_.begin();
  }

  void addPhase(const CardTurn::Phase& phase, const Sight& sight, KeepWorth& worth) {
    const std::size_t hands = latticeOf(trials_.game_.rules()).handCount();
    for (const HandId hand : IdsBelow<HandId>(hands)) {
      const auto chance = static_cast<float>(phase.chance[hand]);
      if (chance == 0) continue;
      const float now = worth[ShapeTable::kLacking] = worth[phase.keep[hand]];
      const KeepId* const keeps = &trials_.keeps_[(sight.faces() * hands + indexOf(hand)) * shapes_];
      float* const gains = &own_[phase.rule[hand] * shapes_];
      decides_[phase.rule[hand]] = 1;
      for (std::size_t shape = 0; shape < shapes_; ++shape)
        gains[shape] += chance * (worth[keeps[shape]] - now);
    }
    shown_.clear();
    for (std::size_t fact = 0; fact <= always_; ++fact) {
      if (fact == always_ || sight.shows(trials_.facts_[fact])) shown_.push_back(fact);
    }
    const std::size_t withTwo = shapesAllowing(2);
    for (std::size_t rule = 0; rule < decides_.size(); ++rule) {
      if (std::exchange(decides_[rule], 0) == 0) continue;
      const float* __restrict const gains = &own_[rule * shapes_];
      for (std::size_t a = 0; a < shown_.size(); ++a) {
        const std::size_t count = shown_[a] == always_ ? shapes_ : withTwo;
        for (std::size_t b = 0; b < (shown_[a] == always_ ? a + 1 : a); ++b) {
          float* __restrict const sums = sumsOf(shown_[a], shown_[b]) + rule * shapes_;
          for (std::size_t shape = 0; shape < count; ++shape) sums[shape] += gains[shape];
        }
      }
      std::fill_n(&own_[rule * shapes_], shapes_, 0);
    }
  }

  /// Updates each shape's best offer with the rules that have these conditions. A condition is coded as twice
  /// its fact's index, plus one if the fact must not hold. The higher code must come first.
  void consider(std::vector<Offer>& best, const std::vector<std::size_t>& conditions) {
    // Each condition is `base + sign * fact`, and the gain is the sum under their product.
    std::array<std::size_t, 2> facts{always_, always_};
    std::array<float, 2> bases{1, 1};
    std::array<float, 2> signs{};
    for (std::size_t i = 0; i < conditions.size(); ++i) {
      facts[i] = conditions[i] / 2;
      bases[i] = static_cast<float>(conditions[i] % 2);
      signs[i] = 1 - 2 * bases[i];
    }
    const std::array terms{sumsOf(always_, always_), sumsOf(always_, facts[0]), sumsOf(always_, facts[1]),
                           sumsOf(std::max(facts[0], facts[1]), std::min(facts[0], facts[1]))};
    const float kept = 1 - kConditionCost * static_cast<float>(conditions.size());
    const std::size_t count = shapesAllowing(conditions.size());
    for (std::size_t place = 0; place < decides_.size(); ++place) {
      for (std::size_t shape = 0, i = place * shapes_; shape < count; ++shape, ++i) {
        const float gain = kept * (bases[1] * (bases[0] * terms[0][i] + signs[0] * terms[1][i]) +
                                   signs[1] * (bases[0] * terms[2][i] + signs[0] * terms[3][i]));
        if (gain <= best[shape].gain) continue;
        best[shape] = {gain, place, {trials_.shapes_[shape]}};
        for (std::size_t nth = conditions.size(); nth-- > 0;)
          best[shape].rule.conditions.push_back({trials_.facts_[facts[nth]], bases[nth] == 0});
      }
    }
  }

  const Trials& trials_;
  std::size_t shapes_;
  /// The index, one past the real facts, that stands for a fact that always holds.
  std::size_t always_;
  std::size_t block_;
  /// By pair of facts, rule and shape.
  std::vector<float> sums_;
  // One phase's gains, the rules that decide in it, and its facts.
  std::vector<float> own_;
  std::vector<std::uint8_t> decides_;
  std::vector<std::size_t> shown_;
};

Trials::Trials(const Game& game, const Context& context)
    : game_(game), context_(context), shapes_(shapesFor(game.rules())), facts_(factsFor(game.rules())) {
  for (int worker = 0; worker < threadCount(context); ++worker) turns_.emplace_back(game);
  const std::size_t hands = latticeOf(game.rules()).handCount();
  keeps_.resize(kOpenFaceSets * hands * shapes_.size());
  for (std::size_t shape = 0; shape < shapes_.size(); ++shape) {
    const ShapeTable& table = turns_[0].tableOf(shapes_[shape]);
    for (std::size_t i = 0; i < kOpenFaceSets * hands; ++i)
      keeps_[i * shapes_.size() + shape] = table.with(static_cast<OpenFaces>(i / hands))[i % hands];
  }
}

template <class Visit>
void Trials::forEach(const Card& card, const Visit& visit) {
  parallelFor(context_, kTrialBatches, [&](std::size_t batch, int worker) {
    CardTurn& turn = turns_[worker];
    turn.use(card);
    for (std::size_t i = batch; i < situations_.size(); i += kTrialBatches) {
      turn.follow(situations_[i].state);
      visit(batch, turn, situations_[i]);
    }
  });
}

double Trials::value(const Card& card) {
  std::array<double, kTrialBatches> sums{};
  forEach(card, [&](std::size_t batch, const CardTurn& turn, const Situation& situation) {
    double sum = 0;
    turn.forEachEnding([&](Slot slot, double chance) { sum += chance * situation.worth[slot]; });
    sums[batch] += sum;
  });
  return std::accumulate(sums.begin(), sums.end(), 0.0);
}

std::vector<Card> Trials::extensions(const Card& card, std::size_t count) {
  std::vector<Gains> gains(kTrialBatches, Gains(*this, card.rules.size()));
  forEach(card, [&](std::size_t batch, const CardTurn& turn, const Situation& situation) {
    gains[batch].add(turn, situation);
  });
  for (const Gains& more : std::span(gains).subspan(1)) gains[0].add(more);
  std::vector<Gains::Offer> offers = gains[0].offers();
  sortStably(offers, [](const auto& a, const auto& b) { return a.gain > b.gain; });
  std::vector<Card> cards;
  for (const Gains::Offer& offer : std::span(offers).first(std::min(count, offers.size()))) {
    if (offer.gain <= 0) break;
    std::vector<KeepRule>& rules = cards.emplace_back(card).rules;
    rules.insert(rules.begin() + static_cast<std::ptrdiff_t>(offer.place), offer.rule);
  }
  return cards;
}

}  // namespace yatz
