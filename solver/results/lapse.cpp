#include "solver/results/lapse.hpp"

#include "engine/rules/derived.hpp"
#include "engine/rules/pattern.hpp"

namespace yatz {
namespace {

using LapseKind = Lapse::Kind;

Lapse lapseOfBox(const Ruleset& rules, const RankedMove& played, const RankedMove& best) {
  const BoxId box = played.move.cell.box;
  const BoxId better = best.move.cell.box;
  const Ruleset::Derived& derived = rules.derived();
  const auto* face = solePattern<pattern::Face>(rules.boxes()[box]);
  if (played.points == 0) return {LapseKind::crossesOut, box};
  if (box == better) return {LapseKind::wrongBox, box};
  if (face == nullptr && !derived.scores[box].rollsZero) return {LapseKind::spendsEarly, box};
  // A face box keeps pace with the bonus when over half of the dice show its face. This has under half.
  if (face != nullptr && 2 * played.points < face->face * rules.scoredDice())
    return {LapseKind::settlesLow, box};
  if (best.points == 0) return {LapseKind::fearsZero, better};
  return {face == nullptr && derived.upper.has(better) ? LapseKind::skipsUpper : LapseKind::wrongBox, box};
}

int facesWith(Dice dice, int least) {
  int faces = 0;
  for (int face = 0; face < kNumbers; ++face) faces += dice.count(face) >= least ? 1 : 0;
  return faces;
}

bool isRunDraw(Dice kept) { return kept.size() >= 3 && facesWith(kept, 2) == 0; }

bool isFaceFilled(const Sheet& sheet, int face) {
  const BoxSet box = sheet.rules()->derived().faceBox[face];
  for (const Cell cell : sheet.rules()->cells()) {
    if (box.has(cell.box) && !sheet.isFilled(cell)) return false;
  }
  return !box.empty();
}

LapseKind lapseOfKeep(const Sheet& sheet, Dice kept, Dice best) {
  if (isRunDraw(kept) != isRunDraw(best))
    return isRunDraw(kept) ? LapseKind::chasesRun : LapseKind::passesRun;
  if ((facesWith(kept, 2) > 1) != (facesWith(best, 2) > 1))
    return facesWith(kept, 2) > 1 ? LapseKind::keepsPairs : LapseKind::breaksPairs;
  const int face = alikeFace(kept);
  const int better = alikeFace(best);
  if (face != 0 && best.count(face) == 0 && isFaceFilled(sheet, face) &&
      (better == 0 || !isFaceFilled(sheet, better)))
    return LapseKind::filledFace;
  if (face != 0 && better != 0 && face != better)
    return face < better ? LapseKind::lowFace : LapseKind::highFace;
  if (kept.contains(best)) return LapseKind::keepsOdd;
  return best.contains(kept) ? LapseKind::dropsUseful : LapseKind::otherKeep;
}

}  // namespace

Lapse lapseOf(const Sheet& sheet, const RankedMove& played, const RankedMove& best) {
  const Move& mine = played.move;
  const Move& better = best.move;
  if (mine.kind == Move::Kind::announce || better.kind == Move::Kind::announce)
    return {LapseKind::announcement};
  if (mine.kind == Move::Kind::score)
    return better.kind == Move::Kind::score || played.points == 0
               ? lapseOfBox(*sheet.rules(), played, best)
               : Lapse{LapseKind::stopsEarly, mine.cell.box};
  if (better.kind == Move::Kind::score) return {LapseKind::rollsOn, better.cell.box};
  return {lapseOfKeep(sheet, mine.kept, better.kept)};
}

}  // namespace yatz
