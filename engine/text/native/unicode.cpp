#include "engine/text/unicode.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

namespace yatz::unicode {
namespace {

const utf8proc_uint8_t* bytesOf(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

/// Broken UTF-8 stays as it is.
std::string mapped(std::string_view text, int options) {
  utf8proc_uint8_t* result = nullptr;
  const auto size =
      utf8proc_map(bytesOf(text), std::ssize(text), &result, static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(result, std::free);
  return size < 0 ? std::string(text) : std::string(reinterpret_cast<const char*>(result), size);
}

}  // namespace

char32_t take(std::string_view& text) {
  utf8proc_int32_t code = 0;
  const auto size = utf8proc_iterate(bytesOf(text), std::ssize(text), &code);
  text.remove_prefix(std::max<utf8proc_ssize_t>(size, 1));
  return size < 0 ? kBroken : code;
}

bool isLetter(char32_t code) {
  const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(code));
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_MC;
}

int width(char32_t code) { return utf8proc_charwidth(static_cast<utf8proc_int32_t>(code)); }

std::string caseless(std::string_view text) { return mapped(text, UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD); }

std::string unaccented(std::string_view text) {
  return mapped(text, UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK | UTF8PROC_IGNORE);
}

}  // namespace yatz::unicode
