#include <functional>

#include "engine/game/replay.hpp"
#include "engine/import/import.hpp"
#include "engine/match/seating.hpp"
#include "engine/sheets/sheet_text.hpp"
#include "engine/text/limits.hpp"
#include "tests/support/support.hpp"

namespace yatz::test {
namespace {

Record recordOf(std::string_view text, const char* rules = "yahtzee") {
  return openRecord(text, {{Ruleset::builtIn(rules), std::string_view(rules) != "yahtzee"}}).record;
}

/// A record as the program would save it, less its first two fields.
std::string savedTurns(std::string_view text, const char* rules = "yahtzee") {
  const std::string saved = writeRecord(recordOf(text, rules));
  return saved.substr(saved.find('\n', saved.find("rules: ")) + 1);
}

std::string recordRefusal(const std::string& text, const char* rules = "yahtzee") {
  return refusal([&] {
    replay(openRecord(text, {{Ruleset::builtIn(rules), text.find("rules") == std::string::npos}}).record);
  });
}

bool isRecord(std::string_view text) {
  return std::holds_alternative<Record>(importFile(text, {{Ruleset::builtIn("yahtzee")}}).games.at(0));
}

PaperGame paperOf(const std::string& text, const char* rules = "yahtzee") {
  return std::get<PaperGame>(
      importFile(text, {{Ruleset::builtIn(rules), std::string_view(rules) != "yahtzee"}}).games.at(0));
}

TEST_CASE("the three formats give the same record") {
  const std::string text = savedTurns(contentsOf(sourceFile("data/games/solo.txt")));
  CHECK(linesOf(text).size() == 13);
  CHECK(savedTurns(contentsOf(sourceFile("data/games/solo.csv"))) == text);
  CHECK(savedTurns(contentsOf(sourceFile("data/games/solo.json"))) == text);
}

TEST_CASE("a turn reads the same however it is typed or saved") {
  for (
      const char* text : {
          "Ana: 25514 keep 55, 15546 keep 55, 45545 score full-house 25",
          "Ana : 2 5 5 1 4 KEEP 5 5, 1 5 5 4 6 Keep 5 5, 4 5 5 4 5 Score Full House 25  # good",
          "Ana: 2,5,5,1,4 keep 5,5, 1,5,5,4,6 keep 5,5 4,5,5,4,5 score FH=25",
          "Ana: 2 5 5 1 4 keep 5 5 1 5 5 4 6 keep 55 -> 4-5-5-4-5 score full 25.0",
          "Ana: [2, 5, 5, 1, 4] keep [5, 5]; {1,5,5,4,6} keep ⚄⚄; ⚃⚄⚄⚃⚄ keep 44555 score kåk 25",
          "\xEF\xBB\xBFGame night, 12 March\r\n\r\nRègles : Yahtzee\r\nAna: 25514 garde 55, 15546 garde 55, "
          "45545 marque full 25\r\n",
          "My games;;\nBOX;Roll 1;Keep 1;Roll 2;Keep 2;Roll 3;Points;Player;Notes\nFull House;25514,0;55;15 "
          "546;55;45.545;25,00;Ana;wow\nTotal;;;;;;25",
          "player,roll1,keep1,roll2,keep2,roll3,final,box,points\nAna,\"25,514\",55.0,1.5546E+04,55,45545.0,"
          "45545,full,25",
          "rules,yahtzee,,"
          "\nplayer\troll1\tkeep1\troll2\tkeep2\troll3\tbox\tpoints\nAna\t25514\t55\t15546\t55\t45545\tfull\t"
          "25",
          R"({"turns": [{"player": "Ana", "rolls": [25514, [1,5,5,4,6], "4 5 5 4 5"], "keeps": [55, [5,5]], "box": "FH", "points": "25"}]})",
      }) {
    INFO(std::string(text));
    CHECK(savedTurns(text) == "Ana: 12455 keep 55, 14556 keep 55, 44555 score full-house 25\n");
  }
}

TEST_CASE("what was left out stays unknown") {
  CHECK(savedTurns("25514, 15546 keep none, 45545 score 3 of a kind") ==
        "12455, 14556 keep none, 44555 score three-of-a-kind\n");
  CHECK(savedTurns("25514 keep 55, … 45545 score full") == "12455 keep 55, ... 44555 score full-house\n");
  CHECK(savedTurns("score yahtzee x\nscore ones -") == "score yahtzee 0\nscore ones 0\n");
  CHECK(savedTurns("player,roll1,keep1,roll2,roll3,box\nA,,,,45545,full\nA,12346,-,12345,,LS") ==
        "A: ... 44555 score full-house\nA: 12346, 12345 score large-straight\n");
  CHECK(savedTurns(R"([{"rolls": ["12346", "12345", "11111"], "keeps": [null, ""], "box": "ones"}])") ==
        "12346, 12345 keep none, 11111 score ones\n");
}

TEST_CASE("single rolls are final dice only for a player who shows no reroll") {
  const std::string turns = "Ana: 12345 score LS\nBob: 12345 score LS\nAna: 11223, 11222 score full\n";
  const Record record = recordOf(turns);
  CHECK(record.turns[0].rolls.size() == 1);
  CHECK(record.turns[1].finalDice);
  CHECK_FALSE(record.players[0].finalAssumed);
  CHECK(record.players[1].finalAssumed);
  CHECK_FALSE(recordOf("detail: rolls\n" + turns).turns[1].finalDice);
  CHECK(recordOf("detail: final\n" + turns).turns[0].finalDice);
  CHECK_FALSE(recordOf("detail: final\n" + turns).players[1].finalAssumed);
}

TEST_CASE("a format 1 file is still read, and written the same") {
  const Record record = recordOf(contentsOf(sourceFile("tests/data/formats/record-1.txt")));
  const Replay replayed = replay(record);
  CHECK(record.rules->name() == "tiny");
  CHECK(record.players[1].name == "Bob #2");
  CHECK(record.players[1].computer == "strong");
  CHECK(replayed.sheets[0].score() == 202);
  CHECK(replayed.sheets[1].score() == 20);
  CHECK(nextToPlay(record, replayed.sheets) == 1);
  CHECK(replayed.slips.empty());
  CHECK(record.turns.back().lastDice() == Dice::parse("12466"));
  const std::string saved = writeRecord(record);
  CHECK(recordOf(saved).rules->json() == record.rules->json());
  CHECK(savedTurns(saved) == savedTurns(contentsOf(sourceFile("tests/data/formats/record-1.txt"))));
}

TEST_CASE("any name survives saving") {
  for (const char* name : {"<script>", "=1+1", "\x1b[31m", "a: b", "#1",        "rules", "sheet Ana",
                           "Computer", "ana",  " Ana",     "\"",   "a\\",       "a\nb",  "12345",
                           "score",    "Zoé",  "…",        "{",    "box,roll1", "a,"}) {
    INFO(name);
    const Rules rules = Ruleset::builtIn("yahtzee");
    Record record{rules, {{"Ana", Sheet(rules)}, {name, Sheet(rules), "weak"}, {"Cy", Sheet(rules)}}};
    record.turns = {{0, {{Dice::parse("12345")}}, {}, {}, rules->cell("chance")},
                    {1, {{Dice::parse("12345")}}}};
    const std::string saved = writeRecord(record);
    CHECK(saved.find('\x1b') == std::string::npos);
    CHECK(isRecord(saved));
    const Record read = recordOf(saved);
    REQUIRE(read.players.size() == 3);
    CHECK(read.players[1].name == name);
    CHECK(read.players[1].computer == "weak");
    CHECK(writeRecord(read) == saved);
  }
  CHECK(recordOf("Zoé: score ones 1\nZOÉ: score twos 2").players.size() == 1);
  CHECK(recordOf("Zoé: score ones 1\nZoe: score twos 2").players.size() == 2);
}

TEST_CASE("slips are all listed, and the points count as written") {
  const Replay replayed =
      replay(recordOf("25514 keep 55, 45545 score fives 20\n"
                      "25514 keep 66, 66123 score sixes 12\n"
                      "25514 keep 55, 12346 score chance\n"
                      "11111 score yahtzee\n"
                      "22222 score full-house\n"
                      "12346, 12346, 12346, 12345 score LS\n"
                      "33333 score threes 15 +0\nrules: yahtzee"));
  const std::vector<std::pair<int, const char*>> expected{
      {1, "scores 15"}, {2, "66 can't be kept"}, {3, "missing from the next roll"},
      {5, "joker"},     {6, "4 rolls"},          {7, "bonus of 100"}};
  REQUIRE(replayed.slips.size() == expected.size());
  for (std::size_t i = 0; i < expected.size(); ++i) {
    CHECK(replayed.slips[i].line == expected[i].first);
    CHECK_CONTAINS(Error(replayed.slips[i].reason).what(), expected[i].second);
  }
  CHECK(replayed.sheets[0].score() == 20 + 12 + 16 + 50 + 100 + 40 + 15);
  CHECK(replay(recordOf("{\"turns\": [\n{\"box\": \"ones\", \"points\": 1},\n\n{\"final\": 12345, \"box\": "
                        "\"twos\", \"points\": 4}]}"))
            .slips.at(0)
            .line == 4);
}

TEST_CASE("what can't be followed is refused with its line") {
  const std::vector<std::pair<const char*, const char*>> cases{
      {"score ones 1\nscore ones 2", "line 2: `Ones` is already filled"},
      {"score twos 7", "line 1: `Twos` can't hold 7"},
      {"score twos", "needs its points"},
      {"score twos 10 +100", "is earned only once"},
      {"score yahtzee 50\nscore twos 10 +35", "line 2: 35 is no bonus"},
      {"12345 keep 1, 12346\n11123 keep 111, 11145 score ones", "line 1: The turn names no box"},
      {"A: 21543 scor large\nA: score ones 1", "Did you mean `score`"},
      {"scor chance 22\nscore ones 1", "line 1:"},
      {"25514 keep 5 5, 1 5 5 4 score fives", "has 4 dice"},
      {"2551 score fives", "has 4 dice"},
      {"rule: yams\nscore ones 1", "Did you mean `rules`"},
      {"format: 3\nscore ones 1", "up to 2, not 3"},
      {"rules: yams\nrules: yatzy", "given twice"},
      {"A: score ones 1\nB: score ones 1\nscore twos 2", "line 3: With several players"},
      {"rules: yams-down\nscore twos 2", "line 2: `Twos` is filled while `Ones`"},
      {"player,roll1,kep1,roll2,box\nA,12346,1234,12345,LS", "Did you mean `keep1`"},
      {"player,roll1,box\nA,1,2,3,4,5,LS", "line 2: The row has 7 cells"},
      {"roll1,box\n2.15E+04,chance", "is not a set of dice"},
      {"A game\n{\n\"rules\": \"yams\",\n\"turns\": []}", "holds no game"},
      {"Ana: sxies 24\nAna: 11123 score ones", "Did you mean `sixes`"},
      {"Ana: full house\nAna: 11123 score ones", "needs its points"},
      {"rules: house.json\nscore ones 1", "--rules \"house.json\""},
      {"", "holds no game"}};
  for (const auto& one : cases) {
    INFO(std::string(one.first));
    CHECK_CONTAINS(recordRefusal(one.first), one.second);
  }
}

TEST_CASE("whatever is left out of a file is named") {
  const auto skipped = [](const auto& read) { return std::string(Error(read.reading.skipped).what()); };
  CHECK_CONTAINS(skipped(recordOf("Sunday at home\nscore ones 1")), "Line 1 (`Sunday at home`)");
  CHECK_CONTAINS(skipped(recordOf("player,box,points,mood\nA,ones,1,glum")), "`mood`");
  CHECK_CONTAINS(skipped(paperOf("Box,Ana,Bob\nOnes,3,two")), "`Bob`");
  CHECK_CONTAINS(refusal([] { paperOf("Box,Ana\nOnes,3\nFul house 25"); }), "line 3");
  CHECK_CONTAINS(skipped(recordOf("Monday\nDate,Player,Box,Points\n46123,Ana,ones,1")),
                 "Line 1 (`Monday`) was left out. The column `Date`");
  CHECK_CONTAINS(yatz({"advise", "--sheet", "-"}, {"Box,Ana,Bob\nOnes,three,2"}).err, "was left out");
  CHECK(recordOf("who,dice1,box,notes\nA,12345,LS,\nB,12345,LS,").reading.skipped.empty());
}

TEST_CASE("a title may name the game, and a number may lead a turn") {
  for (const std::string title : {"Game: yatzy", "rules = yatzy", "Jeu : Yatzy", "rules yatzy"})
    CHECK(recordOf(title + "\nscore ones 1").rules->name() == "yatzy");
  CHECK(recordOf("Game: yatzy\nrules: yams\nscore ones 1").rules->name() == "yams");
  CHECK(paperOf("Game,yatzy\nBox,Ana\nOnes,1").rules->name() == "yatzy");
  CHECK(recordOf("Game: Maxi Yatzy\nscore ones 1").rules->name() == "maxi-yatzy");
  for (const char* text : {"1. Ana: score ones 1\n2. Ana: score twos 2", "1) score ones 1\n2) score twos 2",
                           "Tour 1 : score ones 1\nTour 2 : score twos 2"})
    CHECK(replay(recordOf(text)).sheets.at(0).score() == 3);
  Record named = recordOf("A: score ones 1");
  named.players[0].name = "Turn 1";
  CHECK(recordOf(writeRecord(named)).players.at(0).name == "Turn 1");
}

TEST_CASE("a bonus without dice needs points that a Yahtzee gives") {
  CHECK(replay(recordOf("score yahtzee 50\nscore sixes 30 +100")).slips.empty());
  CHECK(replay(recordOf("score yahtzee 50\nscore sixes 24 +100")).slips.size() == 1);
}

TEST_CASE("a sheet file may name its rules") {
  for (const char* text : {"rules: yatzy\nones=3", "format: 1\nrules: yatzy\nones: 3"}) {
    REQUIRE_FALSE(isRecord(text));
    SheetNotes notes;
    const Sheet sheet = onlySheetOf(importFile(text, {{Ruleset::builtIn("yahtzee")}}), notes);
    CHECK(notes.remarks.empty());
    CHECK(sheet.rules()->name() == "yatzy");
    CHECK(sheet.score() == 3);
  }
  CHECK(isRecord("rules: yatzy\nAna: 12345"));
}

TEST_CASE("a scorecard's doubtful cells are refused") {
  CHECK(paperOf("Box,Score,Notes\nOnes,3,\nTwos,4,").sheets.at(0).score() == 7);
  CHECK_CONTAINS(refusal([] { paperOf("Box,Ana,Bob\nOnes,1,2\nTwos,2,4,6"); }),
                 "line 3: Nothing says whose `6` is");
  CHECK_CONTAINS(refusal([] { paperOf("Box,Ana\nYahtzee,50\nYahtzee bonus,X"); }), "Write a number");
  CHECK(paperOf(",Ana,,Ana\nOnes,3,Chance,22").sheets.at(0).score() == 25);
  CHECK(paperOf("Upper section,1,2\nOnes,3,2").reading.title == "1");
  std::string crowd = "Ones";
  for (std::size_t i = 0; i <= limits::kCsvCells; ++i) crowd += ",1";
  CHECK_CONTAINS(refusal([&] { paperOf(crowd); }), "limit of 16384");
}

TEST_CASE("a card may be typed as it is printed") {
  const PaperGame card = paperOf(
      "Yahtzee,,,\nChristmas,2026,,\nYahtzee,How to score,Game 1,Game 2,Commentaire libre\nAces ⚀ = 1,Add "
      "aces,3,,bien\n"
      "6er,-,30,\nBonus if 63 or over,35,0,0\nLOWER SECTION,How to score,Game 1,Game 2,Commentaire libre\n"
      "Sm. Straight Sequence of 4,30,30,\nTotal 2,,30,0\nYAHTZEE 5 of a kind,50,0,\nYahtzee "
      "bonus,,X,\nTotal,,63,0");
  REQUIRE(card.sheets.size() == 1);
  CHECK(sheetText(card.sheets[0]) == "ones=3, sixes=30, small-straight=30, yahtzee=0");
  CHECK(card.slips.empty());
  CHECK(paperOf(";Ana;;Bob;\n;down;up;down;up\nAs;3;;1;", "yams-down-up").names ==
        std::vector<std::string>{"Ana", "Bob"});
  CHECK(Sheet::parse(Ruleset::builtIn("yams-down-up"), ";Léa - down;Léa - up;Total\nAs;3;;3").score() == 3);
  CHECK_CONTAINS(refusal([] { paperOf("Box,Ana\nYahtzee,50\nYahtzee bonus 100"); }), "line 3");
}

TEST_CASE("records have limits") {
  std::string players;
  for (std::size_t i = 0; i <= limits::kPlayers; ++i) players += "P" + std::to_string(i) + ": score ones 1\n";
  CHECK_CONTAINS(recordRefusal(players), "more players than the limit");
  std::string turns = "format: 1\n";
  for (std::size_t i = 0; i <= limits::kTurns; ++i) turns += "score ones 1\n";
  CHECK_CONTAINS(recordRefusal(turns), "more turns than the limit");
  std::string rolls;
  for (std::size_t i = 0; i <= limits::kTurnRolls; ++i) rolls += "12345, ";
  CHECK_CONTAINS(recordRefusal(rolls + "score chance"), "more rolls than the limit");
}

TEST_CASE("--sheet takes the sheet of whoever plays next, under the record's rules") {
  const TempFolder folder;
  const std::string record = "rules: yams-down\nAna: score ones 3\nBob: score ones 1\nAna: score twos 6\n";
  CHECK(yatz({"advise", "--json", "--sheet", folder.write("game.txt", record)}).json()["value"] ==
        yatz({"advise", "--json", "--rules", "yams-down", "--sheet", "ones=1"}).json()["value"]);
  CHECK(yatz({"advise", "--json", "--sheet", "-"}, {record + "Bob: score twos 2\n"}).json()["score"] == 9);
  for (const char* sheet :
       {"Score sheet\nones=3", "box,points\nones,3", "down: 3 6 9; annonce: 0", R"({"ones": 3})"})
    CHECK_FALSE(isRecord(sheet));
}

TEST_CASE("a paper scorecard has its sums checked") {
  const PaperGame paper = paperOf(contentsOf(sourceFile("data/games/scorecard.csv")));
  CHECK(paper.names == std::vector<std::string>{"Ana", "Bob"});
  CHECK(paper.sheets[0].score() == 398);
  REQUIRE(paper.slips.size() == 1);
  CHECK(paper.slips[0].player == 1);
  CHECK(paper.slips[0].line == 18);
  CHECK_CONTAINS(Error(paper.slips[0].reason).what(), "says 185, and the boxes give 175");

  const PaperGame french = paperOf(
      "Score du soir\nrègles: yams\n;Comment;Zoé;Max;Total\n;-;-;-;-\nAs;les "
      "1;3;x;3\nTotal;;3;0;3\nPlus;somme;2,0E+01;25;45\nMoins;somme;22;10;32\nTotal;;45;35;80");
  CHECK(french.names == std::vector<std::string>{"Zoé", "Max"});
  CHECK(sheetText(french.sheets[1]) == "ones=0, plus=25, minus=10");
  REQUIRE(french.slips.size() == 1);
  CHECK_CONTAINS(Error(french.slips[0].reason).what(), "must be more than");

  const PaperGame grid =
      paperOf(",Ana down,Ana up,Bob down,Bob up\nOnes,3,,1,\nRigole,,0,,0", "yams-down-up");
  CHECK(grid.names == std::vector<std::string>{"Ana", "Bob"});
  CHECK(sheetText(grid.sheets[1]) == "down.ones=1, up.rigole=0");
}

}  // namespace
}  // namespace yatz::test
