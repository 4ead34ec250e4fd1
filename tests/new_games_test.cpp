// Other dice, awards, identical columns and served wins, as a user meets them.
#include "tests/support/support.hpp"

namespace yatz::test {
namespace {

Json answerTo(const Json& request) { return yatz({"batch"}, {request.dump()}).json(); }

}  // namespace

TEST_CASE("a served win counts for each player's every turn to come") {
  // Nothing that the opponent can score catches up, so only a served Generala can take the game.
  Json request = Json::parse(R"({"rules": "generala", "open": ["ones", "twos"], "score": 250,
    "opponents": [{"open": ["ones", "twos"], "score": 20}]})");
  const double served = 6.0 / 7776;
  const double lost = (1 - served) * served + std::pow(1 - served, 3) * served;
  CHECK_NEAR(answerTo(request)["value"].get<double>(), 1 - lost, 2e-5);
  request["rules"] = "generala-plain";
  CHECK(answerTo(request)["value"] == 1);
}

TEST_CASE("a served Generala ends a match, and a later one doesn't") {
  const auto played = [](const std::string& input) {
    return yatz({"play", "--rules", "generala", "Ana", "Bob", "--real-dice", "--no-save"}, {input}).out;
  };
  CHECK_CONTAINS(played("12345\nstraight\n44444\n"), "Bob won at once");
  CHECK(played("12345\nstraight\n44441\n4444\n4\ngenerala\n").find("won at once") == std::string::npos);
}

TEST_CASE("where the columns are alike, a box needs none") {
  const auto total = [](const std::string& sheet) {
    return yatz({"advise", "--rules", "balut", "--sheet", sheet, "--json"}).json();
  };
  CHECK(total("fours=12, fours=16, choice=25") == total("a.fours=12, b.fours=16, a.choice=25"));
  const TempFolder folder;
  const std::string notes = folder.write("notes.txt", "Ana: 44412 fours 12\nAna: 44441 fours 16\n");
  CHECK(yatz({"advise", "--rules", "balut", "--sheet", notes, "--json"}).json()["total"] == 28);
  // With no game named, a box that comes twice is a slip.
  CHECK_CONTAINS(yatz({"analyze", notes}).err, "already filled");
  CHECK(yatz({"advise", "--rules", "triple-yahtzee", "--sheet", "fours=12"}).status != 0);
}

TEST_CASE("a Balut card is one sheet, however its columns are headed, and its match points are checked") {
  const std::string boxes =
      "Fours,12,16,12,12\nFives,15,15,20,10\nSixes,18,24,18,18\nStraight,15,20,20,15\nFull house,22,28,x,19\n"
      "Choice,25,26,24,27\nBalut,45,x,x,x\n";
  const TempFolder folder;
  const auto read = [&](const std::string& text) {
    return yatz({"analyze", folder.write("card.csv", text), "--rules", "balut", "--json", "--strict"});
  };
  for (const char* header :
       {"Box,A,B,C,D,Match points\n", "Box,I,II,III,IV\n", ",1st,2nd,3rd,4th\n", "Box,Ana,,,\n", ""}) {
    INFO(std::string(header));
    const Json players = read(header + boxes).json()["players"];
    REQUIRE(players.size() == 1);
    CHECK(players[0]["score"] == 14);
  }
  CHECK_CONTAINS(read("Box,A,B,C,D\n" + boxes + "Match points,19\n").err, "says 19, and the boxes give 14");
  // The same sheet with its sums beside it, with its labels last, and on its side.
  const std::string across = "Balut,Choice,Full house,Straight,Sixes,Fives,Fours\n";
  const auto onItsSide = [&](const std::string& corner, const std::array<std::string, 4>& edge) {
    return corner + across + edge[0] + "45,25,22,15,18,15,12\n" + edge[1] + "x,26,28,20,24,15,16\n" +
           edge[2] + "x,24,x,20,18,20,12\n" + edge[3] + "x,27,19,15,18,10,12\n";
  };
  for (const std::string& text :
       std::vector<std::string>{"Box,1,2,3,4,Score,Points\nFours,12,16,12,12,52,2\nFives,15,15,20,10,60,"
                                "0\nSixes,18,24,18,18,78,2\nStraight,15,20,20,15,70,4\nFull "
                                "house,22,28,x,19,69,0\nChoice,25,26,24,27,102,2\nBalut,45,x,x,x,45,2\n",
                                "D,C,B,A,Box\n12,12,16,12,Fours\n10,20,15,15,Fives\n18,18,24,18,Sixes\n15,20,"
                                "20,15,Straight\n19,x,28,22,Full house\n27,24,26,25,Choice\nx,x,x,45,Balut\n",
                                onItsSide("", {}), onItsSide(",", {"1,", "2,", "3,", "4,"}),
                                onItsSide("Player,", {"Ana,", "Ana,", "Ana,", "Ana,"})}) {
    INFO(text);
    const Json players = read(text).json()["players"];
    REQUIRE(players.size() == 1);
    CHECK(players[0]["score"] == 14);
  }
}

