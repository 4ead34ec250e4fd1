// Checks the sums. Scorecards say "Total" for several things, so a name and a place allow a few sums each. A
// row of any other name is a sum if its figures are one.
#include "engine/import/sheets.hpp"
#include "engine/rules/derived.hpp"

namespace yatz::importer {
namespace {

/// The sums that a figure may be. `upper` is the face boxes, `over` is those less the bonus's threshold, and
/// `top` is those with the bonus. `bonuses` is the bonus and the extras. `lower` is the rest of the column,
/// and `bare` that without extras or product. `plain` is the column before its multiplier. `run` is the boxes
/// since the last sum, and `soFar` all those above. `whole` is the sheet's total, and `won` its score, which
/// differs in a game with awards.
enum Sum {
  upper,
  over,
  bonus,
  top,
  extras,
  bonuses,
  lower,
  bare,
  product,
  plain,
  column,
  run,
  soFar,
  whole,
  won
};
using Figures = std::vector<const Figure*>;

/// The sums from `upper` to `column`, for the column `only`, or else added over all the columns.
std::vector<int> sumsOf(const Sheet& sheet, std::optional<ColumnId> only) {
  const Ruleset& rules = *sheet.rules();
  const int par = rules.upperBonus() ? rules.upperBonus()->steps.front().threshold : 0;
  std::vector<int> sums(column + 1);
  for (ColumnId at = only.value_or(0); at < (only ? *only + 1 : std::ssize(rules.columns())); ++at) {
    const int faces = sheet.upperTotal(at), prize = sheet.upperBonus(at), pair = sheet.product(at);
    const int more = sheet.extraYahtzees(at) * extraPoints(rules);
    const int once = sheet.columnTotal(at) / rules.columns()[at].multiplier, rest = once - faces - prize;
    std::vector own{faces, faces - par, prize, faces + prize, more, prize + more, rest, rest - more - pair};
    append(own, {pair, once, sheet.columnTotal(at)});
    std::transform(own.begin(), own.end(), sums.begin(), sums.begin(), std::plus());
  }
  return sums;
}

bool matches(const Figure& figure, Sum sum) {
  const Entry& entry = figure.mark->entry;
  // A bonus may be ticked off.
  if (entry.isFlag()) return sum == bonus && entry.isTick() == (figure.sums[sum] > 0);
  // In notes, a minus sign can't be told from a dash.
  if (sum == won && entry.isPoints() && figure.sums[won] < 0)
    return std::abs(entry.points) == -figure.sums[won];
  return (sum == bonus && fold(figure.mark->text) == "x") ||
         (entry.isPoints() && entry.points == figure.sums[sum]);
}

/// The sums that the figure's label and place allow, the likeliest first.
std::vector<Sum> allowedFor(const Figure& figure) {
  const Sense& sense = figure.mark->sense;
  const bool isUpper = figure.isAfterUpper && !figure.isAfterLower;
  if (sense.row == SummaryRow::upperBonus) return {bonus, bonuses, isUpper ? bonus : extras};
  if (sense.row == SummaryRow::upperTotal || sense.row == SummaryRow::upperWithBonus)
    return {upper, top, over};
  if (sense.row == SummaryRow::awards) return {won};
  if (sense.row == SummaryRow::lowerTotal) return {lower, bare, run};
  const bool mayBeBonus = !sense.isSum() || mentions(figure.mark->label, "bonus");
  if (isUpper) return {upper, top, column, whole, over, mayBeBonus ? bonus : soFar};
  if (figure.isFinal) return {column, whole, figure.mayBeHalf ? lower : whole, won};
  if (figure.mayBeHalf) return {column, lower, whole, run, product, plain, bare, soFar, won};
  return {column, lower, whole, run, product, plain, bare, soFar, top, upper, won};
}

/// Whether each figure fits one box for which the scorecard has no row.
bool mayBeBox(const Ruleset& rules, const Figures& row) {
  const auto fits = [&](Cell at, auto* one) {
    return !one->draft->names(at) && canHold(rules, at.box, one->mark->points());
  };
  return anyOf(rules.cells(), [&](Cell at) { return allOf(row, [&](auto* one) { return fits(at, one); }); });
}

/// Leaves out a row of figures that is no sum, if that is safe: its label says that it is no score, it stands
/// before a full set of boxes, or it fits no box and the total is right without it. Otherwise it is a fault.
/// `confirmed` has the drafts whose totals are right.
void leaveOut(Attempt& attempt, const Figures& row, const std::set<const Draft*>& confirmed) {
  const Mark& first = *row[0]->mark;
  const auto holdsPoints = [](auto* one) {
    return one->mark->isPoints() || one->mark->entry.dice ||
           (hasDigits(one->mark->text.substr(0, 1)) && !isOccasion(one->mark->text));
  };
  const bool leads = !row[0]->isAfterUpper && !row[0]->isAfterLower &&
                     row[0]->draft->boxes == std::ssize(attempt.rules->cells());
  const bool isIdle =
      anyOf(row, [&](auto* one) { return confirmed.contains(one->draft) && one->mark->points() != 0; }) ||
      allOf(row, [](auto* one) { return one->mark->isPoints() && one->mark->points() == 0; });
  const bool isNamed =
      first.isSum() || mentions(first.label, kAside) || mentions(first.label, "game date index turn count");
  const Text name = first.label.empty() ? first.text : first.label;
  if (isNamed || !anyOf(row, holdsPoints) ||
      (!first.sense.isForeign() && (leads || (isIdle && !mayBeBox(*attempt.rules, row)))))
    return attempt.skip("record.skipped_field", name);
  first.label.empty() ? attempt.unexplained(first.line, name) : attempt.noSuchBox(first.line, name);
}

/// Checks one row of figures, across all the sheets that have it.
void checkRow(Attempt& attempt, const Figures& row, const std::set<const Draft*>& confirmed) {
  const Mark& first = *row[0]->mark;
  const auto sums = allowedFor(*row[0]);
  const auto matching = [&](Sum sum) { return countOf(row, [&](auto* one) { return matches(*one, sum); }); };
  const Sum sum =
      *std::max_element(sums.begin(), sums.end(), [&](Sum a, Sum b) { return matching(a) < matching(b); });
  const auto tells = [&](auto* one) { return matches(*one, sum) && (one->mark->points() || sum == bonus); };
  // `Result` may be who won, or a place.
  const auto isPlace = [](auto* one) {
    return one->mark->points() <= int{limits::kPlayers} && one->sums[won] > kLeastTotal;
  };
  const bool isSum = first.isSum() ? !is(first.label, "points") || !allOf(row, isPlace)
                                   : first.sense.isUnknown() && 2 * matching(sum) >= std::ssize(row) &&
                                         anyOf(row, tells) &&
                                         (((sum == column || sum == whole) && row[0]->draft->boxes > 1) ||
                                          !mayBeBox(*attempt.rules, row));
  if (!isSum) return leaveOut(attempt, row, confirmed);
  const std::string label(first.label.empty() ? "Total" : trimMarks(first.label, ": "));
  std::map<Game*, bool> areRight;
  for (const Figure* figure : row) {
    const auto& [line, name, sense, text, entry, turn, order] = *figure->mark;
    const int due = figure->sums[sum];
    if (sense.isSum() ? isRight(*figure) : matches(*figure, sum)) {
      areRight.emplace(figure->game, true);
      continue;
    }
    // These are no slips: text is a formula or a printed rule, and a dash, or 0 in an unfinished game, is a
    // sum that nobody worked out.
    if (entry.isText() || (entry.points == 0 && (figure->isUnfinished || (entry.isCross() && sum != bonus))))
      continue;
    // A bare number that is far from the total may be points that lack their box.
    if (name.empty() && (2 * std::abs(entry.points - due) > due || entry.points <= 50))
      attempt.unexplained(line, std::to_string(entry.points));
    const Value given = entry.isPoints() ? Value(entry.points) : Value(excerpt(text));
    figure->game->slips.push_back({line, figure->player, {wrongSum(label, given, due)}});
    areRight[figure->game] = false;
  }
  for (const auto& [game, isRight] : areRight) {
    std::vector<std::string>& right = game->reading.rightSums;
    if (isRight && right.size() < limits::kFaultsListed && timesIn(right, excerpt(label)) == 0)
      right.push_back(excerpt(label));
  }
}

}  // namespace

bool isRight(const Figure& figure) {
  return anyOf(allowedFor(figure), [&](Sum sum) { return matches(figure, sum); });
}

std::vector<Figure> figuresOf(const Draft& draft, std::span<const Sheet> sheets, Game* game) {
  const Ruleset& rules = *sheets[0].rules();
  struct Standing {
    Figure figure;
    int soFar = 0, run = 0;
    bool followsSum = false;
    std::optional<std::size_t> lastTotal;
  };
  std::map<std::optional<ColumnId>, Standing> columns;
  std::set<Text> upperLabels;
  std::vector<Figure> figures;
  std::size_t played = 0;
  for (const Mark& mark : draft.marks) {
    auto& [now, above, recent, followsSum, lastTotal] = columns[hasColumns(rules) ? mark.sense.column : 0];
    played += mark.turn != nullptr;
    if (mark.isBox()) {
      const int points =
          sheets.back().points(mark.cell()).value_or(0) * (lessIsBetter(rules, mark.sense.box) ? -1 : 1);
      (faceOf(rules, mark.sense.box) > 0 ? now.isAfterUpper : now.isAfterLower) = true;
      above += points;
      recent = points + (std::exchange(followsSum, false) ? 0 : recent);
      // A total with boxes on both sides is not final. One above all the boxes still is.
      if (lastTotal)
        figures[*lastTotal].isFinal &= !figures[*lastTotal].isAfterUpper && !figures[*lastTotal].isAfterLower;
    }
    if (mark.isPlay() || mark.isBlank() || mark.sense.isStock() || mark.isExtras()) continue;
    if (sheets.size() > 1 && played == 0 && mark.points() == 0) continue;
    // A sum is of the sheet as it then stood. One above all the turns is of the whole game.
    const Sheet& sheet = sheets[std::min(played - 1, sheets.size() - 1)];
    const bool isTotal =
        mark.isTotal() && mark.points() > (sheet.total() > kLeastTotal ? int{limits::kPlayers} : 0);
    const bool isFinal = isTotal && (!hasColumns(rules) || mark.sense.column || &mark == &draft.marks.back());
    if (isTotal && lastTotal) figures[*lastTotal].isFinal = false;
    if (isTotal) lastTotal = figures.size();
    if (now.isAfterUpper && !now.isAfterLower) upperLabels.insert(mark.label);
    figures.push_back({&mark, &draft, game, game ? game->scores.size() : 0, now.isAfterUpper,
                       now.isAfterLower || (isFinal && sheets.size() > 1), isFinal,
                       now.isAfterLower && upperLabels.contains(mark.label), sheet.turnsLeft() > 0,
                       sumsOf(sheet, mark.sense.column)});
    append(figures.back().sums, {recent, above, sheet.total(), sheet.score()});
    followsSum = true;
  }
  return figures;
}

void checkFigures(Attempt& attempt, const std::vector<Figure>& figures) {
  std::map<std::tuple<Text, bool, bool, bool>, std::size_t> places;
  std::vector<Figures> rows;
  std::set<const Draft*> confirmed;
  for (const Figure& one : figures) {
    const auto [place, isNew] =
        places.try_emplace({one.mark->label, one.isAfterUpper, one.isAfterLower, one.isFinal}, rows.size());
    (isNew ? rows.emplace_back() : rows[place->second]).push_back(&one);
    if (one.isFinal && isRight(one)) confirmed.insert(one.draft);
  }
  for (const Figures& row : rows) checkRow(attempt, row, confirmed);
}

void checkRunningTotals(Attempt& attempt, Game& game, const Draft& draft, const Sheet& sheet) {
  const Ruleset& rules = *sheet.rules();
  const int each = sheet.extraYahtzees() > 0 ? extraPoints(rules) : limits::kScore;
  const int prize = sheet.upperBonus(0) % each;
  const auto isBonus = [&](int more) { return more >= 0 && (more % each == 0 || more % each == prize); };
  // A running total may go on from the true total or from the last one written, so one mistake is one slip.
  int due = 0;
  std::optional<int> drift;
  for (const auto& [line, label, sense, text, entry, turn, order] : draft.marks) {
    if (sense.isBox()) due += sheet.points(sense.cell()).value_or(0) * rules.derived().weight[sense.box];
    if (!sense.isBox() || !entry.total) continue;
    const int more = *entry.total - due;
    // If the first such number is not the total so far, they are not running totals.
    if (!drift && !isBonus(more))
      return entry.isTotalBare ? attempt.unexplained(line, std::to_string(*entry.total)) : void();
    const int before = std::exchange(drift, more).value_or(0);
    if (isBonus(more) || isBonus(more - before) || hasColumns(rules)) continue;
    const Message why(ErrorCode::badRecord, "record.wrong_running", {{"given", due + more}, {"due", due}});
    game.slips.push_back({line, game.scores.size(), {why}});
  }
}

}  // namespace yatz::importer
