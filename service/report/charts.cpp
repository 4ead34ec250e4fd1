#include "service/report/document_html.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "engine/text/spans.hpp"
#include "service/report/markup.hpp"

namespace yatz {
namespace {

/// 1, 2 or 5 times a power of ten, for about this many ticks.
double tickStep(double range, double ticks) {
  const double rough = std::max(range / ticks, 1.0);
  const double power = std::pow(10, std::floor(std::log10(rough)));
  return power * (rough <= power ? 1 : rough <= 2 * power ? 2 : rough <= 5 * power ? 5 : 10);
}

std::string chartText(double x, double y, std::string_view anchor, std::string_view text) {
  return markup::textIn("text", text, fmt::format(R"(x="{:.1f}" y="{:.1f}" text-anchor="{}")", x, y, anchor));
}

std::string chartMark(double x, double y, const std::string& grade, const std::string& title) {
  const std::string inner = title.empty() ? "" : markup::textIn("title", title);
  if (grade == "blunder" || grade == "turning-error")
    return markup::element("path", inner,
                           fmt::format(R"(class="mark blunder" d="M{:.1f} {:.1f}l6 6-6 6-6-6z")", x, y - 6));
  return markup::element("circle", inner,
                         fmt::format(R"(class="mark {}" cx="{:.1f}" cy="{:.1f}" r="4")", grade, x, y));
}

std::string legendEntry(std::string_view drawing, std::string_view text) {
  return markup::element("li",
                         markup::element("svg", drawing, R"(width="24" height="14" aria-hidden="true")") +
                             markup::textIn("bdi", text));
}

}  // namespace

std::string chartHtml(const Words& words, const Document::Chart& chart, std::string_view label) {
  // Near a phone's width, so that labels are legible there.
  constexpr double kWidth = 400;
  constexpr double kHeight = 230;
  constexpr double kLeft = 58;
  constexpr double kTop = 10;
  constexpr double kBottom = kHeight - 38;
  constexpr double kRight = kWidth - 12;
  const bool isOfChances = chart.unit == Document::Chart::Unit::chances;
  const bool isOfPoints = chart.unit == Document::Chart::Unit::points;

  std::vector<Document::Point> all = chart.dots;
  for (const auto& line : chart.lines) all.insert(all.end(), line.points.begin(), line.points.end());
  double last = chart.first + 1;
  double low = isOfPoints ? all.front().y : 0;
  double high = low;
  for (const Document::Point& point : all) {
    last = std::max(last, point.x);
    low = std::min(low, point.y);
    high = std::max(high, point.y);
  }
  const double step = isOfChances  ? 0.25
                      : isOfPoints ? tickStep(high - low, 5)
                                   : tickStep(high * 100, 4) / 100;
  low = step * std::floor(low / step);
  high = isOfChances ? 1 : step * (std::floor(high / step) + 1);
  const auto xOf = [&](double x) {
    return kLeft + (kRight - kLeft) * (x - chart.first) / (last - chart.first);
  };
  const auto yOf = [&](double y) { return kBottom - (kBottom - kTop) * (y - low) / (high - low); };

  std::string drawing = chartText((kLeft + kRight) / 2, kHeight - 3, "middle", chart.across);
  for (int tick = 0; low + tick * step <= high + step / 2; ++tick) {
    const double y = low + tick * step;
    drawing += fmt::format(R"(<path class="rule" d="M{} {:.1f}H{}"/>)", kLeft, yOf(y), kRight) +
               chartText(kLeft - 6, yOf(y) + 4, "end",
                         isOfChances ? words.percent(y, 0) : words.number(y, isOfPoints ? 0 : 2));
  }
  for (int turn = chart.first; turn <= last;
       turn += static_cast<int>(tickStep(last - chart.first, last < 1000 ? 8 : 5)))
    drawing += chartText(xOf(turn), kBottom + 18, "middle", std::to_string(turn));
  std::string legend;
  for (std::size_t line = 0; line < chart.lines.size(); ++line) {
    constexpr std::size_t kColours = 6;
    std::string points;
    for (const Document::Point& point : chart.lines[line].points)
      points += fmt::format("{:.1f},{:.1f} ", xOf(point.x), yOf(point.y));
    drawing += fmt::format(R"(<polyline class="line s{}" points="{}"/>)", line % kColours, points);
    if (chart.lines.size() > 1)
      legend += legendEntry(fmt::format(R"(<path class="line s{}" d="M0 7H24"/>)", line % kColours),
                            chart.lines[line].name);
  }
  for (const Document::Point& point : all) {
    if (!point.mark.empty()) drawing += chartMark(xOf(point.x), yOf(point.y), point.mark, point.title);
  }
  const std::array<std::pair<std::string, MessageKey>, 4> keys{{{"mistake", "review.grade_mistake"},
                                                                {"blunder", "review.grade_blunder"},
                                                                {"turning-luck", "review.turned_by_luck"},
                                                                {"turning-error", "review.turned_by_error"}}};
  for (const auto& key : keys) {
    if (anyOf(all, [&](const Document::Point& point) { return point.mark == key.first; }))
      legend += legendEntry(chartMark(12, 7, key.first, ""), words(key.second));
  }
  return markup::element("svg", drawing,
                         fmt::format(R"(class="chart" viewBox="0 0 {} {}" role="img" aria-label="{}")",
                                     kWidth, kHeight, markup::escaped(label))) +
         markup::element("ul", legend, R"(class="legend")");
}

}  // namespace yatz
