// A program written against the headers of 0.1. It changes only by the upgrade steps in CHANGELOG.md.

#include <algorithm>
#include <atomic>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <exception>
#include <filesystem>
#include <iostream>
#include <optional>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <type_traits>
#include <variant>
#include <vector>

#include "yatz/advisor.hpp"
#include "yatz/context.hpp"
#include "yatz/dice.hpp"
#include "yatz/error.hpp"
#include "yatz/ruleset.hpp"
#include "yatz/sheet.hpp"
#include "yatz/turn.hpp"

#define EXPECT(...) expect(static_cast<bool>(__VA_ARGS__), #__VA_ARGS__, __LINE__)

namespace {

using namespace yatz;

int failures = 0;

void expect(bool holds, const char* claim, int line) {
  if (holds) return;
  ++failures;
  std::cerr << "line " << line << ": " << claim << '\n';
}

bool near(double value, double wanted, double tolerance = 0.002) {
  return std::abs(value - wanted) <= tolerance;
}

/// The field at fault, or nothing if the call is accepted.
template <class Call>
std::optional<std::string> refusal(const Call& call) {
  try {
    call();
  } catch (const InputError& error) {
    return error.field();
  }
  return std::nullopt;
}

/// The game of stored/house.yatz.
Rules house() {
  return Ruleset::parse(R"({"format": 1, "name": "house", "description": "Short", "aliases": ["maison"],
    "boxes": [{"id": "fives", "face": 5}, {"id": "sixes", "face": 6},
      {"id": "plus", "add": "all"}, {"id": "minus", "add": "all"},
      {"id": "hut", "label": "Hut", "aliases": ["cabane"], "groups": [3, 2], "same_face": true, "points": 25},
      {"id": "yams", "groups": [5], "points": 50}],
    "upper_bonus": {"threshold": 30, "points": 20, "add_excess": true},
    "ordered_pair": {"high": "plus", "low": "minus"},
    "extra_yahtzee": {"box": "yams", "points": 40, "limit": 1, "joker": "free"}})");
}

void dice() {
  static_assert(kFaces == 6 && kMaxDice >= 6);
  constexpr Dice pair = Dice().with(6, 2);
  static_assert(pair.size() == 2 && pair.sum() == 12 && pair.count(6) == 2 && pair.contains(Dice().with(6)));
  static_assert(pair.with(6, -2) == Dice() && pair != Dice());
  const Dice roll = Dice::parse("6,1,6,1,6");
  EXPECT(roll.text() == "11666" && roll.faces() == std::vector{1, 1, 6, 6, 6});
  EXPECT(roll.contains(pair) && !pair.contains(roll));
  EXPECT(refusal([] { Dice::parse("11667"); }) == "dice");
}

void errors() {
  static_assert(std::is_base_of_v<std::runtime_error, Error> && std::is_base_of_v<Error, InputError>);
  const Message stopped = Interrupted().parts().at(0);
  EXPECT(!stopped.text().empty() && stopped.text() == stopped.text(Language::english));
  EXPECT(stopped.text(Language::french) != stopped.text());

  const Error error(stopped);
  EXPECT(error.what() == stopped.text() && error.text(Language::french) == stopped.text(Language::french));
  EXPECT(Error(std::vector{stopped, stopped}).parts().size() == 2);
  const InputError input("dice", stopped);
  EXPECT(input.field() == "dice" && input.at("sheet").field() == "sheet");
  EXPECT(input.within(stopped).field() == "dice" && input.within(stopped).parts().size() == 2);
  EXPECT(InputError("rules", std::vector{stopped, stopped}).parts().size() == 2);
}

