// Why one move is better than another: their gap, split into terms that add up to it.
#pragma once

#include <array>
#include <climits>

#include "yatz/advisor.hpp"

namespace yatz {

struct Reason {
  struct Term {
    enum class Kind {
      // Where a turn that rolls on may end: in a box, better than the other move's worth, or not...
      good,
      poor,
      crossed,
      /// ...or in the only box that there is.
      average,
      earnsBonus,
      extraYahtzee,
      spareRolls,
      // What scoring now does: its points less the box's price, and its effect on the upper bonus.
      price,
      pace,
      /// For a box whose points don't simply add to the total.
      linked
    };
    /// How likely a move is to end so, and the mean of the points written then, or of the rolls left.
    struct Side {
      double chance = 0;
      double mean = 0;
    };

    Kind kind = Kind::good;
    Cell cell = {};
    /// In favour of the best move.
    double gap = 0;
    std::array<Side, 2> sides = {};
    /// The range of those points.
    int least = INT_MAX;
    int most = INT_MIN;
    /// For a move that scores: what it gains on the box's price, and how much of that is the bonus's.
    double margin = 0;
    double pace = 0;
    /// What the box is worth if it is saved, and its share of the bonus's threshold.
    double price = 0;
    int par = 0;
    /// Whether points at par, here and in every open face box, would earn a bonus that is not yet earned.
    bool isOnCourse = false;
    bool earnsBonus = false;

    bool isOfScoring() const { return kind >= Kind::price; }
    bool namesBox() const { return kind < Kind::earnsBonus || isOfScoring(); }
  };

  /// What is at stake while a target or a win is in doubt.
  struct Risk {
    /// The points still needed, if that is known.
    std::optional<int> need;
    bool isUnderdog = false;
    bool exact = true;
    /// The way of ending the turn that adds most to the chance, unless both moves score.
    std::optional<Term> ending;
    /// Whether no other box leaves any chance.
    bool isOnlyWay = false;
  };

  /// The best, then the other. They are the same if there is no other.
  std::array<RankedMove, 2> moves;
  /// In points, the largest in size first.
  std::vector<Term> terms = {};
  std::optional<Risk> risk = std::nullopt;
  /// Whether a move that rolls on may end below the one that scores.
  bool mayFallShort = false;
};

}  // namespace yatz
