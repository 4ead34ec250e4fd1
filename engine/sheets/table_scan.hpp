// What layout.cpp and down.cpp share while they cut one table into blocks.
#pragma once

#include <unordered_map>

#include "engine/sheets/block.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/spans.hpp"
#include "engine/text/text.hpp"

namespace yatz {

using TableRows = std::vector<const CsvRow*>;

/// Tells the boxes of a sheet apart, with or without their columns.
inline int boxKey(const Meaning& meaning) {
  const auto* cell = std::get_if<Cell>(&meaning);
  return boxOf(meaning) + (cell != nullptr ? (cell->column + 1) * kMaxBoxes : 0);
}

/// A column of boxes' names, and the columns that go with it.
struct Panel {
  std::size_t names = 0;
  std::size_t from = 0;
  std::size_t to = 0;

  std::vector<std::size_t> lanes() const {
    std::vector<std::size_t> columns;
    for (std::size_t column = from; column < to; ++column) {
      if (column != names) columns.push_back(column);
    }
    return columns;
  }
};

/// What the cells mean, remembered, since a history repeats the same few texts.
class TableScan {
 public:
  explicit TableScan(const Ruleset& rules) : rules(rules) {}

  const Meaning& plain(const std::string& text) {
    static constexpr Meaning kNone;
    if (text.size() < 2 || parseWhole(text)) return kNone;
    const auto [known, isNew] = plain_.try_emplace(text);
    if (isNew) known->second = plainMeaning(rules, text);
    return known->second;
  }
  const Meaning& label(std::string_view text) {
    const auto [known, isNew] = labels_.try_emplace(std::string(text));
    if (isNew) known->second = labelMeaning(rules, text);
    return known->second;
  }
  /// Years and dates are not.
  bool isPoints(std::string_view text) const {
    constexpr int kFirstYear = 1900;
    const Entry entry = readEntry(rules, text);
    return entry.kind == Entry::Kind::number ? entry.points < kFirstYear
                                             : entry.kind == Entry::Kind::cross && text.find("--") != 0;
  }

  /// Every block is padded to a rectangle, so a ragged file could take any amount of memory.
  void spend(std::size_t cells) {
    spent_ += cells;
    if (spent_ > limits::kTableCells)
      throw InputError(
          "", Message(ErrorCode::tooLarge, "error.too_many_cells", {{"limit", limits::kTableCells}}));
  }
  static void addSlot(CardBlock& block, CardSlot slot) {
    if (block.slots.size() == limits::kCardRows)
      throw InputError("",
                       Message(ErrorCode::tooLarge, "record.too_many_rows", {{"limit", limits::kCardRows}}));
    block.slots.push_back(std::move(slot));
  }

  const Ruleset& rules;

 private:
  std::size_t spent_ = 0;
  std::unordered_map<std::string, Meaning> plain_;
  std::unordered_map<std::string, Meaning> labels_;
};

/// The blocks of a table whose boxes run down these panels.
CardBlocks blocksDown(TableScan& scan, const TableRows& rows, const std::vector<Panel>& panels);

}  // namespace yatz