/// A field inserted before the last would shift these.
void ruleAggregates() {
  static_assert(kMaxBoxes >= 20 && kMaxColumns >= 6 && kMaxRolls >= 5);
  const Cell cell{ColumnId{1}, BoxId{2}};
  EXPECT(cell.column == 1 && cell.box == 2 && cell == Cell{.column = 1, .box = 2} && cell != Cell{});
  const Box box{"id", "label", {"alias"}, {{pattern::Groups{{3, 2}, true}, {25}, Add::matched}}, true};
  EXPECT(box.id == "id" && box.label == "label" && box.aliases.at(0) == "alias");
  EXPECT(box.cases.at(0).points.at(0) == 25 && box.cases.at(0).add == Add::matched && box.subtract);
  const auto& groups = std::get<pattern::Groups>(box.cases.at(0).pattern);
  EXPECT(groups.sizes == std::vector{3, 2} && groups.sameFace);
  EXPECT(pattern::Face{4}.face == 4 && pattern::Run{5}.length == 5);
  EXPECT(pattern::AnyOf{{Dice::parse("135")}}.sets.at(0).sum() == 9);
  EXPECT(std::holds_alternative<pattern::Any>(Pattern{}));
  const UpperBonus bonus{{{63, 35}}, true};
  EXPECT(bonus.steps.at(0).threshold == 63 && bonus.steps.at(0).points == 35 && bonus.addExcess);
  const OrderedPair pair{6, 7};
  EXPECT(pair.high == 6 && pair.low == 7);
  const ExtraYahtzee extra{11, 100, 2, Joker::forced};
  EXPECT(extra.box == 11 && extra.points == 100 && extra.limit == 2 && extra.joker == Joker::forced);
  EXPECT(ExtraYahtzee{}.joker == Joker::none);
  const Column column{"down", ColumnKind::down, 3};
  EXPECT(column.id == "down" && column.kind == ColumnKind::down && column.multiplier == 3);
}

void rulesets() {
  const Rules rules = Ruleset::parse(house()->json());
  EXPECT(rules->name() == "house" && rules->description() == "Short" && rules->aliases().at(0) == "maison");
  EXPECT(rules->dice() == 5 && rules->rolls() == 3 && rules->cells().size() == 6);
  const std::vector<Box>& boxes = rules->boxes();
  EXPECT(std::get<pattern::Face>(boxes.at(1).cases.at(0).pattern).face == 6);
  EXPECT(std::holds_alternative<pattern::Any>(boxes.at(2).cases.at(0).pattern) &&
         boxes.at(2).cases.at(0).add == Add::all);
  EXPECT(boxes.at(4).label == "Hut" && boxes.at(4).cases.at(0).points.at(0) == 25 &&
         boxes.at(4).cases.at(0).add == Add::none);
  const UpperBonus bonus = rules->upperBonus().value_or(UpperBonus{});
  EXPECT(bonus.steps.at(0).threshold == 30 && bonus.steps.at(0).points == 20 && bonus.addExcess);
  const OrderedPair pair = rules->orderedPair().value_or(OrderedPair{});
  EXPECT(pair.high == 2 && pair.low == 3);
  const ExtraYahtzee extra = rules->extraYahtzee().value_or(ExtraYahtzee{});
  EXPECT(extra.box == 5 && extra.points == 40 && extra.limit == 1 && extra.joker == Joker::free);
  EXPECT(rules->cell("cabane") == Cell{0, 4} && rules->cellName({0, 4}) == "hut");
  EXPECT(rules->points(4, Dice::parse("22333")) == 25 && rules->points(4, Dice::parse("22334")) == 0);

  const Rules wide = Ruleset::builtIn("yams-5-columns");
  std::vector<ColumnKind> kinds;
  for (const Column& column : wide->columns()) kinds.push_back(column.kind);
  EXPECT(kinds == std::vector{ColumnKind::down, ColumnKind::up, ColumnKind::free, ColumnKind::dry,
                              ColumnKind::announced});
  EXPECT(wide->cellName(wide->cell("libre.carré")) == "free.four-of-a-kind");
  const Rules yams = Ruleset::builtIn("yams");
  EXPECT(std::get<pattern::Run>(yams->boxes().at(10).cases.at(0).pattern).length == 4);
  EXPECT(std::get<pattern::AnyOf>(yams->boxes().at(13).cases.at(0).pattern).sets.size() == 6);
  const std::vector<std::string> names = Ruleset::builtInNames();
  EXPECT(std::count(names.begin(), names.end(), "yacht") == 1);
  EXPECT(refusal([] { Ruleset::builtIn("no-such-game"); }) == "rules");
  EXPECT(refusal([] { Ruleset::parse("{}"); }) == "rules");
}

