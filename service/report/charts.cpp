#include "service/report/charts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "service/report/markup.hpp"

namespace yatz {
namespace {

/// Near a phone's width, so that labels are legible there.
constexpr double kChartWidth = 400;

using ChartPoint = Document::Point;
using ChartLine = std::vector<ChartPoint>;

/// 1, 2 or 5 times a power of ten, for about this many ticks.
double tickStep(double range, double ticks) {
  const double rough = std::max(range / ticks, 1.0);
  const double power = std::pow(10, std::floor(std::log10(rough)));
  return power * (rough <= power ? 1 : rough <= 2 * power ? 2 : rough <= 5 * power ? 5 : 10);
}

std::string chartText(double x, double y, std::string_view anchor, std::string_view text) {
  return markup::textIn("text", text, fmt::format(R"(x="{:.1f}" y="{:.1f}" text-anchor="{}")", x, y, anchor));
}

std::string chartFrame(std::string_view drawing, double height, std::string_view label) {
  return markup::element("svg", drawing,
                         fmt::format(R"(class="chart" viewBox="0 0 {} {}" role="img" aria-label="{}")",
                                     kChartWidth, height, markup::escaped(label)));
}

std::string chartMark(double x, double y, const std::string& grade, const std::string& title) {
  const std::string inner = title.empty() ? "" : markup::textIn("title", title);
  if (grade == "blunder")
    return markup::element("path", inner,
                           fmt::format(R"(class="mark blunder" d="M{:.1f} {:.1f}l6 6-6 6-6-6z")", x, y - 6));
  return markup::element("circle", inner,
                         fmt::format(R"(class="mark {}" cx="{:.1f}" cy="{:.1f}" r="4")", grade, x, y));
}

/// `across` names the horizontal axis, and `dots` are drawn with no line.
std::string drawChartLines(std::string_view across, const std::vector<ChartLine>& lines, double low,
                           double high, double step, const std::function<std::string(double)>& tickText,
                           std::string_view label, const ChartLine& dots = {}) {
  constexpr double kHeight = 230;
  constexpr double kLeft = 58;
  constexpr double kTop = 10;
  constexpr double kBottom = kHeight - 38;
  constexpr double kRight = kChartWidth - 12;
  double last = 1;
  for (const ChartLine& line : lines) last = std::max(last, line.back().x);
  const auto xOf = [&](double x) { return kLeft + (kRight - kLeft) * x / last; };
  const auto yOf = [&](double y) { return kBottom - (kBottom - kTop) * (y - low) / (high - low); };
  std::string drawing = chartText((kLeft + kRight) / 2, kHeight - 3, "middle", across);
  for (int tick = 0; low + tick * step <= high + step / 2; ++tick) {
    const double y = low + tick * step;
    drawing += fmt::format(R"(<path class="rule" d="M{} {:.1f}H{}"/>)", kLeft, yOf(y), kRight) +
               chartText(kLeft - 6, yOf(y) + 4, "end", tickText(y));
  }
  for (int turn = 0; turn <= last; turn += static_cast<int>(tickStep(last, 8)))
    drawing += chartText(xOf(turn), kBottom + 18, "middle", std::to_string(turn));
  for (const ChartPoint& dot : dots) drawing += chartMark(xOf(dot.x), yOf(dot.y), dot.mark, dot.title);
  std::string marks;
  for (std::size_t player = 0; player < lines.size(); ++player) {
    std::string points;
    for (const ChartPoint& point : lines[player]) {
      points += fmt::format("{:.1f},{:.1f} ", xOf(point.x), yOf(point.y));
      if (!point.mark.empty()) marks += chartMark(xOf(point.x), yOf(point.y), point.mark, point.title);
    }
    drawing += fmt::format(R"(<polyline class="line {}" points="{}"/>)", markup::seriesClass(player), points);
  }
  return chartFrame(drawing + marks, kHeight, label);
}

std::string legendEntry(std::string_view drawing, std::string_view text) {
  return markup::element("li",
                         markup::element("svg", drawing, R"(width="24" height="14" aria-hidden="true")") +
                             markup::textIn("bdi", text));
}

}  // namespace

std::string lineChart(const Words& words, const Document::Chart& chart, std::string_view label) {
  std::vector<ChartLine> lines;
  std::string legend;
  double low = chart.lines.front().points.front().y;
  double high = low;
  for (const auto& [name, points] : chart.lines) {
    if (chart.lines.size() > 1)
      legend += legendEntry(
          fmt::format(R"(<path class="line {}" d="M0 7H24"/>)", markup::seriesClass(lines.size())), name);
    for (const ChartPoint& point : lines.emplace_back(points)) {
      low = std::min(low, point.y);
      high = std::max(high, point.y);
    }
  }
  if (chart.isOfChances)
    return drawChartLines(
               words("review.turn"), lines, 0, 1, 0.25, [&](double y) { return words.percent(y, 0); },
               label) +
           markup::element("ul", legend, R"(class="legend")");
  for (const std::string grade : {"mistake", "blunder"})
    legend += legendEntry(chartMark(12, 7, grade, ""), words(MessageKey("review.grade", grade)));
  const double step = tickStep(high - low, 5);
  return drawChartLines(
             words("review.turn"), lines, step * std::floor(low / step), step * (std::floor(high / step) + 1),
             step, [&](double y) { return words.number(y, 0); }, label) +
         markup::element("ul", legend, R"(class="legend")");
}

std::string trendChart(const Words& words, const Document::Trend& trend) {
  // One game's figure is mostly the luck of its questions, so the line is the mean of the latest.
  const std::size_t span = std::clamp<std::size_t>(trend.values.size() / 3, 1, 20);
  ChartLine dots;
  ChartLine means;
  double sum = 0;
  for (std::size_t i = 0; i < trend.values.size(); ++i) {
    sum += trend.values[i] - (i >= span ? trend.values[i - span] : 0);
    dots.push_back({static_cast<double>(i + 1), trend.values[i], "game", words.number(trend.values[i])});
    means.push_back({dots.back().x, sum / static_cast<double>(std::min(i + 1, span))});
  }
  constexpr double kHundredths = 100;
  const double high = *std::max_element(trend.values.begin(), trend.values.end());
  const double step = tickStep(high * kHundredths, 4) / kHundredths;
  return drawChartLines(
             words("learn.games_axis"), {means}, 0, step * (std::floor(high / step) + 1), step,
             [&](double y) { return words.number(y); }, trend.label, dots) +
         markup::textIn("p",
                        words(trend.first == trend.last ? "learn.trend_day" : "learn.trend_axis",
                              {{"label", trend.label}, {"first", trend.first}, {"last", trend.last}}) +
                            (span > 1 ? ' ' + words("learn.trend_line", {{"count", span}}) : ""),
                        R"(class="note")");
}

std::string gainsChart(const Words& words, const Document::Gains& gains, std::string_view label) {
  constexpr double kRow = 22;
  constexpr double kLabels = 80;
  constexpr double kFigures = 58;
  double low = 0;
  double high = 1;
  for (const auto& group : gains.groups) {
    for (const auto& bar : group.bars) {
      low = std::min(low, bar.points);
      high = std::max(high, bar.points);
    }
  }
  const auto xOf = [&](double points) {
    return kLabels + (kChartWidth - kLabels - kFigures) * (points - low) / (high - low);
  };
  std::string drawing;
  double y = 4;
  for (const auto& [name, bars] : gains.groups) {
    if (!name.empty()) {
      drawing += markup::element("g", chartText(0, y + 15, "start", name), R"(class="name")");
      y += kRow;
    }
    for (const auto& [cause, colour, points] : bars) {
      drawing += chartText(0, y + 15, "start", cause) +
                 chartText(kChartWidth, y + 15, "end", words.of(asSigned(points)));
      drawing += fmt::format(
          R"(<rect class="{}" x="{:.1f}" y="{}" width="{:.1f}" height="14" rx="2"/><path class="zero" d="M{:.1f} {}v{}"/>)",
          colour, xOf(std::min(points, 0.0)), y + 4, std::abs(xOf(points) - xOf(0)), xOf(0), y, kRow);
      y += kRow;
    }
    y += kRow / 2;
  }
  return chartFrame(drawing, y, label);
}

}  // namespace yatz
