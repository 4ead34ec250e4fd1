#include "service/report/markup.hpp"

#include <fmt/format.h>

#include <utility>

#include "engine/text/text.hpp"

namespace yatz::markup {

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char c : printable(text)) {
    if (std::string_view("<>&\"'").find(c) == std::string_view::npos) {
      safe += c;
    } else {
      safe += c == '<' ? "&lt;" : c == '>' ? "&gt;" : c == '&' ? "&amp;" : c == '"' ? "&quot;" : "&#39;";
    }
  }
  return safe;
}

std::string element(std::string_view name, std::string_view inner, std::string_view attributes) {
  return fmt::format("<{0}{1}{2}>{3}</{0}>", name, attributes.empty() ? "" : " ", attributes, inner);
}

std::string textIn(std::string_view name, std::string_view text, std::string_view attributes) {
  return element(name, escaped(text), attributes);
}

std::string prose(std::string_view text) {
  std::string marked;
  for (;;) {
    const std::size_t open = text.find('`');
    const std::size_t close = open == std::string_view::npos ? open : text.find('`', open + 1);
    if (close == std::string_view::npos) return marked + escaped(text);
    marked += escaped(text.substr(0, open)) + textIn("code", text.substr(open + 1, close - open - 1));
    text.remove_prefix(close + 1);
  }
}

std::string data(std::string_view name, std::string_view value) {
  return fmt::format(R"( data-{}="{}")", name, escaped(value));
}

std::string diceShapes() {
  // Places on a grid of three by three, in reading order.
  constexpr std::array<std::string_view, 6> kPips{"4", "26", "246", "0268", "02468", "023568"};
  std::string shapes;
  for (int face = 1; face <= std::ssize(kPips); ++face) {
    std::string shape = R"(<rect x="1" y="1" width="22" height="22" rx="5"/>)";
    for (const char place : kPips.at(face - 1)) {
      shape += fmt::format(R"(<circle cx="{}" cy="{}" r="2.1" fill="currentColor" stroke="none"/>)",
                           6.5 + 5.5 * ((place - '0') % 3), 6.5 + 5.5 * static_cast<int>((place - '0') / 3));
    }
    shapes += element("g", shape, fmt::format(R"(id="die{}")", face));
  }
  return element("svg", element("defs", shapes), R"(class="shapes" aria-hidden="true")") + '\n';
}

/// The odd die is round.
static std::string numberedDie(int face, int x, bool isKept, bool isOdd) {
  return fmt::format(
      R"(<g class="numbered{}"><rect x="{}" y="1" width="22" height="22" rx="{}"/>)"
      R"(<text x="{}" y="17" text-anchor="middle" font-size="15" fill="currentColor" stroke="none">{}</text></g>)",
      isKept ? " kept" : "", x + 1, isOdd ? 11 : 5, x + 12, face);
}

std::string dice(Dice rolled, Dice kept) {
  constexpr int kPitch = 26;
  std::string drawn;
  int x = 0;
  for (const int face : rolled.plain().faces()) {
    const bool isKept = kept.plain().count(face) > 0;
    if (isKept) kept = kept.with(face, -1);
    drawn += face <= Cup().faces
                 ? fmt::format(R"(<use href="#die{}" x="{}"{}/>)", face, x, isKept ? R"( class="kept")" : "")
                 : numberedDie(face, x, isKept, false);
    x += kPitch;
  }
  if (const auto face = rolled.odd())
    drawn += numberedDie(*face, std::exchange(x, x + kPitch), kept.odd().has_value(), true);
  return element(
      "svg", drawn,
      fmt::format(R"(class="dice" width="{0}" height="24" viewBox="0 0 {0} 24" role="img" aria-label="{1}")",
                  x, spaced(rolled)));
}

}  // namespace yatz::markup
