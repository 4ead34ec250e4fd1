#include <algorithm>

#include "tests/support/support.hpp"

namespace yatz::test {
namespace {

/// Leaves sixes, chance and yahtzee open in `yahtzee`, for 125 points.
const std::string kLateBoxes =
    "ones=1, twos=2, threes=3, fours=4, fives=5, 3k=15, 4k=0, full=25, SS=30, LS=40";

/// A game small enough to solve at once, in one column of this kind.
std::string tinyGame(const std::string& kind) {
  return R"({"format": 1, "name": "tiny", "boxes": [{"id": "ones", "face": 1}, {"id": "sixes", "face": 6}, )"
         R"({"id": "full-house", "groups": [3, 2], "points": 25}], "columns": [{"id": "only", "kind": ")" +
         kind + R"("}]})";
}

Json reviewedText(const std::string& text, std::vector<std::string> flags = {}) {
  flags.insert(flags.begin(), {"analyze", "-", "--json"});
  return yatz(flags, {text}).json();
}

TEST_CASE("the sample games get their reference reviews") {
  for (const std::string name : {"solo", "jokers", "mixed-detail"}) {
    INFO(name);
    if (kSanitized && name != "mixed-detail") continue;
    const Json expected =
        Json::parse(contentsOf(sourceFile("tests/data/reference/" + name + ".review.json")));
    const Json actual = reviewedText(contentsOf(sourceFile("data/games/" + name + ".txt")));
    CHECK(actual["rules"] == expected["rules"]);
    CHECK(actual["exact"] == true);
    CHECK(actual["slips"].empty());
    CHECK_NEAR(actual["start"].get<double>(), expected["start"].get<double>(), 0.01);
    REQUIRE(actual["players"].size() == expected["players"].size());
    for (std::size_t p = 0; p < actual["players"].size(); ++p) {
      const Json& player = actual["players"][p];
      const Json& right = expected["players"][p];
      for (const char* field : {"score", "expected", "luck", "error", "unseen"})
        CHECK_NEAR(player[field].get<double>(), right[field].get<double>(), 0.01);
      REQUIRE(player["decisions"].size() == right["decisions"].size());
      for (std::size_t d = 0; d < right["decisions"].size(); ++d) {
        const Json& decision = player["decisions"][d];
        const Json& judged = right["decisions"][d];
        for (const char* field : {"turn", "roll", "dice", "move"}) CHECK(decision[field] == judged[field]);
        const double loss = judged["loss"];
        CHECK_NEAR(decision["loss"].get<double>(), loss, 0.01);
        // Among equal moves, the reference names any.
        if (loss > 0.01) CHECK(decision["best"] == judged["best"]);
        CHECK(decision["grade"] == (loss < 0.01 ? "fine"
                                    : loss < 1  ? "slight"
                                    : loss < 5  ? "mistake"
                                                : "blunder"));
      }
    }
  }
}

TEST_CASE("announced and dry boxes say what was rolled") {
  const Json announced =
      reviewedText("rules: " + tinyGame("announced") +
                   "\n12355 announce full keep 55, 55566 score full\n... 66612 score sixes\n")["players"][0];
  REQUIRE(announced["decisions"].size() == 3);
  CHECK(announced["decisions"][0]["move"] == "announce full-house");
  CHECK(announced["decisions"][1]["roll"] == 1);
  CHECK(announced["decisions"][1]["request"]["announced"] == "full-house");
  CHECK(announced["turns"][1]["luck"] == 0);
  const Json dry = reviewedText("rules: " + tinyGame("dry") + "\n... 66612 score sixes\n")["players"][0];
  CHECK(dry["decisions"][0]["roll"] == 1);
  CHECK(dry["unseen"] == 0);
}

TEST_CASE("each decision's request asks it again") {
  const Json player = reviewedText(contentsOf(sourceFile("tests/data/formats/record-1.txt")))["players"][1];
  REQUIRE(player["decisions"].size() == 2);
  for (const Json& decision : player["decisions"]) {
    Json request = decision["request"];
    request["move"] = decision["move"];
    const Json response = yatz({"batch"}, {request.dump() + '\n'}).json();
    CHECK(response["moves"][0]["move"] == decision["best"]);
    CHECK_NEAR(response["judged"]["loss"].get<double>(), decision["loss"].get<double>(), 0.002);
  }
}

TEST_CASE("a slip is reviewed around, unless --strict refuses it") {
  const std::string text = "sheet: " + kLateBoxes + "\n12366 keep 66, 66612 score sixes 24\n";
  const Json lenient = reviewedText(text);
  CHECK(lenient["slips"][0]["line"] == 2);
  CHECK(lenient["players"][0]["score"] == 149);
  CHECK(lenient["players"][0]["decisions"].size() == 1);
  const Result strict = yatz({"analyze", "-", "--strict"}, {text});
  CHECK(strict.status == 2);
  CHECK_CONTAINS(strict.err, "line 2: 12666 scores 18 in `Sixes`, not 24");
}

TEST_CASE("a pair in the wrong order counts as written") {
  const std::string sheet = "rules: yams-down\nsheet: ones=1, twos=2, threes=3, fours=4, fives=5, sixes=6\n";
  const Json broken = reviewedText(sheet + "score plus 20\nscore minus 22\n12345 score 4k\n");
  const Json right = reviewedText(sheet + "score plus 20\nscore minus 0\n12345 score 4k\n");
  CHECK(broken["slips"].size() == 1);
  CHECK_NEAR(broken["players"][0]["expected"].get<double>(),
             right["players"][0]["expected"].get<double>() + 22, 0.001);
}

