// Runs each kind of parallel work, for ThreadSanitizer to watch. Exits 1 if threads disagree.
#include <iostream>
#include <thread>

#include "solver/learn/training.hpp"
#include "solver/play/simulation.hpp"
#include "solver/stats/statistics.hpp"
#include "solver/teach/teach.hpp"

namespace {

using namespace yatz;

constexpr std::string_view kToy =
    R"({"boxes": [{"id": "fours", "face": 4}, {"id": "fives", "face": 5}, {"id": "sixes", "face": 6},
  {"id": "straight", "run": 4, "points": 30}], "upper_bonus": {"threshold": 42, "points": 25},
  "columns": [{"id": "a", "kind": "free"}, {"id": "b", "kind": "down"}, {"id": "c", "kind": "up"}]})";

std::vector<double> work(const Advisor& advisor, int threads) {
  Context context;
  context.threads = threads;
  context.progress = [](const Progress& /*progress*/) {};
  const Rules toy = Ruleset::parse(kToy);
  const Sheet late = Sheet::parse(toy, "b: 8 10 12; c: 0 12 10");
  const Sheet later = Sheet::parse(toy, "a: 8 10; b: 8 10 12 0; c: 0 12 10");
  std::vector<double> results{advisor.advise({Sheet(toy)}, context).value,
                              advisor.advise({late, std::nullopt, 150}, context).value,
                              advisor.advise({later, std::nullopt, std::nullopt, {later}}, context).value,
                              statisticsFrom(advisor.store(), late, context).scores.sd()};
  Context estimating = context;
  estimating.endgameStates = 0;
  results.push_back(advisor.advise({late, std::nullopt, 150}, estimating).value);
  results.push_back(advisor.advise({Sheet(toy), std::nullopt, 150}, estimating).value);
  simulate(advisor.store(), {Sheet(toy), 200, 1}, context,
           [&](const PlayedGame& game) { results.push_back(game.sheet.score()); });
  const Rules column = Ruleset::parse(
      R"({"dice": 3, "boxes": [{"id": "sixes", "face": 6}, {"id": "run", "run": 3, "points": 20}]})");
  results.push_back(findGuide(advisor.store(), column, {1, 0}, context)->mean);
  return results;
}

}  // namespace

int main() try {
  const Advisor shared(AdvisorOptions{});
  std::vector<double> other;
  std::thread thread([&] { other = work(shared, 2); });
  const std::vector<double> own = work(shared, 2);
  thread.join();
  TrainingPlan plan;
  plan.games = 64;
  train(shared.store(), Ruleset::parse(kToy), plan, {});
  const bool agree = own == other && own == work(Advisor(AdvisorOptions{}), 1);
  std::cout << (agree ? "1 passed, 0 failed\n" : "0 passed, 1 failed\n");
  return agree ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
