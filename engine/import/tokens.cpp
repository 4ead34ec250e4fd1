#include "engine/import/tokens.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/record/record.hpp"
#include "engine/text/text.hpp"
#include "engine/text/unicode.hpp"

namespace yatz::importer {
namespace {

constexpr std::string_view kDigits = "0123456789";

std::size_t digitsAt(std::string_view text, std::size_t from) {
  return from >= text.size() ? 0 : std::min(text.find_first_not_of(kDigits, from), text.size()) - from;
}

/// How long the date or time is that the text starts with; 0 if none does. Dice may be joined by the same
/// marks, but have one digit each, or five.
std::size_t dateLength(std::string_view text) {
  std::size_t end = digitsAt(text, 0);
  const char mark = end < text.size() ? text[end] : ' ';
  std::vector<std::string_view> parts{text.substr(0, end)};
  while (end < text.size() && text[end] == mark && digitsAt(text, end + 1) > 0 && parts.size() < 4) {
    parts.push_back(text.substr(end + 1, digitsAt(text, end + 1)));
    end += 1 + parts.back().size();
  }
  const auto isWithin = [&](std::size_t part, int least, int most) {
    const int number = parts[part].size() > 4 ? -1 : parseWhole(parts[part]).value_or(-1);
    return number >= least && number <= most;
  };
  if (parts.size() < 2 || parts.size() > 3) return 0;
  if (mark == ':' || mark == 'h') return isWithin(0, 0, 24) && parts[1].size() == 2 && isWithin(1, 0, 59) ? end : 0;
  if (mark != '/' && mark != '.' && mark != '-') return 0;
  const bool hasDay = isWithin(0, 1, 31) && isWithin(1, 1, 31);
  if (parts.size() == 2) return hasDay && mark != '-' && (end > 3 || mark == '.' || !isWithin(0, 1, 6) || !isWithin(1, 1, 6)) ? end : 0;
  return (isWithin(0, 1900, 2200) && isWithin(1, 1, 12)) || (hasDay && (parts[2].size() == 2 || isWithin(2, 1900, 2200))) ? end : 0;
}

/// The token that the text starts with, without its gap. Its text is empty if it starts with none.
Token tokenAt(std::string_view text) {
  if (const std::size_t digits = digitsAt(text, 0); digits > 0) {
    if (const std::size_t length = dateLength(text); length > 0) return {Token::Kind::date, text.substr(0, length), {}};
    // A spreadsheet writes 25 as 25.0.
    const std::string_view fraction = text.substr(digits, 1 + digitsAt(text, digits + 1));
    const std::size_t length = digits + (fraction == ".0" || fraction == ".00" ? fraction.size() : 0);
    const std::string key(text.substr(0, digits));
    return {Token::Kind::number, text.substr(0, length), {}, key, {}, parseWhole(key).value_or(limits::kScore)};
  }
  std::string_view rest = text;
  const char32_t first = unicode::take(rest);
  const auto taken = [&] { return text.substr(0, text.size() - rest.size()); };
  if (const int face = static_cast<int>(first - U'⚀') + 1; first >= U'⚀' && first <= U'⚅')
    return {Token::Kind::number, taken(), {}, std::to_string(face), {}, face};
  // Arrows name columns.
  const auto isInWord = [](char32_t code) {
    return unicode::isLetter(code) || std::u32string_view(U"↓↑↕⇅⬇⬆").find(code) != std::u32string_view::npos;
  };
  if (!isInWord(first) || first == U'\uFE0F') return {};
  for (char32_t last = first; !rest.empty();) {
    std::string_view ahead = rest;
    const char32_t code = unicode::take(ahead);
    // `fullHouse` is two words.
    if (!isInWord(code) || (last >= 'a' && last <= 'z' && code >= 'A' && code <= 'Z')) break;
    last = code;
    rest = ahead;
  }
  Token word{Token::Kind::word, taken(), {}, fold(taken())};
  word.terms = termsOfKey(word.key);
  return word;
}

}  // namespace

bool Token::isCapitalised() const {
  std::string_view rest = text;
  if (!isWord() || unicode::take(rest) == unicode::kBroken) return false;
  const std::string_view initial = text.substr(0, text.size() - rest.size());
  return unicode::caseless(initial) != initial;
}

std::vector<Token> tokensOf(std::string_view text) {
  std::vector<Token> tokens;
  for (std::string_view rest = text;;) {
    Token token = rest.empty() ? Token{Token::Kind::end, rest, {}} : tokenAt(rest);
    if (token.text.empty() && !rest.empty()) {
      unicode::take(rest);
      continue;
    }
    token.gap = text.substr(0, text.size() - rest.size());
    rest.remove_prefix(token.text.size());
    text = rest;
    if (tokens.emplace_back(std::move(token)).kind == Token::Kind::end) return tokens;
  }
}

std::string_view Cursor::textUpTo(const Cursor& later) const {
  if (later.at_ <= at_) return {};
  const std::string_view last = later.at_[-1].text;
  return {at_->text.data(), static_cast<std::size_t>(last.data() + last.size() - at_->text.data())};
}

std::ptrdiff_t Cursor::longestPhrase(std::string& key) const {
  constexpr std::ptrdiff_t kMostWords = 6;
  std::ptrdiff_t count = 0;
  for (; count < kMostWords; ++count) {
    const Token& token = (*this)[count];
    const bool joins = count == 0 || (token.gap.size() <= 3 && fold(token.gap).empty() &&
                                      !(token.isNumber() && at_[count - 1].isNumber()));
    if (!joins || !(token.isWord() || (token.isNumber() && token.key.size() == 1))) break;
    key += token.key;
  }
  return count;
}

Terms termsAmong(std::string_view text) {
  Terms all = termsOf(text);
  for (const Token& token : tokensOf(firstBytes(text, 2 * limits::kNameBytes))) all.add(token.terms);
  return all;
}

bool mayBeName(std::string_view word) { return displayWidth(fold(word)) <= 4; }

bool isOccasion(std::string_view text) {
  const std::vector<Token> tokens = tokensOf(firstBytes(text, 2 * limits::kNameBytes));
  const auto has = [&](auto test) { return std::any_of(tokens.begin(), tokens.end(), test); };
  const bool isCounted =
      tokens.size() == 2 ||
      has([](const Token& one) { return one.key == "g" || one.terms.has(Term::game, Term::turn, Term::month, Term::date); });
  return has([](const Token& one) { return one.kind == Token::Kind::date || one.terms.has(Term::weekday); }) ||
         (isCounted && has([](const Token& one) { return one.isNumber(); }));
}

std::string dateIn(std::string_view text) {
  for (const Token& token : tokensOf(firstBytes(text, 2 * limits::kNameBytes))) {
    std::vector<std::string_view> parts = split(token.text, "-/.");
    if (token.kind != Token::Kind::date || parts.size() != 3) continue;
    // With full stops the day comes first everywhere. With slashes it may be the month.
    if (token.text.find('.') != std::string_view::npos && parts[2].size() == 4) std::swap(parts[0], parts[2]);
    std::string date = fmt::format("{}-{:0>2}-{:0>2}", parts[0], parts[1], parts[2]);
    if (isDate(date)) return date;
  }
  return "";
}

}  // namespace yatz::importer
