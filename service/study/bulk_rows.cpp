#include "service/study/bulk_rows.hpp"

#include <algorithm>

#include "engine/text/limits.hpp"

namespace yatz {
namespace {

int within(int value, int least, int most, const char* field) {
  if (value < least || value > most) throw InputError(field, notWhole(value, least, most));
  return value;
}

}  // namespace

BulkRows::BulkRows(const Rules& rules, const Positions& positions)
    : rules_(*rules), positions_(positions), blank_(rules), sheet_(rules) {
  const auto require = [&](const char* field, Positions::Numbers numbers, std::size_t width = 1) {
    if (!numbers.empty() && numbers.size() != size() * width)
      throw InputError(field, Message(ErrorCode::badValue, "error.json_rows",
                                      {{"count", numbers.size()}, {"rows", size()}, {"width", width}}));
  };
  require("sheet", positions.sheets, rules->cells().size());
  require("dice", positions.dice, rules->dice());
  for (const auto& [field, numbers] : {std::pair("rolls_left", positions.rollsLeft),
                                       {"announced", positions.announced},
                                       {"all_thrown", positions.allThrown}}) {
    require(field, numbers);
    if (!numbers.empty() && positions.dice.empty())
      throw InputError(field, Message(ErrorCode::missingField, "error.needs_dice"));
  }
  require("extra_yahtzees", positions.extraYahtzees, extrasWidth());
  require("spare_rolls", positions.spareRolls);
  require("upper", positions.upper);
  require("score", positions.score);
}

std::size_t BulkRows::emptiest() const {
  std::pair<std::ptrdiff_t, std::size_t> most{};
  for (std::size_t row = 0; row < size() && most.first < std::ssize(rules_.cells()); ++row)
    most = std::max(most, {std::count(cells(row).begin(), cells(row).end(), Positions::kOpen), row});
  return most.second;
}

BulkRow BulkRows::read(std::size_t row) try {
  readSheet(row);
  // Ignore a finished game's dice: a batch, as from a vector of environments, may mix it with live games.
  const bool rolls = !positions_.dice.empty() && sheet_.turnsLeft() > 0;
  return {stateOf(sheet_), sheet_.score(), rolls ? std::optional(readRoll(row)) : std::nullopt};
} catch (const InputError& error) {
  throw error.within(Message("error.at_position", {{"number", {Value::Kind::row, std::to_string(row)}}}));
}

void BulkRows::readSheet(std::size_t row) {
  sheet_ = blank_;
  const Positions::Numbers points = cells(row);
  const std::vector<Cell>& all = rules_.cells();
  SheetOutline outline;
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (points[i] == Positions::kFilled) {
      outline.open.emplace();
    } else if (points[i] != Positions::kOpen) {
      sheet_.writeAsGiven(all[i], points[i]);
    }
  }
  for (std::size_t i = 0; outline.open && i < all.size(); ++i) {
    if (points[i] == Positions::kOpen) outline.open->push_back(all[i]);
  }
  for (std::size_t column = 0; !positions_.extraYahtzees.empty() && column < extrasWidth(); ++column)
    sheet_.setExtraYahtzees(positions_.extraYahtzees[row * extrasWidth() + column], column);
  if (!positions_.spareRolls.empty()) sheet_.setSpareRolls(positions_.spareRolls[row]);
  if (!positions_.upper.empty()) outline.upper = within(positions_.upper[row], 0, limits::kScore, "upper");
  if (!positions_.score.empty())
    outline.score = within(positions_.score[row], -limits::kScore, limits::kScore, "score");
  if (outline.open || outline.upper || outline.score) {
    sheet_ = sheet_.outlined(outline);
  } else {
    sheet_.check();
  }
}

Roll BulkRows::readRoll(std::size_t row) const {
  Roll roll;
  const Cup& cup = rules_.cup();
  for (const int face : dice(row).first(cup.plainDice()))
    roll.dice = roll.dice.with(within(face, 1, cup.faces, "dice"));
  if (cup.odd) roll.dice = roll.dice.withOdd(within(dice(row).back(), cup.odd->low, cup.odd->high, "dice"));
  roll.rollsLeft = positions_.rollsLeft.empty() ? rollsInTurn(sheet_) - 1 : positions_.rollsLeft[row];
  if (!positions_.announced.empty() && positions_.announced[row] != -1) {
    const int last = static_cast<int>(rules_.cells().size()) - 1;
    roll.announced = rules_.cells()[within(positions_.announced[row], -1, last, "announced")];
  }
  roll.allThrown =
      !positions_.allThrown.empty() && within(positions_.allThrown[row], 0, 1, "all_thrown") == 1;
  checkRoll(sheet_, roll);
  return roll;
}

}  // namespace yatz
