// Sheets too large to solve: endgames, estimates and training.
#include <csignal>
#include <thread>

#include "engine/notation/ruleset_json.hpp"
#include "service/service.hpp"
#include "solver/learn/weights.hpp"
#include "solver/learn/weights_file.hpp"
#include "solver/play/simulation.hpp"
#include "tests/support/games.hpp"

namespace yatz::test {

TEST_CASE("six open boxes are always exact") {
  Random random(19);
  for (const char* name : {"yams-4-columns", "yams-5-columns", "triple-yahtzee"}) {
    for (int i = 0; i < (kSanitized ? 1 : 15); ++i)
      CHECK(advisor().advise({randomSheet(Ruleset::builtIn(name), 6, random)}).exact);
  }
  // Three ordered pairs make the most states.
  const std::string pairs = "free.plus,free.minus,dry.plus,dry.minus,announced.plus,announced.minus";
  if (!kSanitized)
    CHECK(yatz({"advise", "--rules", "yams-5-columns", "--open", pairs, "--json"}).json()["exact"] == true);
}

TEST_CASE("training improves on the columns' own values, and its seed decides it") {
  const TempFolder folder;
  const std::string rules = folder.write("toy.json", toyRules({"free", "down", "dry"}).dump());
  const auto train = [&](const char* threads) {
    return yatz({"solve", "--rules", rules, "--train", "--games", kSanitized ? "64" : "8000", "--threads",
                 threads, "--output", folder / threads, "--json"},
                {"", {"YATZ_CACHE_DIR=" + folder / "cache" + threads}})
        .json();
  };
  const Json trained = train("2");
  train("1");
  CHECK((contentsOf(folder / "1") == contentsOf(folder / "2")));
  if (kSanitized) return;
  const double optimum = yatz({"advise", "--rules", rules, "--json"}).json()["value"];
  const auto average = [&](const std::string& flag) {
    return yatz({"simulate", "--rules", rules, flag, "--games", "20000", "--seed", "9", "--endgame-states",
                 "0", "--json"})
        .json()["mean"]
        .get<double>();
  };
  CHECK(average("--table=" + folder / "2") > average("--untrained") + 1);
  CHECK_NEAR(trained["value"].get<double>(), optimum, 0.005 * optimum);
}

TEST_CASE("an untrained sheet gets moves, a fair estimate and a way to do better" *
          doctest::skip(kSanitized)) {
  const TempFolder folder;
  // No shipped sheet has four dice, so none lends its weights.
  Json json = editedRules("yacht", {{"dice", 4}});
  json["boxes"].erase(json["boxes"].begin() + 6, json["boxes"].end());
  for (const int alike : {2, 3, 4})
    json["boxes"].push_back(
        {{"id", "alike-" + std::to_string(alike)}, {"groups", {alike}}, {"points", 10 * alike}});
  for (const char* kind : {"down", "up", "free", "dry", "announced"})
    json["columns"].push_back({{"id", kind}, {"kind", kind}});
  const std::string rules = folder.write("house.json", json.dump());
  const Launch launch{"", {"YATZ_CACHE_DIR=" + folder / "cache"}};
  CHECK_CONTAINS(yatz({"advise", "1166", "--rules", rules}, launch).out, "--minutes 5");
  const Json plain = yatz({"advise", "--rules", rules, "--json"}, launch).json();
  const Json played =
      yatz({"simulate", "--rules", rules, "--games", "1000", "--seed", "1", "--json"}, launch).json();
  CHECK(plain["exact"] == false);
  CHECK(plain["basis"] == "columns");
  CHECK_NEAR(plain["value"].get<double>(), played["mean"].get<double>(), 0.02 * played["mean"].get<double>());

  // Training that is interrupted keeps what it has learned.
  Process training({"solve", "--rules", rules, "--games", "20000"}, launch);
  for (int tries = 0; tries < 6000 && training.err().find("average") == std::string::npos; ++tries)
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  training.signal(SIGINT);
  CHECK_CONTAINS(training.wait().out, "Stored");
  const Json learned = yatz({"advise", "--rules", rules, "--json"}, launch).json();
  CHECK(learned["basis"] == "learned");
  CHECK(learned["value"] > plain["value"]);
}

TEST_CASE("shipped weights are small, and estimate what their play reaches" * doctest::skip(kSanitized)) {
  CHECK(shippedWeights().size() == 12);
  for (const EmbeddedFile& embedded : shippedWeights()) {
    INFO(std::string(embedded.path));
    const BlockFile file = BlockFile::fromBytes(std::string(embedded.bytes), "weights");
    // As on a phone, so that a one-column game is not solved instead.
    Context small;
    small.wholeStates = 10'000'000;
    const Advice advice = advisor().advise({Sheet(file.rules())}, small);
    CHECK(file.size() < 1'000'000);
    CHECK(advice.basis == Basis::learned);
    Tally scores;
    simulate(advisor().store(), {Sheet(file.rules()), 100, 1}, small,
             [&](const PlayedGame& game) { scores.add(game.sheet.score()); });
    CHECK_NEAR(advice.value, scores.mean(), 4 * scores.standardError());
    CHECK_NEAR(advice.value, Sheet(file.rules()).score() + trainingNote(file).average, 0.005 * advice.value);
  }
}

TEST_CASE("weights of every released format still open") {
  const fs::path path = sourceFile("tests/data/formats/weights-1.yatz");
  const Rules rules = BlockFile::open(path).rules();
  Advisor fresh(AdvisorOptions{});
  fresh.useTable(rules, path);
  Context noEndgames;
  noEndgames.endgameStates = 0;
  const Advice advice = fresh.advise({Sheet(rules)}, noEndgames);
  CHECK(advice.basis == Basis::learned);
  CHECK_NEAR(advice.value, advisor().advise({Sheet(rules)}).value, 0.5);
}

TEST_CASE("every shipped sheet of several columns answers without a large solve" *
          doctest::skip(kSanitized)) {
  const TempFolder folder;
  const Advisor fresh({folder.path()});
  for (const char* name : {"yams-4-columns", "yams-5-columns", "triple-yahtzee", "yamb", "yamb-six-dice"})
    CHECK(fresh.advise({Sheet(Ruleset::builtIn(name))}).basis == Basis::learned);
  // Yam's own table is 4.8 MB.
  for (const auto& file : fs::directory_iterator(folder.path())) CHECK_LT(file.file_size(), 300'000);
}

TEST_CASE("a hurried question gets a labelled estimate, and a small machine keeps exact endgames") {
  const TempFolder folder;
  const Advisor fresh({folder.path()});
  const auto ask = [&](const std::string& request, const Context& context = {}) {
    return Json::parse(
        respond({fresh, Ruleset::builtIn("yahtzee"), Words(Language::english), context}, request).body);
  };
  const Json hurried = ask(R"({"dice": "11666", "quick": true})");
  CHECK(hurried["exact"] == false);
  CHECK(hurried["provisional"] == true);
  CHECK(hurried["moves"][0]["move"] == "keep 666");
  CHECK_NEAR(hurried["value"].get<double>(), 265.11, 10);
  CHECK(ask(R"({"sheet": {"yahtzee": 50, "extra-yahtzees": 1, "sixes": 30}, "dice": "55555", "quick": true})")
            ["moves"][0]["move"] == "score fives");

  Context small;
  small.wholeStates = 1000;
  small.endgameStates = 20'000;
  const Json early = ask(R"({"rules": "maxi-yatzy", "quick": true})", small);
  CHECK(early["basis"] == "columns");
  CHECK_FALSE(early.contains("provisional"));
  CHECK(ask(R"({"rules": "maxi-yatzy", "open": "chance,sixes,one-pair", "upper": 60})", small)["exact"] ==
        true);
  CHECK(ask(R"({"rules": "maxi-yatzy", "method": "describe"})", small)["solvable"] == false);
  CHECK(fs::is_empty(folder.path()));

  if (kSanitized) return;
  const Json patient = ask(R"({"dice": "11666"})");
  CHECK(patient["exact"] == true);
  CHECK(ask(R"({"dice": "11666", "quick": true})") == patient);
}

TEST_CASE("weights record the sections that they were trained on" * doctest::skip(kSanitized)) {
  const TempFolder folder;
  const Launch launch{"", {"YATZ_CACHE_DIR=" + folder / "cache"}};
  const Json trained = yatz({"solve", "--rules", "yams-4-columns", "--train", "--games", "32", "--output",
                             folder / "w", "--json"},
                            launch)
                           .json();
  const BlockFile file = BlockFile::open(folder / "w");
  CHECK(sectionsIn(file).size() == 2);
  CHECK_NEAR(yatz({"advise", "--rules", "yams-4-columns", "--table", folder / "w", "--json"}, launch)
                 .json()["value"]
                 .get<double>(),
             trained["value"].get<double>(), 100);
  const auto withNote = [&](const char* note) {
    return BlockFile(Content::weights, *file.rules(), note, {});
  };
  CHECK(sectionsIn(withNote("{}")).size() == 1);
  CHECK_CONTAINS(
      refusal([&] { sectionsIn(withNote(R"({"sections": [0, 0, 0, 0, 0, 0, 2, 2, 2, 2, 2, 2, 2, 2]})")); }),
      "damaged");
}

}  // namespace yatz::test
