#include <algorithm>

#include "engine/rules/pattern.hpp"
#include "engine/text/spans.hpp"
#include "solver/teach/teach.hpp"
#include "solver/teach/watch.hpp"

namespace yatz {
namespace {

/// What the natural move must lose for a question to be fair; more where values are estimates.
constexpr double kLeastPuzzleLoss = 1;
constexpr double kLeastEstimatedLoss = 3;
/// How many turns to search for the wanted kind of mistake, before settling for any.
constexpr int kTurnsForKind = 1500;

/// What a player with no advice would think of, the most natural first: a finished hand, a run of four, two
/// pairs, the commonest face, and the boxes that pay most.
std::vector<Move> instincts(const TurnValues& turn, const Roll& roll) {
  const Ruleset& rules = turn.game().rules();
  std::vector<Move> legal;
  listMoves(rules, turn.state(), roll, legal);
  std::vector<Move> boxes;
  std::copy_if(legal.begin(), legal.end(), std::back_inserter(boxes),
               [](const Move& move) { return move.kind == Move::Kind::score; });
  const auto points = [&](const Move& move) {
    return effectOf(rules, turn.state(), move.cell, roll).filling.points *
           (lessIsBetter(rules, move.cell.box) ? -1 : 1);
  };
  sortStably(boxes, [&](const Move& a, const Move& b) { return points(a) > points(b); });
  boxes.resize(std::min<std::size_t>(boxes.size(), 2));

  // A hand is finished if no other die would do in place of any of its own.
  const auto isFinished = [&](const Move& move) {
    const auto& scores = rules.derived().scores[move.cell.box].on(1).ordinary;
    const Lattice& lattice = latticeOf(rules);
    const std::vector<KeepId> keeps = lattice.parents(lattice.keepId(roll.dice));
    return allOf(keeps, [&](KeepId keep) {
      return anyOf(lattice.children(keep),
                   [&](KeepId child) { return scores[lattice.handId(lattice.diceOf(child))] == 0; });
    });
  };
  const auto anyOpen = [&](const auto& suits) {
    return anyOf(rules.cells(), [&](Cell cell) {
      return !turn.state()[cell.column].filled.has(cell.box) && suits(rules.boxes()[cell.box]);
    });
  };
  const bool wantsRun = anyOpen([](const Box& box) {
    const auto* sets = solePattern<pattern::AnyOf>(box);
    const auto isRun = [](Dice set) { return set.faces().back() - set.faces().front() + 1 == set.size(); };
    return solePattern<pattern::Run>(box) != nullptr || (sets != nullptr && isRun(sets->sets.front()));
  });
  const bool wantsPairs = anyOpen([](const Box& box) {
    const auto* groups = solePattern<pattern::Groups>(box);
    return groups != nullptr && groups->sizes.size() > 1;
  });

  std::vector<Move> moves;
  const auto keep = [&](const Shape& shape) {
    const std::optional<Dice> kept = keptBy(rules, shape, roll.dice, 0);
    if (kept && std::count(legal.begin(), legal.end(), Move::keeping(*kept)) > 0)
      moves.push_back(Move::keeping(*kept));
  };
  if (!boxes.empty() && points(boxes[0]) > 0 && isFinished(boxes[0])) moves.push_back(boxes[0]);
  if (wantsRun) keep({Shape::Kind::run, 4});
  if (wantsPairs) keep({Shape::Kind::pairs, 2});
  keep({Shape::Kind::alike});
  keep({Shape::Kind::run, 3});
  keep({Shape::Kind::between, 1, 4});
  moves.insert(moves.end(), boxes.begin(), boxes.end());
  return moves;
}

/// A kind at random, so that the commonest don't crowd out the others; then one of that kind.
Puzzle anyOf(const std::vector<Puzzle>& puzzles, Random& random) {
  std::vector<std::vector<const Puzzle*>> byKind;
  for (const Puzzle& puzzle : puzzles) {
    auto* kind = firstOf(byKind, [&](const auto& some) { return some[0]->lapse.kind == puzzle.lapse.kind; });
    (kind != nullptr ? *kind : byKind.emplace_back()).push_back(&puzzle);
  }
  const std::vector<const Puzzle*>& some = byKind[random.below(byKind.size())];
  return *some[random.below(some.size())];
}

}  // namespace

std::optional<Puzzle> findPuzzle(Store& store, const Rules& rules, const std::optional<Lapse>& wanted,
                                 Random& random, const Context& context) {
  Watcher watcher(store, rules, context);
  std::vector<Puzzle> natural;
  std::vector<Puzzle> ofKind;
  for (int turns = 0; turns < kTurnsForKind && (wanted ? ofKind : natural).empty();) {
    for (Sheet sheet(rules); sheet.turnsLeft() > 0; ++turns) {
      const TurnValues& turn = watcher.open(sheet);
      const FinalRoll last = watcher.play(random, [&](const Roll& roll, const Move& best) {
        const std::vector<Move> moves = instincts(turn, roll);
        for (std::size_t i = 0; i < (wanted ? moves.size() : std::min<std::size_t>(moves.size(), 1)); ++i) {
          const RankedMove move = watcher.rank(roll, moves[i]);
          // Once an instinct is right, nobody would think of those after it.
          if (move.loss < (watcher.exact() ? kLeastPuzzleLoss : kLeastEstimatedLoss)) break;
          Puzzle puzzle{{sheet, roll}, move, watcher.rank(roll, best), {}};
          puzzle.lapse = lapseOf(sheet, move, puzzle.best);
          if (puzzle.lapse == wanted) ofKind.push_back(puzzle);
          if (i == 0) natural.push_back(std::move(puzzle));
        }
      });
      score(sheet, last.cell, last.roll);
    }
  }
  if (natural.empty() && ofKind.empty()) return std::nullopt;
  if (ofKind.empty()) return anyOf(natural, random);
  // Take the mistake that loses least, since it is the most tempting.
  return *std::min_element(ofKind.begin(), ofKind.end(),
                           [](const Puzzle& a, const Puzzle& b) { return a.natural.loss < b.natural.loss; });
}

}  // namespace yatz
