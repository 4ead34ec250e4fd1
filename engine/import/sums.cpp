// Checks the sums. Cards say "Total" for several things, so a name and a place allow a few sums each. A row of
// any other name is a sum if its figures are one.
#include <algorithm>

#include "engine/import/sheets.hpp"
#include "engine/rules/derived.hpp"
#include "engine/text/text.hpp"

namespace yatz::importer {
namespace {

enum class Sum { upper, balance, bonus, withBonus, extras, bonuses, lower, lowerAlone, product, section, soFar, unmultiplied, column, sheet };
using Sums = std::vector<Sum>;

int valueIn(const Figure& figure, ColumnId column, Sum sum) {
  const Sheet& sheet = *figure.sheet;
  const Ruleset& rules = *sheet.rules();
  const int withBonus = sheet.upperTotal(column) + sheet.upperBonus(column);
  const int plain = sheet.columnTotal(column) / rules.columns()[column].multiplier;
  const int extras = rules.extraYahtzee() ? sheet.extraYahtzees() * rules.extraYahtzee()->points : 0;
  switch (sum) {
    case Sum::upper: return sheet.upperTotal(column);
    case Sum::balance: return sheet.upperTotal(column) - (rules.upperBonus() ? rules.upperBonus()->steps.front().threshold : 0);
    case Sum::bonus: return sheet.upperBonus(column);
    case Sum::withBonus: return withBonus;
    case Sum::extras: return extras;
    case Sum::bonuses: return sheet.upperBonus(column) + extras;
    case Sum::lower: return plain - withBonus;
    case Sum::lowerAlone: return plain - withBonus - extras - sheet.product(column);
    case Sum::product: return sheet.product(column);
    case Sum::unmultiplied: return plain;
    default: return sheet.columnTotal(column);
  }
}

/// A figure that is of no one column is of them all.
int valueOf(const Figure& figure, Sum sum) {
  if (sum == Sum::section || sum == Sum::soFar) return sum == Sum::section ? figure.section : figure.soFar;
  if (sum == Sum::sheet) return figure.sheet->score();
  if (const auto column = figure.mark->meaning.column) return valueIn(figure, *column, sum);
  int total = 0;
  for (ColumnId column = 0; column < std::ssize(figure.sheet->rules()->columns()); ++column) total += valueIn(figure, column, sum);
  return total;
}

bool matches(const Figure& figure, Sum sum) {
  const Entry& entry = figure.mark->entry;
  // A bonus may be ticked off.
  if (entry.kind == Entry::Kind::tick || entry.kind == Entry::Kind::denial)
    return sum == Sum::bonus && (entry.kind == Entry::Kind::tick) == (valueOf(figure, sum) > 0);
  return (sum == Sum::bonus && fold(figure.mark->text) == "x") || (entry.isPoints() && entry.points == valueOf(figure, sum));
}

/// The likeliest first.
Sums allowedFor(const Figure& figure) {
  const Meaning& meaning = figure.mark->meaning;
  const bool isUpper = figure.isAfterUpper && !figure.isAfterLower;
  if (meaning.isSum()) {
    if (meaning.isExtras()) return {Sum::extras};
    if (meaning.row == SummaryRow::upperBonus) return {Sum::bonus, Sum::bonuses, isUpper ? Sum::bonus : Sum::extras};
    if (meaning.row == SummaryRow::upperTotal || meaning.row == SummaryRow::upperWithBonus) return {Sum::upper, Sum::withBonus, Sum::balance};
    if (meaning.row == SummaryRow::lowerTotal) return {Sum::lower, Sum::lowerAlone, Sum::section};
  }
  if (isUpper) return {Sum::upper, Sum::withBonus, Sum::column, Sum::sheet, Sum::balance, meaning.isSum() && !termsAmong(figure.mark->label).has(Term::bonus) ? Sum::soFar : Sum::bonus};
  if (figure.isFinal) return {Sum::column, Sum::sheet, figure.mayBeHalf ? Sum::lower : Sum::sheet};
  Sums sums{Sum::column, Sum::lower, Sum::sheet, Sum::section, Sum::product, Sum::unmultiplied, Sum::lowerAlone, Sum::soFar};
  if (!figure.mayBeHalf) sums.insert(sums.end(), {Sum::withBonus, Sum::upper});
  return sums;
}

/// Checks one row of figures at a time, across all the sheets that have it.
class RowChecker {
 public:
  RowChecker(Attempt& attempt, const std::vector<Figure>& figures, std::vector<WrittenGame>& games) : attempt_(attempt), games_(games) {
    for (const Figure& figure : figures) {
      if (figure.isFinal && figure.mark->entry.points > 0 && isRight(figure)) confirmed_.insert(figure.draft);
    }
  }

