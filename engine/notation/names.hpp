// What people call boxes and columns. The words are in data/locales/ and data/names.json.
#pragma once

#include "engine/rules/box_set.hpp"
#include "yatz/turn.hpp"

namespace yatz {

/// The entry of a sheet that counts the extra Yahtzees that earned points.
inline constexpr std::string_view kExtraYahtzees = "extra-yahtzees";
/// The name of the entry that counts one column's extra Yahtzees, such as `down.extra-yahtzees`.
std::string extrasEntry(const Ruleset& rules, ColumnId column);
/// The entry of a sheet that counts the player's spare rolls.
inline constexpr std::string_view kSpareRolls = "spare-rolls";
bool isSpareRolls(const Ruleset& rules, std::string_view name);

/// These three take a whole name, or a prefix that fits only one box or column. They throw InputError
/// otherwise.
BoxId findBox(const Ruleset& rules, std::string_view name);
ColumnId findColumn(const Ruleset& rules, std::string_view name);
Cell findCell(const Ruleset& rules, std::string_view name);
/// Whether there are several columns, and it makes no difference which of them takes a box.
bool areColumnsAlike(const Ruleset& rules);
/// The box in the first column where it is not taken, or in the last column if it is taken in all.
Cell firstOpenCell(const Ruleset& rules, BoxId box, const auto& isTaken) {
  Cell cell{0, box};
  while (isTaken(cell) && cell.column + 1 < std::ssize(rules.columns())) ++cell.column;
  return cell;
}
/// As `findCell`; but where the columns are alike, a box alone means the first in which it is open.
Cell findOpenCell(const Sheet& sheet, std::string_view name);
/// The cell that a player announces, and so must fill this turn. A box's name is enough if only one column
/// takes announcements.
Cell findAnnounced(const Ruleset& rules, std::string_view name);

/// The box that a misspelling most likely meant, if any is close.
std::optional<BoxId> nearestBox(const Ruleset& rules, std::string_view name);

/// The boxes that have a name which starts with this text.
std::vector<BoxId> boxesBegun(const Ruleset& rules, std::string_view text);
/// The only box that has a name within a letter or two of this one, if any. It is stricter than `nearestBox`.
std::optional<BoxId> misspeltBox(const Ruleset& rules, std::string_view name);

/// These two take whole names only, and never throw. They suit text that may be something else, such as a
/// title or a player.
std::optional<BoxId> boxCalled(const Ruleset& rules, std::string_view name);
std::optional<ColumnId> columnCalled(const Ruleset& rules, std::string_view name);
/// The box of `box` or `column.box`, whatever the column.
std::optional<BoxId> boxOfCellCalled(const Ruleset& rules, std::string_view name);
/// A name with its column: `down.ones`, `down ones`, `ones down` or `Ones (Down)`.
std::optional<Cell> cellCalled(const Ruleset& rules, std::string_view name);
/// The upper box for a number word, such as `Three` for Threes. It is for imported scorecards only: typed by
/// a user, `three` could also be the start of Three of a kind.
std::optional<BoxId> faceCalled(const Ruleset& rules, std::string_view name);
/// Whether some game has a box of this name, and this one has none.
bool isAbsentBox(const Ruleset& rules, std::string_view name);
/// Whether some game has a box, or a column, of this name.
bool isAnyBox(std::string_view name);
bool isAnyColumn(std::string_view name);

/// The rows of a scorecard that are not boxes. All but the extra Yahtzees can be worked out from the boxes.
/// The order is that of `summaries` in data/names.json.
enum class SummaryRow {
  subtotal,
  upperTotal,
  upperBonus,
  upperWithBonus,
  lowerTotal,
  total,
  awards,
  extraYahtzees,
  extraYahtzeePoints
};
std::optional<SummaryRow> summaryCalled(std::string_view name);

/// The boxes of `upper`, `lower` or `all`.
std::optional<BoxSet> boxesOfPart(const Ruleset& rules, std::string_view name);

/// `keep`, `score` or `announce`, in any known language.
std::optional<Move::Kind> verbCalled(std::string_view word);
bool meansNoDice(std::string_view word);
/// Dice, or a word for none of them. Throws InputError.
Dice parseKeep(const Ruleset& rules, std::string_view text);
/// The characters of the cup's dice, as `Dice::text` writes them.
std::string digitsOf(const Cup& cup);
/// The dice that these digits stand for, unchecked. `afterPlus` is how many of the digits followed a `+`: the
/// first of those is the odd die. With no `+`, it is a number that no plain die shows, or else the last of a
/// whole roll.
Dice diceOf(const Cup& cup, std::string_view digits, int afterPlus);
/// Whether each die shows a number that it has in this cup.
bool canShow(const Cup& cup, Dice dice);

/// The name that people use for a game.
Value asTitle(const Ruleset& rules);
/// Names a game in a message: by its title on a screen, and at a terminal by the name that --rules takes.
Value asGame(const Ruleset& rules);

}  // namespace yatz
