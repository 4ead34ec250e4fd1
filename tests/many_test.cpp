// Many games, positions or requests at once must give what each gives alone.
#include "service/service.hpp"
#include "service/study/bulk.hpp"
#include "solver/play/simulation.hpp"
#include "tests/support/rich_games.hpp"

namespace yatz::test {
namespace {

/// Built-in games and random ones, with how many boxes to leave open.
std::vector<std::pair<Rules, int>> mixedGames(Random& random) {
  std::vector<std::pair<Rules, int>> games{{Ruleset::builtIn("yahtzee"), 13},
                                           {Ruleset::builtIn("yams-5-columns"), 4},
                                           {Ruleset::builtIn("maxi-yatzy-saved-rolls"), 3},
                                           {Ruleset::builtIn("yamb"), 4}};
  for (int i = 0; i < 40; ++i) {
    const Rules rules = Ruleset::parse(richRuleset(random, 3 + i % 3).dump());
    games.emplace_back(rules, std::min<int>(4, static_cast<int>(rules->cells().size())));
  }
  return games;
}

std::vector<int> pointsOn(const Sheet& sheet) {
  std::vector<int> points;
  for (const Cell cell : sheet.rules()->cells())
    points.push_back(sheet.points(cell).value_or(Positions::kOpen));
  return points;
}

std::vector<int> allOf(const Sheet& sheet) {
  std::vector<int> all = pointsOn(sheet);
  all.insert(all.end(), {sheet.extraYahtzees(), sheet.spareRolls(), sheet.score()});
  return all;
}

/// Knows only the public interface: advice, checked moves and dice.
Sheet playedByAdvice(Sheet sheet, Random random) {
  const int dice = sheet.rules()->dice();
  while (sheet.turnsLeft() > 0) {
    Roll roll{random.roll({dice}), rollsInTurn(sheet) - 1};
    while (true) {
      const Move move = advisor().advise({sheet, roll}).moves.front().move;
      checkMove(sheet, roll, move);
      if (move.kind == Move::Kind::score) {
        score(sheet, move.cell, roll);
        break;
      }
      if (move.kind == Move::Kind::announce) roll.announced = move.cell;
      if (move.kind == Move::Kind::keep) roll = rerolled(roll, move.kept, random.roll({dice}, move.kept));
    }
  }
  return sheet;
}

struct BulkCase {
  void add(const Sheet& sheet, const Roll& roll) {
    questions.push_back({sheet, roll});
    for (const int points : pointsOn(sheet)) sheets.push_back(points);
    const std::vector<int> faces = roll.dice.plain().faces();
    dice.insert(dice.end(), faces.rbegin(), faces.rend());
    if (const auto odd = roll.dice.odd()) dice.push_back(*odd);
    rollsLeft.push_back(roll.rollsLeft);
    for (ColumnId column = 0;
         column < (sheet.rules()->extraYahtzee() ? std::ssize(sheet.rules()->columns()) : 1); ++column)
      extras.push_back(sheet.extraYahtzees(column));
    spare.push_back(sheet.spareRolls());
  }
  void answer(const Rules& rules, int threads) {
    Context context;
    context.threads = threads;
    best.resize(questions.size());
    values.resize(questions.size());
    byAction.resize(questions.size() * Actions(*rules).count);
    adviseAll({advisor(), rules, Words(Language::english), context}, {sheets, dice, rollsLeft, extras, spare},
              {best, values, std::span(exact).first(questions.size()), byAction});
  }
  Move moveOf(const Ruleset& rules, std::size_t row, int action) const {
    const Actions actions(rules);
    if (action >= actions.firstAnnouncement)
      return Move::announcing(rules.cells()[action - actions.firstAnnouncement]);
    if (action >= actions.firstScore) return Move::scoring(rules.cells()[action - actions.firstScore]);
    Dice kept;
    for (int die = 0; die < rules.dice(); ++die) {
      const int face = dice[row * rules.dice() + die];
      if ((action >> die & 1) != 0)
        kept = die < rules.cup().plainDice() ? kept.with(face) : kept.withOdd(face);
    }
    return Move::keeping(kept);
  }