  void check(const std::vector<const Figure*>& row) {
    const Mark& first = *row[0]->mark;
    Sums sums = allowedFor(*row[0]);
    const auto matching = [&](Sum sum) { return std::count_if(row.begin(), row.end(), [&](const Figure* one) { return matches(*one, sum); }); };
    const Sum likeliest = *std::max_element(sums.begin(), sums.end(), [&](Sum a, Sum b) { return matching(a) < matching(b); });
    const auto all = [&](auto test) { return std::all_of(row.begin(), row.end(), test); };
    // `Result` may be who won, or a place.
    const bool isPlace = all([](const Figure* one) { return one->mark->entry.points <= static_cast<int>(limits::kPlayers) && one->sheet->score() > kLeastTotal; });
    if (!first.meaning.isSum() ? !isSum(row, likeliest, matching(likeliest)) : termsOf(first.label).has(Term::points) && isPlace)
      return leaveOut(row);
    for (const Figure* figure : row) judge(*figure, likeliest, first.meaning.isSum() ? isRight(*figure) : matches(*figure, likeliest));
  }

 private:
  /// Whether each figure fits one box for which the card has no row.
  bool mayBeBox(const std::vector<const Figure*>& row) const {
    const Ruleset& rules = *attempt_.rules;
    return std::any_of(rules.cells().begin(), rules.cells().end(), [&](Cell cell) {
      return std::all_of(row.begin(), row.end(), [&](const Figure* one) {
        return !one->draft->named.at(cell.column).has(cell.box) && canHold(rules, cell.box, one->mark->entry.points);
      });
    });
  }

  bool isSum(const std::vector<const Figure*>& row, Sum sum, std::ptrdiff_t matching) const {
    const bool isTelling = std::any_of(row.begin(), row.end(), [&](const Figure* one) { return matches(*one, sum) && (one->mark->entry.points != 0 || sum == Sum::bonus); });
    const bool isWhole = sum >= Sum::column && row[0]->draft->boxesNamed() > 1;
    return row[0]->mark->meaning.kind == Meaning::Kind::unknown && 2 * matching >= std::ssize(row) && isTelling && (isWhole || !mayBeBox(row));
  }

  /// Figures are no part of the score if their name says so, if the total is right without them, or if they
  /// stand before a full set of boxes.
  void leaveOut(const std::vector<const Figure*>& row) {
    const Mark& first = *row[0]->mark;
    const Terms terms = termsAmong(first.label);
    const auto any = [&](auto test) { return std::any_of(row.begin(), row.end(), test); };
    const auto holdsPoints = [](const Figure* one) { return one->mark->entry.isPoints() || one->mark->entry.dice || (one->mark->entry.isText() && one->mark->text.find_first_of("0123456789") == 0 && !isOccasion(one->mark->text)); };
    const bool leads = !row[0]->isAfterUpper && !row[0]->isAfterLower && row[0]->draft->boxesNamed() == std::ssize(attempt_.rules->cells());
    const bool isAside = first.meaning.isSum() || !any(holdsPoints) || terms.isAside() || terms.has(Term::game, Term::date, Term::index, Term::turn, Term::count) ||
                         (first.meaning.kind != Meaning::Kind::foreign && (leads || !mayBeBox(row)) && (leads || any([&](const Figure* one) { return confirmed_.contains(one->draft) && one->mark->entry.points != 0; }) || !any([](const Figure* one) { return one->mark->entry.points != 0 || !one->mark->entry.isPoints(); })));
    const std::string_view name = first.label.empty() ? first.text : first.label;
    if (isAside) return attempt_.skip(skippedText(name));
    attempt_.fault(first.line, first.label.empty() ? std::vector{Message("record.unexplained", {{"text", excerpt(name)}})} : noSuchBox(*attempt_.rules, name));
  }

  void judge(const Figure& figure, Sum likeliest, bool isRight) {
    const Mark& mark = *figure.mark;
    const std::string label = mark.label.empty() ? "Total" : excerpt(trimMarks(mark.label, ": "));
    const int due = valueOf(figure, likeliest);
    // Text is a formula or a rule, a dash is a sum that nobody worked out, and so is 0 while the game goes on.
    const bool isUnfilled = mark.entry.points == 0 && (figure.sheet->turnsLeft() > 0 || (mark.entry.kind == Entry::Kind::cross && likeliest != Sum::bonus));
    if (!isRight && (mark.entry.isText() || isUnfilled)) return;
    // A bare number that is far from the total may be points that lack their box.
    if (!isRight && mark.label.empty() && (2 * std::abs(mark.entry.points - due) > due || mark.entry.points <= 50))
      return attempt_.fault(mark.line, {Message("record.unexplained", {{"text", mark.entry.points}}), Message("record.example")});
    std::visit([&](auto& game) {
      std::vector<std::string>& right = game.reading.rightSums;
      if (!isRight) {
        wrong_.emplace(figure.game, label);
        std::erase(right, label);
        game.slips.push_back({mark.line, figure.player, {Message(ErrorCode::badRecord, "record.wrong_sum", {{"row", label}, {"given", mark.entry.isPoints() ? Value(mark.entry.points) : Value(excerpt(mark.text))}, {"due", due}})}});
      } else if (!wrong_.contains({figure.game, label}) && std::count(right.begin(), right.end(), label) == 0 && right.size() < limits::kFaultsListed) {
        right.push_back(label);
      }
    }, games_[figure.game]);
  }

