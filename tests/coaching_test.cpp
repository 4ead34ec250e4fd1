// Reasons, chances in reviews, strength, standings, weak computers, the quiz's memory and the cards'
// examples.
#include <algorithm>
#include <numeric>

#include "engine/match/match.hpp"
#include "service/study/guide.hpp"
#include "service/study/misses.hpp"
#include "service/words/reason_words.hpp"
#include "solver/card/examples.hpp"
#include "solver/explain/reason.hpp"
#include "solver/play/strength.hpp"
#include "solver/results/standings.hpp"
#include "solver/review/review.hpp"
#include "solver/turn/play_turn.hpp"
#include "tests/support/rich_games.hpp"

namespace yatz::test {
namespace {

Json coached(const Json& request) { return yatz({"batch"}, {dumpJson(request) + '\n'}).json(); }

Strength levelOf(const Rules& rules, const std::string& name) {
  return strengthFor(advisor().store(), rules, name, "", {});
}

Record computersGame(const Rules& rules, const std::vector<Strength>& seats, Random random) {
  Record record{rules, {}};
  std::vector sheets(seats.size(), Sheet(rules));
  for (std::size_t seat = 0; seat < seats.size(); ++seat)
    record.players.push_back({std::string(1, "ABC"[seat]), Sheet(rules)});
  for (std::size_t seat = 0; sheets[seat].turnsLeft() > 0; seat = (seat + 1) % seats.size()) {
    const Analysis analysis(advisor().store(), {sheets[seat]}, {});
    RecordedTurn& turn = record.turns.emplace_back(RecordedTurn{seat});
    const FinalRoll last =
        playTurnBy(analysis.average().rolls(), rules->cup(), random, [&](const Roll& roll) {
          const Move move = chooseMove(analysis, analysis.advice(roll), roll, seats[seat], random).move;
          turn.rolls.push_back(
              {roll.dice, move.kind == Move::Kind::keep ? std::optional(move.kept) : std::nullopt});
          return move;
        });
    turn.box = last.cell;
    score(sheets[seat], last.cell, last.roll);
  }
  return record;
}

TEST_CASE("a reason reads as a coach's, in points and for a target") {
  const Json reason = yatz({"22256", "--roll", "3", "--explain", "--move", "3k", "--json"}).json()["reason"];
  CHECK_EQ(
      reason["text"],
      "6 in Twos keeps the bonus on course. 17 is too cheap for Three of a kind, which is worth about 21 "
      "if you save it.");
  CHECK_EQ(reason["terms"][0]["name"], "price:three-of-a-kind");
  CHECK_CONTAINS(yatz({"22256", "--roll", "3", "--explain", "--move", "3k", "--lang", "fr"}).out,
                 "17 points, c'est peu pour la case Brelan");
  const Json risk = yatz({"23455", "--roll", "2", "--open", "large-straight", "-s", "yahtzee=0", "--score",
                          "200", "--target", "231", "--explain", "--move", "keep 55", "--json"})
                        .json()["reason"];
  CHECK_EQ(risk["kind"], "risk");
  CHECK_CONTAINS(
      risk["text"],
      "You need 31 more. Only Large straight gets there: keeping 2 3 4 5 puts your chance of making "
      "Large straight for 40 at 33%");
}

TEST_CASE("a reason is true on the last turn, and where the bonus is earned") {
  const auto told = [](const std::string& dice, int roll, const std::string& open, const std::string& move) {
    return coached({{"dice", dice},
                    {"roll", roll},
                    {"open", split(open, " ")},
                    {"upper", 50},
                    {"sheet", {{"yahtzee", 0}}},
                    {"move", move},
                    {"explain", true}})["reason"]["text"];
  };
  CHECK_EQ(
      told("66652", 2, "chance", "score chance"),
      "Only Chance can take this turn, and keeping 5 6 6 6 scores 26.5 there on average, instead of 25.");
  CHECK_CONTAINS(told("66621", 1, "sixes chance", "score sixes"),
                 "your chance of a better score in Sixes at 52%");
  CHECK_CONTAINS(told("66621", 3, "sixes chance", "score chance"), "18 in Sixes earns the upper bonus.");
}

TEST_CASE("a reason gives the one respect in which two moves differ, as the dice and the sheet show it") {
  const auto told = [](const std::string& dice, int roll, const std::string& sheet, const std::string& move) {
    return coached({{"dice", dice},
                    {"roll", roll},
                    {"sheet", sheet},
                    {"move", move},
                    {"explain", true}})["reason"]["text"]
        .get<std::string>();
  };
  CHECK_CONTAINS(told("14666", 2, "ones=3", "keep 4666"),
                 "leaves you just 1 die instead of 2 to roll for more 6s");
  CHECK_CONTAINS(told("22444", 1, "ones=1", "keep 2444"), "Don't settle for 25 in Full house yet");
  CHECK_CONTAINS(told("33551", 2, "fives=15,full-house=25", "keep 55"),
                 "Threes is open to you now, and Fives is not");
  // Twelve tries at 4.6% each.
  CHECK_CONTAINS(told("12246", 3, "", "score yahtzee"), "12 more tries would make it 43% of the time");
  CHECK_CONTAINS(told("12255", 3, "twos=8,threes=6,fours=8,fives=15,sixes=24,chance=20", "score ones"),
                 "it would lose the upper bonus for good");
}

TEST_CASE("a reason names no box that can't score, and no mean where a chance decides") {
  const auto told = [](Json request) {
    request["explain"] = true;
    return coached(request)["reason"]["text"].get<std::string>();
  };
  const auto lacks = [](const std::string& text, const char* part) {
    CHECK_MESSAGE(text.find(part) == std::string::npos, text);
  };
  lacks(told({{"rules", "generala"},
              {"dice", "66612"},
              {"roll", 3},
              {"sheet", "generala=0"},
              {"move", "score double-generala"}}),
        "100");
  lacks(told({{"rules", "yams-announced"},
              {"dice", "66655"},
              {"roll", 2},
              {"announced", "yams"},
              {"open", {"sixes", "full-house", "yams"}},
              {"upper", 0},
              {"move", "keep 66"}}),
        "Full house");
  lacks(told({{"dice", "66521"},
              {"roll", 2},
              {"open", {"chance"}},
              {"sheet", "yahtzee=0"},
              {"score", 200},
              {"target", 229}}),
        "on average");
}

TEST_CASE("no box is called the only way to a target that a later one can reach") {
  const Json answer = coached({{"rules", "yams-down"},
                               {"dice", "12366"},
                               {"open", {"large-straight", "yams", "rigole"}},
                               {"score", 200},
                               {"target", 230},
                               {"explain", true}});
  CHECK_EQ(answer["reason"]["kind"], "risk");
  CHECK_EQ(answer["reason"]["text"].get<std::string>().find("gets there"), std::string::npos);
}

TEST_CASE("a box that is crossed out does not count as made, even against a blunder") {
  const Json answer = yatz({"advise", "23345", "--roll", "2", "--rules", "yatzy", "--sheet", "ones=1",
                            "--move", "score twos", "--explain", "--json"})
                          .json();
  CHECK_CONTAINS(answer["reason"]["text"].get<std::string>(), "making Large straight for 20 at 17%");
}

TEST_CASE("under any rules, a reason's terms add up to the gap, and it is worded in full") {
  for (std::uint64_t seed = 0; seed < (kSanitized ? 20 : 200); ++seed) {
    Random random(26, seed);
    const Rules rules = Ruleset::parse(dumpJson(richRuleset(random, 3 + static_cast<int>(seed % 2))));
    const Sheet sheet = randomSheet(
        rules, 1 + static_cast<int>(random.below(std::min<std::size_t>(rules->cells().size(), 3))), random);
    Question question{sheet, Roll{random.roll(rules->cup()), rollsInTurn(sheet) - 1}};
    if (seed % 4 == 0) question.target = static_cast<int>(advisor().advise({sheet}).expected) + 2;
    const Analysis analysis(advisor().store(), question, {});
    const Advice advice = analysis.advice(question.roll);
    for (const RankedMove& other : advice.moves) {
      INFO(seed, " ", other.move.name(*rules));
      const Reason reason = reasonFor(analysis, question, {advice.moves.front(), other});
      double sum = 0;
      for (const Reason::Term& term : reason.terms) sum += term.gap;
      CHECK_NEAR(sum, advice.moves[0].expected - other.expected, 0.002);
      const std::string text =
          reasonText(Words(seed % 2 == 0 ? Language::english : Language::french), sheet, reason);
      CHECK_MESSAGE((text.ends_with('.') && text.find('{') == std::string::npos), text);
      const bool namesLargest =
          !reason.risk && other.loss > 2 * kEquallyGood && reason.terms[0].namesBox() && seed % 2 == 0;
      if (namesLargest) CHECK_CONTAINS(text, Words().cell(*rules, reason.terms[0].cell));
    }
  }
}

TEST_CASE("a league of ten thousand games for four is ranked") {
  std::string league = "Ana,Bob,Cy,Di\n";
  for (int game = 0; game < 10'000; ++game)
    league += game % 4 == 0 ? "200,250,180,190\n" : "240,210,180,190\n";
  const TempFolder folder;
  folder.write("league.csv", league);
  const Json first = yatz({"standings", folder / "league.csv", "--json"}).json()["players"][0];
  CHECK_EQ(first["name"], "Ana");
  CHECK_EQ(first["games"], 10'000);
  CHECK_EQ(first["wins"], 7'500);
}

TEST_CASE("each player's chance of winning splits into its causes") {
  const Rules rules = Ruleset::builtIn("crag");
  int moot = 0;
  for (std::uint64_t game = 0; game < (kSanitized ? 2 : 8); ++game) {
    const std::vector seats(2 + game % 2, levelOf(rules, "medium"));
    const Review judged =
        review(advisor().store(), computersGame(rules, seats, Random(3, game)), {.percentiles = false}, {});
    double luck = 0;
    double decisions = 0;
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
      const ChanceSplit& split = judged.players[seat].chances.value();
      double lost = 0;
      for (const Decision& decision : judged.players[seat].decisions) {
        lost += decision.bestChance - decision.chance.value();
        moot += decision.isMoot ? 1 : 0;
        if (decision.bestChance == 0 || decision.chance == 1) CHECK_FALSE(decision.isWrong());
      }
      CHECK_NEAR(split.error, lost, 1e-9);
      CHECK_NEAR(split.start + split.luck - split.error + split.others + split.unseen,
                 judged.winning.back().chances[seat], 1e-9);
      CHECK_LT(std::abs(split.unseen), 0.2);
      luck += split.luck;
      decisions += split.others - split.error;
    }
    CHECK_NEAR(luck, 0, 1e-6);
    CHECK_NEAR(decisions, 0, 1e-6);
    const auto size = [&](std::size_t i) {
      return std::abs(judged.turningPoints.at(i).after - judged.turningPoints.at(i).before);
    };
    CHECK((size(0) >= size(1) && size(1) >= size(2)));
  }
  if (!kSanitized) CHECK_GT(moot, 0);
}

TEST_CASE(
    "a strength's interval covers a computer's true average, and is far tighter than its mean score's") {
  const Rules rules = Ruleset::builtIn("yahtzee");
  const int players = kSanitized ? 2 : 200;
  for (const std::string level : {"medium", "strong"}) {
    const double truth =
        yatz({"stats", "--strategy", kSanitized ? "perfect" : level, "--json"}).json()["mean"];
    int covered = 0;
    Tally tightness;
    for (int player = 0; player < players; ++player) {
      std::vector<Review> reviews;
      reviews.reserve(10);
      for (int game = 0; game < 10; ++game) {
        reviews.push_back(review(advisor().store(),
                                 computersGame(rules, {levelOf(rules, level)}, Random(player, game)),
                                 {false, ReviewOptions::Scope::standings}, {}));
      }
      const PlayerStanding standing = leaguesOf(reviews).at(0).players.at(0);
      covered += std::abs(standing.skill.average() - truth) <= standing.skill.margin() ? 1 : 0;
      tightness.add(standing.scores.standardError() / standing.skill.standardError());
    }
    MESSAGE(level, " averages ", truth, "; covered ", covered, " of ", players, "; tighter by ",
            tightness.mean());
    // 95% of 200, within three standard errors.
    if (!kSanitized) CHECK((covered >= 181 && covered <= 199));
    CHECK_GT(tightness.mean(), 2);
  }
}

TEST_CASE("standings count wins, draws and meetings, and names stay text") {
  const TempFolder folder;
  const std::string file = folder.write(
      "totals.csv",
      "date,Ana,=Bob,<i>Cy\n2026-01-01,200,180,150\n2026-01-02,210,210,100\n2026-01-03,190,250,260\n");
  const Json json =
      yatz({"standings", file, "--json", "--csv", folder / "out.csv", "--html", folder / "out.html"}).json();
  const Json& bob = json["players"][0];
  CHECK_EQ(Json::array({bob["name"], bob["games"], bob["wins"], bob["draws"], bob["best"]}),
           Json::array({"=Bob", 3, 0, 1, 250}));
  CHECK_NEAR(bob["stderr"].get<double>(), std::sqrt(3700.0 / 3 / 3), 1e-5);
  CHECK_FALSE(bob.contains("strength"));
  CHECK_EQ(json["players"][1]["wins"], 1);
  CHECK_EQ(json["head_to_head"][0]["wins"], Json::array({1, 1}));
  CHECK_EQ(json["head_to_head"][1]["wins"], Json::array({2, 1}));
  CHECK_CONTAINS(contentsOf(folder / "out.csv"), "\n\"'=Bob\",\"yahtzee\",3,0,1,");
  CHECK_CONTAINS(contentsOf(folder / "out.html"), "&lt;i&gt;Cy");
  CHECK_CONTAINS(yatz({"standings", file, "--csv", folder / "out.csv"}).out, "too little to mean anything");
  CHECK_EQ(yatz({"standings", file, "--csv", folder.write("own.csv", "name,games\n")}).status, 2);
  CHECK_EQ(coached({{"method", "standings"}, {"record", contentsOf(file)}}), json);
}

TEST_CASE("strength needs a whole game with every roll and no advice, and --player picks one person") {
  const std::string record = contentsOf(sourceFile("data/games/two-players.txt"));
  const auto standing = [&](bool helped) {
    return coached({{"method", "standings"},
                    {"games", Json::array({{{"record", record}, {"helped", helped}}})}})["players"][0];
  };
  const Json own =
      yatz({"analyze", "-", "--summary", "--json", "--player", standing(false)["name"]}, {record})
          .json()["players"];
  REQUIRE_EQ(own.size(), 1);
  CHECK_NEAR(own[0]["strength"].get<double>(), 254.5877 - own[0]["error_per_game"].get<double>(), 0.01);
  CHECK_EQ(standing(false)["strength"], own[0]["strength"]);
  CHECK((!standing(true).contains("strength") && standing(true).contains("luck")));
  CHECK_CONTAINS(yatz({"analyze", "-", "--player", "Anna"}, {record}).err, "Ana");
}

TEST_CASE("a weak computer takes a made hand, and one can be asked for by its average") {
  for (const auto& [game, dice] : {std::pair("yahtzee", "23456"),
                                   {"yahtzee", "22333"},
                                   {"yahtzee", "11111"},
                                   {"yams", "12345"},
                                   {"yatzy", "23456"}}) {
    const Rules rules = Ruleset::builtIn(game);
    const Question question{Sheet(rules), Roll{Dice::parse(dice), std::string_view(dice) == "22333" ? 0 : 2}};
    const Analysis analysis(advisor().store(), question, {});
    const Advice advice = analysis.advice(question.roll);
    REQUIRE(advice.moves[0].move.kind == Move::Kind::score);
    Random random(1);
    for (int i = 0; i < 300; ++i)
      CHECK(
          chooseMove(analysis, advice, *question.roll, levelOf(rules, i % 2 == 0 ? "easy" : "medium"), random)
              .move == advice.moves[0].move);
  }
  const Rules usual = Ruleset::builtIn("yahtzee");
  const Analysis opening(advisor().store(), {Sheet(usual)}, {});
  Random random(2);
  int stops = 0;
  for (int i = 0; i < 300; ++i) {
    const Roll roll{random.roll({}), 2};
    stops += chooseMove(opening, opening.advice(roll), roll, levelOf(usual, "easy"), random).move.kind ==
                     Move::Kind::score
                 ? 1
                 : 0;
  }
  CHECK_LT(stops, 130);
  for (const int average : {130, 150}) {
    const Json played = coached(
        {{"method", "simulate"}, {"rules", "yacht"}, {"strategy", average}, {"games", 3000}, {"seed", 2}});
    CHECK_NEAR(played["mean"].get<double>(), average, 3);
  }
  CHECK_CONTAINS(coached({{"rules", "yacht"}, {"dice", "12346"}, {"strength", 400}})["error"]["message"],
                 "to 167");
  CHECK_EQ(
      coached({{"method", "match"},
               {"rules", "yacht"},
               {"players", Json::array({{{"name", "R"}, {"computer", 150}}})}})["players"][0]["computer"],
      150);
}

TEST_CASE("a miss comes back at growing intervals, and then no more") {
  const Rules rules = Ruleset::builtIn("crag");
  const Question missed{Sheet(rules), Roll{Dice::parse("126"), 1}};
  const Question other{Sheet(rules), Roll{Dice::parse("345"), 1}};
  Misses misses;
  noteAnswer(misses, missed, Move::keeping({}), false);
  std::vector<int> gaps{0};
  while (!misses.empty()) {
    const bool isDue = dueMiss(misses, *rules) != nullptr;
    CHECK_EQ(dueMiss(misses, *Ruleset::builtIn("yacht")), nullptr);
    noteAnswer(misses, isDue ? missed : other, Move::keeping({}), true);
    isDue ? gaps.emplace_back(0) : ++gaps.back();
  }
  CHECK_EQ(gaps, std::vector{3, 10, 30, 90, 0});
}

TEST_CASE("the terminal's quiz keeps its misses, and replaces no other file") {
  const TempFolder folder;
  const std::vector<std::string> state{"XDG_STATE_HOME=" + folder.path().string()};
  const auto kept = [&] { return yatz({"quiz", "--misses", "--json"}, {"", state}).json()["misses"]; };
  fs::create_directory(folder / "yatz");
  fs::copy(sourceFile("tests/data/formats/quiz-1.json"), folder / "yatz/quiz.json");
  CHECK_CONTAINS(yatz({"quiz", "--misses"}, {"", state}).out, "You chose to keep nothing");
  CHECK_CONTAINS(yatz({"quiz", "crag", "--questions", "1"}, {"crag\n", state}).out, "one that you missed");
  CHECK_EQ(kept()[0]["streak"], 1);
  CHECK_EQ(yatz({"quiz", "crag", "--seed", "1", "--misses", "--json"}, {"", state}).json()["misses"].size(),
           0);
  CHECK_EQ(yatz({"quiz", "crag", "--save", folder.write("own.json", "{\"mine\": 1}")}).status, 2);
}

TEST_CASE("each example of every shipped card is decided by its own rule") {
  for (const fs::path& path : sourcesIn({"data/cards"}, {".json"})) {
    if (kSanitized && !path.stem().string().ends_with("-8")) continue;
    const Json json = parseJson(contentsOf(path), "card");
    const Rules rules = gameOfCard(JsonView(json, "card"));
    const Card card = readStrategyCard(*rules, JsonView(json, "card"));
    const auto examples = examplesOf(*rules, card);
    for (std::size_t rule = 0; rule < card.rules.size(); ++rule) {
      INFO(path.filename().string(), " rule ", rule + 1);
      const auto [state, roll, kept] = examples[rule].value();
      const Sight sight(*rules, state, roll);
      const auto first =
          std::find_if(card.rules.begin(), card.rules.end(), [&, dice = roll.dice](const KeepRule& one) {
            return sight.meets(one) && keptBy(*rules, one.shape, dice, sight.faces());
          });
      CHECK_EQ(first - card.rules.begin(), rule);
      const Move move = cardMove(*rules, card, state, roll);
      CHECK((kept == roll.dice ? move.kind == Move::Kind::score : move.kept == kept));
      CHECK_EQ(json["rules"][rule]["example"]["dice"], roll.dice.text());
    }
  }
}

TEST_CASE("compare pairs boxes by what they score, and a word is not told a vast range") {
  CHECK_CONTAINS(yatz({"compare", "yahtzee", "yams"}).out, "Yahtzee / Yam's");
  CHECK_CONTAINS(yatz({"stats", "--at-least", "many"}).err, "is not a whole number.");
}

}  // namespace
}  // namespace yatz::test
