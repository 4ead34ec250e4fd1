#include "cli/terminal/grid.hpp"

#include <numeric>

#include "cli/terminal/output.hpp"

namespace yatz {

std::string repeated(std::string_view text, int times) {
  std::string result;
  for (int i = 0; i < times; ++i) result += text;
  return result;
}

std::string wrapped(const std::vector<std::string>& items, const std::string& separator,
                    const std::string& lead, int width) {
  std::string text;
  std::string line = lead;
  for (const std::string& item : items) {
    if (&item != items.data() && visibleWidth(line) + visibleWidth(separator + item) > width) {
      text += line + '\n';
      line.assign(visibleWidth(lead), ' ');
    } else if (&item != items.data()) {
      line += separator;
    }
    line += item;
  }
  return text + line;
}

void Grid::heading(std::vector<std::string> cells) {
  for (std::string& cell : cells) cell = cell.empty() ? cell : dim(cell);
  add(std::move(cells));
}

std::string Grid::text() const {
  constexpr int kGap = 2;
  std::vector<int> widths;
  for (const auto& row : rows_) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], visibleWidth(row[i]));
  }
  const int total =
      std::accumulate(widths.begin(), widths.end(), kGap * (static_cast<int>(widths.size()) - 1));
  std::string result;
  for (const auto& row : rows_) {
    if (row.empty()) result += repeated(" ", kGap) + dim(repeated("─", total));
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string padding(widths[i] - visibleWidth(row[i]), ' ');
      const bool left = alignments_[std::min(i, alignments_.size() - 1)] == 'l';
      result += repeated(" ", kGap) + (left ? row[i] + padding : padding + row[i]);
    }
    result.erase(result.find_last_not_of(' ') + 1);
    result += '\n';
  }
  return result;
}

}  // namespace yatz
