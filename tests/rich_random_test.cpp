// Seeded rulesets that mix every field, against a solver that shares nothing with ours, and against
// themselves.
#include "engine/match/match.hpp"
#include "engine/notation/ruleset_json.hpp"
#include "service/json/as_request.hpp"
#include "service/methods/analyze.hpp"
#include "solver/stats/statistics.hpp"
#include "solver/table/table.hpp"
#include "solver/table/verify.hpp"
#include "tests/support/rich_games.hpp"
#include "tests/support/slow_solver.hpp"

namespace yatz::test {
namespace {

int richSeeds(int usual) {
  const char* asked = std::getenv("YATZ_RICH_SEEDS");
  return asked != nullptr ? std::atoi(asked) : kSanitized ? usual / 20 : usual;
}

/// Any point of the sheet's next turn.
Roll randomRoll(const Sheet& sheet, Random& random) {
  const Cup& cup = sheet.rules()->cup();
  const std::span<const Dice> alike = latticeOf(*sheet.rules()).alikeHands();
  const auto thrown = [&](Dice kept) {
    const bool isAlike = kept == Dice() && !alike.empty() && random.below(4) == 0;
    return isAlike ? alike[random.below(alike.size())] : random.roll(cup, kept);
  };
  Roll roll{thrown({}), rollsInTurn(sheet) - 1};
  while (true) {
    const std::vector<Move> moves = legalMoves(sheet, roll);
    Move move = moves[random.below(moves.size())];
    if (move.kind == Move::Kind::score || random.below(3) == 0) return roll;
    if (move.kind == Move::Kind::announce) roll.announced = move.cell;
    if (random.below(2) == 0) move.kept = {};
    if (move.kind == Move::Kind::keep) roll = rerolled(roll, move.kept, thrown(move.kept));
  }
}

SharedSpace richSpace(const Rules& rules, const State& root) {
  return std::make_shared<const StateSpace>(std::make_shared<const Game>(rules), root);
}

}  // namespace

TEST_CASE("the slow solver gives the reference answers") {
  int checked = 0;
  const std::string cases = contentsOf(sourceFile("tests/data/reference/more-games.jsonl")) +
                            contentsOf(sourceFile("tests/data/reference/new-games.jsonl"));
  for (const std::string& line : linesOf(cases)) {
    const Json known = Json::parse(line);
    Json request = known["request"];
    const Rules rules = readRulesField(JsonView(request["rules"]));
    const Sheet sheet = readSheetJson(rules, request["sheet"]);
    if (!request.contains("dice") || !request.contains("rolls_left") || request.contains("target") ||
        request.contains("opponents") || sheet.turnsLeft() > (kSanitized || rules->dice() > 3 ? 1 : 2) ||
        (kSanitized && checked > 2))
      continue;
    request.update({{"rules", rulesetJson(*rules)},
                    {"dice", Dice::parse(request["dice"].get<std::string>(), rules->cup()).text()}});
    INFO(line);
    const SlowAnswer slow = solveSlowly(request);
    CHECK(slow.score == known["score"]);
    REQUIRE(slow.moves.size() == known["moves"].size());
    for (const auto& move : slow.moves)
      CHECK_NEAR(move.second, known["moves"].at(move.first).get<double>(), 1e-4);
    ++checked;
  }
  CHECK(checked > (kSanitized ? 2 : 10));
}

TEST_CASE("random rich rulesets give the slow solver's moves and values") {
  for (int seed = 0; seed < richSeeds(200); ++seed) {
    Random random(seed);
    const int dice = seed % 20 == 19 ? 6 : seed % 10 == 8 ? 5 : seed % 4 == 3 ? 4 : 3;
    const Json json = richRuleset(random, dice);
    const Rules rules = readRuleset(json);
    const Sheet sheet = randomSheet(rules, dice == 6 ? 1 : dice == 3 && seed % 8 == 1 ? 3 : 2, random);
    const Roll roll = randomRoll(sheet, random);
    Json request = requestJson(sheet, roll);
    request["rules"] = json;
    INFO(request.dump());
    CHECK(Ruleset::parse(rules->json())->derived().meaning == rules->derived().meaning);
    const SlowAnswer slow = solveSlowly(request);
    const Advice advice = advisor().advise({sheet, roll});
    CHECK(sheet.score() == slow.score);
    REQUIRE(advice.moves.size() == slow.moves.size());
    for (const RankedMove& move : advice.moves)
      CHECK_NEAR(move.value, slow.moves.at(move.move.name(*rules)), advice.exact ? 0.002 : 0.02);
  }
}

TEST_CASE("their tables pass the independent check, agree with endgames, and give their own statistics") {
  for (int seed = 0; seed < richSeeds(120); ++seed) {
    Random random(seed, 1);
    const Rules rules = readRuleset(richRuleset(random, kMinDice + seed % 4));
    INFO(rules->json());
    if (StateSpace::leastCount(Game(rules), startOf(*rules)) > 1e8) continue;
    const SharedSpace space = richSpace(rules, startOf(*rules));
    if (space->count() > (kSanitized ? 2000 : 200'000)) continue;
    const SharedTable table = Table::solve(space, *rules, {});
    CHECK(verify(*table, kSanitized ? 10 : 100, {}).failures == 0);

    const Sheet sheet = randomSheet(rules, 3, random);
    const Sweep late(richSpace(rules, stateOf(sheet)), {});
    Index differing = 0;
    for (Index index = 0; index < late.space().size(); ++index) {
      if (late.space().isReachable(index) &&
          late.at(index) != table->at(space->indexOfKnown(late.space().state(index))))
        ++differing;
    }
    CHECK(differing == 0);
    const Statistics statistics = statisticsFrom(advisor().store(), sheet, {});
    CHECK_NEAR(statistics.scores.mean(), advisor().advise({sheet}).value, 0.02);
  }
}

TEST_CASE("random play under them saves, reads back and reviews without a slip") {
  for (int seed = 0; seed < richSeeds(80); ++seed) {
    Random random(seed, 2);
    const Rules rules = readRuleset(richRuleset(random, kMinDice + seed % 3));
    const Sheet start = randomSheet(rules, 4, random);
    Match match(Record{rules, {{"", start}}}, {Rolling{random.below(1000), false}, true});
    double lost = 0;
    while (!match.finished()) {
      if (!match.roll()) match = match.after(action::RollDice());
      const std::vector<RankedMove> moves = advisor().advise({match.sheet(), match.roll()}).moves;
      const RankedMove& chosen = moves[random.below(2) * random.below(moves.size())];
      lost += chosen.loss;
      match = match.after(chosen.move);
    }
    INFO(match.text());
    const Review review = reviewFile({advisor(), rules, Words(Language::english), {}}, match.text(),
                                     {{{rules}}, true, {.percentiles = false}})
                              .at(0);
    const PlayerReview& player = review.players.at(0);
    CHECK(player.sheet.score() == match.sheets()[0].score());
    CHECK_NEAR(player.error, lost, 0.02);
    if (review.exact) CHECK(player.unseen == 0);
  }
}

TEST_CASE("a sweep goes on from its checkpoints, to the same values") {
  struct Held final : Checkpoints {
    bool restore(std::size_t piece, const Rows& rows) override {
      if (piece >= pieces.size()) return false;
      for (std::size_t i = 0; i < rows.size(); ++i)
        std::copy(pieces[piece][i].begin(), pieces[piece][i].end(), rows[i].begin());
      return true;
    }
    void keep(std::size_t /*piece*/, const Rows& rows) override {
      auto& piece = pieces.emplace_back();
      for (const std::span<char> row : rows) piece.emplace_back(row.begin(), row.end());
      if (pieces.size() == 3) throw Interrupted();
    }
    std::vector<std::vector<std::string>> pieces;
  } held;
  const Rules rules = Ruleset::parse(R"({"extends": "crag", "spare_rolls": {"save": true}})");
  const SharedSpace space = richSpace(rules, startOf(*rules));
  CHECK_THROWS_AS(Sweep(space, {}, 0, &held), Interrupted);
  const Sweep resumed(space, {}, 0, &held);
  const Sweep whole(space, {});
  Index differing = 0;
  for (Index index = 0; index < space->size(); ++index)
    differing += resumed.unrounded(index) == whole.unrounded(index) ? 0 : 1;
  CHECK(held.pieces.size() > 3);
  CHECK(differing == 0);
}

}  // namespace yatz::test
