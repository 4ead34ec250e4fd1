// Finds the boxes' names in a table, along either axis. Those that run across are cut into blocks here.
#include <algorithm>
#include <set>
#include <span>

#include "engine/notation/terms.hpp"
#include "engine/rules/derived.hpp"
#include "engine/sheets/table_scan.hpp"

namespace yatz {
namespace {

class Layout {
 public:
  Layout(const Ruleset& rules, const std::vector<CsvRow>& table) : rules_(rules), scan_(rules) {
    for (const CsvRow& row : table) {
      rows_.push_back(&row);
      width_ = std::max(width_, row.cells.size());
    }
  }

  CardBlocks read() {
    constexpr std::size_t kRowsToJudgeBy = 200;
    sample_ = std::span(rows_).first(std::min(rows_.size(), kRowsToJudgeBy));
    std::vector<std::set<int>> inColumn(width_);
    std::size_t mostInRow = 0;
    for (const CsvRow* row : sample_) {
      mostInRow = std::max(mostInRow, boxesIn(*row));
      for (std::size_t column = 0; column < row->cells.size(); ++column) {
        if (isBox(scan_.plain(row->cells[column])))
          inColumn[column].insert(boxKey(scan_.plain(row->cells[column])));
      }
    }
    if (mostInRow == 0) return {};
    const auto most = std::max_element(inColumn.begin(), inColumn.end(),
                                       [](const auto& a, const auto& b) { return a.size() < b.size(); });
    const std::vector<Panel> panels = panelsAround(most - inColumn.begin(), inColumn);
    if (mostInRow > std::max(most->size(), panels.size()) ||
        (most->size() == 1 && hasPointsBelow(most - inColumn.begin()))) {
      readAcross(mostInRow);
      return std::move(found_);
    }
    return blocksDown(scan_, rows_, panels);
  }

 private:
  std::size_t boxesIn(const CsvRow& row) {
    std::set<int> boxes;
    bool isSpelt = false;
    for (const std::string& cell : row.cells) {
      if (!isBox(scan_.plain(cell))) continue;
      isSpelt = isSpelt || (!boxes.empty() && isTerm(Term::spelt, cell));
      boxes.insert(boxKey(scan_.plain(cell)));
    }
    return boxes.size() == 2 && isSpelt ? 1 : boxes.size();
  }

  /// A lone box may head a column too: `Player,Ones`.
  bool hasPointsBelow(std::size_t column) {
    const auto named = std::find_if(sample_.begin(), sample_.end(), [&](const CsvRow* row) {
      return isBox(scan_.plain(std::string(row->cell(column))));
    });
    return named + 1 != sample_.end() && scan_.isPoints(named[1]->cell(column)) &&
           std::none_of((*named)->cells.begin(), (*named)->cells.end(),
                        [&](const std::string& cell) { return scan_.isPoints(cell); });
  }

  // The boxes run across: a row for each game or player.

  void readAcross(std::size_t mostBoxes) {
    const auto isHeader = [&](const CsvRow* row) {
      return boxesIn(*row) >= std::min<std::size_t>(mostBoxes, 3);
    };
    auto header = std::find_if(rows_.begin(), rows_.end(), isHeader);
    for (const CsvRow* row : spanBetween(rows_.begin(), header)) found_.skipped.push_back(skippedRow(*row));
    while (header != rows_.end()) {
      const auto next = std::find_if(header + 1, rows_.end(), isHeader);
      TableRows lanes;
      for (const CsvRow* row : spanBetween(header + 1, next)) {
        const bool isRule = join(row->cells, "").find_first_not_of('-') == std::string::npos;
        if (!isRule && (row->cells.size() > 1 || scan_.isPoints(row->cells[0]))) {
          lanes.push_back(row);
        } else {
          found_.skipped.push_back(skippedRow(*row));
        }
      }
      addAcross(**header, lanes);
      header = next;
    }
  }

