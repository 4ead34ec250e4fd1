#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "yatz/dice.hpp"
#include "yatz/error.hpp"

namespace yatz {

inline constexpr int kMaxBoxes = 20;
inline constexpr int kMaxColumns = 6;
inline constexpr int kMaxRolls = 5;

/// A box's row on the sheet, from the top.
using BoxId = std::uint8_t;
/// A column's place on the sheet, from the left.
using ColumnId = std::uint8_t;

/// One box of one column.
struct Cell {
  ColumnId column = 0;
  BoxId box = 0;
  friend bool operator==(const Cell&, const Cell&) = default;
};

namespace pattern {
struct Any {};
struct Face {
  int face = 1;
};
struct Groups {
  std::vector<int> sizes;
  bool sameFace = false;
};
struct Run {
  int length = 1;
};
struct AnyOf {
  std::vector<Dice> sets;
};
}  // namespace pattern

/// The dice that a box asks for. Later releases may add alternatives.
using Pattern = std::variant<pattern::Any, pattern::Face, pattern::Groups, pattern::Run, pattern::AnyOf>;

enum class Add { none, matched, all };

struct Box {
  std::string id;
  std::string label;
  std::vector<std::string> aliases;
  Pattern pattern;
  int points = 0;
  Add add = Add::none;
  bool subtract = false;
};

struct UpperBonus {
  int threshold = 0;
  int points = 0;
  bool addExcess = false;
};

struct OrderedPair {
  BoxId high = 0;
  BoxId low = 0;
};

enum class Joker { none, free, forced };

struct ExtraYahtzee {
  BoxId box = 0;
  int points = 0;
  std::optional<int> limit;
  Joker joker = Joker::none;
};

enum class ColumnKind { free, down, up, dry, announced };

struct Column {
  std::string id;
  ColumnKind kind = ColumnKind::free;
  int multiplier = 1;
};

class Ruleset;
/// Rulesets never change, and are shared by the sheets that follow them.
using Rules = std::shared_ptr<const Ruleset>;

/// A valid game. docs/games.md describes its JSON.
class Ruleset {
 public:
  /// Reads a ruleset's JSON. Throws InputError.
  static Rules parse(std::string_view json);
  /// Throws InputError if there is no such game.
  static Rules builtIn(std::string_view name);
  static std::vector<std::string> builtInNames();

  /// The JSON that `parse` reads.
  std::string json() const;

  const std::string& name() const { return name_; }
  const std::string& description() const { return description_; }
  const std::vector<std::string>& aliases() const { return aliases_; }
  int dice() const { return dice_; }
  int rolls() const { return rolls_; }
  const std::vector<Box>& boxes() const { return boxes_; }
  const std::vector<Column>& columns() const { return columns_; }
  const std::optional<UpperBonus>& upperBonus() const { return upperBonus_; }
  const std::optional<OrderedPair>& orderedPair() const { return orderedPair_; }
  const std::optional<ExtraYahtzee>& extraYahtzee() const { return extraYahtzee_; }

  /// Every cell, column by column.
  const std::vector<Cell>& cells() const { return cells_; }
  /// The cell that a person means by this name, in any known language. Throws InputError.
  Cell cell(std::string_view name) const;
  /// `box`, or `column.box` on a sheet with several columns.
  std::string cellName(Cell cell) const;
  /// What the dice score in a box, before the joker and the ordered pair have their say.
  int points(BoxId box, Dice dice) const;

  /// Not part of the public interface.
  struct Derived;
  const Derived& derived() const { return *derived_; }

 private:
  friend class RulesetReader;
  Ruleset() = default;

  std::string name_;
  std::string description_;
  std::vector<std::string> aliases_;
  int dice_ = 5;
  int rolls_ = 3;
  std::vector<Box> boxes_;
  std::vector<Column> columns_;
  std::optional<UpperBonus> upperBonus_;
  std::optional<OrderedPair> orderedPair_;
  std::optional<ExtraYahtzee> extraYahtzee_;
  std::vector<Cell> cells_;
  std::shared_ptr<const Derived> derived_;
};

}  // namespace yatz
