// The parts of text.hpp that know about encodings.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "engine/text/text.hpp"

namespace yatz {
namespace {

constexpr char32_t kBroken = 0xFFFFFFFF;

/// Takes one character off the front; a byte that starts none gives kBroken.
char32_t takeCharacter(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  if (lead < 0x80) return lead;
  if (lead < 0xC2 || lead > 0xF4) return kBroken;
  const std::size_t more = lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3;
  if (text.size() < more) return kBroken;
  char32_t code = lead & (0x3FU >> more);
  for (std::size_t i = 0; i < more; ++i) {
    if ((text[i] & 0xC0) != 0x80) return kBroken;
    code = code << 6 | (text[i] & 0x3F);
  }
  constexpr std::array<char32_t, 4> kSmallest{0, 0x80, 0x800, 0x10000};
  if (code < kSmallest[more] || code > 0x10FFFF || (code >= 0xD800 && code < 0xE000)) return kBroken;
  text.remove_prefix(more);
  return code;
}

void append(std::string& text, char32_t code) {
  const int more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  constexpr std::array<char32_t, 4> kLead{0, 0xC0, 0xE0, 0xF0};
  text += static_cast<char>(kLead[more] | code >> (6 * more));
  for (int i = more - 1; i >= 0; --i) text += static_cast<char>(0x80 | (code >> (6 * i) & 0x3F));
}

std::u32string fromUtf16(std::string_view bytes, bool bigEndian) {
  std::u32string text;
  for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
    const char32_t unit = static_cast<unsigned char>(bytes[i + (bigEndian ? 0 : 1)]) << 8 |
                          static_cast<unsigned char>(bytes[i + (bigEndian ? 1 : 0)]);
    if (unit >> 10 == 0x37 && !text.empty() && text.back() >> 10 == 0x36) {
      text.back() = 0x10000 + ((text.back() & 0x3FF) << 10 | (unit & 0x3FF));
    } else {
      text += unit;
    }
  }
  std::replace_if(
      text.begin(), text.end(), [](char32_t code) { return code >> 11 == 0x1B; }, U'\uFFFD');
  return text;
}

std::u32string fromWindows1252(std::string_view bytes) {
  constexpr std::u32string_view kFrom0x80 = U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  std::u32string text;
  for (const char byte : bytes) {
    const char32_t code = static_cast<unsigned char>(byte);
    text += code >= 0x80 && code < 0xA0 ? kFrom0x80[code - 0x80] : code;
  }
  return text;
}

std::u32string characters(std::string_view bytes) {
  const auto zeroAt = [&](std::size_t i) { return bytes.size() >= 2 && bytes[i] == 0 && bytes[1 - i] != 0; };
  if (bytes.starts_with("\xFF\xFE") || zeroAt(1)) return fromUtf16(bytes, false);
  if (bytes.starts_with("\xFE\xFF") || zeroAt(0)) return fromUtf16(bytes, true);
  std::u32string text;
  for (std::string_view rest = bytes; !rest.empty();) {
    text += takeCharacter(rest);
    if (text.back() == kBroken) return fromWindows1252(bytes);
  }
  return text;
}

bool isCombining(char32_t code) {
  return (code >= 0x300 && code < 0x370) || code == 0x200D || code >> 4 == 0xFE0;
}

bool isControl(char32_t code) {
  const bool reordersText = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  return code < 0x20 || (code >= 0x7F && code < 0xA0) || reordersText;
}

bool isWide(char32_t code) {
  return (code >= 0x1100 && code < 0x1160) || (code >= 0x2E80 && code < 0xD7A4) ||
         (code >= 0xFF01 && code < 0xFF61) || (code >= 0x1F300 && code < 0x1FB00);
}

}  // namespace

std::string decodeText(std::string_view bytes) {
  std::string text;
  char32_t previous = 0;
  for (const char32_t code : characters(bytes)) {
    if (code == '\r') {
      text += '\n';
    } else if (code == 0xA0 || code == 0x202F) {
      text += ' ';
    } else if (code != 0xFEFF && !(code == '\n' && previous == '\r')) {
      append(text, code);
    }
    previous = code;
  }
  return text;
}

std::string fold(std::string_view name) {
  constexpr std::string_view kFrom0xC0 = "aaaaaaaceeeeiiiidnoooooxouuuuyty";
  constexpr std::u32string_view kIgnored = U" \t-_'.’‘`´–—\u00A0";
  std::string folded;
  while (!name.empty()) {
    const char32_t code = takeCharacter(name);
    if (code >= 'a' && code <= 'z') {
      folded += static_cast<char>(code);
    } else if (code >= 'A' && code <= 'Z') {
      folded += static_cast<char>(code - 'A' + 'a');
    } else if (code == U'ß' || code == U'ẞ') {
      folded += "ss";
    } else if (code >= 0xC0 && code <= 0xFF) {
      folded += kFrom0xC0[code % kFrom0xC0.size()];
    } else if (kIgnored.find(code) == std::u32string_view::npos && !isCombining(code)) {
      append(folded, code == kBroken ? U'\uFFFD' : code);
    }
  }
  return folded;
}

std::string printable(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const auto byte = static_cast<unsigned char>(text.front());
    const char32_t code = takeCharacter(text);
    if (code == kBroken) {
      safe += fmt::format("\\x{:02x}", byte);
    } else if (isControl(code)) {
      safe += fmt::format("\\u{:04x}", static_cast<unsigned>(code));
    } else {
      append(safe, code);
    }
  }
  return safe;
}

std::string excerpt(std::string_view text) {
  constexpr int kLongest = 48;
  std::string_view rest = text;
  for (int i = 0; i < kLongest && !rest.empty(); ++i) takeCharacter(rest);
  return std::string(text.substr(0, text.size() - rest.size())) + (rest.empty() ? "" : "…");
}

std::string_view firstBytes(std::string_view text, std::size_t most) {
  while (most > 0 && most < text.size() && (text[most] & 0xC0) == 0x80) --most;
  return text.substr(0, most);
}

int displayWidth(std::string_view text) {
  int width = 0;
  while (!text.empty()) {
    const char32_t code = takeCharacter(text);
    if (!isCombining(code)) width += isWide(code) ? 2 : 1;
  }
  return width;
}

}  // namespace yatz
