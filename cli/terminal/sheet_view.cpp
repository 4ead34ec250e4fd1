#include "cli/terminal/sheet_view.hpp"

#include "cli/terminal/grid.hpp"
#include "cli/terminal/output.hpp"
#include "engine/text/text.hpp"

namespace yatz {

std::string drawScorecard(const Document::Scorecard& card) {
  using Weight = Document::Scorecard::Weight;
  const std::size_t width = std::max<std::size_t>(card.columns.size(), 1);
  std::vector<std::string> names(1);
  std::vector<std::string> columns(1);
  for (std::size_t sheet = 0; sheet < card.rows.front().figures.size(); ++sheet) {
    if (!card.names.empty()) names.push_back(bold(printable(card.names[sheet])));
    names.resize(names.size() + width - 1);
    columns.insert(columns.end(), card.columns.begin(), card.columns.end());
  }
  Grid grid("lr");
  if (!card.names.empty()) grid.add(names);
  if (!card.columns.empty()) grid.heading(columns);
  Weight above = Weight::box;
  for (const auto& [label, weight, figures] : card.rows) {
    // A rule closes each group of sums, and sets the totals apart.
    if (weight != above && weight != Weight::sum) grid.rule();
    above = weight;
    std::vector cells{label};
    for (const std::vector<std::string>& own : figures) {
      cells.resize(cells.size() + width - own.size());
      for (const std::string& figure : own) cells.push_back(figure.empty() ? dim("·") : figure);
    }
    for (std::string& cell : cells) cell = weight == Weight::total ? bold(cell) : cell;
    grid.add(std::move(cells));
  }
  return grid.text();
}

}  // namespace yatz
