#include "engine/record/builder.hpp"

#include <algorithm>
#include <chrono>
#include <map>
#include <set>
#include <utility>

#include "engine/record/settle.hpp"
#include "engine/text/catalogue.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

void checkTurnShape(const Ruleset& rules, const RecordedTurn& turn) {
  checkTurnDice(rules, turn);
  if (!turn.box && (turn.rolls.empty() || turn.finalDice || turn.points || turn.extraPoints))
    throw InputError("record", Message(ErrorCode::badRecord, "record.no_box"));
}

}  // namespace

bool isRecordWord(std::string_view key, std::string_view text) {
  // Cached, since this is asked many times for every line and heading of a file.
  thread_local std::map<std::string, std::set<std::string>, std::less<>> lists;
  auto list = lists.find(key);
  if (list == lists.end()) {
    list = lists.emplace(key, std::set<std::string>()).first;
    for (const std::string_view known : inEveryLanguage(MessageKey("record.word", key))) {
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
      throw InputError("record",
                       Message(ErrorCode::badDice, "error.dice_count",
                               {{"count", dice.size()}, {"dice", dice.text()}, {"needed", rules.dice()}}));
  };
  if (turn.rolls.size() > limits::kTurnRolls)
    throw InputError("record",
                     Message(ErrorCode::tooLarge, "record.too_many_rolls", {{"limit", limits::kTurnRolls}}));
  for (const RecordedRoll& roll : turn.rolls) checkCount(roll.dice);
  if (turn.finalDice) checkCount(*turn.finalDice);
}

bool isDate(std::string_view text) {
  const std::vector<std::string_view> parts = split(text, "-");
  if (text.size() != std::string_view("2026-12-31").size() || parts.size() != 3 || parts[0].size() != 4 ||
      parts[1].size() != 2 || text.find_first_not_of("0123456789-") != std::string_view::npos)
    return false;
  const auto number = [&](std::size_t part) {
    return static_cast<unsigned>(parseWhole(parts[part]).value_or(0));
  };
  return std::chrono::year_month_day(std::chrono::year(static_cast<int>(number(0))),
                                     std::chrono::month(number(1)), std::chrono::day(number(2)))
      .ok();
}

void checkRecordFormat(std::string_view format) {
  if (parseWhole(format) != 1)
    throw InputError("record", Message(ErrorCode::newerFormat, "error.format",
                                       {{"found", excerpt(format)}, {"known", 1}}));
}

void RecordBuilder::setDetail(std::string_view detail) {
  if (finalOnly_)
    throw InputError("record", Message(ErrorCode::badRecord, "record.header_twice", {{"text", "detail"}}));
  finalOnly_ = isRecordWord("final", detail);
  if (!*finalOnly_ && !isRecordWord("rolls", detail)) {
    throw InputError("record",
                     {Message(ErrorCode::badValue, "error.unknown_value", {{"text", excerpt(detail)}}),
                      suggestion(detail, {"rolls", "final"})});
  }
}

std::optional<std::size_t> RecordBuilder::findPlayer(const PlayerName& name) const {
  const auto& players = record_.players;
  auto found =
      std::find_if(players.begin(), players.end(), [&](const auto& one) { return one.name == name.text; });
  if (found == players.end() && !name.quoted)
    found = std::find_if(players.begin(), players.end(),
                         [&](const auto& one) { return playerKey(one.name) == playerKey(name.text); });
  return found == players.end() ? std::nullopt : std::optional<std::size_t>(found - players.begin());
}

bool RecordBuilder::hasPlayer(std::string_view name) const {
  return findPlayer({std::string(name)}).has_value();
}

std::size_t RecordBuilder::playerCalled(const PlayerName& name) {
  auto& players = record_.players;
  if (const auto known = findPlayer(name)) return *known;
  if (name.text.size() > limits::kNameBytes)
    throw InputError("record", Message(ErrorCode::tooLarge, "error.too_long",
                                       {{"text", excerpt(name.text)}, {"limit", limits::kNameBytes}}));
  if (players.size() == limits::kPlayers)
    throw InputError("record",
                     Message(ErrorCode::tooLarge, "record.too_many_players", {{"limit", limits::kPlayers}}));
  players.push_back({name.text, Sheet(record_.rules)});
  turnsLeft_.push_back(players.back().start.turnsLeft());
  return players.size() - 1;
}

void RecordBuilder::setStart(const PlayerName& name, const Sheet& sheet) {
  const std::size_t player = playerCalled(name);
  if (std::count(withStart_.begin(), withStart_.end(), player) > 0)
    throw InputError("record", Message(ErrorCode::badRecord, "record.header_twice",
                                       {{"text", trim("sheet " + excerpt(name.text))}}));
  sheet.check();
  withStart_.push_back(player);
  record_.players[player].start = sheet;
  turnsLeft_[player] = sheet.turnsLeft();
}

void RecordBuilder::setComputer(const PlayerName& name, std::string_view strength) {
  record_.players[playerCalled(name)].computer = strength;
}

void RecordBuilder::addHelped(const PlayerName& name, std::string_view moves) {
  for (const std::string_view move : words(moves)) {
    const std::vector<std::string_view> numbers = split(move, ".");
    if (helped_.size() < limits::kTurns * kMaxRolls)
      helped_.emplace_back(name, TurnAndRoll(parseWhole(numbers[0]).value_or(0),
                                             numbers.size() > 1 ? parseWhole(numbers[1]).value_or(0) : 0));
  }
}

/// Someone whose name was misspelt once has a turn too few, and a stranger has that one alone.
bool RecordBuilder::isOver(const PlayerName& next) const {
  const int turns = static_cast<int>(rules()->cells().size());
  const auto isDone = [&](int left) { return left <= 0; };
  const auto isNearlyDone = [&](int left) { return left <= 1 || left == turns - 1; };
  const std::optional<std::size_t> player = findPlayer(next);
  if (isSaved_ || record_.turns.size() < 2 || !withStart_.empty()) return false;
  // A newcomer after one full sheet is that game's next player, unless the others took turns.
  if (!player)
    return turnsLeft_.size() > 1 && record_.turns[0].player != record_.turns[1].player &&
           std::all_of(turnsLeft_.begin(), turnsLeft_.end(), isDone);
  return isDone(turnsLeft_[*player]) && std::all_of(turnsLeft_.begin(), turnsLeft_.end(), isNearlyDone);
}

void RecordBuilder::addTurn(const PlayerName& name, int line, const std::function<RecordedTurn()>& read) {
  if (isOver(name)) nextGame("");
  if (record_.turns.size() == limits::kTurns)
    throw InputError("record", {atLine(line), Message(ErrorCode::tooLarge, "record.too_many_turns",
                                                      {{"limit", limits::kTurns}})});
  RecordedTurn turn;
  try {
    turn = read();
    checkTurnShape(*record_.rules, turn);
  } catch (const InputError& error) {
    if (error.code() == ErrorCode::tooLarge) throw error.within(atLine(line));
    const std::optional<std::size_t> player = findPlayer(name);
    if (player) --turnsLeft_[*player];
    return record_.slips.push_back({line, player.value_or(Slip::kNobody), error.parts()});
  }
  turn.line = line;
  turn.player = atRecordLine(line, [&] { return playerCalled(name); });
  --turnsLeft_[turn.player];
  record_.turns.push_back(turn);
  if (turn.total) addSum(name, {0, line, "Total", SummaryRow::total, *turn.total});
}

void RecordBuilder::addSum(const PlayerName& name, RecordedSum sum) {
  const std::optional<std::size_t> player =
      name.text.empty() && !record_.turns.empty() ? record_.turns.back().player : findPlayer(name);
  if (!player) return skip(skippedLine(sum.line, sum.label + ' ' + std::to_string(sum.points)));
  sum.player = *player;
  sum.turns = record_.turns.size();
  record_.sums.push_back(std::move(sum));
}

void RecordBuilder::nextGame(std::string title) {
  if (!record_.turns.empty()) closeGame();
  record_.reading.title = std::move(title);
}

void RecordBuilder::closeGame() {
  if (games_.size() == limits::kRecords)
    throw InputError("record",
                     Message(ErrorCode::tooLarge, "record.too_many_games", {{"limit", limits::kRecords}}));
  if (record_.players.empty()) playerCalled({});
  for (const auto& [name, move] : std::exchange(helped_, {})) {
    if (const auto player = findPlayer(name)) record_.players[*player].helped.insert(move);
  }
  settleUnnamed(record_, std::exchange(withStart_, {}));
  if (!isSaved_) settleMisspeltNames(record_);
  settleDetail(record_, finalOnly_);
  seatPlayers(record_);
  games_.push_back(std::exchange(record_, Record{record_.rules, {}}));
  turnsLeft_.clear();
}

std::vector<Record> RecordBuilder::finish() {
  if (games_.empty() || !record_.turns.empty() || !record_.slips.empty()) closeGame();
  std::vector<Message>& skipped = games_.back().reading.skipped;
  skipped.insert(skipped.end(), record_.reading.skipped.begin(), record_.reading.skipped.end());
  std::vector<Slip> slips;
  std::size_t turns = 0;
  for (const Record& game : games_) {
    slips.insert(slips.end(), game.slips.begin(), game.slips.end());
    turns += game.turns.size();
  }
  if (slips.size() > turns) refuseAny("record", slips);
  return std::move(games_);
}

}  // namespace yatz
