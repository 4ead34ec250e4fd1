// The C library measures characters, and the browser folds them.
#include "engine/text/unicode.hpp"

#include <algorithm>
#include <clocale>
#include <cwchar>
#include <cwctype>

#include "bindings/js/platform/host.hpp"

namespace yatz::unicode {
namespace {

std::string folded(std::string_view text, bool dropsMarks) {
  constexpr std::size_t kMostPerByte = 4;
  std::string result(kMostPerByte * text.size(), '\0');
  result.resize(host::fold(text.data(), text.size(), dropsMarks, result.data(), result.size()));
  return result;
}

}  // namespace

char32_t take(std::string_view& text) {
  [[maybe_unused]] static const char* const kLocale = std::setlocale(LC_CTYPE, "C.UTF-8");
  wchar_t code = 0;
  std::mbstate_t state{};
  const auto size = static_cast<std::ptrdiff_t>(std::mbrtowc(&code, text.data(), text.size(), &state));
  text.remove_prefix(std::max<std::ptrdiff_t>(size, 1));
  return size < 0 ? kBroken : code;
}

bool isLetter(char32_t code) { return std::iswalpha(code) != 0 || (code > 0xFF && wcwidth(code) == 0); }

int width(char32_t code) { return std::max(wcwidth(code), 0); }

std::string caseless(std::string_view text) { return folded(text, false); }

std::string unaccented(std::string_view text) { return folded(text, true); }

}  // namespace yatz::unicode
