// Every kernel against the plain turn that specifies it.
#include <algorithm>
#include <deque>
#include <map>

#include "engine/rules/random.hpp"
#include "solver/kernel/plain_turn.hpp"
#include "solver/turn/game.hpp"
#include "solver/turn/turn_plan.hpp"
#include "tests/support/games.hpp"
#include "tests/support/support.hpp"

namespace yatz::test {
namespace {

template <class Container, class Key>
concept IndexableBy = requires(Container container, Key key) {
  container[key];
};

template <class Id, class... Others>
constexpr bool kStandsApart = sizeof(Id) == sizeof(std::uint16_t) && IndexableBy<VectorBy<Id, int>, Id> &&
                              !IndexableBy<std::vector<int>, Id> && !IndexableBy<VectorBy<Id, int>, int> &&
                              !std::is_convertible_v<int, Id> &&
                              (... && (!std::is_convertible_v<Others, Id> &&
                                       !IndexableBy<VectorBy<Id, int>, Others>));

static_assert(kStandsApart<Slot, HandId, KeepId, Trait>);
static_assert(kStandsApart<HandId, Slot, KeepId, Trait>);
static_assert(kStandsApart<KeepId, Slot, HandId, Trait>);
static_assert(kStandsApart<Trait, Slot, HandId, KeepId>);

/// Routes, and all that they point to.
class RandomRoutes {
 public:
  RandomRoutes(const Lattice& lattice, Random& random)
      : lattice_(lattice), random_(random), routes_(1 + random.below(3)) {
    for (Route& route : routes_) {
      route.rerolls = static_cast<int>(random.below(kMaxRolls));
      route.offers = offers(random.below(2) == 0 ? 1 : route.rerolls + 1);
      if (route.offers.size() == 1 || random.below(2) == 0) continue;
      route.thrown = offers(route.rerolls);
      route.licences = licences_.emplace_back(1, penalty());
    }
  }

  std::span<const Route> routes() const { return routes_; }

 private:
  static constexpr int kOutcomes = kNumbers * kMaxDice;

  const Lanes* penalty() {
    Lanes& lanes = worths_.emplace_back(1).front();
    for (float& lane : lanes) lane = random_.below(2) == 0 ? 0 : kNever;
    return &lanes;
  }

  std::span<const Offers> offers(int rolls) {
    for (Offers& each : offers_.emplace_back(rolls)) {
      for (std::size_t i = 1 + random_.below(4); i > 0; --i) each.stops.push_back(stop());
      for (std::size_t i = random_.below(4); i > 0; --i) {
        // The first override of a hand holds in every lane, and the second only in some.
        const auto hand = static_cast<HandId>(random_.below(lattice_.handCount()));
        each.overrides.push_back({hand, worth(1, false), &noPenalty_});
        each.overrides.push_back({hand, worth(1, false), penalty()});
      }
    }
    return offers_.back();
  }

  /// Its outcome follows a count, or the sum, or the sum where a pattern is met, or nothing at all.
  Stop stop() {
    const std::size_t kind = random_.below(4);
    const int face = 1 + static_cast<int>(random_.below(lattice_.cup().faces));
    OutcomeByHand outcomes;
    for (const Dice hand : lattice_.hands()) {
      const int any = static_cast<int>(random_.below(kOutcomes));
      outcomes.push_back(
          std::array{hand.count(face), hand.sum(), hand.count(face) > 1 ? hand.sum() : 0, any}[kind]);
    }
    const bool rising = random_.below(2) == 0;
    return {&payouts_.emplace_back(lattice_, outcomes, rising), worth(kOutcomes, rising)};
  }

  const Lanes* worth(int outcomes, bool rising) {
    std::vector<Lanes>& all = worths_.emplace_back(outcomes);
    for (int lane = 0; lane < kLanes; ++lane) {
      std::vector<float> values(outcomes);
      for (float& value : values) value = static_cast<float>(100 * random_.uniform() - 30);
      if (rising) std::sort(values.begin(), values.end());
      for (int outcome = 0; outcome < outcomes; ++outcome) all[outcome][lane] = values[outcome];
    }
    return all.data();
  }

