// The one place where a file's bytes become text. The static site has its own, in web/site/files.js.
#pragma once

#include <string>
#include <string_view>

namespace yatz {

/// Converts to UTF-8 and applies `tidyText`. With no `encoding`, uchardet guesses one. Throws InputError.
std::string decodeText(std::string_view bytes, std::string encoding = "");

}  // namespace yatz
