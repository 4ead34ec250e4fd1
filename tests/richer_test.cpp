// The richer rules as people meet them: names, variants, records and refusals.
#include "engine/import/import.hpp"
#include "engine/notation/names.hpp"
#include "engine/notation/ruleset_json.hpp"
#include "engine/rules/scoring.hpp"
#include "engine/sheets/sheet_text.hpp"
#include "service/words/words.hpp"
#include "solver/table/saved_pieces.hpp"
#include "tests/support/support.hpp"

namespace yatz::test {
namespace {

Json askedOf(const Json& request) { return yatz({"batch"}, {request.dump() + '\n'}).json(); }

Json reviewedNotes(const std::string& record) { return askedOf({{"method", "analyze"}, {"record", record}}); }

/// A game of four boxes in which rolls are saved.
constexpr const char* kSaving =
    R"(rules: {"spare_rolls": {"save": true}, "boxes": [{"id": "sixes", "face": 6}, )"
    R"({"id": "fives", "face": 5}, {"id": "fours", "face": 4}, {"id": "chance", "add": "all"}]})"
    "\ndetail: rolls\n";

}  // namespace

TEST_CASE("boxes, columns and games answer to their own names") {
  for (const auto& [game, typed, cell] :
       std::vector<std::array<const char*, 3>>{{"Kniffel", "Dreierpasch", "three-of-a-kind"},
                                               {"generala", "escalera", "straight"},
                                               {"generala", "póker", "four-of-a-kind"},
                                               {"generala", "generala doble", "double-generala"},
                                               {"generala", "yahtzee", "generala"},
                                               {"jamb", "najava kenta", "announced.straight"},
                                               {"jamb", "dole triling", "down.three-of-a-kind"},
                                               {"yamb-six-dice", "free.jamb", "free.yamb"},
                                               {"sparade slag", "kåk", "full-house"}}) {
    const Rules rules = Ruleset::builtIn(game);
    CHECK(rules->cellName(rules->cell(typed)) == cell);
  }
  CHECK(Sheet::parse(Ruleset::builtIn("yatzy-saved-rolls"), "ettor=3, sparade slag=2").spareRolls() == 2);
}

TEST_CASE("every label of every game can be typed back" * doctest::skip(kSanitized)) {
  for (const std::string& name : Ruleset::builtInNames()) {
    const Rules rules = Ruleset::builtIn(name);
    for (const Language language : {Language::english, Language::french}) {
      for (const Cell cell : rules->cells()) {
        const std::string label = Words(language).cell(*rules, cell);
        SheetNotes notes;
        const std::string typed = label + '=' + std::to_string(holdablePoints(*rules, cell).back());
        CAPTURE(typed);
        CHECK(importSheet(rules, typed, notes).isFilled(cell));
        CHECK(notes.unscored.empty());
      }
    }
  }
  SheetNotes notes;
  CHECK(importSheet(Ruleset::builtIn("generala"), "generala doble=0", notes).turnsLeft() == 10);
  CHECK(notes.unscored.empty());
}

TEST_CASE("a title or a card's corner names the game" * doctest::skip(kSanitized)) {
  for (const char* record :
       {"Spiel: Kniffel\nHans: 11111 Kniffel 50\n", "Kniffel;Hans\nEinser;3\nZweier;6\nDreier;9\n"}) {
    const Json review = reviewedNotes(record);
    CAPTURE(record);
    CHECK(review["rules"] == "kniffel");
    CHECK(review["players"].size() == 1);
  }
}

TEST_CASE("three dice are not points, and a served hand scores as on the first roll" *
          doctest::skip(kSanitized)) {
  for (const auto& [record, score] : std::vector<std::pair<std::string, int>>{
           {"rules: crag\n123 sixes\n456 high straight\n166 crag 50\n", 70},
           {"rules: crag\nAna: 345 keep 45 456 high straight\n", 20},
           {"rules: generala\n12345 escalera servida\n22333 F servido 35\n", 60}}) {
    const Json review = reviewedNotes(record);
    CHECK(review["players"][0]["score"] == score);
    CHECK(review["slips"].empty());
  }
}

TEST_CASE("final dice offer what each roll would score") {
  const Json match = askedOf({{"method", "match"},
                              {"record", "rules: generala\n"},
                              {"action", {{"do", "final"}, {"dice", "12345"}}}});
  const Json& moves = match["turn"]["moves"];
  const auto straight =
      std::find_if(moves.begin(), moves.end(), [](const Json& move) { return move["box"] == "straight"; });
  REQUIRE(straight != moves.end());
  CHECK(straight->at("points") == 20);
  CHECK(straight->at("earlier_points") == Json{25});
}

TEST_CASE("a variant is a patch on a built-in game") {
  const Rules house = Ruleset::parse(
      R"({"extends": "yams", "name": "maison", "boxes": {"full-house": {"points": 25}, "rigole": null, "small": {"sum": [5, 8], "points": 20}}})");
  CHECK(house->points(house->cell("full").box, Dice::parse("44455")) == 47);
  CHECK(house->boxes().back().id == "small");
  CHECK(house->boxes().size() == Ruleset::builtIn("yams")->boxes().size());
  CHECK_FALSE(Json::parse(house->json()).contains("extends"));
  CHECK(house->description().empty());

  const Json set =
      yatz({"rules", "yams", "--json", "--set", "full.points=25", "--set", "upper_bonus.threshold=63"})
          .json();
  CHECK(set["upper_bonus"]["threshold"] == 63);
  CHECK(readRuleset(set)->points(house->cell("full").box, Dice::parse("44455")) == 47);
  for (const auto& bad : std::vector<std::pair<const char*, const char*>>{
           {"ful-house.points=3", "`full-house`"},
           {"upper_bonsu.points=3", "`upper_bonus`"},
           {"full-house.pionts=3", "`points`"},
           {"full-house=3", "should look like"},
           {"two-pairs.add=all", "nothing says which dice it takes"},
           {"two-pairs.groups=[2,2]", "nothing says what it scores"},
           {"bonus.points=50", "`upper_bonus`"},
           {"evens.points=20", "first give it a `label`"},
           {"rolls=nine", "nine"}}) {
    const Result result = yatz({"rules", "yams", "--set", bad.first});
    CHECK(result.status == 2);
    CHECK_CONTAINS(result.err, bad.second);
  }
}

TEST_CASE("settings may take their boxes from another game") {
  const Json rules =
      yatz({"rules", "yacht", "--json", "--set", "extends=yams", "--set", "boxes=null"}).json();
  CHECK(rules.at("boxes") == yatz({"rules", "yams", "--json"}).json().at("boxes"));
}

TEST_CASE("a rules file named without its ending is suggested, and never hides a built-in game") {
  const TempFolder folder;
  for (const char* name : {"family.json", "yacht.json"}) folder.write(name, R"({"extends": "crag"})");
  const Launch there{.before = "cd '" + folder.path().string() + "'"};
  CHECK_CONTAINS(yatz({"rules", "family"}, there).err, "Did you mean `family.json`?");
  CHECK(yatz({"rules", "yacht", "--json"}, there).json()["name"] == "yacht");
}

TEST_CASE("what the richer rules can't combine is refused with the cause") {
  for (const auto& bad : std::vector<std::pair<const char*, const char*>>{
           {R"({"extends": "yahtzee-plain", "scored_dice": 4})", "boxes[8]"},
           {R"({"extends": "yahtzee", "dice": 6, "scored_dice": 5})", "`extra_yahtzee`"},
           {R"({"extends": "yams", "upper_bonus": {"steps": [{"threshold": 70, "points": 50}]}})",
            "`add_excess`"},
           {R"({"extends": "kismet", "upper_bonus": {"threshold": 75}})", "steps[0].threshold"},
           {R"({"extends": "generala", "spare_rolls": {"save": true}})", "depend on the roll"},
           {R"({"extends": "yams-dry", "spare_rolls": {"start": 1}})", "single free"},
           {R"({"extends": "kniffel", "extra_yahtzee": {"limit": 1}})", "no limit"},
           {R"({"extends": "generala", "boxes": {"generala": {"after": "double-generala"}}})",
            "after itself"},
           {R"({"extends": "generala", "boxes": {"ones": {"times": 2}}})", "face box"},
           {R"({"extends": "yamb", "columns": {"down": {"kind": "outward"}}})", "middle"},
           {R"({"extends": "yamb", "boxes": {"max": null}})", "product.high"},
           {R"({"extends": "jambo"})", "extends"}}) {
    CHECK_CONTAINS(refusal([&] { Ruleset::parse(bad.first); }), bad.second);
  }
}

TEST_CASE("a sheet that the richer rules can't give is refused") {
  for (const auto& bad :
       std::vector<std::array<const char*, 3>>{{"generala", "double-generala=100, generala=0", "only once"},
                                               {"yamb", "free.min=0", "5-30"},
                                               {"yatzy-saved-rolls", "ones=3, spare-rolls=3", "from 0 to 2"},
                                               {"yatzy", "ones=3, spare-rolls=1", "no spare rolls"}}) {
    CHECK_CONTAINS(refusal([&] { Sheet::parse(Ruleset::builtIn(bad[0]), bad[1]); }), bad[2]);
  }
  CHECK_CONTAINS(askedOf({{"rules", "yamb"}, {"open", "free.min"}})["error"]["message"].get<std::string>(),
                 "free.max");
}

TEST_CASE("a client follows the stock and a full throw from `after`") {
  const Json saved = askedOf(
      {{"rules", "yatzy-saved-rolls"}, {"open", "chance yatzy"}, {"dice", "66666"}, {"move", "score yatzy"}});
  CHECK(saved["assumed_spare_rolls"] == 0);
  CHECK(saved["after"]["sheet"]["spare-rolls"] == 2);
  const Json hand = Json::parse(
      R"({"boxes": [{"id": "chance", "add": "all"}], "columns": [{"id": "hand", "kind": "dry", "all_thrown": true}]})");
  const Json thrown = askedOf({{"rules", hand}, {"dice", "11112"}, {"move", "best"}});
  CHECK(thrown["moves"].size() == 2);
  CHECK(thrown["after"] == Json{{"rolls_left", 1}, {"announced", nullptr}, {"all_thrown", true}});
}

TEST_CASE("the points of final dice tell their roll, where they can") {
  const Json review =
      reviewedNotes("rules: generala\n... 12345 score straight 25\n... 22333 score full-house 30\n");
  CHECK(review["slips"].empty());
  CHECK(review["players"][0]["decisions"][0]["roll"] == 1);
  CHECK(review["players"][0]["decisions"][1]["roll"].is_null());
  CHECK(reviewedNotes("rules: generala\n12344 keep 1234, 12345 score straight 25\n")["slips"].size() == 1);
}

TEST_CASE("a stock that a record leaves unknown is not judged until it is told") {
  const std::string fiveRolls =
      "12345 keep 5, 12355 keep 55, 12555 keep 555, 15555 keep 5555, 55555 score fives\n";
  const Json told = reviewedNotes(kSaving + ("score sixes 24 spare 2\n" + fiveRolls));
  CHECK(told["slips"].empty());
  CHECK(told["players"][0]["decisions"].size() == 5);
  const Json untold = reviewedNotes(kSaving + ("score sixes 24\n" + fiveRolls));
  CHECK(untold["slips"].empty());
  CHECK(untold["players"][0]["decisions"].empty());
  CHECK(untold["players"][0]["luck"] == 0);
  CHECK(reviewedNotes(kSaving + ("score sixes 24 spare 1\n" + fiveRolls))["slips"].size() == 1);
  CHECK(reviewedNotes(kSaving + std::string("66661 score sixes spare 1\n"))["slips"].size() == 1);
}

TEST_CASE("a Yamb card's product is checked as a sum") {
  const auto reviewed = [](const std::string& text) {
    const Json rules = Json::parse(
        R"({"extends": "yamb", "boxes": {"twos": null, "threes": null, "fours": null, "fives": null,
      "sixes": null, "three-of-a-kind": null, "full-house": null, "four-of-a-kind": null, "yamb": null}, "columns": null})");
    return askedOf({{"method", "analyze"}, {"rules", rules}, {"record", text}});
  };
  const Json right = reviewed("Box,Ana\nOnes,4\nMax,26\nMin,8\nDifference,72\nKenta,66\nTotal,142\n");
  CHECK(right["players"][0]["score"] == 142);
  CHECK(right["slips"].empty());
  CHECK(reviewed("Box,Ana\nOnes,4\nMax,26\nMin,8\nDifference,34\nKenta,66\nTotal,142\n")["slips"].size() ==
        1);
}

TEST_CASE("a checkpoint comes back from the cache, unless it is damaged") {
  const TempFolder folder;
  const Cache cache(folder.path(), 1'000'000);
  const Context context;
  SavedPieces pieces(cache, *Ruleset::builtIn("crag"), context);
  std::string row = "values";
  std::string back = "......";
  CHECK_FALSE(pieces.restore(0, {back}));
  pieces.keep(0, {row});
  CHECK(pieces.restore(0, {back}));
  CHECK(back == row);
  CHECK_FALSE(pieces.restore(0, {back, back}));
  pieces.keep(0, {row});
  pieces.removeAll();
  CHECK(fs::is_empty(folder.path()));
}

}  // namespace yatz::test
