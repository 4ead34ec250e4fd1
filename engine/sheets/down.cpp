// Cuts a table whose boxes run down into blocks: cards under one another, halves side by side, or a row for
// each box of each sheet.
#include <algorithm>
#include <map>
#include <set>
#include <span>

#include "engine/notation/terms.hpp"
#include "engine/sheets/table_scan.hpp"

namespace yatz {
namespace {

/// Halves under the same headings are one block, which gives twice the evidence of what each lane is.
bool joinHalves(CardBlock& first, CardBlock& second) {
  if (first.layout != CardBlock::Layout::down || first.captions.size() != 1 || second.captions.size() != 1)
    return false;
  const std::size_t lanes = std::max(first.lanes, second.lanes);
  const auto heading = [](const CardBlock& block, std::size_t lane) {
    return lane < block.lanes ? block.captions[0].cells[lane].text : "";
  };
  for (std::size_t lane = 0; lane < lanes; ++lane) {
    if (heading(first, lane) != heading(second, lane)) return false;
  }
  const auto isSame = [](const CardSlot& a, const CardSlot& b) {
    return isBox(a.meaning) && a.meaning == b.meaning;
  };
  if (std::find_first_of(first.slots.begin(), first.slots.end(), second.slots.begin(), second.slots.end(),
                         isSame) != first.slots.end())
    return false;
  std::move(second.slots.begin(), second.slots.end(), std::back_inserter(first.slots));
  first.lanes = lanes;
  first.captions[0].cells.resize(lanes);
  for (CardSlot& slot : first.slots) slot.cells.resize(lanes, {"", slot.label.line});
  return true;
}

class DownReader {
 public:
  DownReader(TableScan& scan, const TableRows& rows) : rules_(scan.rules), scan_(scan), rows_(rows) {}

  CardBlocks read(const std::vector<Panel>& panels) {
    // Halves that stand side by side follow one another, card by card.
    std::vector<std::pair<std::size_t, CardBlock>> byCard;
    for (const Panel& panel : panels) {
      panel_ = panel;
      columns_ = panel.lanes();
      TableRows own;
      std::copy_if(rows_.begin(), rows_.end(), std::back_inserter(own), [&](const CsvRow* row) {
        for (std::size_t column = panel.from; column < std::min(panel.to, row->cells.size()); ++column) {
          if (!row->cells[column].empty()) return true;
        }
        return false;
      });
      scan_.spend(rows_.size() + own.size() * columns_.size());
      std::erase_if(columns_, [&](std::size_t column) {
        return std::all_of(own.begin(), own.end(), [&](const CsvRow* row) {
          return row->cells.size() == 1 || row->cell(column).empty();
        });
      });
      std::erase_if(own, [&](const CsvRow* row) {
        if (isUnsplit(*row))
          found_.slips.push_back({row->line,
                                  Slip::kNobody,
                                  {Message("error.row_separator", {{"text", excerpt(row->cells[0])}})}});
        return isUnsplit(*row);
      });
      if (!readKeyed(own)) readStacked(own);
      for (std::size_t i = 0; i < found_.blocks.size(); ++i)
        byCard.emplace_back(i, std::move(found_.blocks[i]));
      found_.blocks.clear();
    }
    std::stable_sort(byCard.begin(), byCard.end(),
                     [](const auto& a, const auto& b) { return a.first < b.first; });
    for (auto& [card, block] : byCard) {
      if (found_.blocks.empty() || !joinHalves(found_.blocks.back(), block))
        found_.blocks.push_back(std::move(block));
    }
    return std::move(found_);
  }

