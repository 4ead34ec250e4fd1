#include "cli/play/typed.hpp"
#include "cli/terminal/grid.hpp"
#include "solver/advice/analysis.hpp"
#include "solver/play/simulation.hpp"
#include "solver/play/strength.hpp"
#include "tests/support/terminal.hpp"

namespace yatz::test {
namespace {

/// A folder to play in, so that what the program saves unasked lands there.
struct GamingTable {
  Result play(std::vector<std::string> arguments, const std::string& typed) const {
    arguments.insert(arguments.begin(), "play");
    return yatz(arguments, {typed, {}, "cd " + folder.path().string()});
  }
  std::string saved(const std::string& name = "yatz-game-1.txt") const { return contentsOf(folder / name); }

  TempFolder folder;
};

/// A finished game's review needs its statistics, which for Yahtzee take minutes under a sanitizer.
constexpr const char* kWholeGame = kSanitized ? "yacht" : "yahtzee";

std::string bestMoves(int count) { return repeated("best\n", count); }
bool mentions(const std::string& text, std::string_view part) { return text.find(part) != std::string::npos; }

TEST_CASE("moves are read as people type them") {
  const Sheet solo(Ruleset::builtIn("yahtzee"));
  const Sheet grid = Sheet::parse(Ruleset::builtIn("yams-5-columns"), "free.fours=8, dry.fours=4");
  const auto read = [](const Sheet& sheet, const char* line, int rollsLeft = 2) {
    return typedMove(sheet, {Dice::parse("12666"), rollsLeft}, line).name(*sheet.rules());
  };
  for (const char* line : {"66", "6 6", "keep 66", "k66", "Garde 6,6", "roll 126", "relance 1 2 6", "⚅⚅"})
    CHECK_EQ(read(solo, line), "keep 66");
  for (const char* line : {"none", "rien", "keep none", "roll all", "relance tout"})
    CHECK_EQ(read(solo, line), "keep none");
  for (const char* line : {"3k", "brelan", "score 3 of a kind", "Three of a kind"})
    CHECK_EQ(read(solo, line), "score three-of-a-kind");
  CHECK_EQ(read(solo, "cross out yahtzee"), "score yahtzee");
  for (const char* line : {"free sixes", "sixes free", "marque libre.six"})
    CHECK_EQ(read(grid, line), "score free.sixes");
  CHECK_EQ(read(grid, "sixes", 1), "score free.sixes");
  for (const char* line : {"annonce carré", "announced carre"})
    CHECK_EQ(read(grid, line), "announce announced.four-of-a-kind");

  CHECK_CONTAINS(refusal([&] { read(solo, "55"); }), "can't be kept");
  CHECK_CONTAINS(refusal([&] { read(solo, "67"); }), "faces from 1 to 6");
  CHECK_CONTAINS(refusal([&] { read(solo, "cross sixes"); }), "score 18");
  CHECK_CONTAINS(refusal([&] { read(solo, "explian"); }), "`explain`");
  CHECK_CONTAINS(refusal([&] { read(grid, "sixes"); }), "Sixes (Free), Sixes (Dry)");
  CHECK_CONTAINS(refusal([&] { read(grid, "fours", 1); }), "No column");
}

int gameAtStrength(const Rules& rules, const Strength& strength, Random random) {
  Sheet sheet(rules);
  while (sheet.turnsLeft() > 0) {
    const Analysis turn(advisor().store(), {sheet}, {});
    for (Roll roll{random.roll(rules->cup()), rules->rolls() - 1};; --roll.rollsLeft) {
      const Move move = chooseMove(turn, turn.advice(roll), roll, strength, random).move;
      if (move.kind == Move::Kind::score) {
        score(sheet, move.cell, roll);
        break;
      }
      roll.dice = random.roll(rules->cup(), move.kept);
    }
  }
  return sheet.score();
}

TEST_CASE("strengths average what the docs say") {
  const Rules rules = Ruleset::builtIn("yahtzee");
  const std::array documented{172, 212, 242, 255};
  for (std::size_t level = 0; level < documented.size(); ++level) {
    Tally scores;
    for (std::uint64_t game = 0; game < (kSanitized ? 50 : 3000); ++game)
      scores.add(gameAtStrength(
          rules, strengthFor(advisor().store(), rules, std::string(kStrengthNames[level]), "", {}),
          Random(1, game)));
    CHECK_NEAR(scores.mean(), documented[level], 4 * scores.standardError());
    MESSAGE(std::string(kStrengthNames[level]), " averages ", scores.mean());
  }
}

TEST_CASE_FIXTURE(GamingTable, "what play saves, analyze reads") {
  const Json played =
      play({"Ana", "--rules", kWholeGame, "--computer", "facile", "--seed", "1", "--json"}, bestMoves(39))
          .json();
  CHECK_EQ(played, yatz({"analyze", folder / "yatz-game-1.txt", "--json"}).json());
  const Json& players = played["players"];
  CHECK_EQ(players[0]["score"].get<double>(), players[0]["expected"].get<double>());
  CHECK_LT(players[0]["error"].get<double>(), kEquallyGood);
  CHECK_GT(players[1]["error"].get<double>(), 10);
}

TEST_CASE_FIXTURE(GamingTable, "a game goes the same way when it is left, resumed and undone") {
  const std::vector<std::string> seats{"Ana",  "Bob",    "--computer", "medium",  "--computer",
                                       "easy", "--seed", "5",          "--rules", kWholeGame};
  play(seats, bestMoves(78));
  CHECK_CONTAINS(play(seats, bestMoves(1)).out, "--resume yatz-game-2.txt");
  play({"--resume", "yatz-game-2.txt"}, bestMoves(20));
  play({"yatz-game-2.txt"}, repeated("undo\n", 9) + "chance\nundo\n" + bestMoves(78));
  CHECK_CONTAINS(saved(), "Robot 2:");
  CHECK_EQ(saved("yatz-game-2.txt"), saved());
}

TEST_CASE_FIXTURE(GamingTable,
                  "a game saved in format 1 resumes, with its computer player" * doctest::skip(kSanitized)) {
  const std::string old = contentsOf(sourceFile("tests/data/formats/saved-game-1.txt"));
  folder.write("old.txt", old);
  const Result result = play({"--resume", "old.txt"}, bestMoves(39));
  CHECK_CONTAINS(result.out, "Robot (medium) · Turn 13 of 13");
  CHECK_CONTAINS(saved("old.txt"), linesOf(old).back());
}

TEST_CASE_FIXTURE(GamingTable, "a mistyped file is no player, and a sheet may come from a pipe") {
  CHECK_CONTAINS(play({"game1.txt"}, "").err, "Can't read game1.txt");
  CHECK(play({"--sheet", "-", "--no-save", "--json"}, "ones=3\n").json()["players"][0]["score"] == 3);
}

TEST_CASE_FIXTURE(GamingTable, "undo takes back bonuses") {
  const std::string sheet = "fours=16, fives=20, yahtzee=50";
  const Result result =
      play({"--real-dice", "--sheet", sheet}, "66666\nsixes\nundo\nundo\nundo\n12346\nchance\n");
  CHECK_CONTAINS(result.out, "30 in Sixes. Bonus +35! Extra Yahtzee +100! Total: 251");
  CHECK_CONTAINS(result.err, "nothing to undo");
  CHECK_CONTAINS(result.out, "16 in Chance. Total: 102");
  CHECK_FALSE(mentions(saved(), "66666"));
}

TEST_CASE_FIXTURE(GamingTable, "real dice come at any level of detail, and a bad line loses nothing") {
  const Result result = play({"--real-dice"},
                             "1234\n25514\n55\n12\n12345\n146\nkeep 55\n45545\nfulll\n66\nfull\n"
                             "... 66465\n3k\ntwos 7\nfull 25\nchance 22\n12346\n12345\nls\n");
  CHECK_EQ(linesOf(result.err).size(), 7);
  CHECK_CONTAINS(
      saved(),
      "12455 keep 55, 14556 keep 55, 44555 score full-house 25\n"
      "... 45666 score three-of-a-kind 27\nscore chance 22\n12346, 12345 score large-straight 40\n");
}

TEST_CASE_FIXTURE(GamingTable, "the coach speaks only of costly moves") {
  const auto speaks = [&](std::vector<std::string> flags, const std::string& typed) {
    flags.insert(flags.end(), {"--real-dice", "--no-save"});
    return mentions(play(flags, typed).out, "Coach:");
  };
  CHECK_CONTAINS(play({"--real-dice"}, "11666\n11\n").out, "Coach: better to keep 6 6 6");
  CHECK_FALSE(speaks({}, "11666\n666\n"));
  CHECK_FALSE(speaks({"--coach", "50"}, "11666\n11\n"));
  CHECK_FALSE(speaks({"--coach", "off"}, "11666\n11\n"));

  // Ana needs the Yahtzee to win, and going for it costs points: only the opponent makes that right.
  const std::string filled =
      "ones=1, twos=2, threes=3, fours=4, fives=5, sixes=6, 3k=0, 4k=0, ss=0, full=0, ";
  const std::string ana = filled + "chance=5";
  const std::string bob = filled + "chance=14, ls=40, yahtzee=0";
  CHECK(speaks({"--sheet", ana}, "23455\n55\n"));
  CHECK_FALSE(speaks({"Ana", "Bob", "--sheet", ana, "--sheet", bob}, "23455\n55\n"));
}

TEST_CASE_FIXTURE(GamingTable, "several columns, with an announcement, in French") {
  const Result result =
      play({"--rules", "yams-5-columns", "--real-dice", "--lang", "fr", "--coach", "non"},
           "12355\nannonce full\nannule\nannonce carré\ngarde 55\n551\nlibre cinq\ncarré\n");
  CHECK_CONTAINS(result.out, "Descendante");
  CHECK_CONTAINS(result.err, "a été annoncée");
  CHECK_CONTAINS(saved(),
                 "12355 announce announced.four-of-a-kind keep 55, 15555 score announced.four-of-a-kind");
}

TEST_CASE_FIXTURE(GamingTable, "no other file is overwritten") {
  const std::string notes = "# Sunday\nAna: 12345 score ls\n";
  folder.write("yatz-game-1.txt", notes);
  CHECK_EQ(play({"--save", "yatz-game-1.txt"}, "best\n").status, 2);
  CHECK_EQ(play({"--save", "no/such/folder"}, "best\n").status, 2);
  play({}, "help\nquit\n");
  play({"--no-save"}, "best\n");
  CHECK_FALSE(fs::exists(folder / "yatz-game-2.txt"));
  play({"--resume", "yatz-game-1.txt"}, "best\n");
  CHECK_EQ(saved(), notes);
  CHECK_CONTAINS(saved("yatz-game-2.txt"), "12345 score large-straight");
}

TEST_CASE_FIXTURE(GamingTable, "a game that can't be saved goes on, and leaves no empty file") {
  // A device takes the output, since the limit on file sizes spares only those.
  const std::string command = "cd " + folder.path().string() +
                              "; ulimit -f 0; echo 12345 | LC_ALL=C " YATZ_PROGRAM
                              " play --real-dice >/dev/null 2>&1";
  CHECK_EQ(yatz({"--version"}, {"", {}, "(" + command + ") || exit 9"}).status, 0);
  CHECK(fs::is_empty(folder.path()));
}

TEST_CASE_FIXTURE(GamingTable, "names stay text") {
  const std::vector<std::string> names{"=1+1", "\x1b[2Jx", "rules: #1"};
  const Result result = play(names, bestMoves(9) + "sheet\n\x1b[2J\n");
  CHECK_CONTAINS(result.out, "=1+1");
  CHECK_FALSE(mentions(result.out + result.err + saved(), "\x1b"));
  const Json resumed = play({"--resume", "yatz-game-1.txt", "--json"}, "").json();
  for (std::size_t seat = 0; seat < names.size(); ++seat)
    CHECK_EQ(resumed["players"][seat]["name"], names[seat]);
  CHECK_EQ(play({"Ana", "ana"}, "").status, 2);
}

TEST_CASE_FIXTURE(GamingTable, "a drill asks again what was played wrong") {
  folder.write("game.txt",
               "detail: rolls\nAna: 66666 score ones\nBob: 12345 score chance\nAna: 23456 score ls\n");
  CHECK_EQ(play({"--drill", "game.txt", "--json"}, "what\nyahtzee\nfives\n").json(),
           Json({{"positions", 2}, {"asked", 2}, {"right", 1}, {"skipped", 0}}));
  const Result bob = play({"--drill", "game.txt", "bob"}, "hint\n");
  CHECK_CONTAINS(bob.out, "Score 40 in Large straight");
  CHECK_CONTAINS(bob.out, "Skipped: 1.");
}

TEST_CASE_FIXTURE(GamingTable, "a terminal has editing, history and completion") {
  Terminal terminal({"play", "--real-dice", "--save", folder / "game.txt"});
  const auto enter = [&](std::string_view prompt, std::string_view keys) {
    terminal.await(prompt);
    terminal.type(keys);
  };
  enter("roll 1> ",
        "2349\x7f"
        "5\x01"
        "1\r");  // Backspace, and Ctrl-A for the line's start
  enter("score> ", "f\t");
  terminal.await("Full house");
  enter("score> f", "\x15sc\tlar\t\r");  // Ctrl-U
  enter("roll 1> ", "\x1b[A\x1b[A\r");
  enter("score> ", "carré\r");
  enter("roll 1> ", "\x04");
  terminal.await("--resume");
  CHECK_EQ(terminal.wait(), 0);
  CHECK_CONTAINS(saved("game.txt"), "12345 score large-straight 40\n12345 score four-of-a-kind 0\n");
}

TEST_CASE_FIXTURE(GamingTable, "every move is saved at once, and Ctrl-C leaves the terminal as it was") {
  Terminal terminal({"play", "--save", folder / "game.txt"});
  terminal.await("score> ");
  CHECK_FALSE(terminal.isInLineMode());
  terminal.type("chance\r");
  terminal.await("Turn 2");
  terminal.await("score> ");
  CHECK_CONTAINS(saved("game.txt"), "score chance");
  terminal.type("six\x03");
  terminal.await("--resume");
  CHECK_EQ(terminal.wait(), 0);
  CHECK(terminal.isInLineMode());
}

}  // namespace
}  // namespace yatz::test
