// Distributions and simulated games.
#include <numeric>

#include "engine/notation/ruleset_json.hpp"
#include "engine/text/text.hpp"
#include "solver/play/simulation.hpp"
#include "solver/stats/statistics.hpp"
#include "tests/support/games.hpp"

namespace yatz::test {
namespace {

void checkDistribution(const Sheet& sheet) {
  INFO(sheet.rules()->json());
  const Statistics stats = statisticsFrom(advisor().store(), sheet, {});
  CHECK(stats.sampledGames == 0);
  CHECK_NEAR(std::accumulate(stats.scores.chances.begin(), stats.scores.chances.end(), 0.0), 1, 1e-9);
  CHECK_NEAR(stats.scores.mean(), advisor().advise({sheet}).value, 0.002);
}

}  // namespace

TEST_CASE("Verhoeff's figures" * doctest::skip(kSanitized)) {
  const Json stats = yatz({"stats", "--rules", "yahtzee-free-joker", "--json"}).json();
  CHECK(stats["exact"] == true);
  CHECK_NEAR(stats["sd"].get<double>(), 59.6117, 0.002);
  CHECK(stats["median"] == 248);
  CHECK_NEAR(stats["upper_bonus"].get<double>(), 0.6812, 0.0001);
  constexpr std::array kMeans{1.88,  5.28,  8.57,  12.16, 15.69, 19.19, 21.66,
                              13.10, 22.59, 29.46, 32.71, 16.87, 22.01};
  REQUIRE(stats["boxes"].size() == kMeans.size());
  const auto* mean = kMeans.begin();
  for (const Json& box : stats["boxes"]) CHECK_NEAR(box["mean"].get<double>(), *mean++, 0.006);
  for (const auto& published : std::map<int, double>{
           {200, 0.863584}, {250, 0.483683}, {300, 0.143266}, {400, 0.038351}, {500, 0.007192}}) {
    double chance = 0;
    for (const Json& score : stats["distribution"])
      chance += score[0] >= published.first ? score[1].get<double>() : 0;
    CHECK_NEAR(chance, published.second, 0.0002);
  }
  CHECK(yatz({"stats", "--rules", "yahtzee-free-joker", "--json"}).json() == stats);
}

TEST_CASE("a distribution sums to 1, and its mean is the table's value") {
  Random random(3);
  for (const std::string& name : Ruleset::builtInNames())
    checkDistribution(randomSheet(Ruleset::builtIn(name), kSanitized ? 2 : 5, random));
  for (int i = 0; i < (kSanitized ? 3 : 40); ++i)
    checkDistribution(Sheet(readRuleset(randomRuleset(random, false))));
  if (kSanitized) return;
  for (const char* name : {"yacht", "yacht-dice", "yams-down", "yams-up", "yams-down-up", "yams-difference"})
    checkDistribution(Sheet(Ruleset::builtIn(name)));
}

TEST_CASE("simulated games agree with the exact mean in every one-column game") {
  Random random(5);
  for (const std::string& name : Ruleset::builtInNames()) {
    const Rules rules = Ruleset::builtIn(name);
    if (rules->columns().size() > 1) continue;
    INFO(name);
    // The games that take seconds to solve start late.
    const bool isSlow = rules->boxes().size() > 13 || rules->spareRolls() ||
                        rules->columns()[0].kind == ColumnKind::announced;
    const Sheet start = randomSheet(rules,
                                    kSanitized || name == "kniffel-extreme" ? 3
                                    : isSlow                                ? 9
                                                                            : kMaxBoxes,
                                    random);
    Tally scores;
    simulate(advisor().store(), {start, kSanitized ? 200U : 3000U, 1}, {},
             [&](const PlayedGame& game) { scores.add(game.sheet.score()); });
    CHECK_NEAR(scores.mean(), advisor().advise({start}).value, 4 * scores.standardError());
  }
}

TEST_CASE("a seed gives the same games on any number of threads") {
  const TempFolder folder;
  const auto play = [&](const char* seed, const char* threads) {
    const Json summary = yatz({"simulate", "--rules", "yacht", "--games", "300", "--seed", seed, "--threads",
                               threads, "--csv", folder / "games.csv", "--json"})
                             .json();
    return std::pair(summary, contentsOf(folder / "games.csv"));
  };
  const auto first = play("1", "1");
  CHECK((first == play("1", "2")));
  CHECK((first.second != play("2", "2").second));
  const std::vector<std::string> rows = linesOf(first.second);
  REQUIRE(rows.size() == 301);
  double total = 0;
  for (std::size_t i = 1; i < rows.size(); ++i) total += *parseWhole(split(rows[i], ",").back());
  CHECK_NEAR(total / 300, first.first["mean"].get<double>(), 1e-6);
}

}  // namespace yatz::test