 private:
  std::size_t leading() const {
    return std::lower_bound(columns_.begin(), columns_.end(), panel_.names) - columns_.begin();
  }
  std::string_view nameIn(const CsvRow& row) const { return row.cell(panel_.names); }
  template <class Test>
  bool anyLane(const CsvRow& row, const Test& test) const {
    return row.cells.size() > 1 && std::any_of(columns_.begin(), columns_.end(), [&](std::size_t column) {
             return !row.cell(column).empty() && test(row.cell(column));
           });
  }
  bool hasPoints(const CsvRow& row) const {
    return anyLane(row, [&](std::string_view cell) { return scan_.isPoints(cell); });
  }
  /// Whether its figures are 1, 2, 3 and so on, as in a header that numbers its games.
  bool numbersLanes(const CsvRow& row) const {
    int count = 0;
    return !anyLane(row, [&](std::string_view cell) {
      return scan_.isPoints(cell) && parseWhole(cell) != ++count;
    }) && count > 1;
  }
  /// Whether a row that names no box belongs among the boxes, and not above them.
  bool holdsFigures(const CsvRow& row) {
    const std::string_view name = nameIn(row);
    const bool isCorner =
        name.empty() || isTerm(Term::corner, name) || isTerm(Term::player, name) || isTerm(Term::game, name);
    return hasPoints(row) && !isCorner && !numbersLanes(row);
  }
  /// A row of units or dashes may stand between the header and the boxes.
  bool mayHead(const CsvRow& row) const {
    return anyLane(row, [](std::string_view cell) {
      return cell.find_first_not_of("-=") != std::string::npos && cell.find_first_of("([") != 0;
    });
  }

  /// `Full house 25` in one cell looks like a caption, but holds points.
  bool isUnsplit(const CsvRow& row) {
    const std::string& text = row.cells[0];
    const std::size_t figure = text.find_first_of("0123456789", 1);
    if (row.cells.size() > 1 || figure == std::string::npos || isKnown(scan_.plain(text)) ||
        text.find(" = ") != std::string::npos)
      return false;
    const std::string_view name = trimMarks(std::string_view(text).substr(0, figure), ",;|\t :=");
    const bool isTitle = &row == rows_.front() && !scan_.isPoints(text.substr(figure));
    return !isTitle && text.find_first_not_of("0123456789,;|\t -x", figure) == std::string::npos &&
           (boxCalled(rules_, name) || misspeltBox(rules_, name) ||
            summaryCalled(name) >= SummaryRow::extraYahtzees);
  }

  CardSlot slotOf(const CsvRow& row) {
    CardSlot slot{{std::string(nameIn(row)), row.line}, scan_.label(nameIn(row))};
    for (const std::size_t column : columns_) slot.cells.push_back({std::string(row.cell(column)), row.line});
    return slot;
  }
  void skip(const CsvRow& row) {
    std::vector<std::string> cells;
    for (std::size_t column = panel_.from; column < std::min(panel_.to, row.cells.size()); ++column)
      cells.push_back(row.cells[column]);
    found_.skipped.push_back(skippedRow({row.line, cells}));
  }

  /// A block under these rows. With no header among them, it has that of the block before.
  CardBlock& open(std::span<const CsvRow* const> above) {
    constexpr std::size_t kMostCaptions = 3;
    CardBlock block{CardBlock::Layout::down, columns_.size(), leading()};
    for (; !above.empty(); above = above.first(above.size() - 1)) {
      const CsvRow& row = *above.back();
      if (holdsFigures(row)) {
        TableScan::addSlot(block, slotOf(row));
      } else if (mayHead(row) && block.captions.size() < kMostCaptions) {
        block.captions.push_back(slotOf(row));
      } else {
        if (block.title.text.empty() && !mayHead(row))
          block.title = {std::string(row.cells.size() == 1 ? row.cell(0) : nameIn(row)), row.line};
        skip(row);
      }
    }
    std::reverse(block.slots.begin(), block.slots.end());
    if (block.captions.empty() && !found_.blocks.empty()) block.captions = found_.blocks.back().captions;
    return found_.blocks.emplace_back(std::move(block));
  }

