// What dice score, which moves are legal, and which rulesets are valid.
#include "engine/notation/ruleset_json.hpp"
#include "engine/rules/derived.hpp"
#include "tests/support/games.hpp"

namespace yatz::test {
namespace {

Sheet sheetOf(const std::string& rules, const std::string& text) {
  return Sheet::parse(Ruleset::builtIn(rules), text);
}

std::string boxMoves(const Sheet& sheet, const std::string& dice, int rollsLeft = 0) {
  std::string names;
  for (const Move& move : legalMoves(sheet, {Dice::parse(dice), rollsLeft})) {
    if (move.kind != Move::Kind::keep) names += move.name(*sheet.rules()) + ";";
  }
  return names;
}

Scored scoreIn(Sheet sheet, const std::string& box, const std::string& dice) {
  const Cell cell = sheet.rules()->cell(box);
  return score(sheet, cell, {Dice::parse(dice), sheet.spareRolls()});
}

}  // namespace

TEST_CASE("worked examples, and boxes that other programs got wrong") {
  struct Example {
    const char* rules;
    const char* dice;
    const char* box;
    int points;
  };
  for (const Example& example : std::vector<Example>{{"yams-1985", "33324", "threes", 9},
                                                     {"yams-1985", "33324", "twos", 2},
                                                     {"yams-1985", "33324", "fours", 4},
                                                     {"yams-1985", "32324", "min", 14},
                                                     {"yams-1985", "35634", "max", 21},
                                                     {"yams-1985", "55532", "three-of-a-kind", 25},
                                                     {"yams-1985", "33336", "four-of-a-kind", 42},
                                                     {"yams-1985", "33366", "full-house", 51},
                                                     {"yams-1985", "23456", "straight", 50},
                                                     {"yams-1985", "66666", "yams", 80},
                                                     {"yams", "66661", "four-of-a-kind", 65},
                                                     {"yams", "66661", "rigole", 50},
                                                     {"yams", "11111", "yams", 55},
                                                     {"yams", "66666", "yams", 80},
                                                     {"yams-full-25", "44455", "full-house", 47},
                                                     {"yahtzee-plain", "66661", "four-of-a-kind", 25},
                                                     {"yahtzee", "12334", "small-straight", 30},
                                                     {"yahtzee", "34466", "small-straight", 0},
                                                     {"yahtzee", "14444", "full-house", 0},
                                                     {"yahtzee", "44444", "full-house", 0},
                                                     {"yahtzee", "55533", "three-of-a-kind", 21},
                                                     {"yatzy", "55533", "three-of-a-kind", 15},
                                                     {"yatzy", "23453", "small-straight", 0},
                                                     {"yatzy", "33355", "two-pairs", 16},
                                                     {"yatzy", "66661", "two-pairs", 0},
                                                     {"yacht", "33333", "four-of-a-kind", 12},
                                                     {"yams-difference", "44444", "full-house", 40},
                                                     {"maxi-yatzy", "333666", "full-house", 24}}) {
    INFO(std::string(example.rules), " ", std::string(example.dice), " ", std::string(example.box));
    CHECK(scoreIn(sheetOf(example.rules, ""), example.box, example.dice).points == example.points);
  }
}

TEST_CASE("upper bonuses") {
  const std::string threeOfEach = "twos=6, threes=9, fours=12, fives=15, sixes=18, ones=";
  CHECK(sheetOf("yahtzee-plain", threeOfEach + "3").score() == 98);
  CHECK(sheetOf("yahtzee", threeOfEach + "2").score() == 62);
  CHECK(sheetOf("yams", threeOfEach + "0").upperBonus(0) == 30);
  CHECK(sheetOf("yams", "ones=1, twos=6, threes=9, fours=12, fives=15, sixes=24").upperBonus(0) == 37);
  CHECK(
      sheetOf("triple-yahtzee", "triple.sixes=30, triple.fives=25, triple.fours=8, single.ones=1").score() ==
      3 * 98 + 1);
  CHECK(sheetOf("yams-difference", "plus=28, minus=7").score() == 21);
}

TEST_CASE("jokers and extra Yahtzees") {
  CHECK(boxMoves(sheetOf("yahtzee", "yahtzee=50"), "66666") == "score sixes;");
  CHECK(scoreIn(sheetOf("yahtzee", "yahtzee=50"), "sixes", "66666").extraYahtzeePoints == 100);
  const Scored joker = scoreIn(sheetOf("yahtzee", "yahtzee=0, sixes=18"), "large-straight", "66666");
  CHECK(joker.points == 40);
  CHECK(joker.extraYahtzeePoints == 0);
  CHECK(boxMoves(sheetOf("yahtzee", "yahtzee=0, sixes=18"), "66666").find("ones") == std::string::npos);
  CHECK_CONTAINS(boxMoves(sheetOf("yahtzee-free-joker", "yahtzee=50"), "66666"), "score ones");
  CHECK(scoreIn(sheetOf("yahtzee-free-joker", "yahtzee=50"), "large-straight", "66666").points == 0);
  CHECK(scoreIn(sheetOf("yams-simple", "yams=50"), "ones", "66666").extraYahtzeePoints == 50);
  CHECK(scoreIn(sheetOf("yams-simple", "yams=50, twos=10, extra-yahtzees=1"), "ones", "66666")
            .extraYahtzeePoints == 0);
}

TEST_CASE("the ordered pair") {
  CHECK(scoreIn(sheetOf("yams", "minus=20"), "plus", "23456").points == 0);
  CHECK(scoreIn(sheetOf("yams", "minus=19"), "plus", "23456").points == 20);
  CHECK(scoreIn(sheetOf("yams", "plus=20"), "minus", "23456").points == 0);
  CHECK(scoreIn(sheetOf("yams", "plus=0"), "minus", "66666").points == 30);
}

TEST_CASE("kinds of column") {
  const Sheet sheet(readRuleset(toyRules({"down", "up", "dry", "announced"})));
  CHECK(boxMoves(sheet, "12345", 1) == "score down.fives;score up.four-of-a-kind;");
  CHECK_CONTAINS(boxMoves(sheet, "12345", 2), "score dry.straight;");
  CHECK_CONTAINS(boxMoves(sheet, "12345", 2), "announce announced.sixes;");
  CHECK(legalMoves(sheetOf("yams-dry", ""), {Dice::parse("12345"), 2}).size() == 14);
  CHECK(legalMoves(sheetOf("yams-announced", ""), {Dice::parse("11111"), 1, Cell{0, 3}}).size() == 6);
  CHECK_CONTAINS(refusal([] {
                   legalMoves(sheetOf("yams-announced", ""), {Dice::parse("12345"), 1});
                 }),
                 "announcement");
}

TEST_CASE("a bad ruleset is refused with its place") {
  for (const auto& bad : std::vector<std::pair<const char*, const char*>>{
           {R"({"upper_bonsu": {}})", "Did you mean `upper_bonus`"},
           {R"({"boxes": [{"id": "a", "pionts": 3}]})",
            "boxes[0]: There is no field `pionts`. Did you mean `points`"},
           {R"({"dice": 7})", "dice: 7"},
           {R"({"rolls": 2.5})", "2.5"},
           {R"({"rolls": 4294967299})", "4294967299"},
           {R"({"format": 2, "novelty": 1})", "reads formats up to 1"},
           {R"({"boxes": []})", "0 items"},
           {R"({"boxes": [{"id": "a", "face": 1}, {"id": "b", "face": 1}]})", "Face 1"},
           {R"({"boxes": [{"id": "a"}, {"id": "A"}]})", "taken"},
           {R"({"boxes": [{"id": "a.b"}]})", "can't be an id"},
           {R"({"boxes": [{"id": "a", "run": 3, "groups": [2]}]})", "one pattern"},
           {R"({"boxes": [{"id": "a", "groups": [3, 3]}]})", "6 dice"},
           {R"({"boxes": [{"id": "a", "any_of": ["17"]}]})", "any_of[0]"},
           {R"({"boxes": [{"id": "a", "add": "al"}]})", "`all`"},
           {R"({"ordered_pair": {"high": "chance", "low": "chance"}})", "different"},
           {R"({"extra_yahtzee": {"box": "yatzee"}})", "`yahtzee`"},
           {R"({"columns": [{"id": "a", "kind": "free"}, {"id": "b", "kind": "up"}]})", "several columns"}}) {
    CHECK_CONTAINS(refusal([&] { readRuleset(editedRules("yahtzee", Json::parse(bad.first))); }), bad.second);
  }
  CHECK_CONTAINS(refusal([] { Ruleset::parse(R"({"dice": 5, "dice": 6})"); }), "twice");
  CHECK_CONTAINS(refusal([] { Ruleset::parse(std::string(100'000, '[')); }), "nested");
}

TEST_CASE("rulesets read back as written") {
  Random random(1);
  std::vector<Rules> all;
  for (const std::string& name : Ruleset::builtInNames()) all.push_back(Ruleset::builtIn(name));
  CHECK(all.size() == 40);
  for (int i = 0; i < 40; ++i) all.push_back(readRuleset(randomRuleset(random)));
  for (const Rules& rules : all) {
    CHECK(Ruleset::parse(rules->json())->json() == rules->json());
    CHECK(Ruleset::parse(rules->json())->derived().meaning == rules->derived().meaning);
  }
}

TEST_CASE("a ruleset's meaning ignores names and wording, and nothing else") {
  const std::string meaning = Ruleset::builtIn("yatzy")->derived().meaning;
  Json json = editedRules("yatzy", {{"name", "ours"}, {"description", nullptr}});
  json["boxes"][0]["id"] = "aces";
  json["boxes"][14] = {
      {"id", "all"}, {"any_of", {"11111", "22222", "33333", "44444", "55555", "66666"}}, {"points", 50}};
  CHECK(readRuleset(json)->derived().meaning == meaning);
  json["boxes"][14]["points"] = 51;
  CHECK(readRuleset(json)->derived().meaning != meaning);
}

}  // namespace yatz::test
