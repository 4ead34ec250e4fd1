// The few tools that the report's HTML and SVG are built with.
#pragma once

#include <string>

#include "yatz/dice.hpp"

namespace yatz::markup {

/// Escapes text for use as element content or as an attribute's value.
std::string escaped(std::string_view text);

/// `inner` is markup already. `attributes` is as written in the tag.
std::string element(std::string_view name, std::string_view inner, std::string_view attributes = "");
/// The same for plain text.
std::string textIn(std::string_view name, std::string_view text, std::string_view attributes = "");
/// A message as element content, with what it quotes in backticks set as code.
std::string prose(std::string_view text);
/// ` data-NAME="VALUE"`, for a program that shows the page.
std::string data(std::string_view name, std::string_view value);

/// The SVG definitions of the die faces that `dice` uses. Include them once in each page.
std::string diceShapes();
/// Drawn dice, with the kept ones marked.
std::string dice(Dice rolled, Dice kept);

}  // namespace yatz::markup
