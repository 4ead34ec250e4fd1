#include "cli/terminal/document_view.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "cli/terminal/grid.hpp"
#include "cli/terminal/output.hpp"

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

  std::string operator()(const Document::Heading& heading) const { return '\n' + bold(heading.text) + '\n'; }

  std::string operator()(const Document::Paragraph& paragraph) const {
    const std::string text = folded(paragraph.text);
    return (paragraph.tone == Document::Paragraph::Tone::note ? dim(text) : text) + '\n';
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
        prose += folded(row[i], "    " + dim(words("error.at", heading[i])) + ' ') + '\n';
    }
    return table.isProse ? prose : grid.text();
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
    grid.add({"", dim(words("learn.trend_axis", trend.label, trend.first, trend.last))});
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
        text += dim(folded(words("error.at", spaced(*item.dice)) + ' ' + item.example, "        ")) + '\n';
    }
    return text;
  }
};

}  // namespace

std::string drawDocument(const Words& words, const Document& document) {
  std::string text = bold(document.title) + '\n';
  for (const Document::Block& block : document.blocks) text += std::visit(BlockText{words}, block);
  return text;
}

}  // namespace yatz
