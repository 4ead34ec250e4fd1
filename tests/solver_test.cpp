// Properties of the sweep and its tables, on seeded random games.
#include <zstd.h>

#include "engine/notation/ruleset_json.hpp"
#include "solver/table/residuals.hpp"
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
  std::size_t bytes() const override { return 0; }
  float at(Index index) const override { return sweep_.at(index) + (index == wrong_ ? 0.01F : 0); }

 private:
  Sweep sweep_;
  Index wrong_;
};

/// What a solve must write. For expected scores, that is the table of format 1, revision 1.
struct Pin {
  /// A hash of the numbers in the blocks, once they are decompressed.
  std::uint64_t numbers;
  /// As `table info` shows it. It covers the compressed bytes, which another zstd may choose differently.
  std::uint64_t signature;
};
constexpr unsigned kPinnedZstd = 10504;
constexpr Pin kYachtPin{0x9547ea4023770012, 0x57ca0f66e36ee56b};
constexpr Pin kYahtzeePin{0xb7dde212e9fc88d5, 0x97bf7740419305fb};

void checkPin(const BlockFile& file, Pin pin) {
  std::uint64_t hash = 0;
  for (std::size_t block = 0; block < file.blocks(); ++block) {
    const auto numbers = unpackResiduals(file.block(block), 1 << 24).value_or(std::vector<std::int32_t>());
    for (const std::int32_t number : numbers)
      hash = (hash ^ static_cast<std::uint32_t>(number)) * 0x100000001b3;
  }
  CHECK(hash == pin.numbers);
  if (ZSTD_versionNumber() == kPinnedZstd) CHECK(file.signature() == pin.signature);
}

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

TEST_CASE("the check finds a table from a kernel that forgets a reroll") {
  Json json = toyRules({"free"});
  const Rules rules = readRuleset(json);
  json["rolls"] = rules->rolls() - 1;
  const SharedTable solved = tableOf(readRuleset(json));
  std::vector<std::string> blocks;
  for (std::size_t block = 0; block < solved->file().blocks(); ++block)
    blocks.push_back(solved->file().block(block));
  const Table wrong(spaceOf(rules), BlockFile(Content::values, *rules, "{}", blocks));
  const Verdict verdict = verify(wrong, wrong.space().size(), {});
  CHECK(verdict.failures == verdict.checked - 1);  // all but the full sheet
}

TEST_CASE("the check gives the same verdict where no kernel can run") {
  const TempFolder folder;
  const Json toy = toyRules({"free", "announced"});
  const std::string rules = folder.write("toy.json", toy.dump());
  const std::string table = folder.write("table", tableOf(readRuleset(toy))->file().inMemory());
  const Launch noKernel{"", {"YATZ_SIMD=none"}};
  CHECK_CONTAINS(yatz({"advise", "--rules", rules, "--table", table}, noKernel).err, "YATZ_SIMD");
  const std::vector<std::string> command{"table", "verify", table, "--json"};
  const Json verdict = yatz(command, noKernel).json();
  CHECK(verdict["ok"] == true);
  CHECK(verdict == yatz(command).json());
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

TEST_CASE("the tables of the quick games are those of format 1, revision 1") {
  for (const auto& [name, pin] : std::vector<std::pair<std::string, Pin>>{
           {"yacht", kYachtPin},
           {"yacht-dice", {0xa04225f3f249e912, 0xc83f95a60ad127fd}},
           {"yahtzee", kYahtzeePin},
           {"yahtzee-free-joker", {0xa010339e7c520d80, 0x4df3719fbb8042f5}},
           {"yahtzee-plain", {0x84e130ad616d9c00, 0x06b516c96228de48}},
           {"yatzy", {0x91a3c85b8bd4c605, 0x4c4641ab96ce870c}},
           {"yams-simple", {0x3e316368af9f695b, 0x287b8373a662ab78}},
           {"yams-down", {0x00a40d9249d7d0c7, 0xea9d5000792de3b6}},
           {"yams-up", {0x45ec01179108dddc, 0xddd04a54da1b2266}},
           {"yams-down-up", {0x018cf52a6562d7ad, 0x11a4e37448c77a38}}}) {
    const Rules rules = Ruleset::builtIn(name);
    INFO(rules->name());
    if (!kSanitized || spaceOf(rules)->size() < 30'000) checkPin(tableOf(rules)->file(), pin);
  }
}

TEST_CASE("a table's bytes are the same on any threads and instruction set") {
  const TempFolder folder;
  Json sixDice = toyRules({"free", "announced"});
  sixDice["dice"] = 6;
  for (const auto& [game, pin] : std::vector<std::pair<std::vector<std::string>, Pin>>{
           {{"--rules", kSanitized ? "yacht" : "yahtzee"}, kSanitized ? kYachtPin : kYahtzeePin},
           {{"--rules", folder.write("six.json", sixDice.dump())}, {0x1b69f6eb74d0d5cd, 0x7b2aaada2508728f}},
           {{"--rules", folder.write("toy.json", toyRules({"free"}).dump()), "--targets"},
            {0xd5e2c2d46ca70fe9, 0x3c590decddfb043a}}}) {
    for (const Kernel& simd : availableKernels()) {
      for (const char* threads : {"1", "2"}) {
        std::vector<std::string> command{"solve",          "--json",    "--force", "--output",
                                         folder / "table", "--threads", threads};
        command.insert(command.end(), game.begin(), game.end());
        CHECK(yatz(command, {"", {"YATZ_SIMD=" + std::string(simd.name)}}).json()["simd"] == simd.name);
        checkPin(BlockFile::open(folder / "table"), pin);
      }
    }
  }
}

TEST_CASE("a game that won't fit is refused at once, with its size") {
  Context context;
  context.memoryBytes = 1'000'000;
  CHECK_CONTAINS(refusal([&] { Sweep(spaceOf(Ruleset::builtIn("maxi-yatzy")), context); }),
                 "32,112,640 states");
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
