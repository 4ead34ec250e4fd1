#include "solver/results/standings.hpp"

#include <cmath>
#include <numeric>

#include "engine/rules/derived.hpp"
#include "engine/text/spans.hpp"

namespace yatz {
namespace {

/// How many standard errors cover 19 cases in 20, where these are estimated from so many values. It is
/// Fisher's series for Student's t, with its last term set to fit two values.
double studentsT(double values) {
  const double x = 1 / (values - 1);
  return 1.96 + x * (2.372 + x * (2.823 + x * (2.556 + x * 3)));
}

Tally tallyOf(const std::vector<double>& values) {
  Tally tally;
  for (const double value : values) tally.add(value);
  return tally;
}

League leagueOf(std::vector<const Review*> games) {
  League league{games.front()->rules};
  if (!anyOf(games, [](const Review* game) { return game->date.empty(); })) {
    sortStably(games, [](const Review* a, const Review* b) { return a->date < b->date; });
    league.dates = {games.front()->date, games.back()->date};
  }
  // Players with no name are told apart by their seats.
  std::map<std::pair<std::string, std::size_t>, std::size_t> ids;
  std::vector<PlayerStanding> players;
  // For each game, who finished it and with what.
  std::vector<std::vector<std::pair<std::size_t, int>>> results;
  for (const Review* game : games) {
    const std::vector<std::size_t> winners = game->winners();
    auto& result = results.emplace_back();
    for (std::size_t seat = 0; seat < game->players.size(); ++seat) {
      const PlayerReview& seated = game->players[seat];
      if (seated.sheet.turnsLeft() > 0 && !game->servedWinner) continue;
      const auto [id, isNew] =
          ids.try_emplace({playerKey(seated.name), seated.name.empty() ? seat : 0}, players.size());
      PlayerStanding& player =
          isNew ? players.emplace_back(PlayerStanding{seated.name}) : players[id->second];
      const int score = seated.sheet.score();
      ++player.games;
      // A game that a served hand cut short has a winner, but no final scores.
      if (seated.sheet.turnsLeft() == 0) {
        player.best = player.means.empty() ? score : std::max(player.best, score);
        player.scores.add(score);
        player.means.emplace_back(results.size(), player.scores.mean());
      }
      if (std::count(winners.begin(), winners.end(), seat) > 0)
        ++(winners.size() == 1 ? player.wins : player.draws);
      player.skill.add(*game, seated);
      if (seated.hasEveryRoll()) (player.luck ? *player.luck : player.luck.emplace()).add(seated.luck);
      if (!winners.empty())
        result.emplace_back(id->second, !game->servedWinner ? score : game->servedWinner == seat ? 1 : 0);
    }
  }
  league.games = games.size();
  std::vector<std::size_t> order(players.size());
  std::iota(order.begin(), order.end(), 0);
  sortStably(order, [&](std::size_t a, std::size_t b) {
    return players[a].scores.mean() > players[b].scores.mean();
  });
  std::vector<std::size_t> places(players.size());
  for (const std::size_t id : order) {
    places[id] = league.players.size();
    league.players.push_back(std::move(players[id]));
  }
  for (const auto& result : results) {
    for (const auto& [one, own] : result) {
      for (const auto& [other, theirs] : result) {
        if (places[one] >= places[other]) continue;
        Meetings& met = league.meetings[{places[one], places[other]}];
        ++(own == theirs ? met.draws : met.wins.at(own > theirs ? 0 : 1));
      }
    }
  }
  return league;
}

}  // namespace

void Skill::add(const Review& review, const PlayerReview& player) {
  if (!player.hasEveryRoll() || anyOf(player.decisions, [](const Decision& one) { return one.isHelped; }))
    return;
  optimum = player.start;
  exact = exact && review.exact;
  errors.push_back(player.error);
}

double Skill::average() const { return optimum - tallyOf(errors).mean(); }
double Skill::standardError() const { return tallyOf(errors).standardError(); }
double Skill::margin() const { return studentsT(static_cast<double>(errors.size())) * standardError(); }

Skill Skill::part(std::size_t first, std::size_t count) const {
  const std::span some = std::span(errors).subspan(first, count);
  return {optimum, exact, {some.begin(), some.end()}};
}

bool Meetings::isClear() const {
  // The sign test, with its correction for whole numbers.
  return std::abs(wins[0] - wins[1]) - 1 > 1.96 * std::sqrt(wins[0] + wins[1]);
}

bool League::hasClearLead() const {
  // With fewer games, a player's scores may be close by luck, and so seem to have no spread.
  constexpr int kLeastGames = 5;
  const int games = static_cast<int>(std::min(players[0].means.size(), players[1].means.size()));
  return games >= kLeastGames && players[0].scores.mean() - players[1].scores.mean() >
                                     studentsT(games) * std::hypot(players[0].scores.standardError(),
                                                                   players[1].scores.standardError());
}

std::vector<League> leaguesOf(std::span<const Review> reviews) {
  std::vector<std::vector<const Review*>> byRules;
  for (const Review& review : reviews) {
    if (!review.servedWinner &&
        allOf(review.players, [](const PlayerReview& one) { return one.sheet.turnsLeft() > 0; }))
      continue;
    auto* alike = firstOf(byRules, [&](const auto& games) {
      return games[0]->rules == review.rules ||
             games[0]->rules->derived().meaning == review.rules->derived().meaning;
    });
    (alike != nullptr ? *alike : byRules.emplace_back()).push_back(&review);
  }
  sortStably(byRules, [](const auto& a, const auto& b) { return a.size() > b.size(); });
  std::vector<League> leagues;
  leagues.reserve(byRules.size());
  for (auto& games : byRules) leagues.push_back(leagueOf(std::move(games)));
  return leagues;
}

}  // namespace yatz
