#include "engine/match/history.hpp"

#include <algorithm>
#include <utility>

#include "engine/record/format.hpp"
#include "engine/sheets/short_form.hpp"

namespace yatz {
namespace {

std::optional<Move> takeLastAct(RecordedTurn& turn) {
  if (turn.box) {
    turn.points = turn.extraPoints = turn.spare = std::nullopt;
    return Move::scoring(*std::exchange(turn.box, std::nullopt));
  }
  const bool endsInKeep = !turn.rolls.empty() && turn.rolls.back().kept;
  if (turn.finalDice) {
    turn.finalDice.reset();
  } else if (endsInKeep) {
    return Move::keeping(*std::exchange(turn.rolls.back().kept, std::nullopt));
  } else if (turn.announced && turn.rolls.size() <= 1) {
    return Move::announcing(*std::exchange(turn.announced, std::nullopt));
  } else if (!turn.rolls.empty()) {
    turn.rolls.pop_back();
  }
  return std::nullopt;
}

}  // namespace

Edit editBetween(const Record& from, const Record& to) {
  const auto isSame = [&](const RecordedTurn& a, const RecordedTurn& b) {
    return a.player == b.player && turnText(*to.rules, a) == turnText(*to.rules, b);
  };
  const auto [oldFirst, newFirst] =
      std::mismatch(from.turns.begin(), from.turns.end(), to.turns.begin(), to.turns.end(), isSame);
  const auto [oldLast, newLast] =
      std::mismatch(from.turns.rbegin(), std::make_reverse_iterator(oldFirst), to.turns.rbegin(),
                    std::make_reverse_iterator(newFirst), isSame);
  Edit edit{static_cast<std::size_t>(oldFirst - from.turns.begin()),
            static_cast<std::size_t>(oldLast.base() - oldFirst),
            {newFirst, newLast.base()}};
  for (std::size_t seat = 0; seat < to.players.size(); ++seat) {
    if (startText(from.players[seat].start) != startText(to.players[seat].start))
      edit.starts.emplace_back(seat, to.players[seat].start);
  }
  return edit;
}

Record edited(Record record, const Edit& edit) {
  std::vector<RecordedTurn>& turns = record.turns;
  if (edit.at + edit.count > turns.size()) throw InputError("record", Message("match.history_stale"));
  const auto first = turns.begin() + static_cast<std::ptrdiff_t>(edit.at);
  turns.insert(turns.erase(first, first + static_cast<std::ptrdiff_t>(edit.count)), edit.turns.begin(),
               edit.turns.end());
  for (const auto& [seat, sheet] : edit.starts) record.players[seat].start = sheet;
  return record;
}

int actsIn(const Record& record) {
  int acts = 0;
  for (const RecordedTurn& turn : record.turns) {
    for (const RecordedRoll& roll : turn.rolls) acts += roll.kept ? 2 : 1;
    acts += (turn.finalDice ? 1 : 0) + (turn.announced ? 1 : 0) + (turn.box ? 1 : 0);
  }
  return acts;
}

TakenAct takeBack(Record& record) {
  RecordedTurn& turn = record.turns.back();
  const TakenAct act{turn.player, takeLastAct(turn)};
  if (turn.rolls.empty() && !turn.finalDice && !turn.announced) record.turns.pop_back();
  return act;
}

}  // namespace yatz
