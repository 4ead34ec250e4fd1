#include "engine/record/score_phrase.hpp"

#include <algorithm>
#include <span>

#include "engine/notation/entry.hpp"
#include "engine/notation/names.hpp"
#include "engine/notation/terms.hpp"
#include "engine/rules/derived.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

using Pieces = std::span<const std::string_view>;

constexpr std::size_t kMostWords = 7;

std::string joined(Pieces pieces) { return join({pieces.begin(), pieces.end()}, " "); }

/// The `spare 4` that may end a turn.
void takeSpare(const Ruleset& rules, std::string& text, ScorePhrase& phrase) {
  const std::vector<std::string_view> all = words(text, " \t=:,;()");
  const std::optional<int> count = all.size() > 2 ? parseWhole(all.back()) : std::nullopt;
  for (std::size_t length = std::min<std::size_t>(3, all.size() - 2); count >= 0 && length > 0; --length) {
    const Pieces name = Pieces(all).subspan(all.size() - 1 - length, length);
    if (!isSpareRolls(rules, joined(name))) continue;
    phrase.spare = count;
    return text.resize(text.find_last_not_of(" \t,;(", name.front().data() - text.data() - 1) + 1);
  }
}

/// Takes off what may follow the points: a bonus, the dice, a remark in brackets, the total so far.
std::string withoutTail(const Ruleset& rules, std::string_view text, ScorePhrase& phrase) {
  for (std::size_t stop = text.find(". "); stop != std::string_view::npos; stop = text.find(". ", stop + 1)) {
    const std::string_view tail = text.substr(stop + 1);
    if (!hasTerm(Term::sum, tail) && !hasTerm(Term::bonus, tail) && !hasTerm(Term::extra, tail)) continue;
    if (hasTerm(Term::extra, tail) && rules.extraYahtzee()) phrase.extraPoints = rules.extraYahtzee()->points;
    text = text.substr(0, stop);
  }
  std::string rest(text.substr(0, text.find_last_not_of(".! ") + 1));
  if (rules.spareRolls()) takeSpare(rules, rest, phrase);
  if (const std::size_t open = rest.rfind('('); open != std::string::npos && rest.ends_with(')')) {
    const std::string inner = rest.substr(open + 1, rest.size() - open - 2);
    if (!columnCalled(rules, inner)) {
      ScorePhrase before;
      if (inner.size() < 5 && !inner.starts_with('+') && parseWhole(inner))
        before = readScorePhrase(rules, rest.substr(0, open).append(" ;"));
      if (before.isPlain && before.points) phrase.total = parseWhole(inner);
      const bool counts =
          !phrase.total && (readEntry(rules, inner).kind != Entry::Kind::text || inner.starts_with('+'));
      rest = rest.substr(0, open) + (counts ? ' ' + inner : "");
    }
  }
  if (const std::size_t plus = rest.rfind('+'); plus != std::string::npos && plus > 0) {
    const std::vector<std::string_view> after = words(std::string_view(rest).substr(plus + 1));
    const bool isWorded =
        after.size() == 2 && (isTerm(Term::bonus, after[1]) || isTerm(Term::unit, after[1]));
    if (const auto extra = after.size() == 1 || isWorded ? parseWhole(after[0]) : std::nullopt) {
      phrase.extraPoints = extra;
      rest.resize(plus);
    }
  }
  return rest;
}

/// `25`, `25pts`, or a word for a box crossed out.
std::optional<int> pointsWord(const Ruleset& rules, std::string_view word) {
  const Entry entry = readEntry(rules, word);
  return entry.isPoints() && !entry.dice ? std::optional(entry.points) : parsePoints(word);
}

