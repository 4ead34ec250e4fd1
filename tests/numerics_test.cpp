// Large scores: nothing overflows, and what is called exact is exact.
#include "engine/notation/ruleset_json.hpp"
#include "engine/text/limits.hpp"
#include "solver/advice/rounding.hpp"
#include "solver/table/stored_table.hpp"
#include "tests/support/games.hpp"
#include "tests/support/precise_turn.hpp"

namespace yatz::test {
namespace {

/// Every box scores whatever the dice, for 4,400,000 in all.
Json hugeRules(bool subtracts = false) {
  Json json{{"name", "huge"}};
  for (int i = 0; i < 11; ++i)
    json["boxes"].push_back(
        {{"id", "b" + std::to_string(i)}, {"points", limits::kPoints}, {"subtract", subtracts}});
  for (const char* kind : {"down", "up"})
    json["columns"].push_back({{"id", kind}, {"kind", kind}, {"multiplier", limits::kMultiplier}});
  return json;
}

/// Null if it has more states than a test can solve in doubles.
SharedSpace spaceToCheck(const Sheet& sheet) {
  constexpr double kMostStates = 400;
  const auto game = std::make_shared<const Game>(sheet.rules());
  if (StateSpace::leastCount(*game, stateOf(sheet)) > kMostStates) return nullptr;
  const auto space = std::make_shared<const StateSpace>(game, stateOf(sheet));
  return space->count() <= kMostStates ? space : nullptr;
}

}  // namespace

TEST_CASE("a value of any size survives its code") {
  for (const float size :
       {0.0F, 254.5F, 2097152.25F, 4194303.75F, 4194304.0F, 4194304.5F, 4.4e6F, float{limits::kScore}}) {
    for (const float value : {size, -size}) {
      CHECK(valueOfCode(codeOfValue(value)) == value);
      CHECK(!isOverflowed(codeOfValue(value)));
    }
  }
}

TEST_CASE("a game of millions of points has its true value in every command") {
  const TempFolder folder;
  for (const bool subtracts : {false, true}) {
    const std::string rules = folder.write("huge.json", hugeRules(subtracts).dump());
    const int total = subtracts ? -4'400'000 : 4'400'000;
    for (const char* command : {"solve", "advise"}) {
      const Json answer = yatz({command, "--json", "--rules", rules}).json();
      CHECK_NEAR(answer["value"].get<double>(), total, 4);
      CHECK(answer["exact"] == false);
    }
    CHECK(yatz({"stats", "--json", "--rules", rules}).json()["mean"] == total);
    CHECK(yatz({"table", "verify", "--json", "--rules", rules}).json()["ok"] == true);
    const std::string first = linesOf(yatz({"table", "export", "--rules", rules}).out).at(1);
    CHECK_NEAR(std::stod(first.substr(first.rfind(',') + 1)), total, 4);
  }
}

TEST_CASE("a table whose values overflowed is not served") {
  const TempFolder folder;
  const fs::path old = sourceFile("tests/data/formats/overflowed-table-1.yatz");
  const Rules rules = readRuleset(hugeRules());
  const Advisor own({folder.path()});
  CHECK_CONTAINS(refusal([&] { Table::open(BlockFile::open(old)); }), "damaged");
  const fs::path cached = own.store().cache().pathOf(*rules, kValueTable.kind);
  fs::copy_file(old, cached);
  CHECK_NEAR(own.advise({Sheet(rules)}).value, 4'400'000, 4);
  CHECK((contentsOf(cached) != contentsOf(old)));
}

TEST_CASE("at the limits of the format, every move is within its bound, and exact if it says so") {
  const Advisor own(AdvisorOptions{});
  int exact = 0;
  int inexact = 0;
  for (int seed = 0; seed < (kSanitized ? 12 : 120); ++seed) {
    Random random(seed);
    const Rules rules =
        readRuleset(extremeRuleset(random, std::array{100, 1000, 3000, limits::kPoints}[seed % 4],
                                   std::array{1, 3, limits::kMultiplier}[seed % 3]));
    const Sheet sheet =
        randomSheet(rules, 1 + static_cast<int>(random.below(seed % 5 == 0 ? 20 : 5)), random);
    const SharedSpace space = spaceToCheck(sheet);
    if (!space) continue;
    INFO("seed ", seed, ": ", rules->json());
    const Sweep sweep(space, {});
    CHECK(verify(sweep, 20, {}).failures == 0);
    PreciseTurn precise(*space);
    TurnValues turn(space->game());
    turn.solve(stateOf(sheet), 0, sweep);
    double worst = std::abs(turn.start() - precise.start());
    double worstAdvised = 0;
    bool isExact = false;
    for (int i = 0; i < 10; ++i) {
      // All alike first, since that roll has the largest moves.
      const Roll roll{i == 0 ? Dice().with(kFaces, rules->dice()) : random.roll(rules->cup()),
                      rules->rolls() - 1};
      const Advice advice = own.advise({sheet, roll});
      isExact = advice.exact;
      for (const RankedMove& move : advice.moves) {
        const double truth = precise.ofMove(roll, move.move);
        worst = std::max(worst, std::abs(turn.ofMove(roll, move.move) - truth));
        worstAdvised = std::max(worstAdvised, std::abs(move.value - sheet.score() - truth));
      }
    }
    CHECK(worst <= roundingError(turn));
    if (isExact) CHECK(worstAdvised <= kExactWithin);
    ++(isExact ? exact : inexact);
  }
  CHECK(exact > (kSanitized ? 0 : 20));
  CHECK(inexact > (kSanitized ? 0 : 20));
}

TEST_CASE("built-in games and ordinary house rules stay exact") {
  std::vector<Rules> games;
  for (const std::string& name : Ruleset::builtInNames()) games.push_back(Ruleset::builtIn(name));
  Json thousand = editedRules("yahtzee");
  for (Json& box : thousand["boxes"]) {
    if (box["id"] == "yahtzee") box["points"] = 1000;
  }
  const std::vector<Rules> house{
      readRuleset(thousand),
      readRuleset(editedRules(
          "yahtzee", Json::parse(R"({"columns": [{"id": "triple", "kind": "free", "multiplier": 3}]})")))};
  games.insert(games.end(), house.begin(), house.end());
  Random random(3);
  for (const Rules& rules : games) {
    INFO(rules->json());
    CHECK(advisor().advise({randomSheet(rules, kSanitized ? 2 : 5, random)}).exact);
  }
  for (std::size_t i = 0; !kSanitized && i < house.size(); ++i) {
    Sheet sheet(house[i]);
    CHECK(advisor().advise({sheet}).exact);
    // The most is still to come once the Yahtzee box makes extra ones possible.
    score(sheet, {0, house[i]->extraYahtzee().value_or(ExtraYahtzee{}).box},
          {Dice().with(kFaces, house[i]->dice())});
    CHECK(advisor().advise({sheet}).exact);
  }
}

}  // namespace yatz::test
