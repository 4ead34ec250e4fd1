// The parts of text.hpp that look at characters rather than bytes.
#include "engine/text/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/text/spans.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

bool isAscii(std::string_view text) {
  return allOf(text, [](unsigned char byte) { return byte < 0x80; });
}

bool isControl(char32_t code) {
  const bool reordersText = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  return code < 0x20 || (code >= 0x7F && code < 0xA0) || reordersText;
}

}  // namespace

std::string tidyText(std::string_view text) {
  std::string tidy(text);
  for (const auto& [old, fresh] :
       {std::pair{"\r\n", "\n"}, {"\r", "\n"}, {"\u00A0", " "}, {"\u202F", " "}, {"\uFEFF", ""}})
    replaceAll(tidy, old, fresh);
  return tidy;
}

std::string withoutColours(std::string_view text) {
  std::string plain;
  for (std::size_t code = 0; (code = text.find("\x1b[")) != std::string_view::npos;) {
    const std::size_t end = std::min(text.find_first_not_of("0123456789;", code + 2), text.size());
    const bool isColour = text.substr(end).starts_with('m');
    plain += text.substr(0, isColour ? code : end);
    text.remove_prefix(isColour ? end + 1 : end);
  }
  return plain.append(text);
}

std::string fold(std::string_view name) {
  std::string folded(name);
  if (!isAscii(name)) {
    folded = unicode::unaccented(name);
    // Unicode counts the first four as letters of their own, but people type them without the stroke.
    for (const auto& [old, fresh] : {std::pair{"đ", "d"},
                                     {"ø", "o"},
                                     {"ł", "l"},
                                     {"æ", "a"},
                                     {"×", "x"},
                                     {"’", ""},
                                     {"‘", ""},
                                     {"´", ""},
                                     {"–", ""},
                                     {"—", ""},
                                     {"\u00A0", ""}})
      replaceAll(folded, old, fresh);
  }
  std::erase_if(folded,
                [](char c) { return std::string_view(" \t-_'.`").find(c) != std::string_view::npos; });
  for (char& c : folded) c = static_cast<char>(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
  return folded;
}

std::string printable(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const std::string_view before = text;
    const char32_t code = unicode::take(text);
    if (code == unicode::kBroken) {
      safe += fmt::format("\\x{:02x}", static_cast<unsigned char>(before.front()));
    } else if (isControl(code)) {
      safe += fmt::format("\\u{:04x}", static_cast<unsigned>(code));
    } else {
      safe += before.substr(0, before.size() - text.size());
    }
  }
  return safe;
}

std::string excerpt(std::string_view text) {
  constexpr int kLongest = 48;
  std::string_view rest = text;
  for (int i = 0; i < kLongest && !rest.empty(); ++i) unicode::take(rest);
  return std::string(text.substr(0, text.size() - rest.size())) + (rest.empty() ? "" : "…");
}

std::string_view firstBytes(std::string_view text, std::size_t most) {
  while (most > 0 && most < text.size() && (text[most] & 0xC0) == 0x80) --most;
  return text.substr(0, most);
}

int displayWidth(std::string_view text) {
  int width = 0;
  while (!text.empty()) width += unicode::width(unicode::take(text));
  return width;
}

}  // namespace yatz
