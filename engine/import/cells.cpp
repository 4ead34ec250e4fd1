#include "engine/import/cells.hpp"

#include <cmath>

#include "engine/rules/pattern.hpp"
#include "engine/text/json.hpp"

namespace yatz::importer {
namespace {

Sense senseOfName(const Ruleset& rules, Text name) {
  if (const auto box = boxCalled(rules, name)) return Sense::ofBox(*box);
  if (const auto row = summaryCalled(name)) return Sense::ofSum(*row);
  if (const auto cell = cellCalled(rules, name)) return Sense::ofBox(cell->box, cell->column);
  if (const auto box = faceCalled(rules, name)) return Sense::ofBox(*box);
  for (ColumnId column = 0; name.ends_with(kExtraYahtzees) && column < std::ssize(rules.columns());
       ++column) {
    if (name == extrasEntry(rules, column)) return Sense::ofSum(SummaryRow::extraYahtzees, column);
  }
  return {isSpareRolls(rules, name) ? Sense::Kind::stock : Sense::Kind::unknown};
}

/// A box's name, after words such as `Total des` and before any that describe it.
Sense boxAmong(const Ruleset& rules, Cursor at) {
  for (bool isArticle = false, isSummed = false; !at.done(); at.skip()) {
    Cursor after = at;
    std::optional<BoxId> box = takeBox(rules, after);
    if (!box && isArticle && at->isNumber() && after.skip()) box = boxCalled(rules, at->key);
    if (box) {
      // A number after the name is points, so the text is no label. But printed scorecards put the box's face
      // or its fixed value there.
      const int face = faceOf(rules, *box);
      const bool hidesPoints = after->isNumber() && after->value != (face > 0 ? face : mostIn(rules, *box));
      if ((hidesPoints && !after[1].isWord()) || (isSummed && face == 0)) break;
      return Sense::ofBox(*box, takeColumn(rules, after));
    }
    isSummed = isSummed || at->is("sum");
    isArticle = at->is("filler plural");
    const bool isNumbering = at->isNumber() && at->value <= kMaxBoxes && at[1].isWord();
    // `score_ones` is a JSON key for a box, but `score ones` is a move.
    if (verbCalled(at->key) && at[1].gap != "_" && !at[1].gap.empty()) break;
    if (!isArticle && !isNumbering && !at->is("sum points upper lower box")) break;
  }
  return {};
}

Sense sumAmong(Terms terms, Terms whole) {
  const auto half = Sense::ofSum(terms.has("upper") ? SummaryRow::upperTotal : SummaryRow::lowerTotal);
  if (whole.has("points sum upper lower")) return whole.has("upper lower") ? half : Sense::ofSum();
  if (terms.has("standing game running") && !terms.has("section sum")) return {};
  if (terms.has("standing running aside printed") && !terms.has("upper")) return {};
  if (terms.has("upper lower") && terms.has("sum section points including")) return half;
  if (terms.has("grand") && terms.has("sum points")) return Sense::ofSum();
  return terms.has("sum") ? Sense::ofSum(SummaryRow::subtotal) : Sense();
}

std::optional<Dice> takeWholeRoll(const Ruleset& rules, Cursor& cursor) {
  std::string digits = cursor->isDice() ? cursor->key : "";
  Cursor at = cursor + 1;
  for (; ((cursor->isDie() && at->isDie()) || at->isOddDie) && std::ssize(digits) < rules.dice(); at.skip())
    digits += at->key;
  if (std::ssize(digits) != rules.dice()) return std::nullopt;
  const Dice dice = diceOf(rules.cup(), digits, at[-1].isOddDie);
  return canShow(rules.cup(), dice) && cursor.go(at) ? std::optional(dice) : std::nullopt;
}

/// A number, or the sum that is written out: `3x4`, `50+100`, `3 x 5 = 15`, `69/63`.
int takeReckoning(const Ruleset& rules, Cursor& at) {
  const int threshold = rules.upperBonus() ? rules.upperBonus()->steps.front().threshold : 0;
  for (int points = (at.skip(), at[-1].value);; at.skip(at->key == "x" ? 2 : 1)) {
    const Token& next = at[at->key == "x" ? 1 : 0];
    const Text sign = at->key == "x" || next.followsTimes() ? "x" : trim(next.gap);
    if (!next.isNumber() || next.value >= limits::kPoints) return points;
    if (sign == "x" && points <= kMaxDice && next.value <= rules.cup().highest()) {
      points *= next.value;
    } else if (sign == "+" || sign == "(+" || sign == "=") {
      points = std::min(next.value + (sign == "=" ? 0 : points), limits::kScore);
    } else if (sign != "/" || next.value != threshold) {
      return points;
    }
  }
}

}  // namespace

Sense senseOf(const Ruleset& rules, Text label) {
  if (label.empty() || label.size() > 2 * limits::kNameBytes) return {};
  if (const Sense whole = senseOfName(rules, label); whole.isKnown()) return whole;
  const Text bare = trimMarks(label.substr(0, label.find_first_of("([", 1)), ":*= ");
  if (const Sense named = senseOfName(rules, bare); named.isKnown()) return named;
  const auto tokens = tokensOf(bare);
  const auto namesGame = [&](auto& word) {
    return boxCalled(rules, word.key) && isNamesake(rules, *boxCalled(rules, word.key));
  };
  if (mentions(bare, "bonus extra") && anyOf(tokens, namesGame))
    return Sense::ofSum(SummaryRow::extraYahtzeePoints);
  // `Total + bonus` is a sum, and `Bonus if the total is 63` is not.
  if (const Token* bonus = firstOf(tokens, [](auto& word) { return word.is("bonus"); })) {
    const bool isAdded = mentions(bare.substr(0, bonus->text.data() - bare.data()), "sum including");
    return Sense::ofSum(isAdded || bonus->follows("+") ? SummaryRow::subtotal : SummaryRow::upperBonus);
  }
  if (isAbsentBox(rules, bare) && termsOf(bare).empty()) return {Sense::Kind::foreign};
  const Sense box = boxAmong(rules, Cursor(tokens));
  return box.isBox() ? box : sumAmong(termsAmong(bare), termsOf(bare));
}

std::optional<BoxId> takeBox(const Ruleset& rules, Cursor& cursor) {
  return cursor.takePhrase([&](auto& key) -> std::optional<BoxId> {
    if (key == cursor->key && cursor->isNumber()) return std::nullopt;
    const auto box = boxCalled(rules, key);
    return box ? box : faceCalled(rules, key);
  });
}

std::optional<ColumnId> takeColumn(const Ruleset& rules, Cursor& cursor) {
  if (!hasColumns(rules)) return std::nullopt;
  return cursor.takePhrase([&](auto& key) { return columnCalled(rules, key); });
}

std::optional<BoxId> boxMeantBy(const Ruleset& rules, Text word) {
  return mayBeName(word) || hasAny(word, " 0123456789") || boxCalled(rules, word) ? std::nullopt
                                                                                  : nearestBox(rules, word);
}

int faceOf(const Ruleset& rules, BoxId box) {
  const auto* face = solePattern<pattern::Face>(rules.boxes()[box]);
  return !face ? 0 : face->face;
}

bool isNamesake(const Ruleset& rules, BoxId box) {
  return boxCalled(rules, "yahtzee") == box || rules.name().starts_with(rules.boxes()[box].id);
}

std::optional<int> sheetNumber(Text text) {
  if (const auto plain = parseWhole(text)) return plain;
  std::string digits(text);
  replaceAll(digits, "−", "-");
  replaceAll(digits, "’", "'");
  if (digits.find("E+") < digits.size() || digits.find("e+") < digits.size()) {
    replaceAll(digits, ",", ".");
    const auto number = jsonIn(digits);
    return number && number->is_number() ? parseWhole(exactJson(*number)) : std::nullopt;
  }
  // No score has three decimals, so punctuation before three digits separates the thousands.
  const std::size_t mark = digits.find_first_of(",.' ");
  const bool isGrouped =
      mark > 0 && mark <= 3 && (digits + ' ').find_first_not_of("0123456789", mark + 1) == mark + 4;
  if (isGrouped) digits.erase(mark, 1);
  return parseWhole(digits);
}

Entry readEntry(const Ruleset& rules, Text text) {
  using Kind = Entry::Kind;
  if (trimMarks(text, "_").empty()) return {};
  if (text.size() > limits::kNameBytes) return {Kind::text};
  const auto number = sheetNumber(text);
  if (number && std::abs(*number) < (rules.dice() > 4 ? limits::kPoints : 1000)) return Entry::of(*number);
  const Terms terms = termsOf(text);
  if (parsePoints(text) == 0 || terms.has("cross")) return {Kind::cross};
  if (terms.has("blank")) return {};
  if (terms.has("tick denial")) return {terms.has("tick") ? Kind::tick : Kind::denial};
  const auto tokens = tokensOf(text, rules.cup());
  Cursor at(tokens);
  Entry entry{Kind::number, 0, takeWholeRoll(rules, at)};
  if (entry.dice && at.done()) return {Kind::dice, 0, entry.dice};
  if (!at->isNumber() || at->value >= limits::kPoints || (at->follows("<=") && !entry.dice))
    return {Kind::text};
  entry.points = takeReckoning(rules, at);
  at.take("unit");
  if (!entry.dice) entry.dice = takeWholeRoll(rules, at);
  if (at->follows("([") && at->isNumber() && at[1].isEnd()) entry.total = at->value;
  // Anything else in brackets is a remark.
  return (at.done() && !at->follows("%?")) || at->follows("([") ? entry : Entry{Kind::text};
}

}  // namespace yatz::importer
