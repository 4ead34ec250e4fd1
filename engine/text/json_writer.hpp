#pragma once

#include <fmt/format.h>

#include <array>
#include <charconv>
#include <cmath>
#include <cstring>
#include <string>

namespace yatz {

/// Writes JSON straight to text. Building a tree for each response would take longer than answering it.
class JsonWriter {
 public:
  explicit JsonWriter(std::size_t likelyBytes = 256) : text_(likelyBytes, ' ') {}

  /// Hands over the text. The writer can't be used afterwards.
  std::string finish() {
    text_.resize(size_);
    return std::move(text_);
  }

  JsonWriter& open(char bracket) {
    raw({&bracket, 1});
    isFirst_ = true;
    return *this;
  }
  JsonWriter& close(char bracket) {
    isFirst_ = true;
    return raw({&bracket, 1});
  }
  /// Inlined, so that a literal is copied as a constant.
  [[gnu::always_inline]] JsonWriter& key(std::string_view name) {
    end(copy("\":", copy(name, copy("\"", begin(name.size() + 3)))));
    isFirst_ = true;
    return *this;
  }

  /// A value that is JSON already.
  [[gnu::always_inline]] JsonWriter& raw(std::string_view json) {
    return end(copy(json, begin(json.size())));
  }
  /// Text with nothing to escape, such as an id or a move's name.
  JsonWriter& plain(std::string_view text) {
    return end(copy("\"", copy(text, copy("\"", begin(text.size() + 2)))));
  }
  JsonWriter& flag(bool value) { return raw(value ? "true" : "false"); }
  JsonWriter& whole(std::int64_t value) { return end(digits(value, begin(kLongestWhole))); }
  /// To six decimals, or below 0.1 to six significant digits, less trailing zeros.
  JsonWriter& number(double value) {
    constexpr std::int64_t kScale = 1'000'000;
    double size = std::abs(value);
    if (size != 0 && !(size >= 1e-6 && size < 1e12))
      return raw(std::isfinite(size) ? fmt::format("{:.6g}", value) : "null");
    int zeros = 0;
    // Count the zeros after the point. Stop just short of 0.1, since 0.09999995 and above round to 0.1.
    for (; size > 0 && size < 0.09999995; size *= 10) ++zeros;
    const auto scaled = static_cast<std::int64_t>(size * kScale + 0.5);
    char* next = begin(2 * kLongestWhole);
    if (value < 0) *next++ = '-';
    next = digits(scaled / kScale, next);
    const auto fraction = static_cast<std::uint32_t>(scaled % kScale);
    if (fraction == 0) return end(next);
    *next++ = '.';
    for (; zeros > 0; --zeros) *next++ = '0';
    next = copy({kTriples[fraction % 1000].data(), 3}, copy({kTriples[fraction / 1000].data(), 3}, next));
    while (next[-1] == '0') --next;
    return end(next);
  }

 private:
  static constexpr std::size_t kLongestWhole = 20;
  /// "000" to "999".
  static constexpr auto kTriples = [] {
    std::array<std::array<char, 3>, 1000> all{};
    for (int i = 0; i < 1000; ++i)
      all[i] = {"0123456789"[i / 100], "0123456789"[i / 10 % 10], "0123456789"[i % 10]};
    return all;
  }();

  /// Makes room for an item, and returns where it goes.
  [[gnu::always_inline]] char* begin(std::size_t mostBytes) {
    if (size_ + mostBytes >= text_.size()) [[unlikely]]
      text_.resize(2 * text_.size() + mostBytes + 1);
    char* const next = text_.data() + size_;
    *next = ',';
    return isFirst_ ? next : next + 1;
  }
  JsonWriter& end(const char* next) {
    size_ = next - text_.data();
    isFirst_ = false;
    return *this;
  }
  [[gnu::always_inline]] static char* copy(std::string_view text, char* to) {
    std::memcpy(to, text.data(), text.size());
    return to + text.size();
  }
  [[gnu::always_inline]] static char* digits(std::int64_t value, char* to) {
    if (value < 0 || value >= 1000) return std::to_chars(to, to + kLongestWhole, value).ptr;
    if (value >= 100) *to++ = kTriples[value][0];
    if (value >= 10) *to++ = kTriples[value][1];
    *to = kTriples[value][2];
    return to + 1;
  }

  /// Only the first `size_` bytes are written yet.
  std::string text_;
  std::size_t size_ = 0;
  bool isFirst_ = true;
};

}  // namespace yatz
