// The teaching commands, as people use them.
#include <set>

#include "engine/text/text.hpp"
#include "service/words/review_words.hpp"
#include "tests/support/support.hpp"

namespace yatz::test {
namespace {

Json served(const Json& request) { return yatz({"batch"}, {request.dump() + '\n'}).json(); }

/// Four turns. It solves at once, and Chance is easily spent too early.
constexpr const char* kShortGame =
    R"({"name": "short", "boxes": [{"id": "sixes", "face": 6}, {"id": "fives", "face": 5}, )"
    R"({"id": "large-straight", "run": 5, "points": 40}, {"id": "chance", "add": "all"}]})";

std::string savedShortGame(const std::string& headers, int turns = 4) {
  constexpr std::array kTurns{"66612 score chance", "55512 keep 555, 55513 keep 555, 55523 score fives",
                              "66123 keep 66, 66124 keep 66, 66125 score sixes",
                              "12346 keep 1234, 12344 keep 1234, 12341 score large-straight"};
  std::string text = std::string("format: 1\nrules: ") + kShortGame + "\ndetail: rolls\n" + headers;
  for (int turn = 0; turn < turns; ++turn) text += std::string("Ana: ") + kTurns.at(turn) + '\n';
  return text;
}

}  // namespace

TEST_CASE("odds are the published chances, with no joker") {
  for (const auto& [box, chance] : std::vector<std::pair<std::string, double>>{{"yahtzee", 0.046029},
                                                                               {"large-straight", 0.261095},
                                                                               {"small-straight", 0.615442},
                                                                               {"full-house", 0.362883},
                                                                               {"four-of-a-kind", 0.290794}})
    CHECK_NEAR(yatz({"odds", box, "--json"}).json()["probability"].get<double>(), chance, 1e-6);
  const Json open =
      yatz({"odds", "large", "straight", "2", "3", "4", "5", "5", "--roll", "2", "--json"}).json();
  CHECK_NEAR(open["probability"].get<double>(), 1.0 / 3, 1e-6);
  CHECK(open["moves"][0]["move"] == "keep 2345");
  CHECK(served({{"method", "odds"}, {"box", "grande suite"}, {"dice", "23455"}, {"roll", 2}}) == open);
  CHECK(yatz({"odds", "sixes", "66123", "--roll", "3", "--at-least", "18", "--json"}).json()["probability"] ==
        0);
  CHECK_CONTAINS(yatz({"odds", "full", "2233"}).err, "has 4 dice");
}

TEST_CASE("stats take a strategy, a score to reach and a CSV file") {
  const TempFolder folder;
  const std::string rules = folder.write("short.json", kShortGame);
  const Json stats = yatz({"stats", "-r", rules, "--strategy", "easy", "--at-least", "70", "--csv",
                           folder / "s.csv", "--json"})
                         .json();
  double tail = 0;
  for (const Json& score : stats["distribution"]) tail += score[0] >= 70 ? score[1].get<double>() : 0;
  CHECK_NEAR(stats["at_least"]["70"].get<double>(), tail, 1e-5);
  CHECK(linesOf(contentsOf(folder / "s.csv")).size() == stats["distribution"].size() + 1);
  double lost = 0;
  for (const Json& loss : stats["losses"]) lost += loss["loss"].get<double>();
  CHECK(lost > 1);
  CHECK_NEAR(lost, stats["optimum"].get<double>() - stats["mean"].get<double>(), 1e-5);
  CHECK(stats["tails"]["dropped"] < 1e-9);

  // With only Chance left, the chance of an extra Yahtzee is near that of five alike.
  const Json extras =
      yatz({"stats", "--open", "chance", "--sheet", "yahtzee=50", "--json"}).json()["extra_yahtzees"];
  CHECK_NEAR(extras["chance"].get<double>(), extras["mean"].get<double>(), 1e-12);
  CHECK((extras["chance"] > 0.03 && extras["chance"] < 0.046029));
}

TEST_CASE("a card is written, printed, played and refused when it is damaged") {
  const TempFolder folder;
  const std::string rules = folder.write("short.json", kShortGame);
  const Json guide = yatz({"guide", rules, "--max-rules", "3", "--output", folder / "card", "--html",
                           folder / "c.html", "--json"})
                         .json();
  CHECK(yatz({"guide", rules, "--max-rules", "3", "--json"}).json() == guide);
  CHECK_CONTAINS(contentsOf(folder / "c.html"), guide["rules"][0]["text"].get<std::string>());
  CHECK_NEAR(yatz({"stats", "--strategy", folder / "card", "--json"}).json()["mean"].get<double>(),
             guide["mean"].get<double>(), 1e-3);
  CHECK_CONTAINS(yatz({"stats", "--strategy", folder / "card", "-r", "yacht"}).err, "`ones` is missing");
  CHECK_CONTAINS(yatz({"stats", "--strategy", rules}).err, "not a strategy card");
  CHECK_CONTAINS(yatz({"stats", "--strategy", "meduim"}).err, "`medium`");
  CHECK(
      yatz({"simulate", "--strategy", sourceFile("tests/data/formats/card-1.json"), "--games", "9", "--json"})
          .json()["games"] == 9);

  const Json pars = yatz({"guide", "yams-down-up", "--json"}).json();
  CHECK(pars["exact"] == false);
  CHECK(pars["par"].size() == 28);
  CHECK(pars["sacrifice"][0]["cost"] <= pars["sacrifice"][1]["cost"]);
}

TEST_CASE("a program plays the same games as best play, if it asks for best play") {
  const TempFolder folder;
  const std::vector<std::string> games{
      "simulate", "-r", folder.write("short.json", kShortGame), "--games", "20", "--seed", "3", "--json"};
  const auto playedBy = [&](const std::string& bot) {
    std::vector<std::string> arguments = games;
    arguments.insert(arguments.end(), {"--bot", bot});
    return yatz(arguments);
  };
  CHECK(playedBy(YATZ_PROGRAM " batch").json()["mean"] == yatz(games).json()["mean"]);
  CHECK_CONTAINS(playedBy("true").err, "ended");
  const Result illegal = playedBy(R"(while read -r line; do echo '{"move": "score chance"}'; done)");
  CHECK(illegal.status == 2);
  CHECK_CONTAINS(illegal.err, "already filled");
  CHECK_CONTAINS(illegal.err, "score chance");
}

TEST_CASE("compare says what differs, and each changed decision is one") {
  const Json result = yatz({"compare", "yacht", "--set", "large-straight.points=60", "--json"}).json();
  CHECK_NEAR(result["values"][0].get<double>(),
             yatz({"advise", "-r", "yacht", "--json"}).json()["value"].get<double>(), 1e-5);
  CHECK(result["values"][1] > result["values"][0]);
  REQUIRE(result["differences"].size() == 1);
  CHECK(result["differences"][0]["what"] == "Large straight");
  const Json& change = result["changed"].at(0);
  CHECK(change["moves"][0] != change["moves"][1]);
  for (const int side : {0, 1})
    CHECK(served(change["requests"][side])["moves"][0]["move"] == change["moves"][side]);
  const Json same = yatz({"compare", "yacht", "yacht", "--json"}).json();
  CHECK((same["differences"].empty() && same["changed"].empty()));
  CHECK(yatz({"compare", "yacht", "crag", "--json"}).json()["changed"].empty());
}

TEST_CASE("an example of a changed decision gives the points on which the bonuses depend") {
  const Sheet sheet = Sheet::parse(Ruleset::builtIn("yahtzee"), "sixes=18, yahtzee=50");
  const Words words(Language::english);
  const Roll roll{Dice::parse("11666"), 2};
  CHECK(positionText(words, sheet, roll) ==
        "roll 1; filled: Sixes, Yahtzee; upper total 18/63; 50 in Yahtzee");
  CHECK(positionText(words, Sheet(sheet.rules()), roll) == "roll 1; an empty sheet");
}

TEST_CASE("the quiz asks fresh positions whose natural move is wrong, and brings back what was missed") {
  std::string requests;
  for (int seed = 0; seed < 24; ++seed)
    requests += Json{{"method", "quiz"},
                     {"rules", "yacht"},
                     {"seed", seed},
                     {"weak", seed < 12 ? Json::object() : Json{{"spends-early:choice", 5}}}}
                    .dump() +
                '\n';
  std::set<std::string> positions;
  std::array<int, 2> wanted{};
  for (const std::string& line : linesOf(yatz({"batch"}, {requests}).out)) {
    const Json puzzle = Json::parse(line);
    wanted.at(positions.size() / 12) += puzzle["kind"] == "spends-early:choice" ? 1 : 0;
    positions.insert(puzzle["request"].dump());
    Json answer = puzzle["request"];
    answer["move"] = puzzle["natural"]["move"];
    const Json marked = served({{"method", "quiz"}, {"answer", answer}, {"kind", puzzle["kind"]}});
    CHECK(marked["played"]["loss"] >= 1);
    CHECK(marked["weak"].contains(puzzle["kind"]));
  }
  CHECK(positions.size() == 24);
  CHECK(wanted[1] >= wanted[0] + 4);

  const TempFolder folder;
  const Result own = yatz(
      {"quiz", folder.write("game.txt", savedShortGame("")), "--seed", "1", "--questions", "2", "--json"},
      {"skip\nchance\n"});
  CHECK(own.json() == Json{{"positions", 2}, {"asked", 2}, {"right", 0}, {"skipped", 1}});
  CHECK_CONTAINS(own.err, "from one of your games");
  CHECK_CONTAINS(own.err, "You stop for Chance");
}

TEST_CASE("the quiz takes one person's mistakes, in its own game") {
  const std::string solo = sourceFile("data/games/solo.txt").string();
  const std::string pair = sourceFile("data/games/two-players.txt").string();
  CHECK_CONTAINS(yatz({"quiz", pair}).err, "Say whose mistakes to practise: Ana, Bob");
  CHECK_CONTAINS(yatz({"quiz", pair, "--player", "bob"}, {"quit\n"}).out, "mistakes from your games");
  CHECK_CONTAINS(yatz({"quiz", "crag", solo}, {"quit\n"}).out, "One game seems to follow other rules");
  CHECK_CONTAINS(yatz({"analyze", pair, "--summary"}).out, "(once)");
}

TEST_CASE("progress keeps fragments, helped moves and other rulesets apart, and follows the dates") {
  const TempFolder folder;
  const std::vector<std::string> files{
      folder.write("late", savedShortGame("# date: 2026-03-01\n")),
      folder.write("early", savedShortGame("# date: 2026-01-01\n")),
      folder.write("helped", savedShortGame("# date: 2026-02-01\n# helped Ana: 1.1 2\n")),
      folder.write("fragment", savedShortGame("# date: 2026-04-01\n", 1)),
      folder.write("other", "rules: crag\ndetail: rolls\nAna: 123 score ones\n")};
  std::vector<std::string> arguments{"analyze", "--summary"};
  arguments.insert(arguments.end(), files.begin(), files.end());
  CHECK_CONTAINS(yatz(arguments).out, "4 moves made with advice are left out");
  arguments.emplace_back("--json");
  const Json players = yatz(arguments).json()["players"];
  REQUIRE(players.size() == 2);
  const Json& ana = players[0];
  const Json alone = yatz({"analyze", files[0], "--json"}).json();
  CHECK(alone["date"] == "2026-03-01");
  CHECK_NEAR(ana["error_per_game"].get<double>(), alone["players"][0]["error"].get<double>(), 1e-5);
  CHECK_NEAR(ana["error_per_decision"].get<double>(),
             (2 * ana["errors"][0].get<double>() + ana["errors"][2].get<double>()) / 26, 1e-5);
  CHECK(ana["games"][0]["game"] == 1);
  CHECK(ana["games"][1]["helped"] == 4);
  CHECK(ana["patterns"][0]["kind"] == "stops-early:chance");
  CHECK(ana["patterns"][0]["count"] == 3);
  CHECK(ana["patterns"][0]["example"]["request"]["dice"] == "12666");

  arguments = {"analyze"};
  arguments.insert(arguments.end(), 300, files[0]);
  CHECK(linesOf(yatz(arguments).out).size() < 40);
}

TEST_CASE("a saved game has its date, and marks the moves made with help even across an undo") {
  const TempFolder folder;
  yatz({"play", "-r", folder.write("short.json", kShortGame), "--real-dice", "--coach", "0.5", "--save",
        folder / "game"},
       {"66612\nhint\n666\n13\n666\n12\nsixes\n55512\nchance\nundo\n555\nquit\n"});
  const std::string saved = contentsOf(folder / "game");
  CHECK_CONTAINS(saved, "\ndate: 20");
  CHECK_CONTAINS(saved, "\nhelped: 1.1 2.1\n");
  CHECK(served({{"method", "match"}, {"record", saved}})["record"] == saved);
  CHECK(
      yatz({"analyze", folder.write("twice", saved + saved), "--json"}).json()["games"][1].contains("date"));
  const Json decisions = yatz({"analyze", folder / "game", "--json"}).json()["players"][0]["decisions"];
  CHECK((decisions[0].contains("helped") && !decisions[1].contains("helped")));
  CHECK(served({{"method", "match"}, {"players", {"Ana"}}, {"date", "2026-02-30"}})["error"]["field"] ==
        "date");
}

TEST_CASE("a blank scoresheet has every box, as text") {
  const std::string page = yatz({"rules", "yamb", "--html", "--set", "yamb.label=<script>"}).out;
  CHECK_CONTAINS(page, "&lt;script&gt;");
  CHECK(page.find("<script") == std::string::npos);
  CHECK_CONTAINS(page, "(Max − Min) × Ones");
  CHECK_CONTAINS(page, ">Announced<");
}

}  // namespace yatz::test
