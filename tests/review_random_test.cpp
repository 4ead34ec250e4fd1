// Seeded games, played with known mistakes, saved and then reviewed.
#include <algorithm>

#include "engine/notation/ruleset_json.hpp"
#include "engine/rules/random.hpp"
#include "service/methods/analyze.hpp"
#include "solver/advice/analysis.hpp"
#include "tests/support/games.hpp"

namespace yatz::test {
namespace {

void checkBooksBalance(const PlayerReview& player) {
  CHECK_NEAR(player.expected, player.start + player.luck - player.error + player.unseen, 1e-6);
  double losses = 0;
  for (const Decision& decision : player.decisions) losses += decision.loss();
  CHECK_NEAR(player.error, losses, 1e-6);
  if (player.sheet.turnsLeft() == 0) CHECK_NEAR(player.expected, player.sheet.score(), 1e-6);
}

struct RandomGame {
  Record record;
  double lost = 0;
};

RandomGame playWithMistakes(Sheet sheet, double mistakes, Random& random, const Context& context = {}) {
  const Ruleset& rules = *sheet.rules();
  RandomGame game{{sheet.rules(), {{"", sheet}}}};
  while (sheet.turnsLeft() > 0) {
    const Analysis analysis(advisor().store(), {sheet}, context);
    Roll roll{random.roll(rules.cup()), rollsInTurn(sheet) - 1};
    RecordedTurn& turn = game.record.turns.emplace_back(RecordedTurn{0, {{roll.dice}}});
    while (!turn.box) {
      const std::vector<RankedMove> moves = analysis.advice(roll).moves;
      const RankedMove& chosen = moves[random.uniform() < mistakes ? random.below(moves.size()) : 0];
      game.lost += chosen.loss;
      if (chosen.move.kind == Move::Kind::score) turn.box = chosen.move.cell;
      if (chosen.move.kind == Move::Kind::announce) turn.announced = roll.announced = chosen.move.cell;
      if (chosen.move.kind != Move::Kind::keep) continue;
      turn.rolls.back().kept = chosen.move.kept;
      roll = {random.roll(rules.cup(), chosen.move.kept), roll.rollsLeft - 1, roll.announced};
      turn.rolls.push_back({roll.dice});
    }
    turn.points = score(sheet, *turn.box, roll).points;
  }
  return game;
}

Review reviewOfSaved(const Record& record, const Context& context = {}) {
  const Rules usual = Ruleset::builtIn("yahtzee");
  return reviewFile({advisor(), usual, Words(Language::english), context}, writeRecord(record),
                    {{{usual}}, true, {.percentiles = false}})
      .at(0);
}

TEST_CASE("a review of several steps reports one estimate, which only rises") {
  const TempFolder folder;
  const Advisor fresh(AdvisorOptions{folder.path()});
  const Rules rules = Ruleset::builtIn("yams-difference");
  std::vector<Progress> reports;
  Context context;
  context.progress = [&](const Progress& progress) { reports.push_back(progress); };
  reviewFile({fresh, rules, Words(Language::english), context}, "Box,Ana\nOnes,3", {{{rules}}});
  REQUIRE(reports.size() > 10);
  for (std::size_t i = 1; i < reports.size(); ++i)
    REQUIRE((reports[i].task == Progress::Task::reviewing && reports[i].done > reports[i - 1].done));
  CHECK(reports.back().done == 1);
}

TEST_CASE("random games balance in every one-column game, and best play has no error") {
  Random random(4);
  for (const std::string& name : Ruleset::builtInNames()) {
    const Rules rules = Ruleset::builtIn(name);
    if (rules->columns().size() > 1) continue;
    INFO(name);
    const Sheet start = randomSheet(rules, kSanitized ? 3 : 7, random);
    for (const double mistakes : {0.0, 0.3, 0.6, 1.0}) {
      RandomGame game = playWithMistakes(start, mistakes, random);
      const PlayerReview player = reviewOfSaved(game.record).players.at(0);
      checkBooksBalance(player);
      CHECK_NEAR(player.error, game.lost, 0.01);
      CHECK(player.unseen == 0);
      if (mistakes == 0) CHECK(player.error == 0);

      for (RecordedTurn& turn : game.record.turns) {
        const std::size_t detail = random.below(4);
        turn.extraPoints = replay(game.record).turns[&turn - game.record.turns.data()].turn.extraPoints;
        if (detail == 0) turn.rolls[0].kept.reset();
        if (detail == 1) turn.finalDice = turn.lastDice();
        if (detail == 1 || detail == 2) turn.rolls.clear();
      }
      const PlayerReview blurred = reviewOfSaved(game.record).players.at(0);
      checkBooksBalance(blurred);
      CHECK(blurred.expected == player.expected);
      CHECK(blurred.error <= player.error + 0.01);
    }
  }
}

TEST_CASE("an estimate's drift is unseen, and its noise is no mistake") {
  Json json = rulesetJson(*Ruleset::builtIn("yams-5-columns"));
  json["boxes"] = Json::parse(
      R"([{"id": "sixes", "face": 6}, {"id": "run", "run": 4, "points": 30}, {"id": "triple", "groups": [3], "add": "all"}])");
  json.erase("upper_bonus");
  json.erase("ordered_pair");
  json["name"] = "three-boxes";
  const Rules rules = readRuleset(json);
  advisor().store().shelf(rules)->prefersEstimate = true;
  Context context;
  context.endgameStates = 16;
  Random random(9);
  const RandomGame game = playWithMistakes(Sheet(rules), 1, random, context);
  const Review result = reviewOfSaved(game.record, context);
  const PlayerReview& player = result.players[0];
  checkBooksBalance(player);
  CHECK_FALSE(result.exact);
  CHECK_FALSE(player.decisions.front().exact);
  CHECK(player.decisions.back().exact);
  CHECK(std::abs(player.unseen) > 0.01);
  const auto isExcused = [&](const Decision& one) { return one.loss() > 0.01 && !one.isWrong(); };
  CHECK(std::any_of(player.decisions.begin(), player.decisions.end(), isExcused));
  for (const Decision& decision : player.decisions)
    CHECK(decision.isWrong() == (decision.loss() >= (decision.exact ? 0.01 : result.noise)));
}

}  // namespace
}  // namespace yatz::test
