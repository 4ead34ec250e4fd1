// Why one move is better than another: their gap, split into terms that add up to it.
#pragma once

#include <array>
#include <climits>

#include "yatz/advisor.hpp"

namespace yatz {

struct Reason {
  struct Term {
    enum class Kind {
      // Where a turn that rolls on may end: in a box, and better than the other move is worth...
      good,
      /// ...or in the only box that there is...
      average,
      /// ...or anywhere, and no better. Its cell is the likeliest for the best move.
      miss,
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
    /// What the box is worth if it is saved; for a linked box, the nearest score that breaks even.
    double price = 0;
    /// The chance that a turn played for this box alone scores there.
    double odds = 0;
    /// A face box's share of the bonus's threshold.
    int par = 0;
    /// Whether points at par, here and in every open face box, would earn a bonus that is not yet earned.
    bool isOnCourse = false;
    /// Whether that bonus is still to earn.
    bool seeksBonus = false;
    bool earnsBonus = false;

    bool isOfScoring() const { return kind >= Kind::price; }
    bool namesBox() const { return kind < Kind::miss || isOfScoring(); }
  };

  /// What is at stake while a target or a win is in doubt.
  struct Risk {
    /// The points still needed, if that is known.
    std::optional<int> need;
    bool isUnderdog = false;
    bool exact = true;
    /// As the reason's own, but in chances. Empty if both moves score.
    std::vector<Term> terms = {};
    /// Whether no other box leaves any chance.
    bool isOnlyWay = false;
  };

  /// The best, then the other. They are the same if there is no other.
  std::array<RankedMove, 2> moves;
  /// In points, the largest in size first.
  std::vector<Term> terms = {};
  std::optional<Risk> risk = std::nullopt;
  /// The chance that a move which rolls on ends below the one that scores.
  double shortfall = 0;
};

}  // namespace yatz
