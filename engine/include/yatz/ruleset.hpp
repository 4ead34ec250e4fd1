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

inline constexpr int kMaxBoxes = 24;
inline constexpr int kMaxAwards = 24;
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

/// The dice must total from `least` to `most`.
struct SumRange {
  int least = 0;
  int most = 0;
};

/// One way to score in a box.
struct BoxCase {
  Pattern pattern;
  /// The points by the roll on which the player stops. Never empty: the last entry covers later rolls.
  std::vector<int> points = {0};
  Add add = Add::none;
  std::optional<SumRange> sum = std::nullopt;
};

struct Box {
  std::string id;
  std::string label;
  std::vector<std::string> aliases;
  /// At least one. Of the cases that match, the highest-scoring counts. A face box has only its `Face` case.
  std::vector<BoxCase> cases;
  bool subtract = false;
  /// Multiplies the score, by roll. Empty for 1.
  std::vector<int> times = {};
  /// This box scores 0 unless box `after` already holds more than 0.
  std::optional<BoxId> after = std::nullopt;
};

struct BonusStep {
  int threshold = 0;
  int points = 0;
};

struct UpperBonus {
  /// At least one, by rising threshold. Only the highest one reached is paid.
  std::vector<BonusStep> steps;
  /// Whether the points above the threshold are added. Such a bonus has one step.
  bool addExcess = false;
};

struct OrderedPair {
  BoxId high = 0;
  BoxId low = 0;
};

/// A column gains (high - low) x times once all three are filled. `high` and `low` don't count by themselves.
struct Product {
  BoxId high = 0;
  BoxId low = 0;
  BoxId times = 0;
};

/// A stock of spare rolls, which a player may draw on once a turn's own rolls are used up.
struct SpareRolls {
  int start = 0;
  /// Whether a turn's unused rolls are added to the stock.
  bool save = false;
  /// The most that one turn may take.
  std::optional<int> perTurn = std::nullopt;
};

/// In a game with awards, a sheet's score is the sum of those that it has earned.
struct Award {
  /// The box whose points over all columns must reach the threshold. If empty, the sheet's total must.
  std::optional<BoxId> box;
  /// Whether the threshold counts the columns in which the box holds more than 0, not the box's points.
  bool isCount = false;
  int threshold = 0;
  int points = 0;
};

/// Later releases may add jokers, and kinds of column.
enum class Joker { none, free, forced, maximum, matching };

struct ExtraYahtzee {
  BoxId box = 0;
  int points = 0;
  std::optional<int> limit;
  Joker joker = Joker::none;
};

enum class ColumnKind { free, down, up, dry, announced, outward, inward };

struct Column {
  std::string id;
  ColumnKind kind = ColumnKind::free;
  int multiplier = 1;
  /// In an outward or inward column, the first box of the lower half.
  BoxId middle = 0;
  /// A dry or announced column that also takes, unannounced, any roll in which every die was thrown.
  bool allThrown = false;
};

class Ruleset;
/// Rulesets never change, and are shared by the sheets that follow them.
using Rules = std::shared_ptr<const Ruleset>;

/// A valid game. docs/maintainers/rulesets.md describes its JSON.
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
  const Cup& cup() const { return cup_; }
  int dice() const { return cup_.dice; }
  int rolls() const { return rolls_; }
  const std::vector<Box>& boxes() const { return boxes_; }
  const std::vector<Column>& columns() const { return columns_; }
  const std::optional<UpperBonus>& upperBonus() const { return upperBonus_; }
  const std::optional<OrderedPair>& orderedPair() const { return orderedPair_; }
  const std::optional<ExtraYahtzee>& extraYahtzee() const { return extraYahtzee_; }
  const std::optional<Product>& product() const { return product_; }
  const std::optional<SpareRolls>& spareRolls() const { return spareRolls_; }
  const std::vector<Award>& awards() const { return awards_; }
  /// A first roll that matches this box wins the game at once.
  std::optional<BoxId> servedWin() const { return servedWin_; }
  /// How many of the dice a box takes.
  int scoredDice() const { return scoredDice_; }
  /// The rolls in the turn that fills the sheet.
  int lastTurnRolls() const { return lastTurnRolls_; }

  /// Every cell, column by column.
  const std::vector<Cell>& cells() const { return cells_; }
  /// The cell that a person means by this name, in any known language. Throws InputError.
  Cell cell(std::string_view name) const;
  /// `box`, or `column.box` on a sheet with several columns.
  std::string cellName(Cell cell) const;
  /// What the dice score in a box, ignoring rules that involve other boxes. If the points depend on the roll,
  /// these are the last roll's.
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
  Cup cup_;
  int rolls_ = 3;
  std::vector<Box> boxes_;
  std::vector<Column> columns_;
  std::optional<UpperBonus> upperBonus_;
  std::optional<OrderedPair> orderedPair_;
  std::optional<ExtraYahtzee> extraYahtzee_;
  std::optional<Product> product_;
  std::optional<SpareRolls> spareRolls_;
  std::vector<Award> awards_;
  std::optional<BoxId> servedWin_;
  int scoredDice_ = 5;
  int lastTurnRolls_ = 3;
  std::vector<Cell> cells_;
  std::shared_ptr<const Derived> derived_;
};

}  // namespace yatz
