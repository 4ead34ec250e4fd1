// Answers from a separate solver, and published figures: tests/data/reference/README.md says whose.
#include "tests/support/support.hpp"

namespace yatz::test {
namespace {

void checkCase(const Json& expected, const Json& response, double tolerance) {
  INFO(expected["request"].dump());
  REQUIRE_FALSE(response.contains("error"));
  CHECK(response["exact"] == true);
  CHECK(response["score"] == expected["score"]);
  CHECK_NEAR(response["value"].get<double>(), expected["value"].get<double>(), tolerance);
  REQUIRE(response["moves"].size() == expected["moves"].size());
  for (const Json& move : response["moves"]) {
    CHECK_NEAR(move["value"].get<double>(),
               expected["moves"].at(move["move"].get<std::string>()).get<double>(), tolerance);
  }
}

void checkCases(const std::string& name) {
  std::vector<Json> cases;
  std::string requests;
  for (const std::string& line : linesOf(contentsOf(sourceFile("tests/data/reference/" + name + ".jsonl")))) {
    cases.push_back(Json::parse(line));
    requests += cases.back()["request"].dump() + '\n';
  }
  const std::vector<std::string> responses = linesOf(yatz({"batch"}, {requests}).out);
  REQUIRE(cases.size() >= 32);
  REQUIRE(responses.size() == cases.size());
  for (std::size_t i = 0; i < cases.size(); ++i) {
    const Json& request = cases[i]["request"];
    checkCase(cases[i], Json::parse(responses[i]),
              request.contains("target") || request.contains("opponents") ? 0.0002 : 0.002);
  }
}

double emptySheetValue(const std::string& rules) {
  const std::string file = sourceFile("benchmarks/rulesets/" + rules + ".json");
  const Json response = yatz({"advise", "--json", "--rules", fs::exists(file) ? file : rules}).json();
  CHECK(response["exact"] == true);
  return response["value"];
}

}  // namespace

TEST_CASE("one-column endgames") { checkCases("one-column"); }
TEST_CASE("openings") { checkCases("openings"); }
TEST_CASE("endgames in several columns") { checkCases("columns"); }
TEST_CASE("scores to reach") { checkCases("targets"); }
TEST_CASE("two-player endgames") { checkCases("duels"); }

TEST_CASE("endgames, targets and duels under the richer rules") { checkCases("more-games"); }

TEST_CASE("other dice, awards, extras on several columns and served wins") { checkCases("new-games"); }

TEST_CASE("the empty sheet's value") {
  std::map<std::string, double> values{{"yahtzee", 254.58773},
                                       {"yams-down", 174.47248},
                                       {"yams-up", 171.51887},
                                       {"yams-down-up", 510.00479},
                                       {"yams-difference", 236.26606},
                                       {"difference-down-up", 330.44815},
                                       {"yacht", 166.95507},
                                       {"yacht-dice", 191.77437},
                                       {"generala", 162.46947},
                                       {"crag", 149.84759},
                                       {"yatzy-forced", 150.21680},
                                       {"yamb-down", 154.04905},
                                       {"yacht-spare-roll", 173.00176},
                                       {"balut-score", 433.347}};
  if (!kSanitized) {
    values.insert({{"yahtzee-free-joker", 254.58961},
                   {"yahtzee-plain", 245.87077},
                   {"yams-simple", 240.31869},
                   {"yams-1985", 298.86381},
                   {"yams", 366.71390},
                   {"difference-announced", 173.78369},
                   {"yatzy", 248.43999},
                   {"kniffel", 250.76511},
                   {"kniffel-championship", 249.55478},
                   {"kismet", 315.18000},
                   {"yacht-saved-rolls", 194.66938},
                   {"maxi-yatzy", 383.30539}});
  }
  for (const auto& game : values) {
    INFO(game.first);
    CHECK_NEAR(emptySheetValue(game.first), game.second, 0.002);
  }
}

TEST_CASE("Verhoeff's first turns" * doctest::skip(kSanitized)) {
  const auto moves = [](const char* dice, const char* roll) {
    return yatz({"advise", dice, "--roll", roll, "--rules", "yahtzee-free-joker", "--json"}).json()["moves"];
  };
  const auto is = [](const Json& move, const std::string& name, double value) {
    CHECK(move["move"] == name);
    CHECK_NEAR(move["value"].get<double>(), value, 0.006);
  };
  is(moves("11666", "1")[0], "keep 666", 265.12);
  is(moves("11666", "1")[3], "score full-house", 253.91);
  is(moves("11346", "2")[0], "keep 34", 245.17);
  is(moves("11346", "2")[1], "keep 11", 245.14);
  is(moves("66661", "3")[0], "score sixes", 268.23);
  is(moves("66661", "3")[1], "score four-of-a-kind", 260.54);
}

}  // namespace yatz::test