  Attempt& attempt_;
  std::vector<WrittenGame>& games_;
  /// The sheets whose total is right.
  std::set<const DraftSheet*> confirmed_;
  std::set<std::pair<std::size_t, std::string>> wrong_;
};

}  // namespace

bool isRight(const Figure& figure) {
  const Sums sums = allowedFor(figure);
  return std::any_of(sums.begin(), sums.end(), [&](Sum sum) { return matches(figure, sum); });
}

std::vector<Figure> figuresOf(const Sheet& sheet, const DraftSheet& draft, std::size_t game, std::size_t player) {
  const Ruleset& rules = *sheet.rules();
  // By column, and last for no column.
  std::array<Figure, kMaxColumns + 1> standing{};
  std::array<std::optional<std::size_t>, kMaxColumns + 1> lastTotal{};
  std::array<bool, kMaxColumns + 1> followsSum{};
  std::set<std::string_view> upperLabels;
  std::vector<Figure> figures;
  for (const Mark& mark : draft.marks) {
    const std::size_t column = rules.columns().size() == 1 ? 0 : mark.meaning.column.value_or(kMaxColumns);
    Figure& now = standing.at(column);
    if (mark.meaning.isBox()) {
      const int points = sheet.points(mark.meaning.cell()).value_or(0) * (lessIsBetter(rules, mark.meaning.box) ? -1 : 1);
      (faceOf(rules, mark.meaning.box) > 0 ? now.isAfterUpper : now.isAfterLower) = true;
      now.soFar += points;
      now.section = points + (std::exchange(followsSum.at(column), false) ? 0 : now.section);
      // A total above all the boxes is still the last word.
      if (const auto last = lastTotal.at(column); last && (figures[*last].isAfterUpper || figures[*last].isAfterLower)) figures[*last].isFinal = false;
    } else if (!mark.entry.isBlank() && mark.meaning.kind != Meaning::Kind::stock && !mark.meaning.isExtras() && !mark.turn) {
      Figure figure = now;
      std::tie(figure.mark, figure.sheet, figure.draft, figure.game, figure.player) = std::tuple(&mark, &sheet, &draft, game, player);
      followsSum.at(column) = true;
      figure.mayBeHalf = now.isAfterLower && upperLabels.contains(mark.label);
      if (now.isAfterUpper && !now.isAfterLower) upperLabels.insert(mark.label);
      if (mark.meaning.isTotal() && mark.entry.points > static_cast<int>(limits::kPlayers) * (sheet.score() > kLeastTotal ? 1 : 0)) {
        const std::optional<std::size_t> last = std::exchange(lastTotal.at(column), figures.size());
        figure.isFinal = column < kMaxColumns || draft.marks.size() == 1 || &mark == &draft.marks.back();
        if (last) figures[*last].isFinal = false;
      }
      figures.push_back(figure);
    }
  }
  return figures;
}

void checkFigures(Attempt& attempt, const std::vector<Figure>& figures, std::vector<WrittenGame>& games) {
  std::map<std::tuple<std::string_view, bool, bool, bool>, std::size_t> places;
  std::vector<std::vector<const Figure*>> rows;
  for (const Figure& figure : figures) {
    const auto [place, isNew] = places.try_emplace({figure.mark->label, figure.isAfterUpper, figure.isAfterLower, figure.isFinal}, rows.size());
    (isNew ? rows.emplace_back() : rows[place->second]).push_back(&figure);
  }
  RowChecker checker(attempt, figures, games);
  for (const std::vector<const Figure*>& row : rows) checker.check(row);
}

std::vector<Slip> checkRunningTotals(Attempt& attempt, const Sheet& sheet, const DraftSheet& draft, std::size_t player) {
  const Ruleset& rules = *sheet.rules();
  const int each = rules.extraYahtzee() && sheet.extraYahtzees() > 0 ? rules.extraYahtzee()->points : limits::kScore;
  const auto isBonus = [&](int more) { return more >= 0 && (more % each == 0 || (more >= sheet.upperBonus(0) && (more - sheet.upperBonus(0)) % each == 0)); };
  std::vector<Slip> slips;
  // Each goes on from what the one before should have been, or from what it was.
  int due = 0;
  std::optional<int> before;
  for (const Mark& mark : draft.marks) {
    if (!mark.meaning.isBox()) continue;
    const int step = sheet.points(mark.meaning.cell()).value_or(0) * rules.derived().weight[mark.meaning.box];
    due += step;
    if (before) *before += step;
    if (!mark.entry.total) continue;
    const int given = *mark.entry.total;
    // If the first is not the total, they are something else.
    if (!before && !isBonus(given - due) && mark.entry.isTotalBare) attempt.fault(mark.line, Message("record.unexplained", {{"text", given}}));
    if ((!before && !isBonus(given - due)) || rules.columns().size() > 1) break;
    if (!isBonus(given - due) && !isBonus(given - *before))
      slips.push_back({mark.line, player, {Message(ErrorCode::badRecord, "record.wrong_running", {{"given", given}, {"due", due}})}});
    before = given;
  }
  return slips;
}

}  // namespace yatz::importer