  /// Each section of a printed card repeats the header under its own name, perhaps in another order.
  bool resemblesHeader(const CsvRow& row) {
    if (isTerm(Term::player, nameIn(row))) return mayHead(row);
    const std::vector<CardSlot>& captions = found_.blocks.back().captions;
    if (captions.empty()) return false;
    const std::vector<CardText>& header = captions.front().cells;
    std::set<std::string_view> headings;
    for (const CardText& heading : header) headings.insert(heading.text);
    return (!hasPoints(row) || (numbersLanes(row) && !isKnown(scan_.plain(std::string(nameIn(row)))))) &&
           anyLane(row, [&](std::string_view cell) { return headings.contains(cell); });
  }
  bool repeatsHeader(const CsvRow& row) const {
    const std::vector<CardSlot>& captions = found_.blocks.back().captions;
    for (std::size_t lane = 0; lane < columns_.size() && !captions.empty(); ++lane) {
      if (row.cell(columns_[lane]) != captions.front().cells[lane].text) return false;
    }
    return !captions.empty();
  }

  /// TableRows that name no box, once it is known that no new block starts among them.
  void addBetween(std::span<const CsvRow* const> rows) {
    for (const CsvRow* row : rows) {
      if (resemblesHeader(*row) && repeatsHeader(*row)) continue;
      if (hasPoints(*row) || isSum(scan_.plain(std::string(nameIn(*row))))) {
        TableScan::addSlot(found_.blocks.back(), slotOf(*row));
      } else {
        skip(*row);
      }
    }
  }

  /// Cards, one under another. The next starts where the first box comes again.
  void readStacked(const TableRows& rows) {
    const std::optional<BoxId> alike = boxCalled(rules_, "yahtzee");
    std::vector<int> seen;
    auto pending = rows.begin();
    for (auto row = rows.begin(); row != rows.end(); ++row) {
      const Meaning& meaning = scan_.label(nameIn(**row));
      if (!isBox(meaning)) continue;
      const bool isSeen = std::count(seen.begin(), seen.end(), boxKey(meaning)) > 0;
      // The game's name, as a title or in the header's corner.
      if (meaning == Meaning(alike.value_or(kMaxBoxes)) && (seen.empty() || isSeen) && !holdsFigures(**row))
        continue;
      const auto between = spanBetween(pending, row);
      const auto isNewHeader = [&](const CsvRow* other) {
        return resemblesHeader(*other) && !repeatsHeader(*other);
      };
      const bool restarts =
          isSeen && boxKey(meaning) == seen.front() &&
          (std::any_of(between.begin(), between.end(),
                       [&](const CsvRow* other) { return !holdsFigures(*other); }) ||
           (seen.size() > 1 && row + 1 != rows.end() && isBox(scan_.label(nameIn(*row[1])))));
      if (seen.empty()) {
        open(between);
      } else if (restarts || std::any_of(between.begin(), between.end(), isNewHeader)) {
        const auto head = std::find_if(between.rbegin(), between.rend(), [&](const CsvRow* other) {
                            return holdsFigures(*other);
                          }).base();
        addBetween(spanBetween(between.begin(), head));
        open(spanBetween(head, between.end()));
      } else {
        addBetween(between);
      }
      if (restarts) seen.clear();
      seen.push_back(boxKey(meaning));
      TableScan::addSlot(found_.blocks.back(), slotOf(**row));
      pending = row + 1;
    }
    if (!seen.empty()) addBetween(spanBetween(pending, rows.end()));
  }

  /// Whether a column says whose row each is, or of which game: it has few values, and they don't follow the
  /// box.
  bool isKey(std::size_t column, const TableRows& boxes, std::string_view heading) {
    if (isTerm(Term::game, heading) || isTerm(Term::player, heading) || isTerm(Term::column, heading))
      return true;
    if (isTerm(Term::aside, heading)) return false;
    std::set<std::string_view> values;
    std::map<int, std::string_view> byBox;
    bool followsBox = true;
    int last = 0;
    for (const CsvRow* row : boxes) {
      const std::string_view text = row->cell(column);
      const std::optional<int> number = parseWhole(text);
      if (number ? *number < 1 || (*number != last && *number != last + 1)
                 : readEntry(rules_, text).kind != Entry::Kind::text)
        return false;
      last = number.value_or(last);
      values.insert(text);
      followsBox =
          followsBox && byBox.try_emplace(boxKey(scan_.label(nameIn(*row))), text).first->second == text;
    }
    return !followsBox && 2 * values.size() <= boxes.size();
  }