/// After a box and its points: `total 42`, or a remark. A capital may start a player's name.
bool takeTail(const Ruleset& rules, Pieces tail, ScorePhrase& phrase) {
  if (tail.size() == 2 && summaryCalled(tail[0]) == SummaryRow::total)
    return (phrase.total = parseWhole(tail[1])).has_value();
  const auto isPlay = [&](std::string_view word) {
    return rollIn(rules, word) || boxCalled(rules, word) || columnCalled(rules, word) ||
           isTerm(Term::bonus, word);
  };
  const std::string_view first = tail.front();
  const bool isWord = !first.empty() &&
                      (std::islower(static_cast<unsigned char>(first[0])) != 0 || first.starts_with('\xF0'));
  return isWord && !verbCalled(first) && !isTerm(Term::link, first) &&
         std::none_of(tail.begin(), tail.end(), isPlay);
}

/// A year is no score. Nor is a roll of three dice, unless a box can hold so much.
bool arePlainPoints(const Ruleset& rules, int points) {
  constexpr int kMostPlainPoints = 1000;
  const auto& scores = rules.derived().scores;
  const auto holds = [&](const BoxScores& box) { return box.possible.back() >= points; };
  return points < kMostPlainPoints &&
         (!rollIn(rules, std::to_string(points)) || std::any_of(scores.begin(), scores.end(), holds));
}

}  // namespace

ScorePhrase readScorePhrase(const Ruleset& rules, std::string_view text) {
  ScorePhrase phrase;
  const std::string rest = withoutTail(rules, text, phrase);
  std::vector<std::string_view> all = words(rest, " \t=:;>");
  for (std::string_view& word : all) word = trimMarks(word, ",!");
  for (std::size_t i = all.size(); i-- > 1;) {
    const bool isPadding = all[i].empty() || (all[i] == "-" && i + 1 < all.size()) ||
                           (all[i] == "out" && isTerm(Term::cross, all[i - 1])) ||
                           (isTerm(Term::unit, all[i]) && parseWhole(all[i - 1]));
    const std::optional<Dice> dice = rollIn(rules, all[i]);
    if (dice) phrase.dice = dice;
    const bool isServed = rules.columns().size() == 1 && isTerm(Term::served, all[i]);
    phrase.isServed = phrase.isServed || isServed;
    if (isPadding || dice || isServed) all.erase(all.begin() + static_cast<std::ptrdiff_t>(i));
  }
  const Pieces pieces(all);
  // Each way to part the points from the name, the likeliest first.
  std::vector<std::pair<Pieces, std::optional<int>>> readings;
  const std::size_t size = pieces.size();
  const std::optional<int> first = size > 1 ? pointsWord(rules, pieces.front()) : std::nullopt;
  const std::optional<int> last = size > 1 ? pointsWord(rules, pieces.back()) : std::nullopt;
  if (first && size > 2 && isTerm(Term::link, pieces[1])) readings.emplace_back(pieces.subspan(2), first);
  if (last && size > 2 && isTerm(Term::link, pieces[size - 2]))
    readings.emplace_back(pieces.first(size - 2), last);
  if (last) readings.emplace_back(pieces.first(size - 1), last);
  readings.emplace_back(pieces, std::nullopt);
  if (first) readings.emplace_back(pieces.subspan(1), first);
  if (size > 1 && isTerm(Term::link, pieces[0]))
    readings.emplace_back(pieces.subspan(1, size - (last ? 2 : 1)), last);
  const auto isWhole = [&](const auto& reading) {
    const std::string name = joined(reading.first);
    return boxCalled(rules, name) || cellCalled(rules, name);
  };
  if (std::none_of(readings.begin(), readings.end(), isWhole)) {
    for (std::size_t end = std::min(size, kMostWords); end-- > 2;) {
      const std::pair reading(pieces.first(end - 1), pointsWord(rules, pieces[end - 1]));
      if (!reading.second || !isWhole(reading) || !takeTail(rules, pieces.subspan(end), phrase)) continue;
      readings.push_back(reading);
      break;
    }
  }
  const auto whole = std::find_if(readings.begin(), readings.end(), isWhole);
  const auto& [name, points] = whole != readings.end() ? *whole : readings.front();
  phrase.box = joined(name);
  phrase.points = points;
  phrase.isPlain = whole != readings.end() &&
                   phrase.box.find_first_not_of("0123456789 .,-") != std::string::npos &&
                   arePlainPoints(rules, points.value_or(0));
  return phrase;
}

}  // namespace yatz