TEST_CASE("other rules that fit the whole record are named") {
  const std::string text = "sheet: " + kLateBoxes + ", yahtzee=0\n66666 score chance 30\n";
  const Json fits = reviewedText("rules: yahtzee\n" + text)["fits"];
  CHECK(std::count(fits.begin(), fits.end(), "yahtzee-free-joker") == 1);
  CHECK(std::count(fits.begin(), fits.end(), "yahtzee") == 0);
  CHECK(reviewedText("rules: yahtzee\n" + text, {"--rules", "yahtzee-free-joker"})["slips"].empty());
  CHECK_CONTAINS(yatz({"analyze", "-"}, {"rules: yahtzee\nscore rigole 0\n"}).err, "Try --rules yams");
  CHECK(yatz({"analyze", "-"}, {"Ana: chance 22\nBob: score ones 3"}).err.find("Try") == std::string::npos);
}

TEST_CASE("a gamble that raised the chance of winning is not scolded") {
  // Only five sixes in Chance would win, so Bob gives up a sure 28 and rolls his fives again.
  const std::string sheet = kLateBoxes + ", sixes=6, yahtzee=0\n";
  const std::string bob = "Bob: 55666 keep 666, 66666 score chance\n";
  const Json duel =
      reviewedText("sheet Ana: " + sheet + "sheet Bob: " + sheet + "Ana: score chance 29\n" + bob);
  const Json& gamble = duel["players"][1]["decisions"][0];
  CHECK(gamble["grade"] == "gamble");
  CHECK(gamble["loss"] > 1);
  CHECK(duel["winners"] == Json{"Bob"});
  REQUIRE(duel["winning"].size() == 3);
  CHECK(duel["winning"][1]["exact"] == true);
  CHECK(duel["winning"][1]["chances"][0] > 0.9);
  CHECK(duel["winning"][2]["chances"] == Json{0, 1});
  CHECK(reviewedText("sheet Bob: " + sheet + bob)["players"][0]["decisions"][0]["grade"] == "mistake");
}

TEST_CASE("the chance of winning counts an unfinished turn") {
  const std::string sheet = kLateBoxes + ", sixes=6, yahtzee=0\n";
  const Json duel =
      reviewedText("sheet Ana: " + sheet + "sheet Bob: " + sheet + "Ana: score chance 29\nBob: 66666\n");
  CHECK(duel["winning"].back()["chances"] == Json{0, 1});
}

TEST_CASE("sampled figures say so" * doctest::skip(kSanitized)) {
  CHECK(reviewedText("Box,Ana\nOnes,3", {"--rules", "yams"})["sampled_games"] > 0);
}

TEST_CASE("several games show who errs how") {
  const TempFolder folder;
  const std::string sheets = "sheet Ana: " + kLateBoxes + "\nsheet Bob: " + kLateBoxes + "\ndetail: rolls\n";
  const Json json =
      yatz({"analyze", "--json",
            folder.write("1.txt", sheets + "Ana: 11266 score sixes\nBob: 66666 score yahtzee"),
            folder.write("2.txt", "sheet: " + kLateBoxes + "\ndetail: rolls\nANA: 12346 score sixes")})
          .json();
  const Json& ana = json["players"][0];
  CHECK(json["players"].size() == 2);
  CHECK_NEAR(ana["error_per_game"].get<double>(),
             (ana["errors"][0].get<double>() + ana["errors"][1].get<double>()) / 2, 1e-5);
  CHECK(ana["habits"][0]["kind"] == "stopped-early");
  CHECK(ana["habits"][0]["count"] == 2);
}

TEST_CASE("a scorecard is compared with best play, box by box") {
  const Json card = reviewedText("rules: " + tinyGame("dry") + "\nBox,Ana\nOnes,3\nTotal,4\n");
  const TempFolder folder;
  const Json stats = yatz({"stats", "--json", "--rules", folder.write("tiny.json", tinyGame("dry"))}).json();
  CHECK(card["slips"][0]["line"] == 4);
  CHECK(card["players"][0]["boxes"]["ones"]["points"] == 3);
  CHECK_NEAR(card["players"][0]["boxes"]["ones"]["mean"].get<double>(),
             stats["boxes"]["ones"]["mean"].get<double>(), 1e-4);
}

TEST_CASE("names stay text on the terminal and in the page") {
  const TempFolder folder;
  std::string text;
  for (const std::string name : {"<script>alert(1)</script>", "=1+1", "\x1b[2J", "\" onload=\"x"})
    text += "sheet " + Json(name).dump() + ": " + kLateBoxes + '\n' + Json(name).dump() +
            ": 11266 keep 11, 11234 score sixes 6\n";
  const std::string file = folder.write("<b>.txt", text);
  for (const char* language : {"en", "fr"}) {
    const Result result = yatz({"analyze", file, file, "--lang", language, "--html", folder / "report.html"});
    const std::string page = contentsOf(folder / "report.html");
    CHECK_CONTAINS(result.out, "\\u001b[2J");
    CHECK(result.out.find('\x1b') == std::string::npos);
    CHECK_CONTAINS(page, "&lt;script&gt;alert(1)");
    CHECK_CONTAINS(page, "<style>" + contentsOf(sourceFile("web/styles/report.css")) + "</style>");
    for (const char* absent : {"<script", "<b>", "\x1b", "\" onload", "style=", "http", "src="})
      CHECK_MESSAGE(page.find(absent) == std::string::npos, absent);
  }
  CHECK(yatz({"analyze", file, "--html", file}).status == 2);
  CHECK(contentsOf(file) == text);
}

}  // namespace
}  // namespace yatz::test
