// Files as people keep them: each is read rightly or refused with the cause, and the review says how.
#include "engine/import/import.hpp"
#include "engine/text/text.hpp"
#include "tests/support/support.hpp"

namespace yatz::test {
namespace {

Result analyzed(const std::string& text, std::vector<std::string> flags = {"--json"}) {
  flags.insert(flags.begin(), {"analyze", "-"});
  return yatz(flags, {text});
}

std::vector<Json> gamesOf(const Json& answer) {
  return answer.contains("games") ? answer["games"].get<std::vector<Json>>() : std::vector{answer};
}

/// "Ana 28, Bob 58 | Ana 3", then the line of each slip.
std::string outlineOf(const std::string& text) {
  std::vector<std::string> games;
  std::string slips;
  for (const Json& game : gamesOf(analyzed(text).json())) {
    std::vector<std::string> players;
    for (const Json& player : game["players"])
      players.emplace_back(trim(player["name"].get<std::string>() + ' ' + player["score"].dump()));
    for (const Json& slip : game["slips"]) slips += " !" + slip["line"].dump();
    games.push_back(join(players));
  }
  return join(games, " | ") + slips;
}

void checkOutlines(const std::vector<std::pair<std::string, std::string>>& cases) {
  for (const auto& one : cases) {
    INFO(one.first);
    CHECK_EQ(outlineOf(one.first), one.second);
  }
}

/// In the form of the samples' expected.json.
Json factsOf(const Json& answer) {
  Json facts{{"scores", Json::array()}, {"keeps", Json::array()}, {"slips", 0}, {"finished", true}};
  if (answer.contains("score")) return {{"scores", {answer["score"]}}};
  for (const Json& game : gamesOf(answer)) {
    facts["rules"] = game["rules"];
    facts["slips"] = facts["slips"].get<std::size_t>() + game["slips"].size();
    for (const Json& player : game["players"]) {
      facts["scores"].push_back(player["score"]);
      facts["names"].push_back(player["name"]);
      if (player["finished"] == false) facts["finished"] = false;
      for (const Json& decision : player["decisions"]) {
        if (decision["move"].get<std::string>().starts_with("keep"))
          facts["keeps"].push_back(decision["move"]);
      }
    }
  }
  return facts;
}

TEST_CASE("each sample file gives its known result") {
  std::size_t read = 0;
  for (const std::string folder : {"tests/data/files/", "tests/data/files/more/"}) {
    const Json files = Json::parse(contentsOf(sourceFile(folder + "expected.json")));
    for (auto file = files.begin(); file != files.end(); ++file) {
      INFO(file.key());
      const std::string path = sourceFile(folder + file.key());
      const std::string command = (*file)["command"].get<std::string>();
      const std::vector<std::string_view> given = words(command);
      std::vector<std::string> arguments(given.begin(), given.end());
      arguments.insert(arguments.end(), {path, "--json"});
      const Result result = yatz(arguments);
      if (result.status == 2 && file->contains("or_refuse")) continue;
      ++read;
      const Json facts = factsOf(result.json());
      for (auto fact = facts.begin(); fact != facts.end(); ++fact)
        CHECK(*fact == file->value(fact.key(), *fact));
      if (!file->contains("open")) continue;
      const std::string move = "score " + (*file)["open"].get<std::string>();
      CHECK(yatz({"advise", "33312", "--sheet", path, "--move", move}).status == 0);
    }
  }
  // Only the file whose keys are numbers is refused.
  CHECK(read == 50);
}

TEST_CASE("cards in any layout") {
  checkOutlines({
      {"            Ana  Bob\nOnes          3    2\nTwos          6\nThrees             9", "Ana 9, Bob 11"},
      {"Ana Bob\nones 3 2\n3 of a kind 20 17", "Ana 23, Bob 19"},
      {"Ones: 3\nFull house: 25\nTotal: 28", "28"},
      {"Ana: ones=3, twos=6\nBob: ones=2, fh=25", "Ana 9, Bob 27"},
      {"Game 1\nBox,Ana,Bob\nOnes,3,2\nTwos,6,4\nGame 2\nBox,Bob,Ana\nOnes,1,5\nTwos,2,8",
       "Ana 9, Bob 6 | Bob 3, Ana 13"},
      {"Ana\nOnes,3\nTwos,6\n\nBob\nOnes,1\nTwos,2", "Ana 9, Bob 3"},
      {"Upper,Ana,Bob\nOnes,3,2\nLower,Bob,Ana\nChance,20,10", "Ana 13, Bob 22"},
      {"1;3;Brelan;20\n2;6;Carré;0\n3;9;Full;25\n4;12;Chance;22\n5;15\n6;18", "165"},
      {"Name,1,2,3,4,5,6,3K,4K,FH,SS,LS,Y,C,Total\nAna,3,6,9,12,15,18,22,0,25,30,40,0,21,236", "Ana 236"},
      {"Ana,ones,3\nBob,ones,2\nAna,twos,6\nBob,twos,4", "Ana 9, Bob 6"},
      {",Game 1,,Game 2,\nBox,Ana,Bob,Ana,Bob\nOnes,3,2,1,4", "Ana 3, Bob 2 | Ana 1, Bob 4"},
      {R"({"id":7,"player":"Ida","upper":{"ones":3,"total":3},"lower":{"fullHouse":25},"total":28})",
       "Ida 28"},
      {R"({"games":[{"players":{"Ana":{"ones":3},"Bob":{"ones":2}}},{"players":{"Ana":{"ones":1}}}]})",
       "Ana 3, Bob 2 | Ana 1"},
      {R"([{"category":"ones","score":3},{"category":"full house","score":25}])", "28"},
  });
}

TEST_CASE("what is no player is left out, and a player called Max is not") {
  checkOutlines({
      {"Box,Max,Score\nOnes,5,3\nSixes,30,24\nChance,30,22\nTotal,,49", "49"},
      {"Case;Zoé;Max\nAs;3;2\nDeux;6;4\nFull;25;0", "Zoé 34, Max 6"},
      {"Box,Ana,Bob\nOnes,1,3\nTwos,2,6\nThrees,3,9", "Ana 6, Bob 18"},
      {"#,Box,Points\n1,Ones,3\n2,Twos,6", "9"},
      {"Box,Played,Ida\nOnes,x,3\nTwos,x,6\nFives,x,15", "Ida 24"},
      {"Box,Points,So far\nOnes,3,3\nTwos,6,9\nChance,20,29", "29"},
      {"Date,Player,Ones,Twos,Chance\n1/1/26,Ana,3,6,20\n1/2/26,Ana,1,2,10\n,Average,2,4,15",
       "Ana 29 | Ana 13"},
  });
}

TEST_CASE("a wrong sum is found whatever it is called, and only what was checked is called right") {
  checkOutlines({{"Box,Ida\nOnes,3\nChance,20\nGesamtpunktzahl,25", "Ida 23 !4"},
                 {"Box,Ida\nOnes,3\nChance,20\nAll together,23\nRank,1", "Ida 23"},
                 {"Box,Ida\nOnes,3\nTotal du haut,4\nChance,20", "Ida 23 !3"},
                 {"Box,Ana\nOnes,5\nYahtzee,50\nYahtzee bonus,X\nTotal,155", "Ana 155"},
                 {"Ana: chance 22\nBob: fh 25\nAna total: 26", "Ana 22, Bob 25 !3"}});
  CHECK_CONTAINS(analyzed("Box,Ida\nOnes,3\nTotal,3", {}).out, "Checked and right: Total.");
  CHECK_CONTAINS(analyzed("Box,Ida\nOnes,3", {}).out, "no sum to check");
  CHECK_CONTAINS(analyzed("Box,Ida\nOnes,3\nTwos,4\nChance,2o\nTotal,7", {}).err, "line 4: `2o`");
}

TEST_CASE("a review's own scorecard reads back, in both languages") {
  const std::string path = sourceFile("data/games/two-players.txt");
  for (const char* language : {"en", "fr"}) {
    const std::string shown = yatz({"analyze", path, "--lang", language}).out;
    const std::size_t from = shown.rfind('\n', shown.find("Bob\n"));
    CHECK_EQ(outlineOf(shown.substr(from, shown.find("\n\n", from + 2) - from)), outlineOf(contentsOf(path)));
  }
}

TEST_CASE("notes in any wording") {
  checkOutlines({
      {"1. Ana: 25514 keep 55, 45545 full house 25 pts\n1. Bob: 23456 LS\nFinal: Ana 25, Bob 40",
       "Ana 25, Bob 40"},
      {"Ana\n25514\nkeep 55\n45545\nfull house\nBob\n12345\nLS\nAna\n11123\nreroll 2 3\n11166\nones",
       "Ana 28, Bob 40"},
      {"Ana 25514 keep 55 45545 fh\nBob 12345 ls\nAna scores 3 in Ones\nBob crossed out Yahtzee.",
       "Ana 28, Bob 40"},
      {"1: 12555 score fives\n2: 23456 score ls\n1: 66612 score sixes\n2: 66612 score sixes", "1 33, 2 58"},
      {"55534 3 of a kind 22\n2 5 5 1 4 fives\n44426 12 in 4s", "44"},
      {"Ana · Turn 1 of 13 · 0 points\nRoll 1 of 3:  1 2 4 5 5\nkeep 5 5\nRoll 2 of 3:  4 4 5 5 5\n25 in "
       "Full house. Total: 25",
       "Ana 25"},
      {"rules: yacht\nscore ones 1\nrules: yatzy\nscore pair 12", "1 | 12"},
      {R"({"games": [{"turns": [{"box": "ones", "points": 1}]}, {"turns": [{"box": "ones", "points": 2}]}]})",
       "1 | 2"},
      {"game,roll1,box\n1,11123,ones\n1,22234,twos\n2,11234,ones", "9 | 2"},
  });
}

TEST_CASE("notes with remarks, times, and a round on each line") {
  checkOutlines({
      {"66621 sixes 24 ouch\n12345 LS 40 nice", "64 !1"},
      {"66666 Yahtzee! 50", "50"},
      {"66621 keep 6s, 66654 sixes 18", "18"},
      {"66621 (666) 66654 (666) 66663 sixes", "24"},
      {"Wurf 1: 66621\nBehalten: 666\nWurf 2: 66654\nSechser 18", "18"},
      {"[20:14] Ana: sixes 18\n[20:15] Bob: ones 3", "Ana 18, Bob 3"},
      {"Ana: sixes 18\nBob: ones 3\nNext: chance", "Ana 18, Bob 3"},
      {"sixes 18\nones 3\nTODO: 66621 chance", "21"},
      {"Turn,Ana,Bob\n1,Sixes 18,Chance 22\n2,Ones 3,Full house 25\nTotal,21,48", "Ana 21, Bob 47 !4"},
      {"R1: Ana sixes 18, Bob chance 22\nR2: Ana ones 3, Bob twos 4", "Ana 21, Bob 26"},
      {R"({"id":4,"turns":[{"player":"Ana","dice":[6,6,6,2,1],"category":"sixes","score":24}]})",
       "Ana 24 !1"},
  });
  const Json held = analyzed("Roll 1,Held,Roll 2,Category\n66621,6,66654,Sixes").json();
  CHECK(held["players"][0]["error"] > 10);
}

TEST_CASE("a keep may be said in many ways") {
  for (const char* keep :
       {"held three 5s", "keep the 5s", "je garde les 5", "behalte 555", "guardo los 5", "keep 3x5",
        "reroll 1 2", "je relance le 1, le 2", "behalte die 5en", "tengo i 5", "kept 5 5 and a 5", "k 555"}) {
    INFO(std::string(keep));
    CHECK(factsOf(analyzed(std::string("55512 ") + keep + ", 55534 fives").json())["keeps"] ==
          Json{"keep 555"});
  }
}

TEST_CASE("a second thought or prose is never read as play") {
  for (const char* line : {"66666 no yahtzee, sixes 30", "66612 chance? no, sixes 18",
                           "66612 chance, actually sixes", "we played and I got 12 then 40"})
    CHECK_MESSAGE(analyzed(line).status == 2, std::string(line));
  CHECK(factsOf(analyzed("23455 kept 2 to 5, 23456 large straight").json())["keeps"] == Json{"keep 2345"});
}

TEST_CASE("people are neither merged nor made up") {
  checkOutlines({
      {"Marco: fives 15\nAna: sixes 18", "Marco 15, Ana 18"},
      {"Steffi:\n1er 3\n2er 4\n\nJan:\n1er 2\n2er 6", "Steffi 7, Jan 8"},
      {"20:14:11,977 INFO player=erik dice=1,1,1,4,5\n20:14:18,020 INFO player=erik ones 3", "erik 3"},
      {"=== KNIFFEL v0.3 ===\nOma: Einser 3", "Oma 3"},
      {"Yahtzee, March 14\n11123 ones\n66666 yahtzee", "53"},
      {"Yatzy jul 2024\n\n        Ida  Bo\nEnere     1   3\nToere     8   6", "Ida 9, Bo 9"},
      {"Ivana,↓,↕,↑,N,Σ\nJedinice,3,3,,3,\nZbroj,3,3,0,3,9", "Ivana 9"},
      {"Tom A 55512 fives\nTom E 66612 sixes\nTom A 11123 ones\nTom E 11123 ones", "Tom A 18, Tom E 21"},
      {"Ana: fives 15\nChance: sixes 18\nAna: twos 6\nChance: ones 3", "Ana 21, Chance 21"},
      {"Name:,Dot\nBox,How to score,Game 1,Game 2\nAces,Add them,3,2", "Dot 3 | Dot 2"},
      {"| Box | Ida |\n|---|---|\n| Ones | 3 |\n| Chance | 20 |\n\nTotal: 25", "Ida 23 !6"},
      {"\x1b[32mAna\x1b[0m: sixes 18", "Ana 18"},
      {"1s - 3\n2s - 6\n3s - 9\nTOTAL 18", "18"},
  });
  CHECK_CONTAINS(analyzed("rules: yams\nBox,Ana down,Ana up\nAs,3,2").err, "columns of a sheet");
  CHECK_CONTAINS(analyzed("Box,Ana,Max\nOnes,3,\nFull house,,25\nLarge straight,,40").err,
                 "--read-as player");
  CHECK_CONTAINS(analyzed("format: 3\nsixes 18").err, "up to 2, not 3");
}

TEST_CASE("totals alone, in rows, in columns and in JSON") {
  const std::string both = "Ida 251, Tom 198 | Ida 204, Tom 236";
  checkOutlines({
      {"Date,Ida,Tom,Winner\n2026-01-09,251,198,Ida\n2026-01-16,204,236,Tom\nAverage,227,217", both},
      {"Player,Game 1,Game 2,Total\nIda,251,204,455\nTom,198,236,434", both},
      {"Name,Jan,Feb\nIda,251,204\nTom,198,236", both},
      {"Date,Ida,Tom,Together\n2026-01-09,251,198,449\n2026-01-16,204,236,440\nSeason,455,434,889", both},
      {"Game, Player, Total\n1, Ida, 251\n1, Tom, 198\n2, Ida, 204\n2, Tom, 236", both},
      {"Player 1,Score 1,Player 2,Score 2\nIda,251,Tom,198\nIda,204,Tom,236", both},
      {"9 Jan: Ida 251, Tom 198\n16 Jan: Ida 204, Tom 236", both},
      {R"([{"date": "2026-01-09", "scores": {"Ida": 251, "Tom": 198}}, {"scores": {"Ida": 204, "Tom": 236}}])",
       both},
      {R"({"Ida": [251, 204], "Tom": [198, 236]})", both},
  });
  const std::string twice = R"({"players": {"Ida": {"chance": 30}}, "log": [{"totals": {"Ida": 30}}]})";
  CHECK_EQ(outlineOf(twice), "Ida 30");
  CHECK_CONTAINS(analyzed(twice, {}).out, "Totals that repeat a game of `Ida`");
  const Json player = analyzed("Player,Total\nIda,251").json()["players"][0];
  CHECK(player["finished"] == true);
  CHECK_FALSE(player.contains("sheet"));
  CHECK_CONTAINS(analyzed("Game,Ida,Tom\n1,251,198\n2,455,434\n3,700,650").err, "only grow");
}

TEST_CASE("a card's own words choose its game, for advice too") {
  const TempFolder folder;
  const std::string card = folder.write("card.csv", "Einser;3\nKniffel;50\n");
  const std::vector<std::string> question{"advise", "44444", "--roll", "3", "--json"};
  const auto best = [&](std::vector<std::string> more) {
    more.insert(more.begin(), question.begin(), question.end());
    return yatz(more).json();
  };
  const Json advice = best({"--sheet", card});

  CHECK(advice == best({"--rules", "kniffel", "--sheet", "ones=3, yahtzee=50"}));
  CHECK(advice != best({"--sheet", card, "--rules", "yahtzee"}));
}

TEST_CASE("bytes become text in any usual encoding") {
  const std::string rest = ": Full House 25\n";
  CHECK_EQ(outlineOf("Spieleabend 🎲\nJürgen" + rest), "Jürgen 25");
  CHECK_EQ(outlineOf("J\xFCrgen" + rest), "Jürgen 25");
  CHECK_EQ(outlineOf("Box,Ren\xE9,Ana\xEFs,Zo\xEB\nOnes,3,2,1"), "René 3, Anaïs 2, Zoë 1");
  std::string wide = "\xFF\xFE";
  for (const char c : "Zo\xE9" + rest) wide += {c, '\0'};
  CHECK_EQ(outlineOf(wide), "Zoé 25");
  const Json named = analyzed("\xA3ukasz" + rest, {"--json", "--encoding", "windows-1250"}).json();
  CHECK(named["players"][0]["name"] == "Łukasz");
  CHECK_CONTAINS(analyzed(rest, {"--encoding", "martian"}).err, "martian");
}

TEST_CASE("a total so far is checked") {
  checkOutlines({{"66621 sixes 18 (18)\n11123 ones 3 (27)", "21 !2"},
                 {"66621 sixes 18 total 18\n11123 ones 3 total 21", "21"},
                 {"sixes 18 (18)\nones 3 (31)\ntwos 4 (35)", "25 !2"},
                 {"Box,Points,Running\nOnes,3,3\nTwos,6,19\nChance,20,29\nFH,25,54", "54 !3"},
                 {"player,box,points,total\nAna,ones,3,3\nAna,twos,6,19", "Ana 9 !3"}});
}

TEST_CASE("cards with signs, ticks and figures that are no sums") {
  checkOutlines({
      {"Box,Max,Moritz\nFull house,25,0\nSmall straight,30,30\nFives,15,10\nTotal,70,40",
       "Max 70, Moritz 40"},
      {"Box,Ana,Mira\n1,2,3\n2,4,6\n3,9,9\n4,8,12\n5,20,15\n6,24,18\nFH,25\nSS,30\nLS,0", "Ana 157, Mira 98"},
      {"rules: yams\n;Zoé\nAs;3\nDeux;6\n+;26\n-;14", "Zoé 49"},
      {"rules: yams-4-columns\n;D;M;L;S\nAs;3;;2;\nDeux;6;;;4", "15"},
      {"⚀,3\n⚁,6\nFours,3x4\nFull house,✓\nYahtzee,---", "46"},
      {"nur Einser zählen,3\nnur Zweier zählen,4\nChance,20", "27"},
      {"Box,Ana\nOnes,3\nSubtotal,3\nChance,20\nSubtotal,3", "Ana 23 !5"},
      {"Box,Ana\nOnes,3\nChance,20\nTotal,=SUM(B2:B3)", "Ana 23"},
      {"Box,D1,D2,D3,D4,D5,Score\nOnes,1,1,1,4,5,3\nTwos,2,2,4,4,6,4\nChance,6,6,5,4,2,23", "30"},
      {R"({"ones":3,"twos":-1})", "3"},
      {"Player,Ones,Twos,Threes\n,-,-,-\nAna,3,6,9", "Ana 18"},
      {"```json\n{\"ones\": 3, \"twos\": 6}\n```", "9"},
      {"game,player,box,points\n1,Ida,ones,3\n1,IDA,twos,6\n1,Ida,Bonus,0\n1,Ida,chance,20", "Ida 29"},
      {"rules: yams-4-columns\nfree: 3,6,,12", "21"},
      {R"({"players":["Ana","Bob"],"scores":{"ones":[3,1],"twos":[6,4]}})", "Ana 9, Bob 5"},
      {"{\"player\":\"Ana\",\"ones\":3}\n{\"player\":\"Bob\",\"ones\":2}", "Ana 3, Bob 2"},
  });
  CHECK_CONTAINS(analyzed(R"({"ones":3,"twos":6,"streak":8})", {}).err, "`streak` is no box");
}

TEST_CASE("a title names the game, if that fits the file no worse") {
  checkOutlines({{"Yatzy\nÅsa: 66621 tretal\nÅsa: 22333 kåk", "Åsa 31"},
                 {"Soirée Yam's\nZoé: 22333 full\nZoé: 66662 carré", "Zoé 109"},
                 {"Yatzy\nÅsa: 22333 kåk 25", "Åsa 25"}});
  CHECK(analyzed("Yatzy\n22333 kåk", {"--json", "--rules", "yahtzee"}).json()["players"][0]["score"] == 25);
}

TEST_CASE("a slip is quoted as typed, and --strict refuses them all at once") {
  const std::string notes = "rules: yahtzee\n1234 score ss 30\nscore twos 7\nscore chance 22\nscore sixes 12";
  CHECK_EQ(outlineOf(notes), "71 !2 !3");
  CHECK(analyzed(notes).json()["slips"][1]["text"] == "score twos 7");
  const Result strict = analyzed(notes, {"--strict"});
  CHECK(strict.status == 2);
  CHECK(linesOf(strict.err).size() == 3);
  CHECK_CONTAINS(strict.err, "`score twos 7`");
  const std::string twice =
      analyzed("score ones 1\nscore ones 2\nscore twos 4\nscore twos 6\n1234 score chance").err;
  for (const char* line : {"line 2:", "line 4:", "line 5:"}) CHECK_CONTAINS(twice, line);
}

TEST_CASE("two readings are refused, and both are named") {
  for (
      const auto& one : std::vector<std::array<const char*, 2>>{
          {"Box,Score,Other\nOnes,3,2\nTwos,6,4", "--read-as player"},
          {"Ones 3 2\nTwos 6\nFull house 25 0", "not lined up"},
          {"Box,Ida\nOnes,3\nFours,3\nFives,2", "--read-as counts"},
          {"rules: yams\n;Descendante;Libre\nAs;3;2", "columns of a sheet"},
          {",Ana,Bob\nChristmas,250,200\nEaster,180,210", "--read-as names-down"},
          {R"({"finished":false,"1":3,"2":0,"3":0,"4":0,"5":0,"6":0,"3k":0,"4k":0,"fh":0,"ss":0,"ls":0,"yahtzee":0,"chance":9})",
           "crossed out or still open"},
          {"rules: yahtzee\nBox,Ana\nOnes,3\nTwo pairs,18", "yams-pairs, yatzy"}}) {
    const Result result = analyzed(one[0]);
    CHECK(result.status == 2);
    CHECK_CONTAINS(result.err, one[1]);
  }
}

TEST_CASE("what is unlikely is questioned") {
  CHECK_EQ(outlineOf("Ana: ones 3\nAna: twos 6\nAnna: threes 9\nAna: fours 12\nAna: fives 15"),
           "Ana 36, Anna 9");
  CHECK_EQ(outlineOf("Ana: ones 3\nAnna: ones 2\nAna: twos 6\nAnna: twos 4"), "Ana 9, Anna 6");
  const std::string singles =
      "11123 ones\n22234 twos\n33345 threes\n44456 fours\n55561 fives\n12366 keep 66, 66612 sixes\n";
  CHECK(analyzed(singles).json()["players"][0]["final_assumed"] == true);
  const std::string ana = "Ana: 11666 keep 666, 66612 sixes\nBob: 11666 keep 11, 11123 ones\n";
  CHECK(analyzed(ana).json()["played_best"].empty());
  CHECK(analyzed(ana + "Ana: 12345 ls\nBob: 12345 chance\n").json()["played_best"] == Json{"Ana"});
}

TEST_CASE("a blank is a zero only if the file or the user says that the game is over") {
  const std::string card =
      "Box,Ana,Bob\n1,3,1\n2,6,2\n3,9,3\n4,12,4\n5,15,5\n6,12,6\n3k,20,9\n4k,,9\nFH,25,0\nSS,30,0\nLS,40,"
      "0\nYahtzee,,0\n"
      "Chance,20,9\nTotal,192,48\n";
  const Json open = analyzed(card).json();
  CHECK(open["players"][0]["finished"] == false);
  CHECK(open["winners"].empty());
  CHECK(open["readings"][0]["read_as"] == "zeros");
  CHECK_CONTAINS(analyzed(card, {}).out, "In the lead: Ana, with 192.");
  CHECK_CONTAINS(analyzed(card, {}).out, "Count the blanks as zeros");
  CHECK(analyzed(card, {"--json", "--read-as", "zeros"}).json()["winners"] == Json{"Ana"});
  CHECK(analyzed(card + "Game over\n").json()["winners"] == Json{"Ana"});
}

TEST_CASE("the review starts with how it read the file") {
  const std::vector<std::string> lines =
      linesOf(analyzed("Tuesday\nNo,Box,Ana,Bob\n1,Ones,3,2\n2,Twos,6,4", {}).out);
  CHECK_EQ(lines.at(1), "Read as Yahtzee, for 2 players (Ana, Bob): a scorecard, with points only.");
  CHECK_CONTAINS(lines.at(3), "Line 1 (`Tuesday`)");
  CHECK_CONTAINS(lines.at(4), "`No` was left out");
}

TEST_CASE("a history of a thousand games is within the limits" * doctest::skip(kSanitized)) {
  const std::string game = contentsOf(sourceFile("data/games/two-players.txt"));
  std::string notes;
  std::string rows = "Player,Ones,Twos,Chance\n";
  for (int i = 0; i < 1000; ++i) {
    notes += game;
    rows += "Ana,3,6,20\nBob,1,4,25\n";
  }
  CHECK(importFile(notes, {{Ruleset::builtIn("yahtzee")}}).games.size() == 1000);
  CHECK(analyzed(rows).json()["games"].size() == 1000);
  CHECK(linesOf(analyzed(rows, {}).out).size() < 2020);
}

}  // namespace
}  // namespace yatz::test
