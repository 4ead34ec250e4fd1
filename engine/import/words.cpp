#include "engine/import/words.hpp"

#include <fmt/format.h>

#include <unordered_map>

#include "engine/game/record.hpp"
#include "engine/text/embedded.hpp"
#include "engine/text/unicode.hpp"

namespace yatz::importer {
namespace {

/// Some terms are only punctuation, which `fold` would drop, so those stay as they are.
std::string termKey(Text text) {
  std::string folded = fold(text);
  return folded.empty() ? std::string(text) : folded;
}

Text digitsAt(Text text, std::size_t from) {
  text.remove_prefix(std::min(from, text.size()));
  return text.substr(0, text.find_first_not_of("0123456789"));
}

/// Reads a number, a date or a time. Dice such as `1-2-3-4-5` have a date's punctuation, so the count and
/// size of the groups decide.
Token numberAt(Text text) {
  std::vector groups{digitsAt(text, 0)};
  std::size_t end = groups[0].size();
  const char mark = end < text.size() ? text[end] : ' ';
  while (groups.size() < 4 && !digitsAt(text, end + 1).empty() && text[end] == mark)
    end += 1 + groups.emplace_back(digitsAt(text, end + 1)).size();
  const auto group = [&](int i) { return groups[i].size() > 4 ? -1 : parseWhole(groups[i]).value_or(-1); };
  const auto isUpTo = [&](int i, int most) { return group(i) > 0 && group(i) <= most; };
  const bool hasTwoOrThree = groups.size() == 2 || groups.size() == 3;
  const bool isTime =
      hasTwoOrThree && group(0) >= 0 && group(0) <= 24 && groups[1].size() == 2 && group(1) < 60;
  const bool hasMillis = groups.size() == 3 && digitsAt(text, end + 1).size() == 3 && text[end] != ' ';
  if (isTime && (mark == ':' || mark == 'h'))
    return {Token::Kind::time, text.substr(0, end + (hasMillis ? 4 : 0))};
  const bool hasDay = hasTwoOrThree && isUpTo(0, 31) && isUpTo(1, 31);
  const bool isDate =
      groups.size() == 3
          ? (isYear(group(0)) && isUpTo(1, 12)) || (hasDay && (groups[2].size() == 2 || isYear(group(2))))
          : hasDay && mark != '-' && (end > 3 || mark == '.' || group(0) > kFaces || group(1) > kFaces);
  if (isDate && hasAny("/.-", {&mark, 1})) return {Token::Kind::date, text.substr(0, end)};
  // A spreadsheet writes 25 as 25.0.
  const bool isPadded = mark == '.' && groups.size() == 2 && (groups[1] == "0" || groups[1] == "00");
  const int value = parseWhole(groups[0]).value_or(limits::kScore);
  return {Token::Kind::number, isPadded ? text.substr(0, end) : groups[0], std::string(groups[0]), value};
}

/// The token that the text starts with. Its text is empty if there is none.
Token tokenAt(Text text) {
  if (!digitsAt(text, 0).empty()) return numberAt(text);
  Text rest = text;
  const auto taken = [&] { return text.substr(0, text.size() - rest.size()); };
  char32_t last = unicode::take(rest);
  const int face = static_cast<int>(last - U'⚀') + 1;
  if (face >= 1 && face <= kFaces) return {Token::Kind::number, taken(), std::to_string(face), face};
  // Arrows name columns.
  static constexpr std::u32string_view kArrows = U"↓↑↕⇅⬇⬆";
  const auto isInWord = [](char32_t c) { return unicode::isLetter(c) || timesIn(kArrows, c) > 0; };
  if (!isInWord(last) || last == U'\uFE0F') return {};
  // `v0.3` is one word, and `fullHouse` is two.
  if (last == 'v' && rest.substr(digitsAt(rest, 0).size()).starts_with('.'))
    rest.remove_prefix(std::min(rest.find_first_not_of("0123456789."), rest.size()));
  for (Text ahead = rest; !ahead.empty(); rest = ahead) {
    const char32_t code = unicode::take(ahead);
    if (!isInWord(code) || (last >= 'a' && last <= 'z' && code >= 'A' && code <= 'Z')) break;
    last = code;
  }
  const std::string key = fold(taken());
  return {Token::Kind::word, taken(), key, 0, termsOfKey(key)};
}

/// Whether the digits could be dice. One may be a number that only the odd die shows, unless there are just
/// two digits: `18` is far more often points.
bool mayBeDice(const Cup& cup, Text digits) {
  int odd = 0;
  for (const char digit : digits) odd += cup.plainShows(digit - '0') ? 0 : cup.oddShows(digit - '0') ? 1 : 2;
  return odd == 0 || (odd == 1 && digits.size() != 2);
}

std::vector<Token> firstTokensOf(Text text) { return tokensOf(firstBytes(text, 2 * limits::kNameBytes)); }

}  // namespace

Terms termsOfKey(const std::string& key) {
  static const auto kTerms = [] {
    std::unordered_map<std::string, Terms> terms;
    const Json lists = jsonIn(*findFile(importData(), "terms.json")).value();
    for (const auto& [name, list] : lists.items()) {
      const std::uint64_t bit = Terms::bitsOf(name);
      for (const Json& word : list) terms[termKey(word.get<std::string>())].bits |= bit;
    }
    return terms;
  }();
  const auto found = kTerms.find(key);
  return found == kTerms.end() ? Terms() : found->second;
}

Terms termsOf(Text text) {
  return text.size() > limits::kNameBytes ? Terms() : termsOfKey(termKey(trimMarks(text, ": ")));
}

Terms termsAmong(Text text) {
  Terms all = termsOf(text);
  for (const Token& token : firstTokensOf(text)) all.bits |= token.terms.bits;
  return all;
}

bool isOccasion(Text text) {
  const auto tokens = firstTokensOf(text);
  const auto isCounted = [](auto& one) { return one.key == "g" || one.is("game turn month date"); };
  return anyOf(tokens, [](auto& one) { return one.isWhen() || one.is("weekday"); }) ||
         (anyOf(tokens, &Token::isNumber) && (tokens.size() == 2 || anyOf(tokens, isCounted)));
}

std::string dateIn(Text text) {
  for (const Token& token : firstTokensOf(text)) {
    std::vector<Text> groups = split(token.text, "-/.");
    if (token.kind != Token::Kind::date || groups.size() != 3) continue;
    // With full stops the day comes first everywhere. With slashes it may be the month.
    if (hasAny(token.text, ".") && groups[2].size() == 4) std::swap(groups[0], groups[2]);
    if (auto date = fmt::format("{}-{:0>2}-{:0>2}", groups[0], groups[1], groups[2]); isDate(date))
      return date;
  }
  return "";
}

bool Token::isCapitalised() const {
  Text rest = text;
  if (isWord()) unicode::take(rest);
  const Text initial = text.substr(0, text.size() - rest.size());
  return unicode::caseless(initial) != initial;
}

std::vector<Token> tokensOf(Text text, const Cup& cup) {
  std::vector<Token> tokens;
  for (Text rest = text; tokens.empty() || !tokens.back().isEnd();) {
    Token token = rest.empty() ? Token{Token::Kind::end, rest} : tokenAt(rest);
    if (token.text.empty() && !rest.empty()) {
      unicode::take(rest);
      continue;
    }
    token.gap = text.substr(0, text.size() - rest.size());
    token.hasFaces = token.isNumber() && mayBeDice(cup, token.key);
    token.isOddDie = cup.odd && token.isDie() && trim(token.gap).ends_with('+');
    text = rest = rest.substr(token.text.size());
    tokens.push_back(std::move(token));
  }
  return tokens;
}

Text Cursor::upTo(const Cursor& later) const {
  return later.at_ <= at_ ? "" : Text(at_->text.data(), later->gap.data() - at_->text.data());
}

int Cursor::longestPhrase(std::string& key) const {
  constexpr int kMostWords = 6;
  for (int count = 0;; key += at_[count++].key) {
    const Token& token = (*this)[count];
    // Two digits start a phrase only before words, as in the box `10 or less`.
    const bool leadsWords = count == 0 && (*this)[1].isWord() && (*this)[2].isWord();
    if (count == kMostWords ||
        !(token.isWord() || (token.isNumber() && token.key.size() <= (leadsWords ? 2 : 1))))
      return count;
    if (count == 0) continue;
    // The letter in `score d.choice` goes with what follows, and does not spell `scored`.
    if (const Token& next = (*this)[count + 1];
        token.key.size() == 1 && next.gap == "." && next.key.size() > 3)
      return count;
    if (token.gap.size() > 3 || !fold(token.gap).empty() || (token.isNumber() && at_[count - 1].isNumber()))
      return count;
  }
}

}  // namespace yatz::importer
