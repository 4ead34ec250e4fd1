// Properties of the sweep and its tables, on seeded random games.
#include "engine/notation/ruleset_json.hpp"
#include "solver/table/table.hpp"
#include "solver/table/verify.hpp"
#include "solver/turn/turn_values.hpp"
#include "tests/support/games.hpp"

namespace yatz::test {
namespace {

SharedSpace spaceOf(const Rules& rules, const State& root = {}) {
  return std::make_shared<const StateSpace>(std::make_shared<const Game>(rules), root);
}

SharedTable tableOf(const Rules& rules) { return Table::solve(spaceOf(rules), *rules, {}); }

/// Right but for one state.
class Altered final : public ExactValues {
 public:
  Altered(const SharedSpace& space, Index wrong) : ExactValues(space), sweep_(space, {}), wrong_(wrong) {}
  float at(Index index) const override { return sweep_.at(index) + (index == wrong_ ? 0.01F : 0); }

 private:
  Sweep sweep_;
  Index wrong_;
};

}  // namespace

TEST_CASE("random rulesets solve, and pass the independent check") {
  for (int seed = 0; seed < (kSanitized ? 30 : 300); ++seed) {
    Random random(seed);
    const Rules rules = readRuleset(randomRuleset(random));
    INFO(rules->json());
    const Verdict verdict = verify(*tableOf(rules), kSanitized ? 30 : 300, {});
    CHECK(verdict.checked > 0);
    CHECK(verdict.failures == 0);
  }
}

TEST_CASE("the check finds one value that is a hundredth off") {
  const SharedSpace space = spaceOf(readRuleset(toyRules({"free"})));
  CHECK(verify(Altered(space, space->size() / 2), space->size(), {}).failures > 0);
}

TEST_CASE("a sweep from a late sheet equals the whole table") {
  Random random(7);
  for (int i = 0; i < (kSanitized ? 10 : 60); ++i) {
    const Rules rules =
        i == 0 && !kSanitized ? Ruleset::builtIn("yahtzee") : readRuleset(randomRuleset(random));
    INFO(rules->json());
    const SharedTable table = tableOf(rules);
    const Sweep late(
        spaceOf(rules, stateOf(randomSheet(rules, 1 + static_cast<int>(random.below(5)), random))), {});
    Index differing = 0;
    for (Index index = 0; index < late.space().size(); ++index) {
      if (late.at(index) != table->at(table->space().find(late.space().state(index)))) ++differing;
    }
    CHECK(differing == 0);
  }
}

TEST_CASE("one more roll a turn never lowers a game's value") {
  Random random(11);
  for (int i = 0; i < (kSanitized ? 3 : 25); ++i) {
    Json json = randomRuleset(random, false);
    double fewer = -1e9;
    for (int rolls = 1; rolls <= kMaxRolls; ++rolls) {
      json["rolls"] = rolls;
      const SharedTable table = tableOf(readRuleset(json));
      const double value = startingValue(table->space().game(), *table);
      CHECK_MESSAGE(value >= fewer - 0.002, json.dump());
      fewer = value;
    }
  }
}

TEST_CASE("a table reads back as written") {
  const TempFolder folder;
  Random random(13);
  for (int i = 0; i < (kSanitized ? 5 : 30); ++i) {
    const Rules rules =
        i == 0 && !kSanitized ? Ruleset::builtIn("yams-difference") : readRuleset(randomRuleset(random));
    writeFile(folder / "table", tableOf(rules)->file().inMemory());
    const SharedTable read = Table::open(BlockFile::open(folder / "table"));
    const Sweep sweep(spaceOf(rules), {});
    CHECK(read->file().rules()->json() == rules->json());
    Index differing = 0;
    for (Index index = 0; index < sweep.space().size(); ++index)
      differing += read->at(index) == sweep.at(index) ? 0 : 1;
    CHECK(differing == 0);
  }
}

TEST_CASE("a table's bytes are the same on any threads and instruction set") {
  const TempFolder folder;
  Json sixDice = toyRules({"free", "announced"});
  sixDice["dice"] = 6;
  const std::string small = folder.write("six.json", sixDice.dump());
  for (const std::vector<std::string>& game :
       {std::vector<std::string>{"--rules", kSanitized ? "yacht" : "yahtzee"},
        {"--rules", small},
        {"--rules", folder.write("toy.json", toyRules({"free"}).dump()), "--targets"}}) {
    std::string first;
    int run = 0;
    for (const Kernel& simd : availableKernels()) {
      std::vector<std::string> command{"solve",          "--json",    "--output",
                                       folder / "table", "--threads", ++run % 2 == 0 ? "2" : "1"};
      command.insert(command.end(), game.begin(), game.end());
      CHECK(yatz(command, {"", {"YATZ_SIMD=" + std::string(simd.name)}}).json()["simd"] == simd.name);
      if (first.empty()) first = contentsOf(folder / "table");
      CHECK((contentsOf(folder / "table") == first));
    }
  }
}

TEST_CASE("a game that won't fit is refused at once, with its size") {
  Context context;
  context.memoryBytes = 1'000'000;
  CHECK_CONTAINS(refusal([&] { Sweep(spaceOf(Ruleset::builtIn("maxi-yatzy")), context); }),
                 "32112640 states");
  const Result result = yatz({"solve", "--exact", "--rules", "yams-5-columns"});
  CHECK(result.status == 2);
  CHECK_CONTAINS(result.err, "of memory");
}

TEST_CASE("files of every released format still open") {
  const fs::path folder = sourceFile("tests/data/formats");
  const Rules rules = Ruleset::parse(contentsOf(folder / "ruleset-1.json"));
  const SharedTable table = Table::open(BlockFile::open(folder / "table-1.yatz"));
  CHECK(table->file().rules()->json() == rules->json());
  CHECK(verify(*table, kSanitized ? 200 : table->space().size(), {}).failures == 0);
}

}  // namespace yatz::test
