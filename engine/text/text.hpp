// Small tools for text as people type and save it.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/text/message.hpp"
#include "yatz/dice.hpp"

namespace yatz {

/// With \n line ends and plain spaces, and without a byte order mark.
std::string tidyText(std::string_view text);

/// Removes a terminal's colour codes, which a saved log may still contain.
std::string withoutColours(std::string_view text);

/// A name with case, accents, spaces and punctuation taken out, so that spellings compare equal.
std::string fold(std::string_view name);

/// Text that is safe on a terminal: control characters and broken UTF-8 become visible escapes.
std::string printable(std::string_view text);

/// A user's value, cut short enough to quote in a message.
std::string excerpt(std::string_view text);

/// As many whole characters from the front of the text as fit in so many bytes.
std::string_view firstBytes(std::string_view text, std::size_t most);

/// How many terminal cells the text takes.
int displayWidth(std::string_view text);

std::string_view trim(std::string_view text);
/// Strips any of the characters in `marks` from both ends.
std::string_view trimMarks(std::string_view text, std::string_view marks);

void replaceAll(std::string& text, std::string_view old, std::string_view fresh);

/// The pieces between any of the separators, trimmed. Empty pieces stay.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

/// The non-empty pieces between any of the separators.
std::vector<std::string_view> words(std::string_view text, std::string_view separators = " \t\n");

std::string join(const std::vector<std::string>& pieces, std::string_view separator = ", ");

/// "6 6 6".
std::string spaced(Dice dice);

/// Suffixes that a spreadsheet adds to a whole number. Not three zeros, which could be a thousands group.
inline constexpr std::array<std::string_view, 4> kZeroFractions{".0", ".00", ",0", ",00"};

/// A whole number, also as a spreadsheet writes one: `25`, `25.0`, `25,00`.
std::optional<int> parseWhole(std::string_view text);

/// The same, or 0 for `-` or `x`, which cross a box out.
std::optional<int> parsePoints(std::string_view text);

/// How many letters must be added, dropped or changed to turn one text into the other.
std::size_t editDistance(std::string_view a, std::string_view b);

/// The candidate that a misspelling most likely meant, if any is close.
std::optional<std::string> nearest(std::string_view typed, const std::vector<std::string>& candidates);

}  // namespace yatz
