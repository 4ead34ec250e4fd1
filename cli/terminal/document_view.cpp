#include "cli/terminal/document_view.hpp"

#include <algorithm>
#include <cmath>

#include "cli/terminal/grid.hpp"
#include "cli/terminal/output.hpp"
#include "service/words/rule_words.hpp"

namespace yatz {

std::string folded(std::string_view text, const std::string& lead) {
  constexpr int kWidth = 100;
  std::vector<std::string> pieces;
  for (const std::string_view word : words(text, " ")) {
    // French sets a space before some marks, which must not start a line.
    const bool isMark =
        word.size() == 1 && std::ispunct(static_cast<unsigned char>(word[0])) != 0 && !pieces.empty();
    isMark ? pieces.back().append(" ").append(word) : pieces.emplace_back(word);
  }
  return wrapped(pieces, " ", lead, kWidth);
}

namespace {

/// A rule closes each group of sums, and sets the total apart.
std::string drawFigures(const Document::Table& table) {
  using Weight = Document::Table::Style::Weight;
  const std::vector<std::string>& heading = table.rows[0];
  Grid grid("lr");
  if (!join(heading, "").empty()) grid.heading(heading);
  for (std::size_t row = 1; row < table.rows.size(); ++row) {
    const Weight weight = table.styleOf(row).weight;
    if (weight != Weight::sum && weight != table.styleOf(row - 1).weight) grid.rule();
    std::vector<std::string> cells = table.rows[row];
    for (std::string& cell : cells) {
      if (cell.empty() && table.use == Document::Table::Use::sheet) cell = dim("·");
      if (weight == Weight::total) cell = bold(cell);
    }
    if (weight == Weight::total) cells.insert(cells.end() - 1, heading.size() - cells.size(), "");
    grid.add(std::move(cells));
  }
  return (table.caption.empty() ? "" : "  " + bold(table.caption) + '\n') + grid.text();
}

struct BlockText {
  const Words& words;
  std::size_t shown;

  std::string operator()(const Document::Heading& heading) const { return '\n' + bold(heading.text) + '\n'; }

  std::string operator()(const Document::Paragraph& paragraph) const {
    using Tone = Document::Paragraph::Tone;
    if (paragraph.tone == Tone::slip)
      return "  " + paragraph.text + '\n' +
             (paragraph.typed.empty() ? "" : "    " + dim(paragraph.typed) + '\n');
    const std::string text = folded(paragraph.text);
    return (paragraph.tone == Tone::note   ? dim(text)
            : paragraph.tone == Tone::lead ? bold(text)
                                           : text) +
           '\n';
  }

  std::string operator()(const Document::Table& table) const {
    if (table.use != Document::Table::Use::prose) return drawFigures(table);
    std::string prose;
    for (const std::vector<std::string>& row : std::span(table.rows).subspan(1)) {
      prose += "  " + row[0] + '\n';
      for (std::size_t i = 1; i < row.size(); ++i)
        prose += folded(row[i], "    " + dim(words.of(atPlace(table.rows[0][i]))) + ' ') + '\n';
    }
    return prose;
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
    for (const Document::Bars::Bar& bar : bars.bars) {
      const auto eighths = static_cast<int>(bar.length * kEighths);
      grid.add({bar.label, bar.figure, repeated("█", eighths / 8) + kEnds.at(eighths % 8)});
    }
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

  /// Draws each of the chart's lines as bars from zero, then its last value. A lone line is four rows tall.
  std::string operator()(const Document::Chart& chart) const {
    constexpr std::array kHeights{" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    constexpr std::size_t kMostBars = 60;
    const bool isOfChances = chart.unit == Document::Chart::Unit::chances;
    const int rows = chart.lines.size() == 1 ? 4 : 1;
    Grid grid("llr");
    for (const auto& [name, points] : chart.lines) {
      double top = isOfChances ? 1 : 0.01;
      for (const Document::Point& point : points) top = std::max(top, point.y);
      const std::size_t bars = std::min(points.size(), kMostBars);
      for (int row = rows; row-- > 0;) {
        std::string line;
        for (std::size_t bar = 0; bar < bars; ++bar) {
          const double height = points[bar * (points.size() - 1) / (bars - 1)].y / top * rows - row;
          const int eighths = std::clamp(static_cast<int>(std::lround(height * 8)), row == 0 ? 1 : 0, 8);
          line += repeated(kHeights.at(eighths), rows > 1 && 3 * bars <= kMostBars ? 3 : 1);
        }
        const double last = points.back().y;
        grid.add({name, line, row > 0 ? "" : isOfChances ? words.percent(last, 0) : words.number(last)});
      }
    }
    return grid.text();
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
    // Each reason goes under its row, and takes no part in the columns.
    std::string text = count > 0 ? grid.text() : "";
    std::size_t end = text.size();
    for (std::size_t row = std::min(shown, count); row-- > 0; end = text.rfind('\n', end - 2) + 1)
      text.insert(end, dim(folded(choices.costliest[row].reason, "        ")) + '\n');
    return text + (count > shown ? "  " + dim(words("review.more", {{"count", count - shown}})) + '\n' : "");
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

std::string drawSheets(const Words& words, std::span<const Sheet> sheets,
                       std::span<const std::string> names) {
  std::vector<std::string> tables;
  for (const Document::Table& table : sheetTables(words, sheets, names)) tables.push_back(drawFigures(table));
  return join(tables, "\n");
}

}  // namespace yatz
