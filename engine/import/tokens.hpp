// A line of notes, or a label, as words, numbers and dates.
#pragma once

#include <optional>
#include <vector>

#include "engine/import/terms.hpp"

namespace yatz::importer {

struct Token {
  /// A `date` may also be a time of day.
  enum class Kind : std::uint8_t { word, number, date, end };

  Kind kind = Kind::end;
  std::string_view text;
  /// The spaces, punctuation and symbols before it.
  std::string_view gap;
  /// Folded. For a picture of a die, its digit.
  std::string key = {};
  Terms terms = {};
  int value = 0;

  bool isWord() const { return kind == Kind::word; }
  bool isNumber() const { return kind == Kind::number; }
  /// Whether each of its digits is a face.
  bool isDice() const { return isNumber() && key.find_first_not_of("123456") == std::string::npos; }
  bool isCapitalised() const;
  bool follows(std::string_view marks) const { return gap.find_first_of(marks) != std::string_view::npos; }
};

/// The last is of the kind `end`.
std::vector<Token> tokensOf(std::string_view text);

/// A place among tokens. To look ahead, copy it.
class Cursor {
 public:
  explicit Cursor(const std::vector<Token>& tokens) : at_(tokens.data()), end_(&tokens.back()) {}

  const Token& operator*() const { return *at_; }
  const Token* operator->() const { return at_; }
  const Token& operator[](std::ptrdiff_t ahead) const { return ahead < end_ - at_ ? at_[ahead] : *end_; }
  std::ptrdiff_t operator-(const Cursor& other) const { return at_ - other.at_; }
  bool done() const { return at_ == end_; }
  /// Always true, so that it can end a condition.
  bool skip(std::ptrdiff_t count = 1) {
    at_ = &(*this)[count];
    return true;
  }
  /// As typed, from here up to a later place.
  std::string_view textUpTo(const Cursor& later) const;

  /// Takes the longest run of tokens whose joined keys `find` knows, and returns what it found.
  template <class Find>
  auto take(const Find& find) {
    std::string key;
    const std::ptrdiff_t most = longestPhrase(key);
    for (std::ptrdiff_t count = most; count > 0; --count) {
      if (auto found = isLooseAbbreviation(count) ? decltype(find(key))() : find(key)) return skip(count), found;
      key.resize(key.size() - at_[count - 1].key.size());
    }
    return decltype(find(key))();
  }
  /// Takes a word or phrase that is any of these terms.
  template <class... Any>
  bool takeTerm(Any... terms) {
    return take([&](const std::string& key) { return termsOfKey(key).has(terms...); });
  }
  template <class... Any>
  bool atTerm(Any... terms) const {
    return Cursor(*this).takeTerm(terms...);
  }

 private:
  /// How many tokens could be one phrase. Their keys go in `key`.
  std::ptrdiff_t longestPhrase(std::string& key) const;
  /// `2p` is two pairs, but `2 p` is two points.
  bool isLooseAbbreviation(std::ptrdiff_t count) const {
    return count == 2 && at_->isNumber() && at_[1].key.size() <= 2 && at_[1].follows(" ");
  }

  const Token* at_;
  const Token* end_;
};

/// The terms of all its words.
Terms termsAmong(std::string_view text);

/// Whether a word that has a meaning is short enough to be a person's name as well, as `Max` and `Line` are.
bool mayBeName(std::string_view word);

/// Whether the text tells one game from another: `Game 2`, `#2`, `12/03`, `3 May`, `Monday`.
bool isOccasion(std::string_view text);
/// As a record holds it, if the text has a date that can be read in only one way; otherwise empty.
std::string dateIn(std::string_view text);

}  // namespace yatz::importer
