// Sheets too large to solve: endgames, estimates and training.
#include <csignal>
#include <thread>

#include "engine/notation/ruleset_json.hpp"
#include "solver/learn/weights.hpp"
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
  Json json = editedRules("yacht");
  for (const char* kind : {"down", "up", "free", "dry"})
    json["columns"].push_back({{"id", kind}, {"kind", kind}});
  const std::string rules = folder.write("house.json", json.dump());
  const Launch launch{"", {"YATZ_CACHE_DIR=" + folder / "cache"}};
  CHECK_CONTAINS(yatz({"advise", "11666", "--rules", rules}, launch).out, "--minutes 5");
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
  CHECK(shippedWeights().size() == 5);
  for (const EmbeddedFile& embedded : shippedWeights()) {
    INFO(std::string(embedded.path));
    const BlockFile file = BlockFile::fromBytes(std::string(embedded.bytes), "weights");
    const Advice advice = advisor().advise({Sheet(file.rules())});
    CHECK(file.size() < 1'000'000);
    CHECK(advice.basis == Basis::learned);
    Tally scores;
    simulate(advisor().store(), {Sheet(file.rules()), 200, 1}, {},
             [&](const PlayedGame& game) { scores.add(game.sheet.score()); });
    CHECK_NEAR(advice.value, scores.mean(), 4 * scores.standardError());
    CHECK_NEAR(advice.value, trainingNote(file).average, 0.005 * advice.value);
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

}  // namespace yatz::test