void sheets() {
  const Rules rules = house();
  Sheet sheet = Sheet::parse(rules, "fives=15, yams=50");
  const Cell sixes = rules->cell("sixes");
  EXPECT(sheet.rules() == rules && !sheet.isFilled(sixes) && !sheet.points(sixes) && sheet.turnsLeft() == 4);
  EXPECT(refusal([&] { sheet.write(sixes, 7); }) == "sheet");
  sheet.write(sixes, 30);
  sheet.setExtraYahtzees(1);
  EXPECT(!refusal([&] { sheet.check(); }));
  EXPECT(sheet.isFilled(sixes) && sheet.points(sixes) == 30 && sheet.extraYahtzees() == 1);
  EXPECT(sheet.upperTotal(0) == 45 && sheet.upperBonus(0) == 35 && sheet.score() == 170);
  EXPECT(sheet.columnTotal(0) == 170);
  EXPECT(sheet.knowsScore() && sheet.knowsUpperBonus() && !sheet.outline().open);

  const Sheet empty(Ruleset::builtIn("yahtzee-plain"));
  const std::vector open{empty.rules()->cell("sixes"), empty.rules()->cell("chance")};
  const Sheet late = empty.outlined(SheetOutline{open, 45, 160});
  const SheetOutline outline = late.outline();
  EXPECT(late.score() == 160 && outline.open == open && outline.upper == 45 && outline.score == 160);
  EXPECT(!empty.outlined({open, 45, std::nullopt}).knowsScore());
}

void turns() {
  const Rules rules = house();
  const Cell sixes = rules->cell("sixes");
  const Move keep{Move::Kind::keep, {}, Dice::parse("66")};
  EXPECT(keep == Move::keeping(keep.kept) && keep == Move::parse(*rules, "garde 66"));
  EXPECT(keep.name(*rules) == "keep 66" && Move::scoring(sixes).name(*rules) == "score sixes");
  EXPECT(Move::announcing(sixes).kind == Move::Kind::announce && Move::announcing(sixes).cell == sixes);
  static_assert(Move::Kind::score < Move::Kind::announce && Move::Kind::announce < Move::Kind::keep);

  Sheet sheet = Sheet::parse(rules, "fives=15, yams=50");
  const Roll roll{Dice::parse("11666"), 2};
  EXPECT(roll.dice.sum() == 20 && roll.rollsLeft == 2 && !roll.announced);
  EXPECT(Roll{roll.dice, 1, sixes}.announced == sixes);
  EXPECT(!refusal([&] { checkRoll(sheet, roll); }) && !refusal([&] { checkMove(sheet, roll, keep); }));
  EXPECT(refusal([&] { checkRoll(sheet, {roll.dice, 3}); }) == "rolls_left");
  EXPECT(refusal([&] { checkMove(sheet, {roll.dice, 0}, keep); }) == "move");
  const std::vector<Move> moves = legalMoves(sheet, roll);
  EXPECT(moves.size() == 15 && moves.front() == Move::scoring(sixes));
  const Scored scored = score(sheet, sixes, Roll{Dice::parse("66666")});
  EXPECT(scored.points == 30 && scored.upperBonus == 35 && scored.extraYahtzeePoints == 40);
  const Scored listed{1, 2, 3};
  EXPECT(listed.points == 1 && listed.upperBonus == 2 && listed.extraYahtzeePoints == 3);
}

