// The one match, through the method that every client uses.
#include "service/methods/match.hpp"
#include "engine/import/import.hpp"
#include "engine/notation/ruleset_json.hpp"
#include "service/service.hpp"
#include "tests/support/games.hpp"

namespace yatz::test {
namespace {

/// Holds nothing but the last view, as a client does.
class MatchClient {
 public:
  explicit MatchClient(const std::string& start) : view(ask("match", Json::parse(start))) {
    REQUIRE_MESSAGE(view.contains("record"), view.dump());
  }

  static Json ask(std::string_view method, const Json& request) {
    return Json::parse(respond({advisor(), Ruleset::builtIn("yahtzee"), Words(Language::english), {}},
                               request.dump(), method)
                           .body);
  }
  /// The error's code, or nothing once the action is done.
  std::string attempt(const Json& action) {
    const Json next = ask("match", {{"record", view["record"]}, {"action", action}});
    if (next.contains("error")) return next["error"]["code"];
    view = next;
    return "";
  }
  std::string tries(const std::string& action) { return attempt(Json::parse(action)); }
  void does(const std::string& action) { REQUIRE_MESSAGE(tries(action).empty(), action); }
  void writes(const std::string& box, int points) {
    REQUIRE(attempt({{"do", "points"}, {"box", box}, {"points", points}}).empty());
  }
  Json coach() const { return ask("coach", {{"record", view["record"]}}); }
  Json sheet(int seat) const { return view["players"][seat]["sheet"]; }
  int seat() const { return view["turn"]["seat"]; }
  std::string record() const { return view["record"]; }

