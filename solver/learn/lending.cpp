#include "solver/learn/lending.hpp"

#include <algorithm>

#include "solver/learn/estimate.hpp"
#include "solver/learn/weights_file.hpp"

namespace yatz {
namespace {

/// Pairs each of `count` items with a different one of the lender's `theirs`. Closer likenesses go first.
template <class Id, class Likeness>
std::vector<std::optional<Id>> pairUp(std::size_t count, std::size_t theirs, int closest,
                                      const Likeness& likeness) {
  std::vector<std::optional<Id>> pairs(count);
  for (int wanted = closest; wanted > 0; --wanted) {
    for (Id own = 0; own < count; ++own) {
      for (Id other = 0; other < theirs && !pairs[own]; ++other) {
        if (likeness(own, other) == wanted && std::count(pairs.begin(), pairs.end(), other) == 0)
          pairs[own] = other;
      }
    }
  }
  return pairs;
}

/// The lender's box and column for each of a sheet's own, where it has one.
struct Pairing {
  std::vector<std::optional<BoxId>> boxes;
  std::vector<std::optional<ColumnId>> columns;
  /// How alike the two sheets are, from 0 to 1.
  double nearness = 0;

  Pairing(const Ruleset& own, const Ruleset& lender) {
    // Match boxes by their scores, never by name: rulesets that differ only in names must play the same.
    const auto boxLikeness = [&](BoxId a, BoxId b) {
      const auto& mine = own.derived().scores[a].on(1).ordinary;
      const auto& theirs = lender.derived().scores[b].on(1).ordinary;
      if (mine == theirs) return a == b ? 4 : 3;
      const auto bothScore = [](int x, int y) { return (x > 0) == (y > 0); };
      if (own.derived().upper.has(a) != lender.derived().upper.has(b)) return 0;
      return std::equal(mine.begin(), mine.end(), theirs.begin(), bothScore) ? 2 : a == b ? 1 : 0;
    };
    const auto columnLikeness = [&](ColumnId a, ColumnId b) {
      const Column& mine = own.columns()[a];
      const Column& theirs = lender.columns()[b];
      return mine.kind != theirs.kind ? 0 : mine.multiplier == theirs.multiplier ? 2 : 1;
    };
    boxes = pairUp<BoxId>(own.boxes().size(), lender.boxes().size(), 4, boxLikeness);
    columns = pairUp<ColumnId>(own.columns().size(), lender.columns().size(), 2, columnLikeness);
    double sameBoxes = 0;
    double sameColumns = 0;
    for (BoxId box = 0; box < boxes.size(); ++box)
      sameBoxes += boxes[box] ? std::min(1.0, 0.3 + 0.25 * boxLikeness(box, *boxes[box])) : 0;
    for (ColumnId column = 0; column < columns.size(); ++column)
      sameColumns += columns[column] ? 0.4 * columnLikeness(column, *columns[column]) + 0.2 : 0;
    nearness = sameBoxes / static_cast<double>(std::max(boxes.size(), lender.boxes().size())) * sameColumns /
               static_cast<double>(std::max(columns.size(), lender.columns().size()));
  }
};

}  // namespace

std::optional<BlockFile> nearestWeights(const Ruleset& rules) {
  constexpr double kFurthest = 0.45;
  std::optional<BlockFile> nearest;
  double most = kFurthest;
  for (const EmbeddedFile& embedded : shippedWeights()) {
    BlockFile file = BlockFile::fromBytes(std::string(embedded.bytes), std::string(embedded.path));
    const Ruleset& lender = *file.rules();
    if (lender.derived().meaning == rules.derived().meaning) return file;
    if (lender.cup() != rules.cup() || hasAwards(lender) != hasAwards(rules)) continue;
    // With awards, features describe the whole sheet and can't be paired up, so their numbers must be equal.
    if (hasAwards(rules) && Inputs::featuresPerBlock(rules) != Inputs::featuresPerBlock(lender)) continue;
    if (const double nearness = Pairing(rules, lender).nearness; nearness > most) {
      most = nearness;
      nearest = std::move(file);
    }
  }
  return nearest;
}

std::shared_ptr<Estimate> borrowedEstimate(Store& store, Shelf& shelf, const BlockFile& weights,
                                           const Context& context) {
  const Ruleset& rules = shelf.rules();
  const Ruleset& lender = *weights.rules();
  const Pairing pairing(rules, lender);
  const Network theirs = networkIn(weights);
  SheetInputs full;
  for (ColumnId column = 0; column < Inputs::blocks(lender); ++column)
    full[column] = Inputs::whenFull(lender, column);
  // The network corrects the errors of the sections that it was trained on. So if it was trained on whole
  // columns, keep them whole where that is affordable.
  const bool isWhole = sectionsIn(weights).size() == 1 && solvesWholeColumns(context);
  auto estimate = std::make_shared<Estimate>(
      store, shelf.game(), isWhole ? wholeIfAffordable(store, rules) : sectionsFor(rules), context);
  estimate->network = theirs;
  if (!hasAwards(rules))
    estimate->network.emplace(rules, theirs.unit())
        .borrow(theirs, pairing.columns, Inputs::translate(rules, lender, pairing.boxes), full);
  estimate->signature = weights.signature();
  return estimate;
}

}  // namespace yatz