  void addAcross(const CsvRow& header, const TableRows& lanes) {
    CardBlock block{CardBlock::Layout::across, lanes.size()};
    std::size_t width = header.cells.size();
    for (const CsvRow* row : lanes) {
      // A comma too many would shift every box after it.
      const auto more = std::span(row->cells).subspan(std::min(header.cells.size(), row->cells.size()));
      if (!more.empty() && scan_.isPoints(more.front()) && isBox(scan_.label(header.cells.back())))
        throw InputError("",
                         {atLine(row->line), Message("error.no_heading", {{"text", excerpt(more.front())}})});
      width = std::max(width, row->cells.size());
    }
    scan_.spend(width * (lanes.size() + 1));
    for (std::size_t column = 0; column < width; ++column) {
      const std::string_view heading = header.cell(column);
      CardSlot slot{{std::string(heading), header.line}, scan_.label(heading)};
      std::size_t filled = 0;
      std::size_t figures = 0;
      for (const CsvRow* row : lanes) {
        slot.cells.push_back({std::string(row->cell(column)), row->line});
        filled += row->cell(column).empty() ? 0 : 1;
        figures += scan_.isPoints(row->cell(column)) ? 1 : 0;
      }
      const bool heads =
          isTerm(Term::player, heading) || isTerm(Term::game, heading) || isTerm(Term::column, heading);
      if (!isBox(slot.meaning) && (heads || 2 * figures < filled)) {
        block.captions.push_back(std::move(slot));
      } else if (filled > 0 || isKnown(slot.meaning)) {
        TableScan::addSlot(block, std::move(slot));
      }
    }
    found_.blocks.push_back(std::move(block));
  }

  // The boxes run down, in one column or in several.

  /// The digits 1 to 6 and no more, which name the face boxes of the half that has no words.
  bool holdsFaces(std::size_t column) const {
    int last = 0;
    for (const CsvRow* row : sample_) {
      const std::optional<int> digit = parseWhole(row->cell(column));
      if (digit && *digit != last % kFaces + 1) return false;
      last = digit.value_or(last);
    }
    return last == kFaces;
  }

  /// Whether a column names the boxes of another half, or of another card. A player called Max does not.
  bool namesMore(std::size_t column, std::size_t boxes, std::size_t main) {
    int beside = 0;
    bool hasFigures = false;
    for (const CsvRow* row : sample_) {
      hasFigures = hasFigures || scan_.isPoints(row->cell(column));
      // Beside a box, `three` is points in words.
      if (boxes == 1 && isTerm(Term::spelt, row->cell(column))) return false;
      beside +=
          isBox(scan_.plain(std::string(row->cell(column)))) && isKnown(scan_.label(row->cell(main))) ? 1 : 0;
    }
    return (beside == 1 || (beside > 1 && boxes > 1)) && (!hasFigures || holdsFaces(column));
  }

  bool hasPointsBetween(std::size_t from, std::size_t to) const {
    return std::any_of(sample_.begin(), sample_.end(), [&](const CsvRow* row) {
      for (std::size_t column = from; column < std::min(to, row->cells.size()); ++column) {
        if (scan_.isPoints(row->cells[column])) return true;
      }
      return false;
    });
  }

  std::vector<Panel> panelsAround(std::size_t main, const std::vector<std::set<int>>& inColumn) {
    const bool lacksFaces = std::none_of(inColumn.begin(), inColumn.end(), [&](const std::set<int>& boxes) {
      return std::any_of(boxes.begin(), boxes.end(),
                         [&](int box) { return rules_.derived().upper.has(box % kMaxBoxes); });
    });
    std::vector<Panel> panels;
    for (std::size_t column = 0; column < width_; ++column) {
      const bool isFaces =
          column + 1 < main && panels.empty() && lacksFaces && holdsFaces(column) && !hasFacesAbove(main);
      if (column != main && !isFaces &&
          (inColumn[column].empty() || !namesMore(column, inColumn[column].size(), main)))
        continue;
      // The same boxes again, with no points between, are a translation.
      if (!panels.empty() && !hasPointsBetween(panels.back().names + 1, column) &&
          std::find_first_of(inColumn[column].begin(), inColumn[column].end(),
                             inColumn[panels.back().names].begin(),
                             inColumn[panels.back().names].end()) != inColumn[column].end()) {
        if (column == main) panels.back().names = column;
        continue;
      }
      if (!panels.empty()) panels.back().to = column;
      panels.push_back({column, panels.empty() ? 0 : column, width_});
    }
    // Points may stand before their names instead.
    if (panels.back().names + 1 == width_ && hasPointsBetween(0, panels.front().names)) {
      for (std::size_t i = 1; i < panels.size(); ++i)
        panels[i].from = panels[i - 1].to = panels[i - 1].names + 1;
    }
    return panels;
  }

  bool hasFacesAbove(std::size_t column) {
    return std::any_of(sample_.begin(), sample_.end(), [&](const CsvRow* row) {
      return isBox(scan_.label(row->cell(column))) &&
             rules_.derived().upper.has(boxOf(scan_.label(row->cell(column))));
    });
  }

  const Ruleset& rules_;
  TableScan scan_;
  TableRows rows_;
  std::span<const CsvRow* const> sample_;
  std::size_t width_ = 0;
  CardBlocks found_;
};

}  // namespace

CardBlocks blocksInRows(const Ruleset& rules, const std::vector<CsvRow>& rows) {
  return Layout(rules, rows).read();
}

}  // namespace yatz
