// Cards and computer strengths as policies: every way of valuing one must agree.
#include "engine/notation/ruleset_json.hpp"
#include "service/study/guide.hpp"
#include "solver/card/card_values.hpp"
#include "solver/play/policy.hpp"
#include "solver/play/simulation.hpp"
#include "solver/stats/statistics.hpp"
#include "solver/teach/teach.hpp"
#include "tests/support/rich_games.hpp"
#include "tests/support/support.hpp"

namespace yatz::test {
namespace {

Card randomCard(const Ruleset& rules, Random& random) {
  const std::vector<Shape> shapes = shapesFor(rules);
  const std::vector<Shape> defaults = defaultShapes(rules);
  Card card{{}, defaults[random.below(defaults.size())], {}, 1 + static_cast<int>(random.below(3))};
  for (std::size_t box = 0; box < rules.boxes().size(); ++box) {
    card.par.push_back(static_cast<int>(random.below(20)));
    const auto kind = static_cast<Fact::Kind>(random.below(6));
    const Fact fact{kind, static_cast<int>(random.below(rules.boxes().size())),
                    static_cast<BoxId>(kind == Fact::Kind::eitherOpen ? box : 0)};
    card.rules.push_back({shapes[random.below(shapes.size())], {{fact, random.below(2) == 0}}});
    if (fact.kind == Fact::Kind::lastReroll || fact.kind == Fact::Kind::bonusEarned)
      card.rules.back().conditions[0].fact.number = 0;
  }
  card.offCourse = 10 * static_cast<int>(random.below(3));
  return card;
}

/// Checks the exact figures against games played with dice, and returns their mean.
double checkedMean(const Rules& rules, const Strategy& strategy) {
  Store& store = advisor().store();
  const Statistics stats = statisticsOf(store, strategy, Sheet(rules), {});
  REQUIRE(stats.exact());
  CHECK_NEAR(stats.scores.atLeast(stats.scores.first + 1) + stats.scores.chances[0], 1, 1e-9);
  const std::uint64_t games = kSanitized ? 100 : 1500;
  Tally scores;
  simulate(store, {Sheet(rules), games, 1, std::nullopt, false, std::nullopt, strategy}, {},
           [&](const PlayedGame& game) { scores.add(game.sheet.score()); });
  CHECK_NEAR(scores.mean(), stats.scores.mean(), 4.5 * stats.scores.sd() / std::sqrt(games) + 1e-6);
  return stats.scores.mean();
}

Json shippedCard(const std::string& name) {
  return Json::parse(contentsOf(sourceFile("data/cards/" + name + ".json")));
}

}  // namespace

TEST_CASE("on random rulesets, a policy's exact figures agree with each other and with play") {
  int cards = 0;
  for (std::uint64_t seed = 1; seed <= (kSanitized ? 6 : 40); ++seed) {
    Random random(seed);
    const Json json = richRuleset(random, 3 + static_cast<int>(seed % 3));
    CAPTURE(json.dump());
    const Rules rules = readRuleset(json);
    const double optimum = advisor().advise({Sheet(rules)}).value;
    CHECK_NEAR(checkedMean(rules, Strength()), optimum, 0.002 + 1e-6 * std::abs(optimum));
    CHECK_LE(checkedMean(rules, Strength{"", 0.5 + 1.5 * static_cast<double>(seed % 3)}), optimum + 0.002);
    if (!suitsCards(*rules)) continue;
    ++cards;
    const Card card = randomCard(*rules, random);
    const Game game(rules);
    CHECK_NEAR(CardValues(game).solve(card, {}) + Sheet(rules).score(), checkedMean(rules, card),
               0.001 + 1e-5 * std::abs(optimum));
    const Json file =
        guideJson(Words(Language::french), *rules, {card, 0, 0, std::vector<double>(card.rules.size())});
    CHECK(readStrategyCard(*rules, JsonView(file)) == card);
  }
  CHECK(cards >= (kSanitized ? 1 : 8));
}

TEST_CASE("a card tells a bonus that is earned from one that is out of reach, though the solver does not") {
  const Rules rules = Ruleset::parse(
      R"({"dice": 3, "rolls": 2, "upper_bonus": {"threshold": 18, "points": 10}, "boxes": [{"id": "ones", "face": 1},
          {"id": "sixes", "face": 6}, {"id": "fives", "face": 5}, {"id": "chance", "add": "all"}]})");
  const Card card{
      {{{Shape::Kind::between, 0, 1, 2}, {{{Fact::Kind::bonusEarned}, true}}}}, {}, {9, 3, 3, 30}, 3};
  const auto game = std::make_shared<const Game>(rules);
  CHECK(StateSpace(game, game->start(), distinctionOf(card)).count() >
        StateSpace(game, game->start()).count());
  CHECK_NEAR(CardValues(*game).solve(card, {}), checkedMean(rules, card), 1e-4);
}

