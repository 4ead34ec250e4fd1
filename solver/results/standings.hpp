// Who has won how often, and how well each plays.
#pragma once

#include <map>

#include "solver/results/review.hpp"
#include "solver/results/simulation.hpp"

namespace yatz {

/// The average that a player's decisions are worth. Luck plays no part in it.
struct Skill {
  double optimum = 0;
  bool exact = true;
  /// The points lost in each game that `add` accepted, oldest first.
  std::vector<double> errors = {};

  /// Adds the game if it is whole, has every roll, and was played without advice.
  void add(const Review& review, const PlayerReview& player);
  /// `average` needs at least one game; `standardError` and `margin` need two.
  double average() const;
  double standardError() const;
  /// The true average is this close 19 times in 20.
  double margin() const;
  /// The skill shown in `count` of the games, from `first` on.
  Skill part(std::size_t first, std::size_t count) const;
};

struct PlayerStanding {
  std::string name;
  int games = 0;
  int wins = 0;
  int draws = 0;
  int best = 0;
  Tally scores = {};
  /// The mean so far after each game, with that game's place among all.
  std::vector<std::pair<std::size_t, double>> means = {};
  Skill skill = {};
  /// Over the whole games that have every roll, if there are any.
  std::optional<Tally> luck = std::nullopt;
};

/// How often each of two finished ahead of the other.
struct Meetings {
  std::array<int, 2> wins = {};
  int draws = 0;

  int games() const { return wins[0] + wins[1] + draws; }
  /// Whether equal players would seldom be so far apart.
  bool isClear() const;
};

/// The standings over all the games played under one ruleset.
struct League {
  Rules rules;
  /// The highest mean first.
  std::vector<PlayerStanding> players = {};
  /// By the places of two players, the lower first.
  std::map<std::array<std::size_t, 2>, Meetings> meetings = {};
  std::size_t games = 0;
  /// The first and last games' dates. Empty unless every game has a date.
  std::array<std::string, 2> dates = {};

  /// Whether luck would seldom put the first player's mean so far above the second's.
  bool hasClearLead() const;
};

/// Only full sheets count. Games are taken by date if all have one, and the rules played most come first.
std::vector<League> leaguesOf(std::span<const Review> reviews);

}  // namespace yatz
