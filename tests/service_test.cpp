// Each method answers what its command prints, and no answer depends on what was asked before.
#include <numeric>
#include <set>

#include "cli/terminal/grid.hpp"
#include "cli/terminal/output.hpp"
#include "cli/terminal/qr_code.hpp"
#include "engine/text/text.hpp"
#include "service/service.hpp"
#include "solver/store/block_file.hpp"
#include "tests/support/games.hpp"
#include "tests/support/terminal.hpp"

namespace yatz::test {
namespace {

std::vector<Json> batchOf(const std::vector<Json>& requests, const std::vector<std::string>& flags = {},
                          Launch launch = {}) {
  for (const Json& request : requests) launch.input += request.dump() + '\n';
  std::vector<std::string> arguments{"batch"};
  arguments.insert(arguments.end(), flags.begin(), flags.end());
  std::vector<Json> answers;
  for (const std::string& line : linesOf(yatz(arguments, launch).out)) answers.push_back(Json::parse(line));
  REQUIRE(answers.size() == requests.size());
  return answers;
}

Json batchAnswer(const std::string& request) { return batchOf({Json::parse(request)}).front(); }

}  // namespace

TEST_CASE("a method answers what its command prints") {
  const std::string record = "rules: yacht\n11666 keep 666, 12666 score sixes\n";
  CHECK(batchAnswer(Json{{"method", "analyze"}, {"record", record}}.dump()) ==
        yatz({"analyze", "-", "--json"}, {record}).json());
  CHECK(batchAnswer(R"({"method": "stats", "rules": "yacht", "open": "sixes", "score": 90})") ==
        yatz({"stats", "--rules", "yacht", "--open", "sixes", "--score", "90", "--json"}).json());
  CHECK(batchAnswer(R"({"method": "simulate", "rules": "yacht", "games": 20, "seed": 3})") ==
        yatz({"simulate", "--rules", "yacht", "--games", "20", "--seed", "3", "--json"}).json());
  CHECK(batchAnswer(R"({"method": "rules"})") == yatz({"rules", "--json"}).json());
  CHECK(batchAnswer(R"({"method": "rules", "rules": "yams"})") == yatz({"rules", "yams", "--json"}).json());
  CHECK(batchAnswer(R"({"method": "rules", "id": 4})") ==
        Json{{"id", 4}, {"rules", yatz({"rules", "--json"}).json()}});
  CHECK_CONTAINS(yatz({"--version"}).out,
                 batchAnswer(R"({"method": "version"})")["version"].get<std::string>());
  CHECK_NEAR(batchAnswer(R"({"method": "solve", "rules": "yacht"})")["value"].get<double>(), 166.955, 0.002);
}

TEST_CASE("advise makes the best move, or a computer's") {
  const Json best = batchAnswer(R"({"rules": "yacht", "dice": "11666", "move": "best"})");
  CHECK(best["judged"] == best["moves"][0]);
  std::vector<Json> requests;
  requests.reserve(40);
  for (int i = 0; i < 40; ++i)
    requests.push_back({{"rules", "yacht"}, {"dice", "12366"}, {"strength", 105}, {"seed", i / 2}});
  const std::vector<Json> answers = batchOf(requests);
  std::set<std::string> made;
  for (std::size_t i = 0; i < answers.size(); i += 2) {
    CHECK(answers[i] == answers[i + 1]);
    made.insert(answers[i]["judged"]["move"].get<std::string>());
  }
  CHECK(made.size() > 2);
}

TEST_CASE("a roll is given in the same two ways to every method") {
  for (const std::string request :
       {R"({"rules": "yacht", "dice": "11666", $})",
        R"({"method": "odds", "box": "sixes", "dice": "11666", $})",
        R"({"method": "quiz", "rules": "yacht", "answer": {"dice": "11666", "move": "score sixes", $}})"}) {
    const auto with = [&](std::string_view fields) {
      return batchAnswer(std::string(request).replace(request.find('$'), 1, fields));
    };
    const Json second = with(R"("roll": 2)");
    CHECK(!second.contains("error"));
    CHECK(second == with(R"("rolls_left": 1)"));
    CHECK(second != with(R"("roll": 3)"));
    CHECK(with(R"("roll": 2, "rolls_left": 2)")["error"]["field"] == "rolls_left");
    CHECK_CONTAINS(with(R"("roll": 0)")["error"]["message"].get<std::string>(), "from 1 to 3.");
  }
}

TEST_CASE("null is an absent field, a choice has either case, and 3.0 is whole") {
  const Json plain = batchAnswer(R"({"rules": "yacht", "dice": "11666", "strength": "perfect", "top": 3})");
  CHECK(plain["moves"].size() == 3);
  CHECK(plain ==
        batchAnswer(R"({"rules": "yacht", "dice": [1.0, 1, 6, 6, 6], "strength": "Perfect", "top": 3.0,
                                 "target": null})"));
}

TEST_CASE("answers round their numbers in one way, which keeps a small chance and leaves an id alone") {
  CHECK(dumpJson({254.587646484375, 2.0, -0.0, -0.012345678, 0.09999999, 1.23456789e-20, 3e15}) ==
        "[254.587646,2,0,-0.0123457,0.1,1.23457e-20,3e+15]");
  const Json remark = batchAnswer(R"({"method": "coach", "rules": "yacht", "record": "11666 keep 11"})");
  const Json advice =
      batchAnswer(R"({"rules": "yacht", "dice": "11666", "move": "keep 11", "id": 0.123456789})");
  for (const char* key : {"value", "loss"}) CHECK(remark["played"].at(key) == advice["judged"].at(key));
  CHECK(advice["id"] == 0.123456789);
}

TEST_CASE("in a backlog, a quick request sees the solves before it and none after it") {
  const TempFolder folder;
  const Json quick{{"quick", true}};
  const Json patient = Json::object();
  std::vector<Json> requests(20, quick);
  requests.push_back(patient);
  requests.insert(requests.end(), 20, quick);
  const std::vector<Json> answers =
      batchOf(requests, {"--threads", "4"}, {"", {"YATZ_CACHE_DIR=" + folder / "cache"}});
  for (std::size_t i = 0; i < answers.size(); ++i) CHECK_MESSAGE(answers[i]["exact"] == (i >= 20), i);
}

TEST_CASE("every error has a code") {
  for (const auto& [request, code] : std::vector<std::pair<std::string, std::string>>{
           {R"({"method": "advize"})", "unknown-method"},
           {R"({"method": 3})", "bad-value"},
           {R"({"dyce": 1})", "unknown-field"},
           {R"({"method": "analyze"})", "missing-field"},
           {R"({"rules": "yatzee"})", "unknown-rules"},
           {R"({"dice": "11667"})", "bad-dice"},
           {R"({"sheet": {"sixs": 6}})", "unknown-box"},
           {R"({"sheet": {"twos": 7}})", "impossible-points"},
           {R"({"dice": "11666", "move": "keep 55"})", "illegal-move"},
           {R"({"dice": "11666", "strength": "easy", "seed": -1})", "bad-value"}})
    CHECK_EQ(batchAnswer(request)["error"]["code"], code);
  const Json error =
      batchAnswer(R"({"method": "analyze", "lang": "fr", "record": "score ones 3\nscore ones 2"})")["error"];
  CHECK(error["line"] == 2);
  CHECK_CONTAINS(error["message"].get<std::string>(), "ligne 2");
}

TEST_CASE("errors for a screen use its labels, and say which field to mark") {
  const auto errorOf = [](const std::string& fields) {
    return batchAnswer(R"({"labels": true, "lang": "fr", )" + fields + "}")["error"];
  };
  const Json sheet = errorOf(R"("rules": "yams-5-columns", "sheet": {"free.four-of-a-kind": 3})");
  CHECK(sheet["box"] == "free.four-of-a-kind");
  CHECK_CONTAINS(sheet["message"].get<std::string>(), "Carré (Libre)");
  const Json rules = errorOf(R"("rules": {"boxes": [{"id": "a", "points": -1}]})");
  CHECK(rules["path"] == "boxes[0].points");
  for (const Json& error : {sheet, rules, errorOf(R"("method": "rules", "text": "{oops")"),
                            errorOf(R"("method": "analyze", "record": "rules: yahtzee\nscore rigole 50")"),
                            errorOf(R"("open": "sixes")")}) {
    for (const char* jargon : {"`", "--", "boxes[", "four-of", "yams-", "syntax"})
      CHECK_MESSAGE(error.at("message").get<std::string>().find(jargon) == std::string::npos, error.dump());
  }
}

TEST_CASE("every built-in game has a title in both languages, and one family") {
  for (const std::string language : {"en", "fr"}) {
    const Json games = batchAnswer(R"({"method": "games", "lang": ")" + language + "\"}")["games"];
    std::vector<std::string> names;
    std::set<std::string> titles;
    for (const Json& game : games) {
      names.push_back(game.at("name"));
      titles.insert(game.at("title").get<std::string>());
    }
    std::sort(names.begin(), names.end());
    CHECK(names == Ruleset::builtInNames());
    CHECK(titles.size() == names.size());
  }
}

TEST_CASE("the QR code has its three corner marks, in a light border") {
  const std::vector<std::string> lines = linesOf(drawQrCode("http://192.0.2.1:5666/", false));
  REQUIRE(lines.size() == 17);
  CHECK(lines[1] == repeated("█", 33));
  CHECK(lines[2].starts_with("████ ▄▄▄▄▄ █"));
  CHECK(lines[2].ends_with("█ ▄▄▄▄▄ ████"));
  CHECK(lines[11].starts_with("████ ▄▄▄▄▄ █"));
}

TEST_CASE("a review is the same after advice on its positions" * doctest::skip(kSanitized)) {
  const TempFolder folder;
  yatz({"play", "--rules", "yams-4-columns", "--seed", "5", "--coach", "off", "--endgame-states", "0",
        "--save", folder / "game.txt"},
       {[] {
         std::string moves;
         for (int i = 0; i < 125; ++i) moves += "best\n";
         return moves;
       }()});
  const Json review{{"method", "analyze"}, {"record", contentsOf(folder / "game.txt")}};
  std::vector<Json> requests{review};
  const Json first = batchOf(requests).front();
  const Json& decisions = first["players"][0]["decisions"];
  const auto exact =
      std::find_if(decisions.begin(), decisions.end(), [](const Json& one) { return one["exact"] == true; });
  REQUIRE(exact - decisions.begin() > 6);
  // Advice waits for a larger endgame than a review does.
  requests.insert(requests.end(), {exact[-4]["request"], review});
  const std::vector<Json> answers = batchOf(requests);
  CHECK(answers[1]["exact"] == true);
  CHECK(answers[2] == first);
}

TEST_CASE("only an exact request solves the target table, which then serves every question") {
  const TempFolder folder;
  const Launch launch{"", {"YATZ_CACHE_DIR=" + folder / "cache"}};
  Json rules = editedRules("yacht");
  rules["boxes"].erase(rules["boxes"].begin(), rules["boxes"].begin() + 4);
  const Json question{{"rules", rules}, {"target", 120}};
  Json exact = question;
  exact["exact"] = true;
  const std::vector<Json> answers =
      batchOf({question, question, exact, question}, {"--endgame-states", "100"}, launch);
  CHECK(answers[0]["exact"] == false);
  CHECK(answers[0]["can_be_exact"] == true);
  CHECK(answers[1] == answers[0]);
  CHECK(answers[2]["exact"] == true);
  CHECK(answers[3] == answers[2]);
  CHECK_NEAR(answers[0]["value"].get<double>(), answers[2]["value"].get<double>(), 0.005);
}

TEST_CASE("a table of an older solver is said to be one") {
  const TempFolder folder;
  const std::string rules = folder.write("toy.json", toyRules({"free"}).dump());
  yatz({"solve", "--rules", rules, "--output", folder / "table"});
  std::string bytes = contentsOf(folder / "table");
  const std::uint64_t signature = BlockFile::fromBytes(bytes, "table").signature();
  const std::size_t end = bytes.find({reinterpret_cast<const char*>(&signature), sizeof signature});
  constexpr std::size_t kRevisionAt = 16;
  bytes[kRevisionAt] = 0;
  const std::uint64_t resigned = checksum(bytes.substr(0, end));
  bytes.replace(end, sizeof resigned, reinterpret_cast<const char*>(&resigned), sizeof resigned);
  const std::string old = folder.write("old", bytes);
  for (const char* command : {"advise", "stats"}) {
    const Result result = yatz({command, "--rules", rules, "--table", old, "--json"});
    CHECK(result.json()["exact"] == false);
    CHECK_CONTAINS(result.err, "older yatz");
    CHECK(yatz({command, "--rules", rules, "--table", folder / "table", "--json"}).json()["exact"] == true);
  }
  CHECK_CONTAINS(yatz({"table", "info", old}).err, "older yatz");
}

TEST_CASE("statistics that were sampled for lack of memory are exact again later" *
          doctest::skip(kSanitized)) {
  const TempFolder folder;
  const Advisor own({folder.path()});
  const Rules rules = Ruleset::builtIn("yacht");
  const auto isExact = [&](std::uint64_t memory) {
    Context context;
    context.memoryBytes = memory;
    return Json::parse(respond({own, rules, Words(Language::english), context}, "{}", "stats").body)
        .at("exact");
  };
  CHECK(isExact(500'000) == false);
  CHECK(yatz({"stats", "--rules", "yacht", "--json"}, {"", {"YATZ_CACHE_DIR=" + folder.path().string()}})
            .json()["exact"] == true);
  CHECK(isExact(0) == true);
}

TEST_CASE("a row of simulate --csv adds up, with a multiplier and extra Yahtzees") {
  const TempFolder folder;
  const Json rules =
      editedRules("yahtzee", Json::parse(R"({"columns": [{"id": "x", "kind": "free", "multiplier": 3}]})"));
  yatz({"simulate", "--rules", folder.write("x.json", rules.dump()), "--games", "5", "--csv",
        folder / "games.csv", "--sheet",
        "ones=5, twos=6, threes=9, fours=12, fives=15, sixes=18, 3k=20, 4k=0, fh=25, ss=30, yahtzee=50, "
        "extra-yahtzees=1"});
  const std::vector<std::string> rows = linesOf(contentsOf(folder / "games.csv"));
  REQUIRE(rows.size() == 6);
  for (const std::string& row : std::span(rows).subspan(1)) {
    std::vector<int> cells;
    for (const std::string_view cell : split(row, ",")) cells.push_back(parseWhole(cell).value());
    CHECK_EQ(3 * std::accumulate(&cells[1], &cells[14], 0) + cells[14] + cells[15], cells[16]);
  }
}

TEST_CASE("a long accented name is cut between characters") {
  const TempFolder folder;
  const Launch launch{"", {"YATZ_CACHE_DIR=" + folder / "cache"}};
  Json rules = toyRules({"free", "down"});
  rules["name"] = "aéééééééééééééééééééééééééééééé";
  yatz({"solve", "--rules", folder.write("x.json", rules.dump()), "--train", "--games", "1"}, launch);
  const std::string listed = yatz({"cache", "list"}, launch).out;
  CHECK_CONTAINS(listed, "éé (free)");
  CHECK(listed.find("\uFFFD") == std::string::npos);
}

TEST_CASE("two games resumed from one file lose nothing, and keep its notes") {
  const TempFolder folder;
  const std::string start =
      "# yatz play --seed 1 --real-dice\nformat: 1\nrules: yacht\n# on the terrace\nscore ones 3\n";
  const std::string path = folder.write("game.txt", start);
  Terminal first({"play", "--resume", path});
  Terminal second({"play", "--resume", path});
  first.await("Turn 2 of");
  second.await("Turn 2 of");
  folder.write("game.txt", start + "# rain\n");
  first.type("twos 6\n");
  first.await("Turn 3 of");
  first.type("quit\n");
  CHECK(first.wait() == 0);
  second.type("threes 9\n");
  second.await("goes on in");
  CHECK_CONTAINS(contentsOf(path), "# on the terrace\nscore ones 3\n# rain\nscore twos 6\n");
  CHECK_CONTAINS(contentsOf(folder / "yatz-game-1.txt"), "# on the terrace\nscore ones 3\nscore threes 9\n");
}

}  // namespace yatz::test
