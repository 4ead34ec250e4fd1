// The short ways to ask at the terminal, and what the answers say that they assumed.
#include "solver/stats/statistics.hpp"
#include "tests/support/games.hpp"

namespace yatz::test {
namespace {

void checkRefused(const std::vector<std::string>& command, const std::vector<std::string>& parts,
                  const Launch& launch = {}) {
  const Result result = yatz(command, launch);
  CHECK(result.status == 2);
  for (const std::string& part : parts) CHECK_CONTAINS(result.err, part);
}

TEST_CASE("dice need no command, and flags have short forms") {
  CHECK(yatz({"11666", "--json"}).json() == yatz({"advise", "11666", "--json"}).json());
  const Json spelt = yatz({"advise", "23446", "--rules", "yacht", "--roll", "2", "--open",
                           "ones,twos,full-house", "--score", "90", "--json"})
                         .json();
  CHECK(yatz({"-r", "yacht", "-n2", "-o", "1 2 full house", "-S", "90", "-j", "23446"}).json() == spelt);
  CHECK_CONTAINS(yatz({"advise", "-h"}).out, "-o, --open");
  checkRefused({"11666", "-rules", "yams"}, {"`--rules`"});
}

TEST_CASE("a half of the sheet, and boxes with no points") {
  CHECK(yatz({"-o", "lower", "-j"}).json() == yatz({"-o", "3k 4k fh ss ls yahtzee chance", "-j"}).json());
  const Json vague = yatz({"11666", "-s", "ones=3,fh,ls", "-j"}).json();
  const Json full = yatz({"11666", "-s", "ones=3,fh=25,ls=40", "-j"}).json();
  CHECK(vague["to_come"] == true);
  CHECK_NEAR(vague["value"].get<double>() + 68, full["value"].get<double>(), 0.001);
  checkRefused({"11666", "-s", "ones,yahtzee", "-t", "250"}, {"`yahtzee` holds", "--upper", "--score"});
}

TEST_CASE("a family's game is set once, and yields to a flag or a file") {
  const TempFolder folder;
  fs::create_directory(folder / "yatz");
  folder.write("yatz/ours.json", editedRules("yacht", {{"name", "ours"}}).dump());
  folder.write("yatz/config", "# at home\nrules = ours.json\nlang = fr\n");
  Launch home{"", {"XDG_CONFIG_HOME=" + folder.path().string()}};
  CHECK_CONTAINS(yatz({"11666"}, home).out, "Jeu : ours.");
  CHECK_CONTAINS(yatz({"11666", "-r", "yahtzee", "-l", "en"}, home).out, "Game: Yahtzee.");
  CHECK_CONTAINS(yatz({"-s", folder.write("sheet", "rules: yatzy\nones=3")}, home).out, "Jeu : Yatzy.");
  home.environment.emplace_back("YATZ_RULES=yacht-dice");
  CHECK_CONTAINS(yatz({"11666"}, home).out, "Jeu : Yacht Dice.");
  checkRefused({"11666"}, {"YATZ_RULES", "`yams`"}, {"", {"YATZ_RULES=yamms"}});
  folder.write("yatz/config", "game: yams\n");
  checkRefused({"11666"}, {"config", "line 1"}, home);
}

TEST_CASE("advice says what it assumed, and whom it is against") {
  CHECK_CONTAINS(yatz({"11666"}).out, "Assumed: an empty sheet (--sheet), the first roll (--roll).");
  const std::vector<std::string> late{"11666", "-r", "yacht", "-o", "choice", "-S", "150", "-n", "1", "-a"};
  const auto against = [&](const std::string& other) {
    std::vector<std::string> command = late;
    command.push_back(other);
    return command;
  };
  CHECK_CONTAINS(yatz(against("165")).out, "Game: Yacht. Against a finished score of 165.");
  CHECK_CONTAINS(yatz(against(R"({"open": ["yacht"], "score": 160})")).out,
                 "Against 160 so far, with one box open.");
  checkRefused(against("+20"), {"looks like a lead"});
  checkRefused(against(""), {"--against"});
  const TempFolder folder;
  const std::string other = folder.write("other.txt", "rules: yacht-dice\nones=3");
  checkRefused(against(other), {"yacht-dice", "same rules"});
  CHECK_CONTAINS(yatz({"-o", "choice", "-S", "150", "-a", other}).out, "Game: Yacht Dice.");
}

TEST_CASE("messages use the reader's labels and language") {
  checkRefused({"-s", "4k=3", "-l", "fr"}, {"`Carré` ne peut pas"});
  checkRefused({"-r", "yams-4-columns", "-s", "down.twos=4", "-l", "fr"}, {"`Deux (Descendante)`"});
  checkRefused({"-r", "yams", "-s", "brelan=9"}, {"This game has no box `brelan`"});
  checkRefused({"analyze", "/no/such/file", "-l", "fr"}, {"n'existe pas"});
  checkRefused({"analyze", "-", "-l", "fr"}, {"à la ligne 2", "`\"turns\": [,`"}, {"{\n\"turns\": [,]}"});
  checkRefused({"analyze", "-"}, {"--rules \"house.json\""}, {"rules: house.json\nscore ones 1"});
}

TEST_CASE("an edited copy of a game does not pass for it") {
  const TempFolder folder;
  const std::string shown =
      yatz({"rules", folder.write("copy.json", editedRules("yahtzee", {{"rolls", 2}}).dump())}).out;
  CHECK_CONTAINS(shown, "Yahtzee (edited)\nA house rule, based on Yahtzee");
  CHECK_CONTAINS(yatz({"rules", folder.write("same.json", editedRules("yahtzee").dump())}).out,
                 "Official Yahtzee");
}

TEST_CASE("`why` explains the coach's remark, and a game can be joined late") {
  const std::string why = yatz({"play", "--real-dice", "--no-save"}, {"11666\nkeep 11\nwhy\n"}).out;
  CHECK_CONTAINS(why, "Your move, keep 1 1, gives up");
  const TempFolder folder;
  const std::string saved = folder / "late.txt";
  yatz({"play", "--real-dice", "-o", "sixes chance yahtzee", "-u", "45", "-S", "160", "--save", saved},
       {"66612\nsixes\n"});
  const Json review = yatz({"play", saved, "--json"}, {"chance 20\nyahtzee 0\n"}).json();
  const Json& player = review["players"][0];
  CHECK(player["score"] == 160 + 18 + 35 + 20);
  const Json again = Json::parse(yatz({"batch"}, {player["decisions"][0]["request"].dump()}).out);
  CHECK(again["moves"][0]["move"] == player["decisions"][0]["best"]);
  CHECK(again["score"] == 160);
}

TEST_CASE("a skip in a drill is no wrong answer") {
  const std::string said =
      yatz({"play", "--drill", sourceFile("data/games/jokers.txt")}, {"skip\nskip\n"}).out;
  CHECK_CONTAINS(said, "Skipped: 2.");
  CHECK(said.find("Right answers") == std::string::npos);
}

TEST_CASE("the shipped distributions are those that the solver counts" * doctest::skip(kSanitized)) {
  REQUIRE(shippedStatistics().size() == 5);
  for (const EmbeddedFile& file : shippedStatistics()) {
    const Sheet empty(Ruleset::builtIn(fs::path(file.path).stem().string()));
    const Statistics shipped = quickStatistics(advisor().store(), empty, {});
    const Statistics counted = statisticsFrom(advisor().store(), empty, {});
    REQUIRE(shipped.exact());
    for (int score = 0; score < 700; ++score)
      REQUIRE(std::abs(shipped.scores.percentile(score) - counted.scores.percentile(score)) < 1e-9);
    for (std::size_t i = 0; i < counted.boxes.size(); ++i)
      CHECK_NEAR(shipped.boxes[i].mean, counted.boxes[i].mean, 1e-9);
  }
}

TEST_CASE("a house rule's percentiles are a labelled sample, close to the count" *
          doctest::skip(kSanitized)) {
  const Sheet empty(Ruleset::parse(editedRules("yahtzee-plain", {{"upper_bonus", {{"points", 30}}}}).dump()));
  const Statistics quick = quickStatistics(advisor().store(), empty, {});
  const Distribution counted = statisticsFrom(advisor().store(), empty, {}).scores;
  CHECK(quick.sampledGames > 0);
  for (const int score : {180, 240, 300})
    CHECK_NEAR(quick.scores.percentile(score), counted.percentile(score), 0.02);
}

}  // namespace
}  // namespace yatz::test
