// Why one move is better than another: their gap, split into terms that add up to it.
#pragma once

#include <array>
#include <climits>

#include "yatz/advisor.hpp"

namespace yatz {

struct Reason {
  struct Term {
    enum class Kind {
      /// A turn that rolls on ends in this box, and better than the other move is worth.
      good,
      /// It ends in the only box that it can.
      average,
      /// It ends anywhere, and no better than the other move is worth.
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
    /// One move's part in the term.
    struct Side {
      /// How likely the move is to end so, and the mean of the points written then, or of the rolls left.
      double chance = 0;
      double mean = 0;
      /// What these endings add to the move. The gap is the difference between the two sides.
      double worth = 0;
    };

    /// One cell's share of a move's misses, and the mean of the points written there.
    struct Fallback {
      Cell cell;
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
    /// For a miss: the chance that a move which rolls on ends below the one that scores.
    double shortfall = 0;
    /// For a miss: where each move's misses differ most from the other's.
    std::array<std::optional<Fallback>, 2> fallbacks = {};

    bool isOfScoring() const { return kind >= Kind::price; }
    bool namesBox() const { return kind < Kind::miss || isOfScoring(); }
  };

  /// What a move that scores does with its box.
  struct Placing {
    /// What it gains on the box's price, and how much of that is the bonus's.
    double margin = 0;
    double pace = 0;
    /// What the box is worth if it is saved; for a linked box, the nearest score that breaks even.
    double price = 0;
    /// A turn played for this box alone: its chance of scoring, its chance of scoring as much, and its mean.
    double odds = 0;
    double again = 0;
    double usual = 0;
    /// A face box's share of the bonus's threshold.
    int par = 0;
    /// Whether the box counts towards a bonus that can still be earned...
    bool seeksBonus = false;
    /// ...and by how much these points, with par in every open face box, would pass its threshold.
    int surplus = 0;
    bool earnsBonus = false;
    /// Whether these points put it out of reach.
    bool forfeitsBonus = false;

    bool isOnCourse() const { return seeksBonus && surplus >= 0; }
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
  Roll roll;
  /// In points, the largest in size first.
  std::vector<Term> terms = {};
  std::optional<Risk> risk = std::nullopt;
  /// For those of the moves that score.
  std::array<Placing, 2> placings = {};
};

}  // namespace yatz
