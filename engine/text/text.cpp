#include "engine/text/text.hpp"

#include <algorithm>
#include <charconv>
#include <numeric>

namespace yatz {
std::size_t editDistance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t swapped = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({swapped, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

std::string_view trim(std::string_view text) { return trimMarks(text, " \t\r\n"); }

std::string_view trimMarks(std::string_view text, std::string_view marks) {
  const std::size_t first = text.find_first_not_of(marks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(marks) - first + 1);
}

void replaceAll(std::string& text, std::string_view old, std::string_view fresh) {
  if (text.find(old) == std::string::npos) return;
  std::string result;
  std::size_t from = 0;
  for (std::size_t at = text.find(old); at != std::string::npos; at = text.find(old, from)) {
    result.append(text, from, at - from).append(fresh);
    from = at + old.size();
  }
  text = result.append(text, from);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  while (true) {
    const std::size_t end = text.find_first_of(separators);
    pieces.push_back(trim(text.substr(0, end)));
    if (end == std::string_view::npos) return pieces;
    text.remove_prefix(end + 1);
  }
}

std::vector<std::string_view> words(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces = split(text, separators);
  std::erase(pieces, std::string_view());
  return pieces;
}

std::string join(const std::vector<std::string>& pieces, std::string_view separator) {
  std::string text;
  for (const std::string& piece : pieces) {
    if (&piece != pieces.data()) text += separator;
    text += piece;
  }
  return text;
}

std::string spaced(Dice dice) {
  std::string text;
  for (const char digit : dice.text())
    text += text.empty() || text.back() == '+' ? std::string{digit} : std::string{' ', digit};
  return text;
}

std::optional<int> parseWhole(std::string_view text) {
  text = trim(text);
  if (text.size() > 1 && text[0] == '+' && text[1] != '-') text.remove_prefix(1);
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc()) return std::nullopt;
  const std::string_view rest = text.substr(end - text.data());
  const bool zeroFraction = std::count(kZeroFractions.begin(), kZeroFractions.end(), rest) > 0;
  return rest.empty() || zeroFraction ? std::optional(number) : std::nullopt;
}

std::optional<int> parsePoints(std::string_view text) {
  for (const std::string_view cross : {"-", "--", "---", "x", "X", "/", "\\", "–", "—", "×", "✗", "✘"}) {
    if (trim(text) == cross) return 0;
  }
  return parseWhole(text);
}

std::optional<std::string> nearest(std::string_view typed, const std::vector<std::string>& candidates) {
  const std::string folded = fold(excerpt(typed));
  std::optional<std::string> best;
  std::size_t least = std::min<std::size_t>(folded.size() / 3 + 2, folded.size());
  for (const std::string& candidate : candidates) {
    if (const std::size_t distance = editDistance(folded, fold(candidate)); distance < least) {
      least = distance;
      best = candidate;
    }
  }
  if (!best || least < 2) return best;
  // Leaving out a name's first word is likelier than two slips: `bonus` means `upper_bonus`, not `boxes`.
  for (const std::string& candidate : candidates) {
    if (candidate.ends_with('_' + folded)) return candidate;
  }
  return best;
}

}  // namespace yatz
