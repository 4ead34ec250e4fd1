#include "engine/sheets/label.hpp"

#include "engine/notation/terms.hpp"
#include "engine/rules/pattern.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

constexpr std::string_view kDigits = "0123456789";

Meaning wholeName(const Ruleset& rules, std::string_view name) {
  if (const auto box = boxCalled(rules, name)) return *box;
  if (const auto cell = cellCalled(rules, name)) return *cell;
  if (const auto summary = summaryCalled(name)) return *summary;
  return {};
}

/// Less a leading `3.` or `3)`, and any dice that decorate it.
std::string undecorated(std::string_view text) {
  const std::size_t end = text.find_first_not_of(kDigits);
  if (end > 0 && end < 3 && (text.substr(end).starts_with(". ") || text.substr(end).starts_with(") ")))
    text.remove_prefix(end + 2);
  std::string plain(text);
  for (std::size_t at = plain.find("\xE2\x9A"); at != std::string::npos; at = plain.find("\xE2\x9A", at))
    plain.erase(at, 3);
  return plain;
}

/// A name that is followed by its printed rule, which holds a figure: "Bonus if 63 or over".
Meaning printedName(const Ruleset& rules, std::string_view label) {
  for (std::size_t gap = label.rfind(' ', label.find_last_of(kDigits));
       label.find_first_of(kDigits, gap) != std::string_view::npos && gap > 1;
       gap = label.rfind(' ', gap - 1)) {
    if (const Meaning meaning = wholeName(rules, label.substr(0, gap)); isKnown(meaning)) return meaning;
  }
  return {};
}

/// JSON's `upperSectionTotal` as words.
std::string spacedOut(std::string_view text) {
  std::string spaced;
  for (const char letter : text) {
    if (letter >= 'A' && letter <= 'Z' && !spaced.empty() && spaced.back() >= 'a') spaced += ' ';
    spaced += letter;
  }
  return spaced;
}

/// A sum, by the words in its name.
Meaning sumNamed(const Ruleset& rules, std::string_view label) {
  const std::string text = spacedOut(label);
  if (hasTerm(Term::aside, text)) return {};
  const bool isBonus = hasTerm(Term::bonus, text);
  if (isBonus || hasTerm(Term::extra, text)) {
    for (std::string_view word : words(text, " _-")) {
      if (!boxCalled(rules, word) && word.ends_with('s')) word.remove_suffix(1);
      if (rules.extraYahtzee() && boxCalled(rules, word) == rules.extraYahtzee()->box)
        return SummaryRow::extraYahtzeePoints;
    }
  }
  if (isBonus && hasTerm(Term::including, text)) return SummaryRow::subtotal;
  if (!hasTerm(Term::sum, text)) return isBonus ? Meaning(SummaryRow::upperBonus) : Meaning();
  if (isBonus) return SummaryRow::subtotal;
  if (hasTerm(Term::upper, text)) return SummaryRow::upperTotal;
  return hasTerm(Term::lower, text) ? SummaryRow::lowerTotal : SummaryRow::total;
}

/// "Sum of ones" and "Total des 4" name a box.
Meaning boxAfterSumWord(const Ruleset& rules, std::string_view label) {
  const std::vector<std::string_view> pieces = words(label);
  // "Total 1", "Part one" and "Total part 1" are sums.
  const bool fits = (pieces.size() == 2 ? !parseWhole(pieces[1]) && !isTerm(Term::spelt, pieces[1])
                                        : pieces.size() == 3 && !isTerm(Term::sum, pieces[1])) &&
                    isTerm(Term::sum, pieces[0]);
  const std::optional<BoxId> box = fits ? boxCalled(rules, pieces.back()) : std::nullopt;
  return box && isFaceBox(rules.boxes()[*box]) ? Meaning(*box) : Meaning();
}

}  // namespace

BoxId boxOf(const Meaning& meaning) {
  const auto* cell = std::get_if<Cell>(&meaning);
  return cell != nullptr ? cell->box : std::get<BoxId>(meaning);
}

std::string_view bareLabel(std::string_view text) { return trim(text.substr(0, text.find_first_of("([:"))); }

Meaning plainMeaning(const Ruleset& rules, std::string_view text) {
  const bool hasNoWord = text.find_first_not_of("0123456789 .,-") == std::string_view::npos;
  if (hasNoWord || text.size() > limits::kNameBytes) return {};
  if (const Meaning whole = wholeName(rules, text); isKnown(whole)) return whole;
  // `Ones: 3` is a box with its points.
  const std::size_t colon = text.find(':');
  if (colon != std::string_view::npos && parseWhole(text.substr(colon + 1))) return {};
  const std::string plain = undecorated(bareLabel(text));
  if (const auto face = faceCalled(rules, plain.empty() ? text : plain)) return *face;
  return plain == text || parseWhole(plain) ? Meaning() : wholeName(rules, plain);
}

Meaning labelMeaning(const Ruleset& rules, std::string_view text) {
  text = firstBytes(text, limits::kNameBytes);
  if (const Meaning plain = plainMeaning(rules, text); isKnown(plain)) return plain;
  if (const auto box = boxCalled(rules, bareLabel(text))) return *box;
  for (const auto read : {boxAfterSumWord, printedName, sumNamed}) {
    if (const Meaning meaning = read(rules, text); isKnown(meaning)) return meaning;
  }
  return {};
}

std::optional<std::pair<std::string_view, ColumnId>> splitGridHeading(const Ruleset& rules,
                                                                      std::string_view heading) {
  heading = firstBytes(heading, 2 * limits::kNameBytes);
  if (const auto column = columnCalled(rules, heading)) return {{"", *column}};
  for (std::size_t gap = heading.find_first_of(" .:("); gap != std::string_view::npos;
       gap = heading.find_first_of(" .:(", gap + 1)) {
    const std::string_view before = trimMarks(heading.substr(0, gap), " -:");
    const std::string_view after = trimMarks(heading.substr(gap + 1), " -:()");
    const std::optional<ColumnId> first = columnCalled(rules, before);
    const std::optional<ColumnId> last = columnCalled(rules, after);
    // `Double ×2` names its column twice.
    if (last) return {{first == last ? "" : before, *last}};
    if (first) return {{after, *first}};
  }
  return std::nullopt;
}

}  // namespace yatz
