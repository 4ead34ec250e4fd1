#include "solver/results/habits.hpp"

#include <algorithm>

#include "engine/rules/derived.hpp"
#include "engine/text/spans.hpp"

namespace yatz {
namespace {

template <class Kind>
void addHabit(std::vector<Habit<Kind>>& habits, Kind kind, const Decision& decision, std::size_t game) {
  auto habit = std::find_if(habits.begin(), habits.end(), [&](const auto& one) { return one.kind == kind; });
  if (habit == habits.end()) habit = habits.insert(habit, {kind, 0, 0, &decision, game});
  ++habit->count;
  habit->loss += decision.loss();
  if (decision.loss() > habit->example->loss()) *habit = {kind, habit->count, habit->loss, &decision, game};
}

template <class Kind>
void rankHabits(std::vector<Habit<Kind>>& habits) {
  sortStably(habits, [](const auto& a, const auto& b) {
    return std::pair(a.count > 1, a.loss) > std::pair(b.count > 1, b.loss);
  });
}

double shareAlone(const GameEffort& game) {
  return static_cast<double>(game.decisions) / (game.decisions + game.helped);
}

void addGame(PlayerHabits& player, const Review& review, const PlayerReview& reviewed, std::size_t game) {
  const auto cells = static_cast<double>(review.rules->cells().size());
  const auto turns = static_cast<double>(reviewed.turns.size());
  GameEffort effort{game, review.date, turns >= cells && reviewed.sheet.turnsLeft() == 0};
  for (const Decision& decision : reviewed.decisions) {
    ++(decision.isHelped ? effort.helped : effort.decisions);
    if (decision.isHelped) continue;
    effort.error += decision.loss();
    if (!decision.isWrong()) continue;
    addHabit(player.misplays, decision.misplay(), decision, game);
    addHabit(player.lapses, lapseOf(decision.question.sheet, decision.played, decision.best), decision, game);
  }
  effort.seat = &reviewed - review.players.data();
  player.exact = player.exact && review.exact;
  player.gamesWorth += shareAlone(effort) * turns / cells;
  player.games.push_back(std::move(effort));
}

double errorPerGameOf(const PlayerHabits& player) {
  std::vector<GameEffort> games = player.counted();
  if (anyOf(games, [](const GameEffort& game) { return game.helped == 0; }))
    std::erase_if(games, [](const GameEffort& game) { return game.helped > 0 && game.isWhole; });
  double error = 0;
  double count = 0;
  for (const GameEffort& game : games) {
    error += game.error;
    count += shareAlone(game);
  }
  return games.empty() ? 0 : error / count;
}

}  // namespace

std::vector<GameEffort> PlayerHabits::counted() const {
  std::vector<GameEffort> taken = games;
  std::erase_if(taken, [](const GameEffort& game) { return game.decisions == 0; });
  if (anyOf(taken, [](const GameEffort& game) { return game.isWhole; }))
    std::erase_if(taken, [](const GameEffort& game) { return !game.isWhole; });
  return taken;
}

double PlayerHabits::errorPerDecision() const {
  double error = 0;
  int decisions = 0;
  for (const GameEffort& game : counted()) {
    error += game.error;
    decisions += game.decisions;
  }
  return error / std::max(decisions, 1);
}

std::vector<PlayerHabits> habitsOf(std::span<const Review> reviews) {
  std::vector<PlayerHabits> players;
  for (std::size_t game = 0; game < reviews.size(); ++game) {
    const Review& review = reviews[game];
    for (const PlayerReview& reviewed : review.players) {
      if (reviewed.decisions.empty() || reviewed.isAside) continue;
      // A game counts as recorded with keeps only if most decisions have a roll number, not just final dice.
      const auto rolled = std::count_if(reviewed.decisions.begin(), reviewed.decisions.end(),
                                        [](const Decision& decision) { return decision.roll.has_value(); });
      const bool hasKeeps = 2 * rolled > std::ssize(reviewed.decisions);
      auto player = std::find_if(players.begin(), players.end(), [&](const PlayerHabits& one) {
        return one.games.back().game != game && one.hasKeeps == hasKeeps &&
               playerKey(one.name) == playerKey(reviewed.name) &&
               one.rules->derived().meaning == review.rules->derived().meaning;
      });
      if (player == players.end()) player = players.insert(player, {reviewed.name, review.rules, hasKeeps});
      addGame(*player, review, reviewed, game);
    }
  }
  for (PlayerHabits& player : players) {
    std::vector<GameEffort>& games = player.games;
    if (!anyOf(games, [](const GameEffort& game) { return game.date.empty(); }))
      sortStably(games, [](const auto& a, const auto& b) { return a.date < b.date; });
    for (const GameEffort& game : games)
      player.skill.add(reviews[game.game], reviews[game.game].players[game.seat]);
    player.errorPerGame = errorPerGameOf(player);
    player.gamesWorth = std::max(player.gamesWorth, 1.0);
    std::erase_if(player.misplays, [](const Habit<Misplay>& habit) { return habit.count < 2; });
    rankHabits(player.misplays);
    rankHabits(player.lapses);
  }
  return players;
}

}  // namespace yatz
