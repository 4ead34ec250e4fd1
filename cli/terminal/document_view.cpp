#include "cli/terminal/document_view.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "cli/terminal/grid.hpp"
#include "cli/terminal/output.hpp"
#include "cli/terminal/sheet_view.hpp"

namespace yatz {
namespace {

/// Long sentences are broken at spaces, and go on under their own start.
std::string folded(std::string_view text, std::string_view lead = "") {
  constexpr int kWidth = 100;
  const int indent = visibleWidth(lead);
  std::string lines(lead);
  int used = indent;
  for (const std::string_view word : words(text, " ")) {
    const bool isMark = word.size() == 1 && std::ispunct(static_cast<unsigned char>(word[0])) != 0;
    if (used > indent && used + 1 + visibleWidth(word) > kWidth && !isMark) {
      lines += '\n' + std::string(indent, ' ');
      used = indent;
    }
    lines.append(used > indent ? " " : "").append(word);
    used += (used > indent ? 1 : 0) + visibleWidth(word);
  }
  return lines;
}

struct BlockText {
  const Words& words;
  std::size_t shown;

  std::string operator()(const Document::Heading& heading) const { return '\n' + bold(heading.text) + '\n'; }

  std::string operator()(const Document::Paragraph& paragraph) const {
    const std::string text = folded(paragraph.text);
    using Tone = Document::Paragraph::Tone;
    return (paragraph.tone == Tone::note   ? dim(text)
            : paragraph.tone == Tone::lead ? bold(text)
                                           : text) +
           '\n';
  }

  std::string operator()(const Document::Table& table) const {
    const std::vector<std::string>& heading = table.rows.front();
    Grid grid("lr");
    grid.heading(heading);
    std::string prose;
    for (const std::vector<std::string>& row : std::span(table.rows).subspan(1)) {
      grid.add(row);
      prose += "  " + row[0] + '\n';
      for (std::size_t i = 1; i < row.size(); ++i)
        prose += folded(row[i], "    " + dim(words.of(atPlace(heading[i]))) + ' ') + '\n';
    }
    return table.use == Document::Table::Use::prose ? prose : grid.text();
  }

  std::string operator()(const Document::Figures& figures) const {
    // Down the left, then down the right.
    const std::size_t half = (figures.items.size() + 1) / 2;
    Grid grid("lrllr");
    for (std::size_t i = 0; i < half; ++i) {
      std::vector row{figures.items[i].first, figures.items[i].second};
      if (i + half < figures.items.size())
        row.insert(row.end(), {" ", figures.items[i + half].first, figures.items[i + half].second});
      grid.add(row);
    }
    return grid.text();
  }