  /// A row for each box of each sheet, with columns that tell the sheets apart. False if it is no such table.
  bool readKeyed(const TableRows& rows) {
    TableRows boxes;
    std::copy_if(rows.begin(), rows.end(), std::back_inserter(boxes),
                 [&](const CsvRow* row) { return isBox(scan_.label(nameIn(*row))) && hasPoints(*row); });
    if (boxes.empty()) return false;
    const auto first = std::find_if(rows.begin(), rows.end(), [&](const CsvRow* row) {
      return isBox(scan_.label(nameIn(*row))) && mayHead(*row);
    });
    const CsvRow* header = first != rows.begin() && mayHead(*first[-1]) ? first[-1] : nullptr;
    const auto headingOf = [&](std::size_t column) { return header == nullptr ? "" : header->cell(column); };
    std::vector<std::size_t> keys;
    // Under `Game` or `Player` there may be that game's or that player's points.
    std::copy_if(columns_.begin(), columns_.end(), std::back_inserter(keys), [&](std::size_t column) {
      const bool isLabelled =
          column < panel_.names || std::none_of(boxes.begin(), boxes.end(), [&](const CsvRow* row) {
            return scan_.isPoints(row->cell(column));
          });
      return isKey(column, boxes, isLabelled ? headingOf(column) : "");
    });
    if (keys.empty() || keys.size() == columns_.size()) return false;
    std::erase_if(columns_,
                  [&](std::size_t column) { return std::binary_search(keys.begin(), keys.end(), column); });
    for (const CsvRow* row : spanBetween(rows.begin(), first)) {
      if (row != header) skip(*row);
    }
    std::map<std::string, std::size_t> blockOf;
    std::vector<std::string_view> key(keys.size());
    for (const CsvRow* row : spanBetween(first, rows.end())) {
      if (header != nullptr && row->cells == header->cells) continue;
      if (!hasPoints(*row) && !isKnown(scan_.label(nameIn(*row)))) {
        skip(*row);
        continue;
      }
      // An empty key is the one above it.
      for (std::size_t i = 0; i < keys.size(); ++i)
        key[i] = row->cell(keys[i]).empty() ? key[i] : row->cell(keys[i]);
      std::string folded;
      for (const std::string_view part : key)
        folded += (parseWhole(part.substr(0, 1)) ? std::string(part) : fold(part)) + '\n';
      const auto [place, isNew] = blockOf.try_emplace(folded, found_.blocks.size());
      if (!isNew && startsAgain(found_.blocks[place->second], scan_.label(nameIn(*row))))
        place->second = found_.blocks.size();
      if (place->second == found_.blocks.size()) {
        CardBlock& block =
            found_.blocks.emplace_back(CardBlock{CardBlock::Layout::keyed, columns_.size(), leading()});
        block.captions.push_back(slotOf(header != nullptr ? *header : CsvRow()));
        for (std::size_t i = 0; i < keys.size(); ++i)
          block.captions.push_back({{std::string(headingOf(keys[i])), row->line},
                                    {},
                                    std::vector(block.lanes, CardText{std::string(key[i]), row->line})});
      }
      TableScan::addSlot(found_.blocks[place->second], slotOf(*row));
    }
    return true;
  }

  /// A box after a full sheet begins the player's next game.
  bool startsAgain(const CardBlock& block, const Meaning& meaning) const {
    const auto boxes = std::count_if(block.slots.begin(), block.slots.end(),
                                     [](const CardSlot& slot) { return isBox(slot.meaning); });
    return isBox(meaning) && boxes >= (std::holds_alternative<Cell>(meaning) ? std::ssize(rules_.cells())
                                                                             : std::ssize(rules_.boxes()));
  }

  const Ruleset& rules_;
  TableScan& scan_;
  const TableRows& rows_;
  /// The panel being read, and its lanes.
  Panel panel_;
  std::vector<std::size_t> columns_;
  CardBlocks found_;
};

}  // namespace

CardBlocks blocksDown(TableScan& scan, const TableRows& rows, const std::vector<Panel>& panels) {
  return DownReader(scan, rows).read(panels);
}

}  // namespace yatz