  Json view;
};

/// Any action, legal or not.
Json randomAction(const Json& view, const Ruleset& rules, Random& random) {
  const auto pick = [&](const Json& list) { return list[random.below(list.size())]; };
  const Cell cell = rules.cells()[random.below(rules.cells().size())];
  const Dice dice = random.roll(rules.cup());
  Json action{
      {"do", pick({"roll", "move", "move", "move", "final", "mend", "points", "amend", "amend", "clear"})}};
  if (action["do"] == "move" && (view["finished"] == true || view["turn"]["moves"].empty()))
    action["do"] = "roll";
  if (action["do"] == "move") action["move"] = pick(view["turn"]["moves"])["move"];
  if (action["do"] == "final" || action["do"] == "mend") action["dice"] = dice.text();
  if (action["do"] == "points" || action["do"] == "amend")
    action.update({{"box", rules.cellName(cell)}, {"points", rules.points(cell.box, dice)}});
  if (action["do"] == "amend" || action["do"] == "clear")
    action.update({{"box", rules.cellName(cell)}, {"seat", random.below(view["players"].size())}});
  return action;
}

}  // namespace

TEST_CASE("a turn is recorded as what it was: rolls, final dice or points") {
  MatchClient game(R"({"players": [""], "real_dice": true})");
  game.does(
      R"([{"do": "roll", "dice": "12666"}, {"do": "move", "move": "keep 666"}, {"do": "roll", "dice": "16664"}])");
  CHECK_EQ(game.tries(R"({"do": "mend", "dice": "11246"})"), "illegal-move");
  game.does(R"([{"do": "mend", "dice": "16665"}, {"do": "move", "move": "score sixes"}])");
  game.does(R"({"do": "final", "dice": "22333"})");
  CHECK(game.view["turn"]["final"] == true);
  CHECK(game.view["turn"]["request"]["rolls_left"] == 0);
  CHECK_EQ(game.tries(R"({"do": "move", "move": "keep 22"})"), "illegal-move");
  game.does(R"({"do": "move", "move": "score full-house"})");
  game.writes("yahtzee", 0);
  CHECK_CONTAINS(game.record(),
                 "12666 keep 666, 15666 score sixes 18\n... 22333 score full-house 25\nscore yahtzee 0\n");
  CHECK_EQ(game.tries(R"({"do": "points", "box": "twos", "points": 7})"), "impossible-points");
  CHECK_EQ(game.tries(R"({"do": "points", "box": "sixes", "points": 6})"), "box-filled");
}

TEST_CASE("final dice may go in a dry or an announced box, but are not advised there") {
  MatchClient game(
      R"({"rules": "yams-5-columns", "players": ["Ana"], "real_dice": true, "action": {"do": "final", "dice": "66666"}})");
  CHECK_CONTAINS(game.view["turn"]["moves"].dump(), "score dry.sixes");
  CHECK(game.view["turn"]["request"]["rolls_left"] == 0);
  game.does(R"({"do": "move", "move": "score announced.sixes"})");
  CHECK(game.sheet(0)["announced.sixes"] == 30);
  CHECK(game.coach()["mistake"] == false);
}

TEST_CASE("an earlier turn is amended or cleared, and later turns stand") {
  MatchClient game(
      R"({"players": ["Ana", "Bob", {"name": "Robot", "computer": "easy"}], "seed": 4, "real_dice": true})");
  for (const auto& [box, points] : {std::pair("ones", 3), std::pair("twos", 6)}) {
    game.writes(box, points);
    game.writes(box, points);
    while (game.seat() == 2) game.does(R"({"do": "computer"})");
  }
  const Json before = game.view;
  game.does(R"({"do": "amend", "seat": 0, "box": "ones", "points": 4})");
  game.does(R"({"do": "amend", "seat": 1, "box": "twos", "to": "threes"})");
  CHECK(game.sheet(0) == Json{{"ones", 4}, {"twos", 6}});
  CHECK(game.sheet(1) == Json{{"ones", 3}, {"threes", 6}});
  CHECK_EQ(game.tries(R"({"do": "amend", "seat": 0, "box": "ones", "to": "twos", "points": 2})"),
           "box-filled");

  // Bob makes up for his first turn, and then it is Ana's turn as before.
  game.does(R"({"do": "clear", "seat": 1, "box": "ones"})");
  CHECK(game.seat() == 1);
  game.writes("chance", 20);
  CHECK(game.seat() == 0);
  CHECK(game.view["players"][1]["name"] == "Bob");
  CHECK(game.sheet(2) == before["players"][2]["sheet"]);

  for (int i = 0; i < 4; ++i) game.does(R"({"do": "undo"})");
  CHECK(game.view["players"] == before["players"]);
  for (int i = 0; i < 4; ++i) game.does(R"({"do": "redo"})");
  CHECK(game.sheet(1) == Json{{"threes", 6}, {"chance", 20}});
  CHECK_EQ(game.tries(R"({"do": "redo"})"), "nothing-to-undo");
}

TEST_CASE("an amended first Yahtzee takes its extras with it, and a first sheet can be amended too") {
  MatchClient game(R"({"players": [{"name": "Ana", "sheet": {"ones": 3}}], "real_dice": true})");
  for (const std::string box : {"yahtzee", "sixes"})
    game.does(R"([{"do": "final", "dice": "66666"}, {"do": "move", "move": ")" + box + "\"}]");
  CHECK(game.view["players"][0]["score"] == 183);
  game.does(
      R"([{"do": "amend", "seat": 0, "box": "yahtzee", "points": 0}, {"do": "amend", "seat": 0, "box": "ones", "points": 2}])");
  CHECK(game.view["players"][0]["score"] == 32);
}

TEST_CASE("an extra Yahtzee given as points follows its turn, and goes with the first Yahtzee") {
  MatchClient game(R"({"players": ["Ana"]})");
  game.writes("yahtzee", 50);
  game.does(
      R"([{"do": "points", "box": "sixes", "points": 30, "extra": true}, {"do": "amend", "seat": 0, "box": "sixes", "to": "chance"}])");
  CHECK(game.view["players"][0]["score"] == 180);
  const Json extras = game.view["players"][0]["extras"];
  CHECK((extras["chance"] == true && extras["sixes"] == false && !extras.contains("yahtzee")));
  CHECK(game.view["turns_played"] == 2);
  game.does(R"({"do": "amend", "seat": 0, "box": "chance", "extra": false})");
  CHECK(game.view["players"][0]["score"] == 80);
  game.does(R"([{"do": "undo"}, {"do": "clear", "seat": 0, "box": "yahtzee"}])");
  CHECK(game.view["players"][0]["score"] == 30);
}