void adviceAggregates() {
  static_assert(kEquallyGood == 0.01);
  const RankedMove ranked{Move::keeping({}), 1, 2, 3, 4};
  EXPECT(ranked.move.kept.size() == 0 && ranked.value == 1 && ranked.loss == 2);
  EXPECT(ranked.expected == 3 && ranked.points == 4);
  const Advice advice{1, false, 2, Basis::columns, {ranked}};
  EXPECT(advice.value == 1 && !advice.exact && advice.expected == 2 && advice.basis == Basis::columns);
  EXPECT(advice.moves.size() == 1);
  const AdvisorOptions options{"folder", 1, 2};
  EXPECT(options.cacheFolder == "folder" && options.cacheBytes == 1 && options.heldBytes == 2);
  using Task = Progress::Task;
  for (const Task task : {Task::solving, Task::solvingTargets, Task::verifying, Task::counting, Task::playing,
                          Task::training}) {
    const Progress progress{task, 0.5, 200};
    EXPECT(progress.task == task && progress.done == 0.5 && progress.average == 200);
  }
  int calls = 0;
  const Context context{std::stop_token(),
                        [&](const Progress&) { ++calls; },
                        [&](const Message&) { calls += 2; },
                        1,
                        2,
                        3,
                        false};
  context.progress({});
  context.warn(Message("key"));
  EXPECT(calls == 3 && !context.stop.stop_possible() && context.threads == 1 && context.memoryBytes == 2);
  EXPECT(context.endgameStates == std::uint64_t{3} && !context.solvesTargetTable);
}

void advice() {
  const Advisor advisor(AdvisorOptions{});
  const Sheet sheet(house());
  std::atomic<bool> finished = false;
  Context context;
  context.progress = [&](const Progress& progress) { finished = progress.done == 1; };
  const Advice start = advisor.advise({sheet}, context);
  EXPECT(near(start.value, 119.3696) && start.exact && start.basis == Basis::solved && start.moves.empty());
  EXPECT(near(advisor.advise({Sheet(Ruleset::builtIn("yahtzee"))}, context).value, 254.5877) && finished);

  const Roll roll{Dice::parse("66666"), 2};
  const RankedMove best = advisor.advise({.sheet = sheet, .roll = roll}).moves.at(0);
  EXPECT(best.move.name(*sheet.rules()) == "score yams" && best.points == 50 && best.loss == 0);

  // One roll of five dice for a box that needs them all alike: 6 chances in 7,776.
  const Rules once = Ruleset::parse(R"({"name": "once", "rolls": 1,
    "boxes": [{"id": "yams", "groups": [5], "points": 50}]})");
  const Advice target = advisor.advise({Sheet(once), std::nullopt, 50});
  EXPECT(near(target.value, 1.0 / 1296, 0.0002) && near(target.expected, 50.0 / 1296));
  const Question duel{Sheet(once), std::nullopt, std::nullopt, {Sheet(once)}};
  EXPECT(duel.sheet.turnsLeft() == 1 && !duel.roll && !duel.target && duel.opponents.size() == 1);
  EXPECT(near(advisor.advise(duel).value, 0.5, 0.0002));
  EXPECT(advisor.advise({Sheet(Ruleset::builtIn("yams-4-columns"))}).basis == Basis::learned);

  const std::stop_source source;
  source.request_stop();
  context.stop = source.get_token();
  bool interrupted = false;
  try {
    advisor.advise({Sheet(Ruleset::builtIn("yatzy"))}, context);
  } catch (const Interrupted&) {
    interrupted = true;
  }
  EXPECT(interrupted);
}

void storedTable(const std::filesystem::path& file) {
  static_assert(std::is_default_constructible_v<Advisor>);
  EXPECT(AdvisorOptions::fromEnvironment().cacheBytes > 0);
  Advisor advisor(AdvisorOptions{});
  EXPECT(refusal([&] { advisor.useTable(Ruleset::builtIn("yacht"), file); }).has_value());
  advisor.useTable(house(), file);
  // With no memory to solve in, only the file can answer.
  Context context;
  context.memoryBytes = 1;
  EXPECT(refusal([&] { Advisor(AdvisorOptions{}).advise({Sheet(house())}, context); }).has_value());
  EXPECT(near(advisor.advise({Sheet(house())}, context).value, 119.3696));
}

}  // namespace

int main(int count, char** arguments) {
  if (count != 2) {
    std::cerr << "Usage: program stored/house.yatz\n";
    return EXIT_FAILURE;
  }
  try {
    dice();
    errors();
    ruleAggregates();
    rulesets();
    sheets();
    turns();
    adviceAggregates();
    advice();
    storedTable(arguments[1]);
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return EXIT_FAILURE;
  }
  return failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
