// Text as words, numbers and dates, and what each word may mean.
#pragma once

#include "engine/text/limits.hpp"
#include "engine/text/spans.hpp"
#include "engine/text/text.hpp"
#include "yatz/dice.hpp"

namespace yatz::importer {

/// A view into the file or one of its panes, which must outlive it.
using Text = std::string_view;

/// A set of the word lists in data/terms.json. That file has the importer's words in every language, apart
/// from the names in data/names.json.
class Terms {
 public:
  Terms() = default;
  /// The lists' names, between spaces. A misspelt one does not compile.
  consteval Terms(const char* names) : bits(bitsOf(names)) {}
  bool has(Terms any) const { return (bits & any.bits) != 0; }
  bool empty() const { return bits == 0; }

  static constexpr std::uint64_t bitsOf(Text names, int place = 0, Text all = kAll) {
    const Text name = names.substr(0, names.find(' '));
    if (name != all.substr(0, all.find(' '))) return bitsOf(names, place + 1, all.substr(all.find(' ') + 1));
    return std::uint64_t{1} << place | (name == names ? 0 : bitsOf(names.substr(name.size() + 1)));
  }

  std::uint64_t bits = 0;

 private:
  static constexpr Text kAll =
      "box player game date column rules points count index printed state standing aside remark sheet sum "
      "section grand upper lower bonus including extra running blank tick denial cross unit turn roll die "
      "final reroll stand all plural filler link of range ordinal one two three four five served spare over "
      "won "
      "versus again computer detail month weekday noise";
};

/// The lists of headings under which no box's points stand.
inline constexpr Terms kAside = "standing aside remark won state";

/// The lists that hold some text. `termsOfKey` takes text that `fold` has been through, and `termsOf` any
/// text. `termsAmong` adds the lists of each word in the text.
Terms termsOfKey(const std::string& key);
Terms termsOf(Text text);
Terms termsAmong(Text text);
inline bool is(Text text, Terms any) { return termsOf(text).has(any); }
inline bool mentions(Text text, Terms any) { return termsAmong(text).has(any); }

inline bool hasAny(Text text, Text of) { return text.find_first_of(of) < text.size(); }
inline bool hasDigits(Text text) { return hasAny(text, "0123456789"); }
inline bool isYear(int number) { return number >= 1900 && number <= 2200; }
/// Whether a word that has a sense is short enough to be a person's name as well, as `Max` and `Line` are.
inline bool mayBeName(Text word) { return displayWidth(fold(word)) <= 4; }
/// Whether the text tells one game from another: `Game 2`, `#2`, `12/03`, `3 May`, `Monday`.
bool isOccasion(Text text);
/// The text's date as YYYY-MM-DD. Empty if it has none, or one that can be read in two ways.
std::string dateIn(Text text);
/// A message whose only value is the user's text.
inline Message about(MessageKey key, Text text, ErrorCode code = ErrorCode::badRecord) {
  return {code, std::move(key), {{"text", excerpt(text)}}};
}

struct Token {
  enum class Kind : std::uint8_t { word, number, date, time, end };

  Kind kind = Kind::end;
  Text text;
  /// The text after `fold`. For a picture of a die, its digit.
  std::string key = {};
  int value = 0;
  Terms terms = {};
  /// The spaces, punctuation and symbols before the token.
  Text gap = {};
  /// For a number: whether its digits could be dice, and whether it is an odd die after its `+`.
  bool hasFaces = false, isOddDie = false;

  bool is(Terms any) const { return terms.has(any); }
  bool isWord() const { return kind == Kind::word; }
  bool isNumber() const { return kind == Kind::number; }
  bool isWhen() const { return kind == Kind::date || kind == Kind::time; }
  bool isEnd() const { return kind == Kind::end; }
  bool isDice() const { return hasFaces; }
  bool isDie() const { return isDice() && key.size() == 1; }
  bool isCapitalised() const;
  bool follows(Text marks) const { return hasAny(gap, marks); }
  bool followsDots() const { return gap.find("..") < gap.size() || gap.find("…") < gap.size(); }
  bool followsTimes() const { return follows("*") || gap.find("×") < gap.size(); }
};

/// The last token is always of the kind `end`. The cup says which numbers may be dice.
std::vector<Token> tokensOf(Text text, const Cup& cup = {});

/// A place among tokens. A function that takes one by reference moves it past what it finds.
class Cursor {
 public:
  explicit Cursor(const std::vector<Token>& tokens) : at_(tokens.data()), end_(&tokens.back()) {}

  const Token* operator->() const { return at_; }
  const Token& operator[](std::ptrdiff_t ahead) const { return ahead < end_ - at_ ? at_[ahead] : *end_; }
  std::ptrdiff_t operator-(const Cursor& other) const { return at_ - other.at_; }
  Cursor operator+(std::ptrdiff_t ahead) const { return {&(*this)[ahead], end_}; }
  bool done() const { return at_ == end_; }
  /// `skip` and `go` always return true, so that a move can be the last term of a condition.
  bool skip(std::ptrdiff_t count = 1) { return (at_ = &(*this)[count]) != nullptr; }
  bool go(Cursor place) { return skip(place - *this); }
  /// The text as typed, from here up to a later place.
  Text upTo(const Cursor& later) const;

  /// Takes the longest run of tokens whose joined keys `find` knows, and returns what it found.
  auto takePhrase(const auto& find) {
    std::string key;
    for (int count = longestPhrase(key); count > 0; key.resize(key.size() - at_[--count].key.size())) {
      // `2p` is two pairs, but `2 p` is two points.
      if (count == 2 && at_->isNumber() && at_[1].key.size() <= 2 && at_[1].follows(" ")) continue;
      if (auto found = find(key); found && skip(count)) return found;
    }
    return decltype(find(key))();
  }
  bool take(Terms any) {
    return takePhrase([&](auto& key) { return termsOfKey(key).has(any); });
  }

 private:
  Cursor(const Token* at, const Token* end) : at_(at), end_(end) {}
  /// How many tokens could be one phrase. Their keys go in `key`.
  int longestPhrase(std::string& key) const;

  const Token* at_;
  const Token* end_;
};

}  // namespace yatz::importer