TEST_CASE("a view counts turns and not the stock, and says what the last turn earned") {
  MatchClient game(R"({"players": ["Ana"], "rules": "yatzy-saved-rolls"})");
  game.does(R"({"do": "points", "box": "sixes", "points": 30, "spare": 2})");
  CHECK(game.view["turns_played"] == 1);
  CHECK(game.view["players"][0]["most_spare"] == 2);
  for (const auto& [box, points, bonus] : {std::tuple("fives", 25, 0), {"fours", 8, 50}, {"ones", 1, 0}}) {
    game.writes(box, points);
    CHECK(game.view["last"]["bonus"] == bonus);
  }
}

TEST_CASE("a move is worded only for a screen") {
  Json request{{"dice", "11666"}, {"open", {"yahtzee"}}, {"top", 1}};
  CHECK_FALSE(MatchClient::ask("advise", request)["moves"][0].contains("phrase"));
  request.update({{"labels", true}, {"lang", "fr"}});
  const Json best = MatchClient::ask("advise", request)["moves"][0];
  CHECK(best["phrase"] == "garder 6 6 6");
  CHECK(best["instruction"] == "Gardez 6 6 6 et relancez deux dés.");
  CHECK(best["as_good"] == true);
}

TEST_CASE("a turn moves to a box that its column has reached only since") {
  MatchClient game(R"({"rules": "yams-4-columns", "players": ["Ana"]})");
  game.writes("free.twos", 4);
  game.writes("down.ones", 2);
  game.does(R"({"do": "amend", "seat": 0, "box": "free.twos", "to": "down.twos"})");
  CHECK(game.sheet(0) == Json{{"down.ones", 2}, {"down.twos", 4}});
  CHECK_EQ(game.tries(R"({"do": "clear", "seat": 0, "box": "down.ones"})"), "bad-sheet");
}

TEST_CASE("a first roll may turn out to be final dice, and typed dice can be taken back") {
  MatchClient game(R"({"players": ["Ana"]})");
  game.does(R"([{"do": "roll", "dice": "11666"}, {"do": "final", "dice": "11666"}])");
  CHECK(game.view["turn"]["final"] == true);
  game.does(R"([{"do": "undo"}, {"do": "undo"}])");
  CHECK(game.view["turn"]["dice"].is_null());
}

TEST_CASE("what a person changes in the text is never undone or overruled by the history") {
  MatchClient game(R"({"players": ["Ana", "Bob"]})");
  game.writes("ones", 2);
  game.does(R"({"do": "amend", "seat": 0, "box": "ones", "points": 4})");
  const std::string text = game.record();
  game.view["record"] = text + "Bob: score chance 15\n";
  game.does(R"({"do": "undo"})");
  CHECK(game.seat() == 1);
  CHECK(game.sheet(0) == Json{{"ones", 4}});
  game.view["record"] = std::string(text).replace(text.find("ones 4"), 6, "fours 12");
  game.does(R"({"do": "undo"})");
  CHECK(game.sheet(0).empty());
  game.view["record"] = text.substr(0, text.size() - 9);
  CHECK_EQ(game.tries("[]"), "bad-json");
}

