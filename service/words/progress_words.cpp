#include "service/words/review_words.hpp"

#include <algorithm>

#include "engine/rules/derived.hpp"
#include "service/json/as_request.hpp"
#include "service/words/rule_words.hpp"
#include "service/words/standings_words.hpp"

namespace yatz {
namespace {

constexpr std::size_t kHabitsShown = 5;
/// Fewer games say nothing of a trend.
constexpr std::size_t kGamesForTrend = 6;

double perDecision(std::span<const GameEffort> games) {
  double error = 0;
  int decisions = 0;
  for (const GameEffort& game : games) {
    error += game.error;
    decisions += game.decisions;
  }
  return error / decisions;
}

void addFigures(Document& document, const Words& words, const PlayerHabits& player) {
  const std::vector<GameEffort> counted = player.counted();
  if (counted.empty()) return document.say(words("learn.all_helped", {{"count", player.games.size()}}));
  const std::string rate = words.number(player.errorPerDecision());
  document.say(counted.front().isWhole
                   ? words("learn.error_whole", {{"count", counted.size()},
                                                 {"per_decision", rate},
                                                 {"per_game", asDecimal(player.errorPerGame, 1)}})
                   : words("learn.error_fragments", {{"count", counted.size()}, {"per_decision", rate}}));
  std::vector<std::string> notes;
  int helped = 0;
  std::size_t fragments = 0;
  for (const GameEffort& game : player.games) {
    helped += game.helped;
    fragments += counted.front().isWhole && !game.isWhole ? 1 : 0;
  }
  if (fragments > 0) notes.push_back(words("learn.left_fragments", {{"count", fragments}}));
  if (helped > 0) notes.push_back(words("learn.left_helped", {{"count", helped}}));
  if (!player.exact) notes.push_back(words("learn.losses_estimated"));
  if (!notes.empty()) document.note(join(notes, " "));
}

void addTrend(Document& document, const Words& words, const PlayerHabits& player,
              std::span<const std::string> names) {
  const std::vector<GameEffort> games = player.counted();
  if (games.size() < 2) return;
  const auto nameOf = [&](const GameEffort& game) {
    const std::string& name = names[game.game];
    return game.date.empty() ? printable(name.substr(name.rfind('/') + 1)) : words.of(asDate(game.date));
  };
  // One game's error depends mostly on which positions came up, so the line is a moving average.
  const std::size_t span = std::clamp<std::size_t>(games.size() / 3, 1, 20);
  Document::Chart chart{words("learn.games_axis"), Document::Chart::Unit::hundredths, {{}}};
  for (std::size_t count = 1; count <= games.size(); ++count) {
    const double own = games[count - 1].error / games[count - 1].decisions;
    chart.dots.push_back({static_cast<double>(count), own, "game", words.number(own)});
    chart.lines[0].points.push_back(
        {static_cast<double>(count), perDecision(std::span(games).first(count).last(std::min(count, span)))});
  }
  document.add(std::move(chart));
  const std::string first = nameOf(games.front());
  const std::string last = nameOf(games.back());
  document.note(words(first == last ? "learn.trend_day" : "learn.trend_axis",
                      {{"label", Message("learn.per_decision")}, {"first", first}, {"last", last}}) +
                (span > 1 ? ' ' + words("learn.trend_line", {{"count", span}}) : ""));
  if (games.size() < kGamesForTrend || player.skill.errors.size() >= kGamesForTrend) return;
  const std::size_t half = games.size() / 2;
  document.say(words("learn.trend", {{"count", half},
                                     {"first", asDecimal(perDecision(std::span(games).first(half)))},
                                     {"last", asDecimal(perDecision(std::span(games).last(half)))}}));
}

Document::Item habitItem(const Words& words, const PlayerHabits& player, const Habit<Lapse>& habit) {
  const Ruleset& rules = *player.rules;
  const Decision& example = *habit.example;
  const auto phrase = [&](const RankedMove& move) { return words.phrase(rules, move.move, move.points); };
  const Question& question = example.question;
  return {words("learn.habit", {{"habit", lapseText(words, rules, habit.kind)},
                                {"points", asDecimal(habit.loss / player.gamesWorth, 1)}}),
          words("learn.times", {{"count", habit.count}}),
          question.roll->dice,
          example.played.move.kept,
          words("learn.own_example", {{"turn", example.turn},
                                      {"move", phrase(example.played)},
                                      {"best", phrase(example.best)},
                                      {"points", asDecimal(example.loss(), 1)}}),
          dumpJson(requestJson(question.sheet, question.roll)),
          example.played.move.name(rules)};
}

}  // namespace

std::string lapseName(const Ruleset& rules, const Lapse& lapse) {
  return std::string(kLapseNames.at(static_cast<std::size_t>(lapse.kind))) +
         (lapse.namesBox() ? ':' + rules.boxes()[lapse.box].id : "");
}

std::optional<Lapse> lapseCalled(const Ruleset& rules, std::string_view name) {
  for (std::size_t kind = 0; kind < kLapseNames.size(); ++kind) {
    for (const BoxId box : rules.derived().all) {
      if (const Lapse lapse{static_cast<Lapse::Kind>(kind), box}; lapseName(rules, lapse) == name)
        return lapse;
    }
  }
  return std::nullopt;
}

std::string lapseText(const Words& words, const Ruleset& rules, const Lapse& lapse) {
  return words(MessageKey("learn.lapse", kLapseNames.at(static_cast<std::size_t>(lapse.kind))),
               {{"box", asBox(rules, lapse.box)}});
}

static std::string openBoxesText(const Words& words, const Sheet& sheet) {
  constexpr std::size_t kMostListed = 7;
  std::array<std::vector<std::string>, 2> labels;
  for (const Cell cell : sheet.rules()->cells())
    labels.at(sheet.isFilled(cell) ? 1 : 0).push_back(words.cell(*sheet.rules(), cell));
  const auto& [open, filled] = labels;
  if (filled.empty()) return words("learn.sheet_empty");
  if (std::min(open.size(), filled.size()) > kMostListed)
    return words("learn.sheet_turn", {{"turn", filled.size() + 1}});
  return open.size() <= filled.size() ? words("learn.sheet_open", {{"boxes", open}})
                                      : words("learn.sheet_filled", {{"boxes", filled}});
}

std::string positionText(const Words& words, const Sheet& sheet, const Roll& roll) {
  const Ruleset& rules = *sheet.rules();
  std::string text = words("learn.change_example", {{"roll", rollsInTurn(sheet) - roll.rollsLeft},
                                                    {"sheet", openBoxesText(words, sheet)}});
  const auto add = [&](const std::string& fact) {
    text = words("learn.example_and", {{"facts", text}, {"fact", fact}});
  };
  if (const auto upper = upperSoFar(words, sheet); upper && sheet.upperTotal(0) > 0) add(*upper);
  if (const auto& extra = rules.extraYahtzee(); extra && rules.columns().size() == 1) {
    if (const auto points = sheet.points({0, extra->box}))
      add(words("learn.example_holds", {{"points", *points}, {"box", asBox(rules, extra->box)}}));
  }
  return text;
}

Document progressDocument(const Words& words, std::span<const Review> reviews,
                          std::span<const std::string> names) {
  Document document{words("learn.progress_title", {{"count", reviews.size()}})};
  const std::vector<PlayerHabits> players = habitsOf(reviews);
  const auto slipped = std::count_if(reviews.begin(), reviews.end(),
                                     [](const Review& review) { return !review.slips.empty(); });
  if (slipped > 0) document.say(words("learn.with_slips", {{"count", slipped}}));
  if (players.empty()) document.say(words("learn.no_decisions"));
  for (const PlayerHabits& player : players) {
    document.heading((player.name.empty() ? words("review.you") : printable(player.name)) + " · " +
                     words.title(*player.rules) + (player.hasKeeps ? "" : " · " + words("learn.boxes_only")));
    if (!player.skill.errors.empty()) document.lead(skillText(words, player.name, player.skill));
    addFigures(document, words, player);
    addTrend(document, words, player, names);
    Document::List habits;
    for (const Habit<Lapse>& habit :
         std::span(player.lapses).first(std::min(player.lapses.size(), kHabitsShown)))
      habits.items.push_back(habitItem(words, player, habit));
    if (!habits.items.empty()) document.add(std::move(habits));
  }
  return document;
}

}  // namespace yatz