TEST_CASE("a game with awards that is too large is refused at once") {
  CHECK(yatz({"table", "verify", "--rules", "balut"}, {.before = "ulimit -t 10"}).status == 2);
  CHECK(yatz({"solve", "--duel", "--rules", "balut"}, {.before = "ulimit -t 10"}).status == 2);
}

TEST_CASE("a served win in notes has a winner, and gives nobody a mean") {
  const TempFolder folder;
  const std::string notes =
      folder.write("notes.txt", "rules: generala\nAna: sixes 24\nBob: 44444 generala servida\n");
  const Json players = yatz({"standings", notes, "--json"}).json()["players"];
  REQUIRE(players.size() == 2);
  CHECK(players[1]["wins"] == 1);
  CHECK(players[1]["mean"].is_null());
  CHECK_CONTAINS(yatz({"advise", "44444", "--rules", "generala"}).out, "wins the game at once");
}

TEST_CASE("an odd die is read however it is noted") {
  const TempFolder folder;
  const auto review = [&](const std::string& notes) {
    const Json player =
        yatz({"analyze", folder.write("notes.txt", notes), "--rules", "kniffel-extreme", "--json"})
            .json()["players"][0];
    return std::pair(player["score"], player["error"]);
  };
  const auto clean = review("Ana: 55612+9 keep 556+9, 55666+9 score thirty-three-or-more\n");
  CHECK(clean.first == 40);
  CHECK(review("Ana: 5 5 6 1 2 + 9 keep 5 5 6 + 9 -> 5 5 6 6 6 + 9 33 or more 40\n") == clean);
  CHECK(review("Ana: 55123+5 keep 555, 55566+5 chance\n") ==
        review("Ana: 55123+5 keep 55+5, 55566+5 chance\n"));
  CHECK(review("Ana: 955612 hold 9556, 556669 33 oder mehr\n") == clean);
}

TEST_CASE("notes may say that a chip was used, and how many are left") {
  const auto review = [](const std::string& end) {
    return yatz({"analyze", "-", "--rules", "kniffel-extreme", "--json", "--strict"},
                {"Ana: 12366+4 keep 66, 66123+4 keep 66, 66612+4 " + end + '\n'});
  };
  const Json plain = review("keep 666, 66661+2 sixes").json()["players"][0];
  CHECK(plain["score"] == 24);
  for (const char* end : {"keep 666, chip 66661+2 sixes", "chip, keep 666, 66661+2 sixes",
                          "keep 666 with a chip: 61+2 sixes", "keep 666, 66661+2 sixes 24 chips 2"}) {
    INFO(std::string(end));
    CHECK(review(end).json()["players"][0] == plain);
  }
  CHECK(review("keep 666, 66661+2 sixes 24 chips 3").status == 2);
}

TEST_CASE("a sweep gives each setting's own value") {
  const Json rows = yatz({"compare", "yacht", "--set", "yacht.points=50..150..50", "--json"}).json()["sweep"];
  REQUIRE(rows.size() == 3);
  for (const Json& row : rows) {
    const std::string setting = "yacht.points=" + row["setting"].dump();
    CHECK_NEAR(row["value"].get<double>(),
               yatz({"advise", "--rules", "yacht", "--set", setting, "--json"}).json()["value"].get<double>(),
               1e-4);
  }
  CHECK_CONTAINS(yatz({"compare", "yacht", "--set", "fases=7..8"}).err, "Did you mean `faces`");
  CHECK_CONTAINS(yatz({"compare", "yacht", "--set", "rolls=3..1"}).err, "3..1");
}

TEST_CASE("records of the first format keep the rules that they were played by") {
  const TempFolder folder;
  const std::string turn = "Ana: 44444 score generala 50\n";
  const auto rulesOf = [&](const std::string& head) {
    return yatz({"analyze", folder.write("game.txt", head + "rules: generala\n" + turn), "--json"})
        .json()["rules"];
  };
  CHECK(rulesOf("format: 1\n") == "generala-plain");
  CHECK(rulesOf("") == "generala");
}

}  // namespace yatz::test
