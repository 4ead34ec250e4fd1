#include "engine/record/builder.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

void checkTurnShape(const Ruleset& rules, const RecordedTurn& turn) {
  checkTurnDice(rules, turn);
  if (!turn.box && (turn.rolls.empty() || turn.finalDice || turn.points || turn.extraPoints))
    throw InputError("record", Message("record.no_box"));
}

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

}  // namespace

bool isRecordWord(std::string_view key, std::string_view text) {
  // Cached, since this is asked many times for every line and heading of a file.
  thread_local std::map<std::string, std::set<std::string>, std::less<>> lists;
  auto list = lists.find(key);
  if (list == lists.end()) {
    list = lists.emplace(key, std::set<std::string>()).first;
    for (const Language language : {Language::english, Language::french}) {
      const std::string known = Message("record.word_" + std::string(key)).text(language);
      for (const std::string_view word : words(known, ",")) list->second.insert(fold(word));
    }
  }
  return list->second.contains(fold(text));
}

std::string playerKey(std::string_view name) {
  std::string key = fold(name);
  // Add back the characters that `fold` drops, since they may be all that tells two names apart.
  std::copy_if(name.begin(), name.end(), std::back_inserter(key),
               [](char c) { return c == '-' || c == '_'; });
  return key.empty() ? std::string(name) : key;
}

void checkTurnDice(const Ruleset& rules, const RecordedTurn& turn) {
  const auto checkCount = [&](Dice dice) {
    if (dice.size() != rules.dice())
      throw InputError("record", Message("error.dice_count", dice.size(), dice.text(), rules.dice()));
  };
  if (turn.rolls.size() > limits::kTurnRolls)
    throw InputError("record", Message("record.too_many_rolls", limits::kTurnRolls));
  for (const RecordedRoll& roll : turn.rolls) checkCount(roll.dice);
  if (turn.finalDice) checkCount(*turn.finalDice);
}

void checkRecordFormat(std::string_view format) {
  if (parseWhole(format) != 1) throw InputError("record", Message("error.format", excerpt(format), 1));
}

void RecordBuilder::setDetail(std::string_view detail) {
  if (finalOnly_) throw InputError("record", Message("record.header_twice", "detail"));
  finalOnly_ = isRecordWord("final", detail);
  if (!*finalOnly_ && !isRecordWord("rolls", detail)) {
    throw InputError(
        "record", {Message("error.unknown_value", excerpt(detail)), suggestion(detail, {"rolls", "final"})});
  }
}

std::size_t RecordBuilder::playerCalled(const PlayerName& name) {
  auto& players = record_.players;
  auto found =
      std::find_if(players.begin(), players.end(), [&](const auto& one) { return one.name == name.text; });
  if (found == players.end() && !name.quoted) {
    found = std::find_if(players.begin(), players.end(),
                         [&](const auto& one) { return playerKey(one.name) == playerKey(name.text); });
  }
  if (found != players.end()) return found - players.begin();
  if (name.text.size() > limits::kNameBytes)
    throw InputError("record", Message("error.too_long", excerpt(name.text), limits::kNameBytes));
  if (players.size() == limits::kPlayers)
    throw InputError("record", Message("record.too_many_players", limits::kPlayers));
  players.push_back({name.text, Sheet(record_.rules)});
  return players.size() - 1;
}

void RecordBuilder::setStart(const PlayerName& name, const Sheet& sheet) {
  const std::size_t player = playerCalled(name);
  if (std::count(withStart_.begin(), withStart_.end(), player) > 0)
    throw InputError("record", Message("record.header_twice", trim("sheet " + excerpt(name.text))));
  sheet.check();
  withStart_.push_back(player);
  record_.players[player].start = sheet;
}

void RecordBuilder::setComputer(const PlayerName& name, std::string_view strength) {
  record_.players[playerCalled(name)].computer = strength;
}

void RecordBuilder::addTurn(const PlayerName& name, RecordedTurn turn) {
  if (record_.turns.size() == limits::kTurns)
    throw InputError("record", Message("record.too_many_turns", limits::kTurns));
  checkTurnShape(*record_.rules, turn);
  turn.player = playerCalled(name);
  record_.turns.push_back(std::move(turn));
}

/// Gives what has no name to the only player. Throws if it can't be told whose it is.
void RecordBuilder::settleUnnamed() {
  auto& players = record_.players;
  const auto found =
      std::find_if(players.begin(), players.end(), [](const auto& one) { return one.name.empty(); });
  if (found == players.end() || players.size() == 1) return;
  const std::size_t unnamed = found - players.begin();
  if (players.size() > 2 || withStart_.size() > 1) {
    const auto turn = std::find_if(record_.turns.begin(), record_.turns.end(),
                                   [&](const RecordedTurn& one) { return one.player == unnamed; });
    if (turn == record_.turns.end()) throw InputError("record", Message("record.whose_sheet"));
    throw InputError("record", {atLine(turn->line), Message("record.whose_turn")});
  }
  if (withStart_ == std::vector{unnamed}) players[1 - unnamed].start = found->start;
  players.erase(found);
  for (RecordedTurn& turn : record_.turns) turn.player = 0;
}

void RecordBuilder::settleDetail() {
  std::vector<bool> showsRolls(record_.players.size());
  for (const RecordedTurn& turn : record_.turns) {
    if (turn.rolls.size() > 1 || (!turn.rolls.empty() && (turn.rolls[0].kept || turn.finalDice)))
      showsRolls[turn.player] = true;
  }
  for (RecordedTurn& turn : record_.turns) {
    const bool isSingle = turn.box && turn.rolls.size() == 1 && !turn.rolls[0].kept && !turn.finalDice;
    if (isSingle && record_.rules->rolls() > 1 && finalOnly_.value_or(!showsRolls[turn.player])) {
      turn.finalDice = turn.rolls[0].dice;
      turn.rolls.clear();
      if (!finalOnly_ && record_.rules->columns()[turn.box->column].kind != ColumnKind::dry)
        record_.players[turn.player].finalAssumed = true;
    }
    dropStanding(turn);
  }
}

/// Headers may name players in any order. Their first turns say who sits where.
void RecordBuilder::seatPlayers() {
  std::vector<std::size_t> order;
  const auto seatOf = [&](std::size_t player) -> std::size_t {
    if (std::count(order.begin(), order.end(), player) == 0) order.push_back(player);
    return std::find(order.begin(), order.end(), player) - order.begin();
  };
  for (RecordedTurn& turn : record_.turns) turn.player = seatOf(turn.player);
  std::vector<RecordedPlayer> seated = record_.players;
  for (std::size_t player = 0; player < seated.size(); ++player)
    seated[seatOf(player)] = record_.players[player];
  record_.players = std::move(seated);
}

Record RecordBuilder::finish() {
  if (record_.players.empty()) playerCalled({});
  settleUnnamed();
  settleDetail();
  seatPlayers();
  return std::move(record_);
}

}  // namespace yatz
