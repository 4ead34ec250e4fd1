#include "solver/card/shapes.hpp"

#include <algorithm>
#include <tuple>

#include "engine/rules/pattern.hpp"
#include "engine/text/spans.hpp"

namespace yatz {
namespace {

using ShapeKind = Shape::Kind;

std::optional<Dice> commonestFace(const Shape& shape, Dice dice, OpenFaces open) {
  std::optional<std::tuple<bool, int, bool, int>> best;
  for (int face = shape.low; face <= kFaces; ++face) {
    const bool isOpen = (open >> (face - 1) & 1) != 0;
    if (dice.count(face) < shape.count || (shape.kind == ShapeKind::alikeOpen && !isOpen)) continue;
    const std::tuple rank(shape.kind == ShapeKind::openFirst && isOpen, dice.count(face),
                          shape.kind == ShapeKind::openOnTie && isOpen, face);
    if (!best || rank > *best) best = rank;
  }
  return best ? std::optional(Dice().with(std::get<3>(*best), std::get<1>(*best))) : std::nullopt;
}

Dice longestRunIn(Dice dice) {
  Dice longest;
  Dice run;
  for (int face = 1; face <= kFaces; ++face) {
    run = dice.count(face) > 0 ? run.with(face) : Dice();
    if (run.size() >= longest.size()) longest = run;
  }
  return longest;
}

/// The set that lacks fewest dice; then the highest total kept, and then the highest dice.
std::optional<Dice> nearestSet(const Box& box, Dice dice, int mostLacking) {
  const auto* anyOf = solePattern<pattern::AnyOf>(box);
  std::optional<Dice> nearest;
  std::tuple<int, int, std::vector<int>> best;
  for (const Dice set : anyOf != nullptr ? anyOf->sets : std::vector<Dice>()) {
    Dice kept;
    for (int face = 1; face <= kFaces; ++face)
      kept = kept.with(face, std::min(set.count(face), dice.count(face)));
    const std::vector<int> faces = kept.faces();
    const std::tuple rank(kept.size() - set.size(), kept.sum(), std::vector(faces.rbegin(), faces.rend()));
    if (set.size() - kept.size() > mostLacking || (nearest && rank <= best)) continue;
    nearest = kept;
    best = rank;
  }
  return nearest;
}

/// Whether some box is better for low dice.
bool wantsLowDice(const Ruleset& rules) {
  const auto isLow = [](const Box& box) {
    return box.subtract || box.cases.size() > 1 || box.cases.front().sum;
  };
  return rules.product() || rules.orderedPair() || anyOf(rules.boxes(), isLow);
}

void addShapesOfBoxes(const Ruleset& rules, std::vector<Shape>& shapes) {
  for (const BoxId box : rules.derived().all - rules.derived().upper) {
    if (rules.derived().scores[box].rollsZero) shapes.push_back({ShapeKind::made, 1, 1, kFaces, box});
    if (solePattern<pattern::AnyOf>(rules.boxes()[box]) == nullptr) continue;
    for (const int lacking : {1, 2}) shapes.push_back({ShapeKind::towards, lacking, 1, kFaces, box});
  }
}

}  // namespace

std::optional<Dice> keptBy(const Ruleset& rules, const Shape& shape, Dice dice, OpenFaces open) {
  Dice kept;
  int found = 0;
  switch (shape.kind) {
    case ShapeKind::run:
      kept = longestRunIn(dice);
      found = kept.size();
      break;
    case ShapeKind::oneEach:
    case ShapeKind::between:
      for (int face = shape.low; face <= shape.high; ++face)
        kept = kept.with(face, std::min(dice.count(face), shape.kind == ShapeKind::oneEach ? 1 : kMaxDice));
      found = kept.size();
      break;
    case ShapeKind::pairs:
      for (int face = 1; face <= kFaces; ++face) {
        if (dice.count(face) < 2) continue;
        kept = kept.with(face, dice.count(face));
        ++found;
      }
      break;
    case ShapeKind::towards: return nearestSet(rules.boxes()[shape.box], dice, shape.count);
    case ShapeKind::made:
      return rules.derived().scores[shape.box].on(1).ordinary[latticeOf(rules).handId(dice)] > 0
                 ? std::optional(dice)
                 : std::nullopt;
    default: return commonestFace(shape, dice, open);
  }
  return found >= shape.count ? std::optional(kept) : std::nullopt;
}

bool looksAtBoxes(const Shape& shape) {
  return shape.kind > ShapeKind::alike && shape.kind <= ShapeKind::openOnTie;
}

int testsIn(const Shape& shape) {
  if (shape.kind > ShapeKind::openOnTie) return shape.count > 0 ? 1 : 0;
  return (shape.count > 1 ? 1 : 0) + (shape.low > 1 ? 1 : 0) + (looksAtBoxes(shape) ? 1 : 0);
}

std::vector<Shape> defaultShapes(const Ruleset& rules) {
  std::vector<Shape> shapes{{ShapeKind::alike}, {ShapeKind::between, 0, 4}, {ShapeKind::between, 0, 5}};
  if (rules.derived().upper.empty()) return shapes;
  shapes.insert(shapes.end(), {{ShapeKind::alikeOpen}, {ShapeKind::openFirst}, {ShapeKind::openOnTie}});
  return shapes;
}

std::vector<Shape> shapesFor(const Ruleset& rules) {
  const int dice = rules.dice();
  const bool hasFaces = !rules.derived().upper.empty();
  std::vector<Shape> shapes = defaultShapes(rules);
  for (int count = 1; count <= std::min(dice, 4); ++count) {
    for (int low = count == 1 ? 2 : 1; low <= kFaces; ++low) {
      shapes.push_back({ShapeKind::alike, count, low});
      if (hasFaces) shapes.push_back({ShapeKind::alikeOpen, count, low});
    }
  }
  if (hasFaces) shapes.insert(shapes.end(), {{ShapeKind::openFirst, 2}, {ShapeKind::openOnTie, 2}});
  for (int count = 3; count <= dice; ++count) shapes.push_back({ShapeKind::run, count});
  for (const auto& [low, high] : {std::pair(2, 5), {3, 5}, {3, 4}, {2, 6}, {1, 5}, {3, 6}}) {
    for (int count = std::max(1, high - low - 1); count <= std::min({high - low + 1, dice, 4}); ++count)
      shapes.push_back({ShapeKind::oneEach, count, low, high});
  }
  for (int count = 1; count <= std::min(dice / 2, 2); ++count) shapes.push_back({ShapeKind::pairs, count});
  for (const int count : {dice - 1, dice}) shapes.push_back({ShapeKind::between, count, 4});
  for (const int count : {0, dice - 2}) {
    if (wantsLowDice(rules))
      shapes.insert(shapes.end(), {{ShapeKind::between, count, 1, 2}, {ShapeKind::between, count, 1, 3}});
  }
  addShapesOfBoxes(rules, shapes);
  sortStably(shapes, [](const Shape& a, const Shape& b) { return testsIn(a) < testsIn(b); });
  return shapes;
}

ShapeTable::ShapeTable(const Ruleset& rules, const Shape& shape)
    : stride_(looksAtBoxes(shape) ? latticeOf(rules).handCount() : 0) {
  for (int open = 0; open < (looksAtBoxes(shape) ? kOpenFaceSets : 1); ++open) {
    for (const Dice dice : latticeOf(rules).hands()) {
      const std::optional<Dice> kept = keptBy(rules, shape, dice, static_cast<OpenFaces>(open));
      keeps_.push_back(kept ? latticeOf(rules).keepId(*kept) : kLacking);
    }
  }
}

}  // namespace yatz