  std::vector<Question> questions;
  std::vector<std::int32_t> sheets, dice, rollsLeft, extras, spare, best;
  std::vector<double> values, byAction;
  std::array<bool, 64> exact{};
};

TEST_CASE("games played together go as each does alone, on any number of threads") {
  Random random(16);
  for (const auto& [rules, open] : mixedGames(random)) {
    const Sheet start = randomSheet(rules, open, random);
    const Context context;
    const Sources sources(advisor().store(), rules, context);
    const auto policy = policyFor(Strength(), sources);
    std::vector<std::vector<int>> alone;
    for (int game = 0; game < 100; ++game) {
      Sheet sheet = start;
      Random dice(7, game);
      policy->playGame(sheet, dice, nullptr);
      alone.push_back(allOf(sheet));
    }
    for (const int threads : {1, 3}) {
      Context several;
      several.threads = threads;
      Simulation simulation{start, alone.size(), 7};
      simulation.endgameStates = kUsualEndgameStates;
      simulation.needsSheets = threads > 1;
      std::size_t number = 0;
      simulate(advisor().store(), simulation, several, [&](const PlayedGame& game) {
        CHECK(game.score == alone[number].back());
        if (simulation.needsSheets) CHECK(allOf(game.sheet) == alone[number]);
        ++number;
      });
      CHECK(number == alone.size());
    }
  }
}

TEST_CASE("simulated games are those of a player who asks for advice and makes checked moves") {
  const Sheet start(Ruleset::builtIn("yahtzee"));
  std::uint64_t number = 0;
  simulate(advisor().store(), {start, 200, 3}, {}, [&](const PlayedGame& game) {
    CHECK(allOf(game.sheet) == allOf(playedByAdvice(start, Random(3, number++))));
  });
  CHECK(number == 200);
}

TEST_CASE("positions in bulk get the values and moves of advice") {
  Random random(17);
  for (const auto& [rules, open] : mixedGames(random)) {
    BulkCase bulk;
    for (int row = 0; row < 40; ++row) {
      const Sheet sheet = randomSheet(rules, 1 + static_cast<int>(random.below(open)), random);
      const Roll roll{random.roll(rules->cup()), rollsInTurn(sheet) - 1};
      bulk.add(sheet, roll);
    }
    bulk.answer(rules, 2);
    const int actions = Actions(*rules).count;
    for (std::size_t row = 0; row < bulk.questions.size(); ++row) {
      const Advice advice = advisor().advise(bulk.questions[row]);
      const auto valueOf = [&, &ruleset = *rules](int action) {
        for (const RankedMove& ranked : advice.moves) {
          if (ranked.move == bulk.moveOf(ruleset, row, action)) return ranked.value;
        }
        return std::nan("");
      };
      CHECK_NEAR(bulk.values[row], advice.value, 0.002);
      CHECK_NEAR(valueOf(bulk.best[row]), advice.value, 0.002);
      CHECK(bulk.exact[row] == advice.exact);
      for (int action = 0; action < actions; ++action) {
        const double value = bulk.byAction[row * actions + action];
        CHECK((std::isnan(value) ? std::isnan(valueOf(action)) : std::abs(value - valueOf(action)) <= 0.002));
      }
    }
  }
}

TEST_CASE("in bulk, the first impossible position is named") {
  const Rules rules = Ruleset::builtIn("yahtzee");
  BulkCase bulk;
  for (int row = 0; row < 40; ++row) bulk.add(Sheet(rules), {Dice::parse("11666"), 2});
  const auto refused = [&] { return refusal([&] { bulk.answer(rules, 2); }); };
  bulk.rollsLeft[39] = 3;
  CHECK_CONTAINS(refused(), "39");
  bulk.dice[std::size_t{21} * 5] = 7;
  CHECK_CONTAINS(refused(), "21");
  bulk.sheets[std::size_t{12} * 13 + 1] = 7;
  CHECK_CONTAINS(refused(), "12");
  bulk.dice.pop_back();
  CHECK_CONTAINS(refused(), "199");
}

TEST_CASE("a backlog of requests is answered in order, and alike on any number of threads") {
  Random random(18);
  std::string requests;
  for (int id = 0; id < 3000; ++id) {
    Json request{{"id", id}, {"dice", id % 100 == 7 ? "9" : random.roll({}).text()}};
    if (id % 500 == 1) request = {{"id", id}, {"method", "simulate"}, {"games", 2000}, {"seed", id}};
    if (id % 700 == 2) request["quick"] = true;
    requests += request.dump() + "\n";
  }
  const Result one = yatz({"batch", "--rules", "yacht", "--threads", "1"}, {requests});
  const std::vector<std::string> answers = linesOf(one.out);
  REQUIRE(answers.size() == 3000);
  for (int id = 0; id < 3000; ++id) CHECK(answers[id].starts_with("{\"id\":" + std::to_string(id) + ","));
  CHECK((yatz({"batch", "--rules", "yacht", "--threads", "4"}, {requests}).out == one.out));
}

}  // namespace
TEST_CASE("only requests whose order matters run alone, however they are spelled") {
  const auto runsAlone = [](std::string_view request) {
    std::optional<bool> told;
    const Rules rules = Ruleset::builtIn("crag");
    respond({advisor(), rules, Words(Language::english), {}}, request, "", [&](bool alone) { told = alone; });
    return told.value();
  };
  CHECK(runsAlone(R"({"method": "\u0073olve"})"));
  CHECK(runsAlone(R"({"dice": "166", "quick": true})"));
  CHECK_FALSE(runsAlone(R"({"id": "solve", "dice": "166", "quick": false})"));
}

}  // namespace yatz::test
