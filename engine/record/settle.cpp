#include "engine/record/settle.hpp"

#include <algorithm>
#include <numeric>

#include "engine/rules/turn_rules.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

/// People write a stand as a keep of all the dice, and copy the same dice into the columns that are left.
void dropStanding(RecordedTurn& turn) {
  auto& rolls = turn.rolls;
  if (rolls.empty()) return;
  while (rolls.size() > 1) {
    const RecordedRoll& before = rolls[rolls.size() - 2];
    const RecordedRoll& last = rolls.back();
    if (before.kept != before.dice || last.dice != before.dice || last.kept.value_or(last.dice) != last.dice)
      break;
    rolls.pop_back();
  }
  if (rolls.back().kept == rolls.back().dice) rolls.back().kept.reset();
  if (!rolls.back().kept && turn.finalDice == rolls.back().dice) turn.finalDice.reset();
}

/// Applies a change of the players' places to all that refers to them.
void renumber(Record& record, const std::vector<std::size_t>& places) {
  for (RecordedTurn& turn : record.turns) turn.player = places[turn.player];
  for (RecordedSum& sum : record.sums) sum.player = places[sum.player];
  for (Slip& slip : record.slips)
    slip.player = slip.player == Slip::kNobody ? slip.player : places[slip.player];
}

void mergePlayer(Record& record, std::size_t from, std::size_t into) {
  std::vector<std::size_t> places(record.players.size());
  for (std::size_t i = 0; i < places.size(); ++i) places[i] = i > from ? i - 1 : i;
  places[from] = places[into];
  renumber(record, places);
  record.players.erase(record.players.begin() + static_cast<std::ptrdiff_t>(from));
}

std::vector<const RecordedTurn*> turnsOf(const Record& record, std::size_t player) {
  std::vector<const RecordedTurn*> turns;
  for (const RecordedTurn& turn : record.turns) {
    if (turn.player == player) turns.push_back(&turn);
  }
  return turns;
}

bool isMisspelling(const Record& record, std::size_t rare, std::size_t usual) {
  constexpr std::size_t kRarity = 4;
  const std::vector<const RecordedTurn*> few = turnsOf(record, rare);
  const std::vector<const RecordedTurn*> many = turnsOf(record, usual);
  const std::string typed = fold(record.players[rare].name);
  const std::string meant = fold(record.players[usual].name);
  const bool isClose = editDistance(typed, meant) <= 1 + meant.size() / 6 ||
                       (editDistance(typed, meant) == 2 &&
                        std::is_permutation(typed.begin(), typed.end(), meant.begin(), meant.end()));
  const auto sameBox = [](const RecordedTurn* a, const RecordedTurn* b) {
    return a->box && a->box == b->box;
  };
  return !few.empty() && few.size() * kRarity <= many.size() && meant.size() > 1 && isClose &&
         record.players[rare].start.turnsLeft() == std::ssize(record.rules->cells()) &&
         std::find_first_of(few.begin(), few.end(), many.begin(), many.end(), sameBox) == few.end();
}

}  // namespace

void settleUnnamed(Record& record, const std::vector<std::size_t>& withStart) {
  auto& players = record.players;
  const auto found =
      std::find_if(players.begin(), players.end(), [](const auto& one) { return one.name.empty(); });
  if (found == players.end() || players.size() == 1) return;
  const std::size_t unnamed = found - players.begin();
  if (players.size() > 2 || withStart.size() > 1) {
    std::vector<Slip> faults;
    for (const RecordedTurn* turn : turnsOf(record, unnamed))
      faults.push_back({turn->line, unnamed, {Message(ErrorCode::badRecord, "record.whose_turn")}});
    refuseAny("record", faults);
    throw InputError("record", Message(ErrorCode::badRecord, "record.whose_sheet"));
  }
  if (withStart == std::vector{unnamed}) players[1 - unnamed].start = found->start;
  mergePlayer(record, unnamed, 1 - unnamed);
}

void settleMisspeltNames(Record& record) {
  for (std::size_t rare = record.players.size(); rare-- > 0;) {
    for (std::size_t usual = 0; usual < record.players.size(); ++usual) {
      if (!isMisspelling(record, rare, usual)) continue;
      for (const RecordedTurn* turn : turnsOf(record, rare))
        record.slips.push_back(
            {turn->line,
             usual,
             {Message(ErrorCode::badRecord, "record.took_player",
                      {{"text", record.players[rare].name}, {"player", record.players[usual].name}})},
             "",
             "",
             true});
      mergePlayer(record, rare, usual);
      break;
    }
  }
}

void settleDetail(Record& record, std::optional<bool> finalOnly) {
  const auto isSingle = [](const RecordedTurn& turn) {
    return turn.box && turn.rolls.size() == 1 && !turn.rolls[0].kept && !turn.finalDice;
  };
  const auto isDry = [&](const RecordedTurn& turn) {
    return takenBy(record.rules->columns()[turn.box->column]) == Takes::firstRoll;
  };
  std::vector<int> full(record.players.size());
  std::vector<int> single(record.players.size());
  for (const RecordedTurn& turn : record.turns) {
    if (turn.rolls.size() > 1 || (!turn.rolls.empty() && (turn.rolls[0].kept || turn.finalDice)))
      ++full[turn.player];
    if (isSingle(turn) && !isDry(turn)) ++single[turn.player];
  }
  // Nobody stands on the first roll in three turns out of four.
  const auto isFinal = [&](std::size_t player) {
    return full[player] == 0 || (single[player] > 4 && single[player] >= 3 * full[player]);
  };
  for (RecordedTurn& turn : record.turns) {
    if (isSingle(turn) && record.rules->rolls() > 1 && finalOnly.value_or(isFinal(turn.player))) {
      turn.finalDice = turn.rolls[0].dice;
      turn.rolls.clear();
      if (!finalOnly && !isDry(turn)) record.players[turn.player].finalAssumed = true;
    }
    dropStanding(turn);
  }
}

void seatPlayers(Record& record) {
  std::vector<std::size_t> order;
  const auto seatOf = [&](std::size_t player) -> std::size_t {
    if (std::count(order.begin(), order.end(), player) == 0) order.push_back(player);
    return std::find(order.begin(), order.end(), player) - order.begin();
  };
  for (const RecordedTurn& turn : record.turns) seatOf(turn.player);
  std::vector<RecordedPlayer> seated = record.players;
  std::vector<std::size_t> places;
  for (const RecordedPlayer& player : record.players)
    seated[places.emplace_back(seatOf(places.size()))] = player;
  record.players = std::move(seated);
  renumber(record, places);
}

}  // namespace yatz
