// The commands and the protocol, through the real program.
#include "engine/text/text.hpp"
#include "tests/support/games.hpp"

namespace yatz::test {
namespace {

Json ask(const std::string& request) { return yatz({"batch"}, {request + '\n'}).json(); }

}  // namespace

TEST_CASE("advice leads with one sentence, in either language") {
  CHECK(linesOf(yatz({"advise", "11666"}).out).at(0) == "Keep 6 6 6 and roll two.");
  CHECK(linesOf(yatz({"advise", "1", "1", "6", "6", "6", "--lang", "fr"}).out).at(0) ==
        "Gardez 6 6 6 et relancez deux dés.");
  CHECK_CONTAINS(yatz({"advise"}, {"", {"LC_ALL=fr_FR.UTF-8"}}).out, "254,59");
  CHECK(yatz({"advise", "11666"}).out.find('\x1b') == std::string::npos);
  CHECK(linesOf(yatz({"advise", "11223", "--rules", "yatzy", "--roll", "3", "--open", "yatzy,chance"}).out)
            .at(0) == "Cross out Yatzy.");
  CHECK_CONTAINS(yatz({}).out, "yatz advise 11666");
}

TEST_CASE("bad input gets one clear message and exit 2") {
  const TempFolder folder;
  const std::string misspelt = folder.write("rules.json", editedRules("yacht", {{"rols", 4}}).dump());
  for (const auto& bad : std::vector<std::pair<std::vector<std::string>, std::string>>{
           {{"advise", "11667"}, "dice: `11667`"},
           {{"advise", "1166"}, "this game uses 5"},
           {{"advise", "--sheet", "fullhose=25"},
            "--sheet: There is no box `fullhose`. Did you mean `full-house`?"},
           {{"advise", "--sheet", "twos=7"}, "can't hold 7"},
           {{"advise", "11666", "--open", ""}, "sheet is full"},
           {{"advise", "--rules", misspelt}, "Did you mean `rolls`?"},
           {{"advise", "--rules", "yatzee"}, "Did you mean"},
           {{"advise", "11666", "--roll", "4"}, "--roll: `4`"},
           {{"advise", "--threads", "0"}, "--threads"},
           {{"advise", "--threads", "-1"}, "`-1`"},
           {{"advise", "--jso"}, "`--json`"},
           {{"advise", "--sheet"}, "--sheet: It needs a value"},
           {{"advise", "--open", "chance", "--upper", "63"}, "--sheet yahtzee=50"},
           {{"advise", "--open", "ones,yahtzee"}, "--upper"},
           {{"advise", "--rules", "yams", "--open", "plus"}, "`minus`"},
           {{"advise", "--open", "yahtzee", "--target", "200"}, "--score"},
           {{"advise", "11666", "--move", "keep 55"}, "55 can't be kept"},
           {{"advise", "--target", "100001"}, "100000"},
           {{"advise", "12345", "--sheet", "ones=3", "twos=6"}, "in quotes"},
           {{"advise", "--against", "240,250"}, "once for each opponent"},
           {{"analyze", folder.write("card.xlsx", "PK\x03\x04")}, "as CSV"},
           {{"advice"}, "`advise`"},
           {{"table"}, "info, verify, export"},
           {{"rules", "a", "b"}, "too many"},
           {{"advise", "--lang", "xx"}, "en, da, de"}}) {
    const Result result = yatz(bad.first);
    INFO(join(bad.first, " "));
    CHECK(result.status == 2);
    CHECK(result.out.empty());
    CHECK(linesOf(result.err).size() == 1);
    CHECK_CONTAINS(result.err, bad.second);
  }
}

TEST_CASE("--open gives the points to come, or with --score the final score") {
  const Json toCome =
      yatz({"advise", "--open", "chance", "--upper", "63", "--sheet", "yahtzee=0", "--json"}).json();
  CHECK(toCome["to_come"] == true);
  CHECK_NEAR(toCome["value"].get<double>(), 70.0 / 3, 0.002);
  CHECK_NEAR(ask(R"({"open": ["chance"], "sheet": {"yahtzee": 0}, "score": 200})")["value"].get<double>(),
             200 + 70.0 / 3, 0.002);
  CHECK_CONTAINS(
      yatz({"advise", "33345", "--roll", "3", "--open", "threes,chance,yahtzee", "--upper", "55"}).out,
      "still to come");
}

TEST_CASE("batch answers every line, echoes ids and goes on after errors") {
  const std::string tooLong(2 << 20, 'x');
  const Result result =
      yatz({"batch", "--rules", "yacht"}, {"{\"id\": [\"a\", 1], \"dice\": [6,6,6,1,1], \"top\": "
                                           "2}\r\nnonsense\n\n{\"id\": 3, \"dice\": \"7\"}\n" +
                                           tooLong + "\n{\"rules\": \"/etc/passwd\"}\n{\"dise\": 1}\n{}"});
  std::vector<Json> responses;
  for (const std::string& line : linesOf(result.out)) responses.push_back(Json::parse(line));
  CHECK(result.status == 0);
  REQUIRE(responses.size() == 7);
  CHECK(responses[0]["id"] == Json::array({"a", 1}));
  CHECK(responses[0]["moves"].size() == 2);
  CHECK(responses[0]["moves"][0]["keep"] == Json::array({6, 6, 6}));
  CHECK(responses[1]["error"]["field"] == "request");
  CHECK(responses[2]["id"] == 3);
  CHECK(responses[2]["error"]["field"] == "dice");
  CHECK_CONTAINS(responses[3].dump(), "limit");
  CHECK(responses[4]["error"]["field"] == "rules");
  CHECK(responses[5]["error"]["field"] == "dise");
  CHECK_NEAR(responses[6]["value"].get<double>(), 166.95507, 0.002);
}

TEST_CASE("a move is applied, so that a client needs no rules") {
  CHECK(ask(R"({"sheet": {"yahtzee": 50, "fives": 25, "fours": 8}, "dice": "66666", "move": "score sixes"})")
            ["after"] == Json::parse(R"({
    "sheet": {"fours": 8, "fives": 25, "sixes": 30, "yahtzee": 50, "extra-yahtzees": 1}, "score": 248,
    "bonuses": [{"bonus": "upper", "points": 35}, {"bonus": "extra-yahtzee", "points": 100}], "finished": false})"));
  CHECK(ask(R"({"dice": "11666", "move": "keep 66"})")["after"] ==
        Json::parse(R"({"rolls_left": 1, "announced": null})"));
  CHECK(ask(R"({"rules": "yams-announced", "open": "yams", "dice": "11666", "move": "announce yams"})")
            ["after"] == Json::parse(R"({"rolls_left": 2, "announced": "yams"})"));
  Json next = ask(
      R"({"open": "ones,sixes,yahtzee", "upper": 42, "score": 150, "dice": "11666", "move": "score sixes"})")
      ["after"];
  next.erase("bonuses");
  next.erase("finished");
  CHECK(next["upper"] == 60);
  CHECK(ask(next.dump())["score"] == 168);
}

TEST_CASE("a record gives the next player's sheet, and the others as opponents") {
  const TempFolder folder;
  const std::string record =
      folder.write("game.txt", "rules: yacht\nAna: score yacht 50\nBob: score yacht 0\n");
  CHECK(yatz({"advise", "--sheet", record, "--against", record, "--json"}).json() ==
        yatz({"advise", "--rules", "yacht", "--sheet", "yacht=50", "--against", "yacht=0", "--json"}).json());
}

TEST_CASE("a request that names a field twice keeps its id") {
  const Json response = yatz({"batch"}, {R"({"id": 11, "sheet": {"ones": 3, "ones": 4}})"}).json();
  CHECK(response["id"] == 11);
  CHECK_CONTAINS(response["error"].dump(), "twice");
}

TEST_CASE("an opponent may be given by their open boxes") {
  const Json both{{"open", {"choice"}}, {"score", 150}};
  Json request = both;
  request["opponents"] = Json::array({both});
  const Json response = yatz({"batch", "--rules", "yacht"}, {request.dump()}).json();
  CHECK(response["exact"] == true);
  // Whoever plays second knows what to beat.
  CHECK(response["value"] < 0.5);
  CHECK(response["value"] > 0.4);
}

TEST_CASE("equal moves come in a fixed order") {
  const Json moves = ask(
      R"({"open": "ones", "upper": 5, "sheet": {"yahtzee": 0}, "rules": "yahtzee-plain", "dice": "23456", "rolls_left": 1})")
      ["moves"];
  CHECK(moves[0]["move"] == "keep none");
  for (int face = 2; face <= 6; ++face) {
    CHECK(moves[face - 1]["move"] == "keep " + std::to_string(face));
    CHECK(moves[face - 1]["value"] == moves[1]["value"]);
  }
}

TEST_CASE("an explanation adds up, and its bonus is that of the exact distribution") {
  const Json response = ask(
      R"({"open": "twos,fives,chance,yahtzee", "upper": 43, "score": 150, "dice": "22556", "rolls_left": 0, "explain": true, "move": "score chance"})");
  REQUIRE(response["explanation"].size() == 2);
  const Json& story = response["explanation"][0];
  CHECK(story["move"] == "score chance");
  CHECK_NEAR(150 + story["now"].get<double>() + story["later"].get<double>(),
             response["judged"]["value"].get<double>(), 0.001);
  const Json stats = yatz({"stats", "--open", "twos,fives,yahtzee", "--upper", "43", "--json"}).json();
  CHECK_NEAR(story["upper_bonus"].get<double>(), stats["upper_bonus"].get<double>(), 0.001);

  const Json endings =
      ask(R"({"rules": "yacht", "open": "yacht", "dice": "16666", "rolls_left": 2, "explain": true})")
          ["explanation"][0]["endings"];
  CHECK_NEAR(endings[1]["probability"].get<double>(), 11.0 / 36, 1e-6);
  CHECK(endings[1]["points"] == 50);
}

TEST_CASE("exports") {
  const std::vector<std::string> late =
      linesOf(yatz({"table", "export", "--open", "sixes,ones", "--upper", "40", "--sheet", "yahtzee=0"}).out);
  CHECK(late.at(0).ends_with("chance,upper,extra_yahtzee,value"));
  // The start, six totals after ones, five after sixes (64 and 70 are both 63), and 40 to 63 at the end.
  CHECK(late.size() == 1 + 1 + 6 + 5 + 24);
  if (!kSanitized) CHECK(linesOf(yatz({"table", "export"}).out).size() == 1 + 536'448);
  const std::vector<std::string> policy = linesOf(yatz({"table", "export", "--policy"}).out);
  CHECK(policy.at(0) == "roll,dice,best,value,next_best,loss");
  CHECK(policy.size() == 1 + 3 * 252);
  CHECK_CONTAINS(join(policy), "1,11666,keep 666,265.11");
}

TEST_CASE("a printed ruleset is ready to edit and use") {
  const TempFolder folder;
  const std::string file = folder.write("house.json", yatz({"rules", "yacht", "--json"}).out);
  CHECK_NEAR(
      yatz({"solve", "--rules", file, "--output", folder / "table", "--json"}).json()["value"].get<double>(),
      166.95507, 0.002);
  CHECK(yatz({"table", "verify", folder / "table", "--json"}).json()["checked"] == 4096);
  CHECK(yatz({"table", "info", folder / "table", "--json"}).json()["bytes"] ==
        fs::file_size(folder / "table"));
  CHECK(yatz({"rules", "--json"}).json().size() == Ruleset::builtInNames().size());
}

}  // namespace yatz::test