TEST_CASE("every action can be undone and redone, through the record's text alone") {
  Random random(11);
  int done = 0;
  for (int round = 0; round < (kSanitized ? 3 : 16); ++round) {
    const Json json = randomRuleset(random);
    const Rules rules = readRuleset(json);
    MatchClient game(
        Json{{"rules", json}, {"players", {"Ana", "\"B#b: x"}}, {"seed", round}, {"real_dice", true}}.dump());
    for (int step = 0; step < 40; ++step) {
      const Json before = game.view;
      const Json action = randomAction(game.view, *rules, random);
      INFO(before["record"].get<std::string>(), action.dump());
      if (!game.attempt(action).empty() || game.view == before) continue;
      ++done;
      const Json after = game.view;
      CHECK(MatchClient::ask("match", {{"record", after["record"]}}) == after);
      game.does(R"({"do": "undo"})");
      CHECK(game.view["players"] == before["players"]);
      CHECK(game.view["turn"] == before["turn"]);
      game.does(R"({"do": "redo"})");
      CHECK(game.view == after);
    }
  }
  CHECK(done > (kSanitized ? 20 : 200));
}

TEST_CASE("undo never rolls new dice, and a computer's turn goes with the move before it") {
  MatchClient game(
      R"({"players": ["Ana", {"name": "Robot", "computer": "medium"}], "rules": "yacht", "seed": 9})");
  const auto playRound = [&] {
    game.does(R"({"do": "move", "move": "score choice"})");
    while (game.seat() == 1) game.does(R"({"do": "computer"})");
    return game.record();
  };
  CHECK_EQ(game.tries(R"({"do": "computer"})"), "invalid-input");
  game.does(R"({"do": "roll"})");
  CHECK(game.view["can_undo"] == false);
  const std::string played = playRound();
  game.does(R"({"do": "undo"})");
  CHECK(game.sheet(1).empty());
  CHECK_EQ(playRound(), played);
}

TEST_CASE("a match of either format opens whole, with its undo history") {
  const std::string current = contentsOf(sourceFile("tests/data/formats/match-2.txt"));
  for (const char* file : {"match-1.txt", "match-2.txt"}) {
    const std::string text = contentsOf(sourceFile("tests/data/formats") / file);
    const SavedMatch saved = parseRecord(text, {Ruleset::builtIn("yacht")});
    CHECK_EQ(writeRecord(saved.record, saved.margin), current);
    MatchClient game(Json{{"record", text}}.dump());
    CHECK(game.seat() == 2);
    for (const auto& [action, points] : {std::pair{"redo", 3}, {"undo", 4}, {"undo", 2}}) {
      game.does(Json{{"do", action}}.dump());
      CHECK(game.sheet(1) == Json{{"ones", points}});
    }
  }
}

TEST_CASE("notes and titles in a record stay where they were") {
  const std::string text =
      "Family night\n# Ana deals\nAna: score ones 3 # at last\n# tea\nBob: score twos "
      "4\n";
  const SavedMatch saved = openRecord(text, {{Ruleset::builtIn("yahtzee")}});
  const Match match = Match(saved.record, saved.margin).after(action::WritePoints{{0, 2}, 9});
  CHECK_CONTAINS(match.text(),
                 "# Family night\n# Ana deals\nAna: score ones 3 # at last\n# tea\nBob: score twos 4\nAna: "
                 "score threes 9\n");
  CHECK_CONTAINS(match.after(action::Clear{0, {0, 0}}).text(), "# at last\n# tea\nBob: score twos 4\nAna");
}

TEST_CASE("the coach calls a mistake what the review does") {
  MatchClient game(R"({"players": ["Ana"], "real_dice": true})");
  CHECK(game.coach() == Json{{"mistake", false}});
  game.does(
      R"([{"do": "roll", "dice": "11666"}, {"do": "move", "move": "keep 11"}, {"do": "roll", "dice": "11234"}])");
  const Json remark = game.coach();
  const Json judged = MatchClient::ask("analyze", {{"record", game.record()}})["players"][0]["decisions"][0];
  CHECK(remark["mistake"] == true);
  CHECK(remark["best"]["move"] == judged["best"]);
  CHECK_NEAR(remark["played"]["loss"].get<double>(), judged["loss"].get<double>(), 1e-5);
  game.does(R"({"do": "move", "move": "best"})");
  CHECK(game.coach()["mistake"] == false);
}

}  // namespace yatz::test
