// Targets and opponents.
#include <numeric>

#include "engine/notation/ruleset_json.hpp"
#include "engine/rules/extent.hpp"
#include "solver/source/chooser.hpp"
#include "solver/stats/statistics.hpp"
#include "solver/win/chance_table.hpp"
#include "tests/support/games.hpp"

namespace yatz::test {
namespace {

Sheet finishedWith(const Rules& rules, int score) {
  return Sheet(rules).outlined({std::vector<Cell>(), std::nullopt, score});
}

Sheet lateYacht(const std::vector<const char*>& open, int score) {
  const Rules rules = Ruleset::builtIn("yacht");
  std::vector<Cell> cells(open.size());
  std::transform(open.begin(), open.end(), cells.begin(),
                 [&](const char* name) { return rules->cell(name); });
  return Sheet(rules).outlined({cells, std::nullopt, score});
}

}  // namespace

TEST_CASE("the published chances of reaching a score" * doctest::skip(kSanitized)) {
  for (const auto& published : std::map<int, double>{
           {200, 0.910805}, {250, 0.541887}, {300, 0.176031}, {400, 0.049327}, {500, 0.009978}}) {
    const Advice advice = advisor().advise(
        {Sheet(Ruleset::builtIn("yahtzee-free-joker")), std::nullopt, published.first}, withLongSolves({}));
    CHECK(advice.exact);
    CHECK_NEAR(advice.value, published.second, 0.0002);
  }
}

TEST_CASE("the chance never rises with the target, nor falls below that of best-average play") {
  Random random(17);
  for (int i = 0; i < (kSanitized ? 3 : 40); ++i) {
    const Rules rules = i % 4 == 3 ? Ruleset::builtIn(i % 8 == 3 ? "yahtzee" : "yams-4-columns")
                                   : readRuleset(randomRuleset(random));
    INFO(rules->json());
    const Sheet sheet = randomSheet(rules, kSanitized ? 2 : 3, random);
    const Distribution plain = statisticsFrom(advisor().store(), sheet, {}).scores;
    double easier = 1;
    for (int step = 0; step <= std::ssize(plain.chances); step += 1 + step / 20) {
      const Advice advice = advisor().advise({sheet, std::nullopt, plain.first + step});
      CHECK(advice.exact);
      CHECK(advice.value <= easier + 1e-6);
      CHECK(advice.value >= std::accumulate(plain.chances.begin() + step, plain.chances.end(), 0.0) - 0.0002);
      easier = advice.value;
    }
  }
}

TEST_CASE("equal totals draw") {
  const Rules rules = Ruleset::builtIn("yacht");
  const Sheet full = finishedWith(rules, 150);
  CHECK(advisor().advise({full, std::nullopt, std::nullopt, {full}}).value == 0.5);
  CHECK_NEAR(
      advisor().advise({full, std::nullopt, std::nullopt, {full, finishedWith(rules, 149), full}}).value,
      1.0 / 3, 1e-9);
  // Only a Yacht draws level, and three rolls give one 4.603% of the time.
  const Advice advice =
      advisor().advise({lateYacht({"yacht"}, 100), std::nullopt, std::nullopt, {full, full}});
  CHECK(advice.exact);
  CHECK_NEAR(advice.value, 0.046029 / 3, 0.0001);
  CHECK_NEAR(advisor().advise({full, std::nullopt, std::nullopt, {lateYacht({"yacht"}, 100)}}).value,
             1 - 0.046029 / 2, 0.0001);
}

TEST_CASE("a decided game is played for points") {
  const Question plain{lateYacht({"sixes", "choice", "yacht"}, 100), Roll{Dice::parse("12466"), 2}};
  const Advice average = advisor().advise(plain);
  for (const int target : {0, 1000}) {
    const Advice advice = advisor().advise({plain.sheet, plain.roll, target});
    CHECK(advice.value == (target == 0 ? 1 : 0));
    for (std::size_t i = 0; i < advice.moves.size(); ++i)
      CHECK(advice.moves[i].move == average.moves[i].move);
  }
}

TEST_CASE("estimates say so, and are close") {
  const Question duel{lateYacht({"sixes", "choice", "yacht"}, 100),
                      std::nullopt,
                      std::nullopt,
                      {lateYacht({"fives", "full-house", "choice"}, 95)}};
  const Advice exact = advisor().advise(duel);
  Context small;
  small.endgameStates = 0;
  for (const bool hasTable : {true, false}) {
    small.solvesTargetTable = hasTable;
    const Advice estimate = Advisor(AdvisorOptions{}).advise(duel, small);
    CHECK(exact.exact);
    CHECK_FALSE(estimate.exact);
    CHECK_NEAR(estimate.value, exact.value, hasTable ? 0.03 : 0.08);
  }
}

TEST_CASE("an estimate knows a gamble, and a skewed game" * doctest::skip(kSanitized)) {
  const std::vector<std::string> early{"advise",
                                       "--rules",
                                       "yams-1985",
                                       "--target",
                                       "399",
                                       "--sheet",
                                       "four-of-a-kind=54,full-house=54,yams=75"};
  const std::string text = yatz(early).out;
  const std::string before = "399 or more: about ";
  std::size_t digits = 0;
  const std::string shown = text.substr(text.find(before) + before.size());
  // The whole target table gives 42%.
  CHECK_NEAR(std::stoi(shown, &digits), 42, 2);
  CHECK(shown.at(digits) == '%');

  // Small enough to solve, so each estimate has an exact answer beside it.
  const Rules skewed = Ruleset::parse(R"({"extends": "yacht", "boxes": {"yacht": {"points": 1000}}})");
  Context small;
  small.endgameStates = 0;
  Advisor unsolved{AdvisorOptions{}};
  for (const int target : {120, 170, 260, 1150}) {
    const Question question{Sheet(skewed), Roll{Dice::parse("22345"), 2}, target};
    const Advice exact = advisor().advise(question, withLongSolves({}));
    const Advice estimate = unsolved.advise(question, small);
    CHECK((exact.exact && !estimate.exact));
    CHECK_NEAR(estimate.value, exact.value, 0.02);
    CHECK(estimate.moves.front().move == exact.moves.front().move);
  }
}

TEST_CASE("what the rules settle is exact, however large the game") {
  const Rules rules = Ruleset::builtIn("yams-4-columns");
  Context quick;
  quick.hurried = true;
  for (const int target : {0, 100'000}) {
    const Advice advice = advisor().advise({Sheet(rules), std::nullopt, target}, quick);
    CHECK(advice.exact);
    CHECK(advice.value == (target == 0 ? 1 : 0));
  }
}

TEST_CASE("an opponent who can no longer win is left out, and a duel serves the rest of its game") {
  Advisor fresh{AdvisorOptions{}};
  int solves = 0;
  Context counted;
  counted.progress = [&](const Progress& progress) {
    if (progress.task == Progress::Task::solvingDuel && progress.done == 0) ++solves;
  };
  const Sheet own = lateYacht({"sixes", "choice", "yacht"}, 100);
  const Sheet rival = lateYacht({"fives", "full-house", "choice"}, 95);
  const Advice two = fresh.advise({own, std::nullopt, std::nullopt, {rival}}, counted);
  const Advice three = fresh.advise(
      {own, std::nullopt, std::nullopt, {lateYacht({"ones", "twos", "threes"}, 74), rival}}, counted);
  CHECK(three.exact);
  CHECK(three.value == two.value);
  const Question reply{rival, std::nullopt, std::nullopt, {lateYacht({"sixes", "yacht"}, 122)}};
  CHECK(fresh.advise(reply, counted).value == Advisor(AdvisorOptions{}).advise(reply).value);
  CHECK(solves == 1);
  // With one point more, they can still draw with the least that Choice gives.
  CHECK_FALSE(
      fresh.advise({own, std::nullopt, std::nullopt, {lateYacht({"ones", "twos", "threes"}, 75), rival}})
          .exact);
}

TEST_CASE("the points to come stay within the range that the rules give") {
  Random random(29);
  for (const char* name : {"yahtzee", "yams", "yams-1985", "yamb", "yams-difference", "generala", "kismet"}) {
    const Rules rules = Ruleset::builtIn(name);
    for (int i = 0; i < (kSanitized ? 1 : 6); ++i) {
      const Sheet sheet = randomSheet(rules, 1 + i % 3, random);
      const StateSpace space(std::make_shared<const Game>(rules), stateOf(sheet));
      std::vector<int> most(space.size());
      for (Index index = 0; index < space.size(); ++index) {
        std::optional<int> best;
        space.forEachStep(index, [&](const Part::Edge& edge, Index next) {
          best = std::max(best, std::optional(edge.gain + most[next]));
        });
        most[index] = best.value_or(0);
      }
      INFO(std::string(name), ' ', i);
      const PointRange range = rangeToCome(*rules, stateOf(sheet));
      CHECK(range.most >= most[space.find(stateOf(sheet))]);
      CHECK(sheet.score() + range.least <= statisticsFrom(advisor().store(), sheet, {}).scores.first);
    }
  }
}

TEST_CASE("people are told when the winning move costs points") {
  const std::string text = yatz({"advise", "11156", "--rules", "yacht", "--open", "choice,yacht", "--score",
                                 "100", "--against", "160"})
                               .out;
  CHECK(text.starts_with("Keep 1 1 1 and roll two."));
  CHECK_CONTAINS(text, "Chance of winning");
  const Result gamble = yatz({"advise", "22566", "--roll", "3", "--rules", "yacht", "--open", "choice,yacht",
                              "--score", "100", "--target", "150"});
  CHECK_CONTAINS(gamble.out, "For the best average you would cross out Yacht");
}

TEST_CASE("simulated play reaches a target as often as computed, and playing to win wins" *
          doctest::skip(kSanitized)) {
  const Json played =
      yatz({"simulate", "--rules", "yacht", "--target", "200", "--games", "10000", "--seed", "1", "--json"})
          .json();
  CHECK_NEAR(played["rate"].get<double>(),
             advisor().advise({Sheet(Ruleset::builtIn("yacht")), std::nullopt, 200}).value,
             4 * played["rate_stderr"].get<double>());
  const Json duel = yatz({"simulate", "--rules", "yacht", "--duel", "--games", "20000", "--seed", "1",
                          "--endgame-states", "0", "--json"})
                        .json();
  CHECK(duel["rate"].get<double>() > 0.5);
}

TEST_CASE("a duel from a late sheet is the same on any number of threads" * doctest::skip(kSanitized)) {
  const auto duel = [](const char* threads) {
    const TempFolder cache;
    Json result = yatz({"simulate", "--duel", "--games", "400", "--seed", "1", "--json", "--threads", threads,
                        "--open", "3s,4s,5s,6s,chance,yahtzee,fh", "--upper", "9", "--score", "130"},
                       {"", {"YATZ_CACHE_DIR=" + cache.path().string()}})
                      .json();
    CHECK(fs::is_empty(cache.path()));
    return result;
  };
  CHECK(duel("1") == duel("2"));
}

TEST_CASE("a target that one move settles is not called an estimate" * doctest::skip(kSanitized)) {
  const Result result = yatz({"advise", "66655", "--rules", "yams", "--open", "1,2,3,4,5,6,plus,minus",
                              "--score", "200", "--target", "215", "--endgame-states", "0"});
  CHECK_CONTAINS(result.out, "215 or more: 100%");
}

TEST_CASE("a target table of every released format still opens") {
  BlockFile file = BlockFile::open(sourceFile("tests/data/formats/targets-1.yatz"));
  const auto space = std::make_shared<const StateSpace>(std::make_shared<const Game>(file.rules()), State{});
  const ChanceTable stored(space, std::move(file));
  const SharedChances fresh = ChanceTable::solve(space, 1, {});
  for (Index index = 0; index < space->size(); ++index) {
    const auto mean = [&](const StoredBand& band) {
      return band.first + std::accumulate(band.chances.begin(), band.chances.end(), 0.0) / kCertain;
    };
    CHECK_NEAR(mean(stored.band(index)), mean(fresh->band(index)), 0.01);
  }
}

}  // namespace yatz::test