  std::string operator()(const Document::Bars& bars) const {
    constexpr int kEighths = 44 * 8;
    constexpr std::array kEnds{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    Grid grid("rrl");
    for (const auto& [label, figure, length] : bars.bars) {
      const auto eighths = static_cast<int>(length * kEighths);
      grid.add({label, figure, repeated("█", eighths / 8) + kEnds.at(eighths % 8)});
    }
    return grid.text();
  }

  /// A column for each game, or for each run of games where there are many.
  std::string operator()(const Document::Trend& trend) const {
    constexpr std::size_t kMostColumns = 60;
    constexpr int kRows = 4;
    constexpr std::array kHeights{" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    const std::size_t count = std::min(trend.values.size(), kMostColumns);
    std::vector<double> means;
    for (std::size_t i = 0; i < count; ++i) {
      const std::size_t first = i * trend.values.size() / count;
      const std::span run =
          std::span(trend.values).subspan(first, (i + 1) * trend.values.size() / count - first);
      means.push_back(std::accumulate(run.begin(), run.end(), 0.0) / static_cast<double>(run.size()));
    }
    const double top = std::max(*std::max_element(means.begin(), means.end()), 0.01);
    const int width = std::clamp(static_cast<int>(kMostColumns / count), 1, 3);
    Grid grid("rl");
    for (int row = kRows; row-- > 0;) {
      std::string line;
      for (const double mean : means) {
        const auto eighths = static_cast<int>(std::lround(mean / top * kRows * 8)) - row * 8;
        line += repeated(kHeights.at(std::clamp(eighths, row == 0 ? 1 : 0, 8)), std::max(width - 1, 1)) +
                (width > 1 ? " " : "");
      }
      grid.add({row == kRows - 1 ? words.number(top) : row == 0 ? "0" : "", line});
    }
    grid.add({"", dim(words("learn.trend_axis",
                            {{"label", trend.label}, {"first", trend.first}, {"last", trend.last}}))});
    return grid.text();
  }

  std::string operator()(const Document::List& list) const {
    std::string text;
    int number = 0;
    for (const Document::Item& item : list.items) {
      ++number;
      const std::string lead = (number < 10 ? "   " : "  ") + std::to_string(number) + ". ";
      text += folded(item.text + (item.figure.empty() ? "" : " (" + item.figure + ')'), lead) + '\n';
      if (!item.secondLine.empty()) text += folded(item.secondLine, std::string(lead.size(), ' ')) + '\n';
      if (item.dice)
        text += dim(folded(words.of(atPlace(spaced(*item.dice))) + ' ' + item.example, "        ")) + '\n';
    }
    return text;
  }

  /// A bar for each turn, and the last figure.
  std::string operator()(const Document::Chart& chart) const {
    constexpr std::array kBars{"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    constexpr std::size_t kMostBars = 60;
    if (!chart.isOfChances) return "";
    Grid grid("llr");
    for (const auto& [name, points] : chart.lines) {
      const std::size_t bars = std::min(points.size(), kMostBars);
      std::string line;
      for (std::size_t bar = 0; bar < bars; ++bar)
        line += kBars.at(std::lround(points[bar * (points.size() - 1) / (bars - 1)].y * (kBars.size() - 1)));
      grid.add({name, line, words.percent(points.back().y, 0)});
    }
    return grid.text();
  }

  /// These are only ever a detail.
  std::string operator()(const Document::Gains& /*gains*/) const { return ""; }

  std::string operator()(const Document::Scorecard& card) const { return drawScorecard(card); }

  std::string operator()(const Document::Slips& slips) const {
    std::string text;
    for (const auto& [line, sentence, typed] : slips.items)
      text += "  " + sentence + '\n' + (typed.empty() ? "" : "    " + dim(typed) + '\n');
    return text + (slips.outcome.empty() ? "" : "  " + slips.outcome + '\n');
  }

  std::string operator()(const Document::Choices& choices) const {
    const std::size_t count = choices.costliest.size();
    Grid grid("rrlllrl");
    grid.heading({words("review.turn"), words("review.roll"), words("review.dice"), words("review.played"),
                  words("review.better"), words("review.loss")});
    for (const Document::Choice& choice : std::span(choices.costliest).first(std::min(shown, count))) {
      const std::string grade = words(MessageKey("review.grade", choice.grade));
      grid.add({std::to_string(choice.turn),
                choice.roll ? std::to_string(*choice.roll) : words("review.final"), spaced(choice.dice),
                choice.played, green(choice.better), choice.loss,
                choice.grade == "blunder" ? red(grade) : grade});
    }
    return (count > 0 ? grid.text() : "") +
           (count > shown ? "  " + dim(words("review.more", {{"count", count - shown}})) + '\n' : "");
  }
};

}  // namespace

std::string drawDocument(const Words& words, const Document& document, std::size_t shown) {
  std::string text = bold(document.title) + '\n';
  bool isDetail = false;
  for (const Document::Block& block : document.blocks) {
    if (const auto* heading = std::get_if<Document::Heading>(&block))
      isDetail = heading->use == Document::Heading::Use::detail;
    if (!isDetail) text += std::visit(BlockText{words, shown}, block);
  }
  return text;
}

}  // namespace yatz