TEST_CASE("a card protects a bonus that is on course, in the last two face boxes alone") {
  const Rules rules = Ruleset::builtIn("yahtzee");
  const Card card{{}, {}, {3, 5, 7, 10, 12, 15, 19, 11, 12, 22, 14, 8, 22}, 2, 10};
  const BoxId fours = 3;
  const BoxId yahtzee = 11;
  const BoxSet lastTwo = BoxSet::of(fours) | BoxSet::of(5);
  const auto boxFor = [&](BoxSet emptyFaces, int upper) {
    State state = startOf(*rules);
    state[0].filled = rules->derived().all - emptyFaces - BoxSet::of(yahtzee);
    state[0].upper = static_cast<std::uint16_t>(upper);
    return cardBox(*rules, card, state, {Dice().with(4, 2).with(2, 2).with(3)}).box;
  };
  // Three 4s and three 6s make 30, and these dice have only two 4s.
  CHECK_EQ(boxFor(lastTwo, 32), fours);
  CHECK_EQ(boxFor(lastTwo, 33), yahtzee);
  CHECK_EQ(boxFor(lastTwo, 36), yahtzee);
  CHECK_EQ(boxFor(lastTwo, 37), fours);
  CHECK_EQ(boxFor(lastTwo | BoxSet::of(4), 18), fours);
  CHECK_CONTAINS(cardNotes(Words(Language::english), *rules, card).back(), "subtract another 10");

  const Rules small = Ruleset::parse(
      R"({"dice": 3, "rolls": 2, "upper_bonus": {"threshold": 23, "points": 30}, "boxes": [{"id": "ones", "face": 1},
          {"id": "sixes", "face": 6}, {"id": "fives", "face": 5}, {"id": "chance", "add": "all"}]})");
  const Card plain{{}, {}, {1, 8, 7, 14}, 1};
  Card wary = plain;
  wary.offCourse = 10;
  const Game game(small);
  CHECK_NEAR(CardValues(game).solve(wary, {}), checkedMean(small, wary), 1e-4);
  CHECK(std::abs(checkedMean(small, wary) - checkedMean(small, plain)) > 0.01);
}

TEST_CASE(
    "a card that is found is short, is the same on any number of threads, and states what its rules are "
    "worth") {
  const Rules rules =
      Ruleset::parse(kSanitized ? R"({"extends": "crag", "boxes": [{"id": "sixes", "face": 6},
      {"id": "run", "run": 3, "points": 20}, {"id": "chance", "add": "all"}]})"
                                : R"({"extends": "yahtzee", "upper_bonus": {"threshold": 45}, "boxes":
      {"ones": null, "twos": null, "threes": null, "three-of-a-kind": null, "small-straight": null}})");
  Context context;
  const Guide guide = findGuide(advisor().store(), rules, {5, 1}, context).value();
  context.threads = 1;
  CHECK(findGuide(advisor().store(), rules, {5, 1}, context)->card == guide.card);
  CHECK(guide.mean > 0.9 * guide.optimum);
  CHECK_NEAR(checkedMean(rules, guide.card), guide.mean, 0.001);
  REQUIRE(!guide.card.rules.empty());
  CHECK(guide.card.rules.size() <= 5);
  for (std::size_t rule = 0; rule < guide.card.rules.size(); ++rule) {
    Card shorter = guide.card;
    shorter.rules.erase(shorter.rules.begin() + static_cast<std::ptrdiff_t>(rule));
    CHECK_NEAR(guide.mean - checkedMean(rules, shorter), guide.worths[rule], 0.001);
  }
}

TEST_CASE("the shipped cards average what they say, and beat the published ones" *
          doctest::skip(kSanitized)) {
  int count = 0;
  for (const auto& file : fs::directory_iterator(sourceFile("data/cards"))) {
    const Json json = shippedCard(file.path().stem().string());
    CAPTURE(file.path().string());
    const Rules rules = gameOfCard(JsonView(json));
    const Guide guide = readGuide(*rules, JsonView(json));
    const Game game(rules);
    // A card for Yam's takes seconds to value, so one stands for them all.
    if (!rules->orderedPair() || file.path().stem() == "yams-12")
      CHECK_NEAR(CardValues(game).solve(guide.card, {}), guide.mean, 0.001);
    for (const KeepRule& rule : guide.card.rules)
      CHECK(testsIn(rule.shape) + std::ssize(rule.conditions) <= kMostTests);
    const std::string size = file.path().stem().string().substr(rules->name().size() + 1);
    CHECK(std::ssize(guide.card.rules) <= std::stoi(size));
    CHECK(yatz({"guide", rules->name(), "--max-rules", size, "--json"}).json()["rules"] == json["rules"]);
    ++count;
  }
  for (const std::string& name : Ruleset::builtInNames()) {
    const Game game(Ruleset::builtIn(name));
    // A served win changes no move, so that game shares its cards with the plain one.
    count -= CardValues(game).fits() && !game.rules().servedWin() ? 3 : 0;
  }
  // Each game that can have a card has one of each size that the page offers.
  CHECK(count == 0);
  // arclabs561/games gives 243.18 for 8 rules and 245.37 for 40.
  CHECK(shippedCard("yahtzee-free-joker-8")["mean"] > 246);
  CHECK(shippedCard("yahtzee-free-joker-16")["mean"] > 249);
}

}  // namespace yatz::test