  Lanes noPenalty_{};
  const Lattice& lattice_;
  Random& random_;
  std::vector<Route> routes_;
  std::deque<std::vector<Offers>> offers_;
  std::deque<std::vector<const Lanes*>> licences_;
  std::deque<Payout> payouts_;
  std::deque<std::vector<Lanes>> worths_;
};

/// Ordinary dice of each number, and then others.
Cup cupFor(int seed) {
  const std::array<Cup, 4> others{{{5, 8}, {6, 6, OddDie{0, 9}}, {3, 2}, {4, 9, OddDie{2, 4}}}};
  return seed % 3 == 2 ? others[seed % 4] : Cup{kMaxDice - seed % 4};
}

}  // namespace

TEST_CASE("tables give the same bits as the unrolled passes") {
  for (int seed = 0; seed < (kSanitized ? 4 : 24); ++seed) {
    Random random(seed);
    const Lattice lattice({kMaxDice - seed % 4});
    const RandomRoutes turn(lattice, random);
    Lanes unrolled{};
    Lanes tabled{};
    kernel().play(PassTables(lattice), turn.routes(), kLanes, {&unrolled});
    kernel().play(PassTables(lattice, true), turn.routes(), kLanes, {&tabled});
    CHECK(tabled == unrolled);
  }
}

TEST_CASE("every kernel plays random routes as the plain turn does") {
  constexpr double kRounding = 1e-4;
  for (int seed = 0; seed < (kSanitized ? 4 : 60); ++seed) {
    Random random(seed);
    const Lattice lattice(cupFor(seed));
    const RandomRoutes turn(lattice, random);
    const int lanes = 1 + static_cast<int>(random.below(kLanes));
    // The plain turn is slow, so each seed checks the first lane, the last, and one between.
    std::map<int, PlainTurn> plain;
    for (const int lane : {0, static_cast<int>(random.below(lanes)), lanes - 1})
      plain[lane] = playPlainly(lattice, turn.routes(), lane);
    for (const Kernel& simd : availableKernels()) {
      INFO("seed ", seed, " on ", std::string(simd.name));
      Lanes value{};
      std::vector<float> keeps(plain[0].keeps.size());
      simd.play(PassTables(lattice), turn.routes(), lanes, {&value, keeps.data()});
      for (const auto& [lane, expected] : plain) CHECK_NEAR(value[lane], expected.value, kRounding);
      int wrongKeeps = 0;
      for (std::size_t i = 0; i < keeps.size(); ++i)
        wrongKeeps += std::abs(keeps[i] - plain[0].keeps[i]) <= kRounding ||
                              std::max<double>(keeps[i], plain[0].keeps[i]) < kNever / 2
                          ? 0
                          : 1;
      CHECK(wrongKeeps == 0);
    }
  }
}

TEST_CASE("twice the lanes give the same bits on every kernel, and are near to floats") {
  Random random(3);
  for (const char* name :
       {"yahtzee", "yams-5-columns", "yamb", "yatzy-saved-rolls", "crag", "kniffel-extreme"}) {
    const Rules rules = Ruleset::builtIn(name);
    const Game game(rules);
    for (int open = 1; open < (kSanitized ? 3 : 9); ++open) {
      INFO(std::string(name), ' ', open);
      const State state = stateOf(randomSheet(rules, open, random));
      TurnPlan plan(game);
      plan.planFor(state);
      std::vector<Step> steps;
      game.listSteps(state, steps);
      std::vector<TwiceLanes> given(steps.size());
      std::vector<WideWorth> worths;
      for (std::size_t i = 0; i < steps.size(); ++i) {
        for (int lane = 0; lane < kTwiceLanes; ++lane)
          given[i][lane] = 1 / (1 + std::exp(static_cast<float>(2 * lane - steps[i].gain) / 9));
        worths.push_back({given[i].data(), &plan.worth()[steps[i].slot]});
      }
      WideRange range{};
      range.most.fill(1);
      const TwiceLanes quick = plan.playTwice(worths, range);
      for (const Kernel& simd : availableKernels())
        CHECK(simd.playTwice(game.passes(), plan.routes(), worths, range) == quick);
      for (const int first : {0, kLanes}) {
        for (const auto& [from, to] : worths) std::copy_n(from + first, kLanes, to->begin());
        Lanes floats;
        plan.play(kLanes, {&floats});
        for (int lane = 0; lane < kLanes; ++lane) CHECK_NEAR(quick[first + lane], floats[lane], 1e-4);
      }
    }
  }
}

TEST_CASE("one chain of rerolls values a turn of every length") {
  for (int seed = 0; seed < (kSanitized ? 4 : 12); ++seed) {
    Random random(seed);
    const Lattice lattice(cupFor(seed));
    const RandomRoutes turn(lattice, random);
    Route route{turn.routes()[0].rerolls, turn.routes()[0].offers};
    std::vector<Lanes> values(route.rerolls + 1);
    kernel().play(PassTables(lattice), {&route, 1}, kLanes, {values.data(), nullptr, true});
    for (; route.rerolls >= 0; --route.rerolls)
      CHECK_NEAR(values[route.rerolls][seed], playPlainly(lattice, {&route, 1}, seed).value, 1e-4);
  }
}

}  // namespace yatz::test
