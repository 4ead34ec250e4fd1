#pragma once

#include <array>
#include <charconv>
#include <cmath>
#include <string>

namespace yatz {

/// Writes JSON straight to text. Building a tree for each response would take longer than answering it.
class JsonWriter {
 public:
  explicit JsonWriter(std::string& text) : text_(text) {}

  JsonWriter& open(char bracket) {
    raw({&bracket, 1});
    isFirst_ = true;
    return *this;
  }
  JsonWriter& close(char bracket) {
    text_ += bracket;
    isFirst_ = false;
    return *this;
  }
  JsonWriter& key(std::string_view name) {
    plain(name).text_ += ':';
    isFirst_ = true;
    return *this;
  }

  /// A value that is JSON already.
  JsonWriter& raw(std::string_view json) {
    if (!isFirst_) text_ += ',';
    isFirst_ = false;
    text_ += json;
    return *this;
  }
  /// Text with nothing to escape, such as an id or a move's name.
  JsonWriter& plain(std::string_view text) {
    raw("\"").text_.append(text) += '"';
    return *this;
  }
  JsonWriter& flag(bool value) { return raw(value ? "true" : "false"); }
  JsonWriter& whole(std::int64_t value) { return raw("").append(value); }
  /// To six decimals, less trailing zeros.
  JsonWriter& number(double value) {
    constexpr std::int64_t kScale = 1'000'000;
    const auto scaled = static_cast<std::int64_t>(std::abs(value) * kScale + 0.5);
    raw(value < 0 && scaled > 0 ? "-" : "").append(scaled / kScale);
    if (scaled % kScale == 0) return *this;
    // The fraction is written behind a 1, which keeps its leading zeros; the point then replaces that 1.
    const std::size_t point = text_.size();
    append(kScale + scaled % kScale).text_[point] = '.';
    while (text_.back() == '0') text_.pop_back();
    return *this;
  }

 private:
  JsonWriter& append(std::int64_t value) {
    std::array<char, 24> digits;
    text_.append(digits.data(), std::to_chars(digits.begin(), digits.end(), value).ptr - digits.data());
    return *this;
  }

  std::string& text_;
  bool isFirst_ = true;
};

}  // namespace yatz
