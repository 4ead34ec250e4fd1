#include "engine/import/label.hpp"

#include "engine/rules/pattern.hpp"
#include "engine/rules/scoring.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"

namespace yatz::importer {
namespace {

Meaning meaningOfName(const Ruleset& rules, std::string_view name) {
  if (const auto box = boxCalled(rules, name)) return Meaning::ofBox(*box);
  if (const auto row = summaryCalled(name)) return Meaning::ofSum(*row);
  if (const auto cell = cellCalled(rules, name)) return Meaning::ofBox(cell->box, cell->column);
  if (const auto box = faceCalled(rules, name)) return Meaning::ofBox(*box);
  return {isSpareRolls(rules, name) ? Meaning::Kind::stock : Meaning::Kind::unknown};
}

bool mentionsNamesake(const Ruleset& rules, Cursor cursor) {
  for (; !cursor.done(); cursor.skip()) {
    if (const auto box = boxCalled(rules, cursor->key); box && isNamesake(rules, *box)) return true;
  }
  return false;
}

/// A box's name, after words such as `Total des` and before any that describe it.
Meaning boxAmong(const Ruleset& rules, Cursor cursor) {
  bool isSummed = false;
  for (bool isArticle = false; !cursor.done(); cursor.skip()) {
    Cursor after = cursor;
    std::optional<BoxId> box = takeBox(rules, after);
    if (!box && isArticle && cursor->isNumber() && after.skip()) box = boxCalled(rules, cursor->key);
    if (box) {
      // A bare number there would be points, unless it is the box's own, as printed cards have it.
      const int own = faceOf(rules, *box) > 0 ? faceOf(rules, *box) : holdablePoints(rules, *box).back();
      const bool hidesPoints = after->isNumber() && !after[1].isWord() && after->value != own;
      return hidesPoints || (isSummed && faceOf(rules, *box) == 0) ? Meaning() : Meaning::ofBox(*box, takeColumn(rules, after));
    }
    isSummed = isSummed || cursor->terms.has(Term::sum);
    isArticle = cursor->terms.has(Term::filler, Term::plural);
    const bool isNumbering = cursor->isNumber() && cursor->value <= kMaxBoxes && cursor[1].isWord();
    // `score_ones` is a key, but `score ones` is a move.
    if (verbCalled(cursor->key) && cursor[1].gap != "_" && !cursor[1].gap.empty()) break;
    if (!isArticle && !isNumbering && !cursor->terms.has(Term::sum, Term::points, Term::upper, Term::lower, Term::box)) break;
  }
  return {};
}

Meaning sumAmong(Terms terms) {
  if (terms.has(Term::standing, Term::game, Term::running) && !terms.has(Term::section, Term::sum)) return {};
  if (terms.has(Term::standing, Term::running, Term::aside, Term::printed) && !terms.has(Term::upper)) return {};
  if (terms.has(Term::upper, Term::lower) && terms.has(Term::sum, Term::section, Term::points, Term::including))
    return Meaning::ofSum(terms.has(Term::upper) ? SummaryRow::upperTotal : SummaryRow::lowerTotal);
  if (terms.has(Term::grand) && terms.has(Term::sum, Term::points)) return Meaning::ofSum(SummaryRow::total);
  return terms.has(Term::sum) ? Meaning::ofSum(SummaryRow::subtotal) : Meaning();
}

}  // namespace

Meaning meaningOf(const Ruleset& rules, std::string_view label) {
  if (label.empty() || label.size() > 2 * limits::kNameBytes) return {};
  if (const Meaning whole = meaningOfName(rules, label); whole.isKnown()) return whole;
  const std::string_view bare = trimMarks(label.substr(0, label.find_first_of("([", 1)), ":*= ");
  if (const Meaning named = meaningOfName(rules, bare); named.isKnown()) return named;
  const std::vector<Token> tokens = tokensOf(bare);
  const Terms terms = termsAmong(bare);
  if (terms.has(Term::bonus, Term::extra) && mentionsNamesake(rules, Cursor(tokens)))
    return Meaning::ofSum(SummaryRow::extraYahtzeePoints);
  // `Total + bonus` is a sum, and `Bonus if the total is 63` is not.
  Terms before;
  for (const Token& token : tokens) {
    if (token.terms.has(Term::bonus))
      return Meaning::ofSum(before.has(Term::sum, Term::including) || token.follows("+") ? SummaryRow::subtotal : SummaryRow::upperBonus);
    before.add(token.terms);
  }
  if (isAbsentBox(rules, bare) && termsOf(bare).empty()) return {Meaning::Kind::foreign};
  if (const Meaning box = boxAmong(rules, Cursor(tokens)); box.isKnown()) return box;
  if (const Terms whole = termsOf(bare); whole.has(Term::points, Term::sum, Term::upper, Term::lower))
    return Meaning::ofSum(whole.has(Term::upper) ? SummaryRow::upperTotal : whole.has(Term::lower) ? SummaryRow::lowerTotal : SummaryRow::total);
  return sumAmong(terms);
}

std::optional<BoxId> takeBox(const Ruleset& rules, Cursor& cursor) {
  return cursor.take([&](const std::string& key) -> std::optional<BoxId> {
    if (key.size() == 1 && cursor->isNumber()) return std::nullopt;
    const std::optional<BoxId> box = boxCalled(rules, key);
    return box ? box : faceCalled(rules, key);
  });
}

std::optional<ColumnId> takeColumn(const Ruleset& rules, Cursor& cursor) {
  if (rules.columns().size() == 1) return std::nullopt;
  return cursor.take([&](const std::string& key) { return columnCalled(rules, key); });
}

int faceOf(const Ruleset& rules, BoxId box) {
  const auto* face = solePattern<pattern::Face>(rules.boxes()[box]);
  return face == nullptr ? 0 : face->face;
}

bool isFixed(const Ruleset& rules, BoxId box) { return holdablePoints(rules, box).size() == 2; }

bool isNamesake(const Ruleset& rules, BoxId box) { return boxCalled(rules, "yahtzee") == box || rules.name().starts_with(rules.boxes()[box].id); }

}  // namespace yatz::importer
