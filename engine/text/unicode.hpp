// What each host's Unicode library does for us: utf8proc in native/, and the browser in
// bindings/js/platform/.
#pragma once

#include <string>
#include <string_view>

namespace yatz::unicode {

inline constexpr char32_t kBroken = 0xFFFFFFFF;

/// Takes one character off the front of UTF-8. A byte that starts none gives kBroken.
char32_t take(std::string_view& text);

/// Letters of any script, and the marks that sit on them.
bool isLetter(char32_t code);
/// In terminal cells.
int width(char32_t code);

/// Equal for texts that differ only in letter case.
std::string caseless(std::string_view text);
/// The same, with accents and invisible characters taken out too.
std::string unaccented(std::string_view text);

}  // namespace yatz::unicode
