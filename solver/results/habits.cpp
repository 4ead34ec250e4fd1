#include "solver/results/habits.hpp"

#include <algorithm>

#include "engine/record/builder.hpp"

namespace yatz {
namespace {

void addHabits(PlayerHabits& player, const PlayerReview& game) {
  for (const Decision* decision : game.costliest()) {
    auto habit = std::find_if(player.habits.begin(), player.habits.end(),
                              [&](const Habit& one) { return one.fault == decision->fault(); });
    if (habit == player.habits.end()) habit = player.habits.insert(habit, {decision->fault()});
    ++habit->count;
    habit->loss += decision->loss();
  }
}

}  // namespace

std::vector<PlayerHabits> habitsOf(std::span<const Review> reviews) {
  std::vector<PlayerHabits> players;
  for (std::size_t game = 0; game < reviews.size(); ++game) {
    for (const PlayerReview& reviewed : reviews[game].players) {
      if (reviewed.decisions.empty()) continue;
      auto player = std::find_if(players.begin(), players.end(), [&](const PlayerHabits& one) {
        return !one.errors[game] && playerKey(one.name) == playerKey(reviewed.name);
      });
      if (player == players.end())
        player = players.insert(player, {reviewed.name, std::vector<std::optional<double>>(reviews.size())});
      player->errors[game] = reviewed.error;
      addHabits(*player, reviewed);
    }
  }
  for (PlayerHabits& player : players) {
    const auto games =
        std::ssize(player.errors) - std::count(player.errors.begin(), player.errors.end(), std::nullopt);
    for (const std::optional<double>& error : player.errors)
      player.errorPerGame += error.value_or(0) / static_cast<double>(games);
    std::erase_if(player.habits, [](const Habit& habit) { return habit.count < 2; });
    std::sort(player.habits.begin(), player.habits.end(),
              [](const Habit& a, const Habit& b) { return a.loss > b.loss; });
  }
  return players;
}

}  // namespace yatz
