// Estimated chances, and estimates for house rules.
#include <numeric>

#include "solver/kernel/kernel.hpp"
#include "tests/support/games.hpp"

namespace yatz::test {
namespace {

Launch withOwnCache(const TempFolder& folder) { return {"", {"YATZ_CACHE_DIR=" + folder / "cache"}}; }

}  // namespace

TEST_CASE("estimated chances are near the exact ones, and choose nearly as well" *
          doctest::skip(kSanitized)) {
  Random random(24);
  for (const char* name : {"yahtzee", "yams", "yams-4-columns", "yamb"}) {
    const Rules rules = Ruleset::builtIn(name);
    Advisor unsolved{AdvisorOptions{}};
    Context roomy;
    roomy.endgameStates = 100'000'000;
    Context small;
    small.endgameStates = 0;
    std::vector<double> errors;
    double lost = 0;
    double ignoring = 0;
    for (int i = 0; i < 4; ++i) {
      const Sheet sheet = randomSheet(rules, rules->columns().size() == 1 ? 7 : 8, random);
      const double toCome = unsolved.advise({sheet}, roomy).value - sheet.score();
      for (int ask = 0; ask < 60; ++ask) {
        const int target = sheet.score() + static_cast<int>(toCome * (0.7 + 0.01 * ask));
        const Question question{sheet, Roll{random.roll(rules->cup()), 2}, target};
        const Advice estimate = unsolved.advise(question, small);
        const Advice exact = advisor().advise(question, roomy);
        REQUIRE(exact.exact);
        if (estimate.exact) continue;
        errors.push_back(std::abs(estimate.value - exact.value));
        for (const RankedMove& move : exact.moves)
          lost += move.move == estimate.moves.front().move ? move.loss : 0;
        ignoring +=
            std::max_element(exact.moves.begin(), exact.moves.end(), [](const auto& a, const auto& b) {
              return a.expected < b.expected;
            })->loss;
      }
    }
    INFO(std::string(name));
    REQUIRE(errors.size() >= 60);
    CHECK(*std::max_element(errors.begin(), errors.end()) < 0.05);
    CHECK(std::accumulate(errors.begin(), errors.end(), 0.0) < 0.006 * static_cast<double>(errors.size()));
    CHECK(lost <= 0.2 * ignoring);
  }
}

TEST_CASE("a whole game's outlook is near the published chances, and is kept for the next process" *
          doctest::skip(kSanitized)) {
  const TempFolder folder;
  for (const auto& [target, published] : {std::pair("200", 0.910805), {"250", 0.541887}, {"400", 0.049327}}) {
    const std::vector<std::string> command{"advise",   "--rules", "yahtzee-free-joker",
                                           "--target", target,    "--json"};
    const Json answer = yatz(command, withOwnCache(folder)).json();
    CHECK(answer["exact"] == false);
    CHECK_NEAR(answer["value"].get<double>(), published, 0.006);
    CHECK(yatz(command, withOwnCache(folder)).json() == answer);
  }
  const std::string listed = yatz({"cache"}, withOwnCache(folder)).out;
  CHECK_CONTAINS(listed, "estimated chances");
  CHECK(std::distance(fs::directory_iterator(folder / "cache"), {}) == 2);
}

TEST_CASE("an estimate is the same on any threads and instruction set" * doctest::skip(kSanitized)) {
  for (const auto& [game, target] : {std::pair("yacht", "180"), {"yams-4-columns", "1300"}}) {
    Json first;
    for (const Kernel& simd : availableKernels().first(std::min<std::size_t>(2, availableKernels().size()))) {
      const TempFolder folder;
      Launch launch = withOwnCache(folder);
      launch.environment.push_back("YATZ_SIMD=" + std::string(simd.name));
      const Json answer = yatz({"advise", "12446", "--rules", game, "--target", target, "--json", "--threads",
                                first.is_null() ? "1" : "2"},
                               launch)
                              .json();
      CHECK(answer["exact"] == false);
      if (first.is_null()) first = answer;
      CHECK(answer == first);
    }
  }
}

TEST_CASE("the moments tell how often play for a target reaches it" * doctest::skip(kSanitized)) {
  const Json played =
      yatz({"simulate", "--rules", "yams-4-columns", "--games", "1500", "--seed", "1", "--json"}).json();
  for (const char* target : {"1230", "1400"}) {
    const Json said = yatz({"advise", "--rules", "yams-4-columns", "--target", target, "--json"}).json();
    const double z = (std::stod(target) - played["mean"].get<double>()) / played["sd"].get<double>();
    const double plain = std::erfc(z / std::sqrt(2.0)) / 2;
    // Playing for the target adds a few points to what best-average play reaches.
    CHECK_NEAR(said["value"].get<double>(), plain + 0.01, 0.04);
  }
}

TEST_CASE("a review gives the chance after every decision, as advice does" * doctest::skip(kSanitized)) {
  const Json review = yatz({"analyze", sourceFile("data/games/two-players.txt"), "--json"}).json();
  int count = 0;
  for (const Json& player : review["players"]) {
    for (const Json& decision : player["decisions"]) {
      CHECK(decision.at("chance_lost") >= 0);
      CHECK(decision.at("chance").get<double>() + decision["chance_lost"].get<double>() <= 1.00001);
      ++count;
    }
  }
  CHECK(count > 50);
  const Json& first = review["players"][0]["decisions"][0];
  const Json advice =
      yatz({"advise", first["dice"], "--against", "{}", "--move", first["move"], "--json"}).json();
  CHECK(advice["judged"]["value"] == first["chance"]);
}

TEST_CASE("a game of minutes answers from its estimate unless it is asked to be exact" *
          doctest::skip(kSanitized)) {
  const TempFolder folder;
  const Json answer =
      yatz({"advise", "--rules", "maxi-yatzy-saved-rolls", "--json"}, withOwnCache(folder)).json();
  CHECK(answer["basis"] == "learned");
  CHECK_NEAR(answer["value"].get<double>(), 496.63, 0.5);
}

TEST_CASE("a change to a large sheet is measured with the right sign" * doctest::skip(kSanitized)) {
  for (const auto& [setting, sign] : {std::pair("large-straight.points=60", 1),
                                      {"large-straight.points=48", -1},
                                      {"small-straight.points=46", 1},
                                      {"full-house.points=25", -1},
                                      {"four-of-a-kind.points=42", 1},
                                      {"yams.points=45", -1},
                                      {"rigole.points=55", 1},
                                      {"upper_bonus.points=35", 1},
                                      {"upper_bonus.threshold=63", -1},
                                      {"upper_bonus.add_excess=false", -1}}) {
    const std::string name = setting;
    INFO(name);
    const Json answer = yatz({"compare", "yams-4-columns", "--set", setting, "--json"}).json();
    CHECK(answer["clear"] == true);
    CHECK(sign * answer["difference"].get<double>() > 2 * answer["difference_stderr"].get<double>());
  }
  // Four boxes gain ten points each, when they are made.
  const Json raised =
      yatz({"advise", "--rules", "yams-4-columns", "--set", "large-straight.points=60", "--json"}).json();
  CHECK_NEAR(raised["value"].get<double>(), 1312.6 + 34, 6);
}

TEST_CASE("a difference within its error is called unclear" * doctest::skip(kSanitized)) {
  const std::vector<std::string> command{
      "compare", "yams-4-columns", "--set",
      R"(rigole.any_of=["11116", "22225", "33334", "44443", "55552", "66662"])"};
  CHECK_CONTAINS(yatz(command).out, "too small a difference");
}

}  // namespace yatz::test
