// Writes the marks of a game that goes turn by turn into a record.
#include "engine/game/replay.hpp"
#include "engine/import/sheets.hpp"
#include "engine/rules/turn_rules.hpp"

namespace yatz::importer {
namespace {

/// Whether a turn's only roll is its final dice, and not its first roll. Returns nothing if the file does not
/// say.
std::optional<bool> areSinglesFinal(const Attempt& attempt) {
  const FieldLine* detail = attempt.headers.find(Field::detail);
  if (!detail)
    return attempt.numbersRolls || attempt.headers.format() > 1 ? std::optional(false) : std::nullopt;
  if (is(detail->value, "final roll")) return is(detail->value, "final") || fold(detail->value) == "des";
  const Message why = about("error.unknown_value", detail->value, ErrorCode::badValue);
  throw InputError("record", {atLine(detail->line), why, suggestion(detail->value, {"rolls", "final"})});
}

void settleRolls(Record& record, std::optional<bool> areFinal) {
  const auto isSingle = [](auto& at) { return at.rolls.size() == 1 && !at.rolls[0].kept && !at.finalDice; };
  const auto& columns = record.rules->columns();
  const auto isDry = [&](auto& turn) { return takenBy(columns[turn.box->column]) == Takes::firstRoll; };
  std::vector<int> full(record.players.size()), single(record.players.size());
  for (const RecordedTurn& turn : record.turns)
    isSingle(turn) ? single[turn.player] += turn.box && !isDry(turn)
                   : full[turn.player] += !turn.rolls.empty();
  for (RecordedTurn& turn : record.turns) {
    std::vector<RecordedRoll>& rolls = turn.rolls;
    // Nobody stands on the first roll in three turns out of four, so that many single rolls are final dice.
    const bool looksFinal = !full[turn.player] || single[turn.player] >= std::max(5, 3 * full[turn.player]);
    if (isSingle(turn) && turn.box && !turn.isServed && record.rules->rolls() > 1 &&
        areFinal.value_or(looksFinal)) {
      turn.finalDice = std::exchange(rolls, {})[0].dice;
      record.players[turn.player].finalAssumed |= !areFinal && !isDry(turn);
    }
    // People write a stand as a keep of all the dice, and copy the same dice into the columns that are left.
    for (; !rolls.empty(); rolls.pop_back()) {
      RecordedRoll& last = rolls.back();
      if (last.kept == last.dice) last.kept.reset();
      if (!last.kept && turn.finalDice == last.dice) turn.finalDice.reset();
      const RecordedRoll before = rolls.size() > 1 ? rolls.end()[-2] : RecordedRoll();
      if (last.kept || before.kept != last.dice || before.dice != last.dice) break;
    }
  }
}

Record recordOf(Attempt& attempt, Game& game) {
  std::map<std::size_t, std::pair<RecordedTurn, PlayerName>> turns;
  for (const Draft& draft : game.drafts) {
    for (const Mark& at : draft.marks) at.turn ? void(turns[at.order] = {*at.turn, draft.player}) : void();
  }
  if (turns.size() > limits::kTurns) refuseSize("record.too_many_turns", limits::kTurns);
  Record record{attempt.rules, {}};
  for (auto& [order, both] : turns) {
    RecordedTurn& turn = both.first;
    turn.player = atRecordLine(turn.line, [&, name = both.second] { return seatOf(record, name); });
    try {
      checkTurnDice(*record.rules, turn);
    } catch (const InputError& error) {
      // A roll with a die too few is a slip, so long as the points are there to count.
      if (!turn.points || error.code() == ErrorCode::tooLarge) attempt.fault(turn.line, error.parts());
      if (!turn.points) continue;
      game.slips.push_back({turn.line, turn.player, error.parts()});
      turn.rolls.clear(), turn.finalDice.reset();
    }
    turn.box || !turn.rolls.empty() || turn.finalDice ? record.turns.push_back(turn)
                                                      : attempt.fault(turn.line, "record.no_box");
  }
  settleRolls(record, areSinglesFinal(attempt));
  std::sort(attempt.headers.comments.begin(), attempt.headers.comments.end());
  const bool isFirst = &game == attempt.games.data();
  SavedMatch saved = withHeaders(std::move(record), isFirst ? attempt.headers : Headers());
  if (isFirst) attempt.margin = std::move(saved.margin);
  return std::move(saved.record);
}

}  // namespace

bool hasOrder(const Attempt& attempt, const Game& game) {
  const auto needsDice = [](auto& turn) { return !turn.rolls.empty() || turn.finalDice || !turn.points; };
  if (game.has([&](auto& one) { return one.turn && needsDice(*one.turn); })) return true;
  // A record needs a turn for every box and extra Yahtzee. Without dice, nothing says which turns earned the
  // extras.
  const bool needsScorecard =
      game.has([](auto& one) { return one.isExtras() ? one.points() != 0 : one.fillsBox() && !one.turn; });
  const bool isSaved = attempt.headers.find(Field::sheet) || attempt.headers.find(Field::computer);
  return !needsScorecard && game.has(&Mark::turn) && (attempt.hasOrder || isSaved || game.isInterleaved());
}

std::vector<Figure> writeRecordOf(Attempt& attempt, Game& game) {
  // If just one player is named, the marks with no name are theirs.
  if (std::vector<Draft>& drafts = game.drafts;
      drafts.size() == 2 && !drafts[0].isNamed() != !drafts[1].isNamed()) {
    if (!drafts[0].isNamed()) std::swap(drafts[0], drafts[1]);
    append(drafts[0].marks, drafts[1].marks);
    std::sort(drafts[0].marks.begin(), drafts[0].marks.end(),
              [](auto& a, auto& b) { return a.order < b.order; });
    drafts.pop_back();
  }
  const Record& record = game.written.emplace<Record>(recordOf(attempt, game));
  std::vector<Slip> faults;
  const Replay replayed = replayAsWritten(record, faults);
  for (const Slip& fault : faults) attempt.fault(fault.line, fault.reason);
  // After a gap in a column that fills in order, the replay drops turns without a fault. They must not count
  // as read.
  attempt.found -= static_cast<int>(record.turns.size() - replayed.turns.size() - faults.size());
  append(attempt.slips, replayed.slips);
  std::vector<Figure> figures;
  std::set<const Draft*> seated;
  for (const RecordedPlayer& player : record.players) {
    std::vector<Sheet> sheets;
    for (const ReplayedTurn& turn : replayed.turns)
      turn.turn.player == game.scores.size() ? sheets.push_back(turn.after) : void();
    const Sheet& last = sheets.emplace_back(replayed.sheets[game.scores.size()]);
    const int each = extraPoints(*attempt.rules);
    for (const Draft& draft : game.drafts) {
      if (playerKey(draft.name()) != playerKey(player.name) || !seated.insert(&draft).second) continue;
      append(figures, figuresOf(draft, sheets, &game));
      checkRunningTotals(attempt, game, draft, last);
      for (const auto& [line, label, sense, text, entry, turn, order] : draft.marks) {
        if (sense.isBox() && !turn && entry.isPoints() && last.points(sense.cell()) != entry.points)
          attempt.unexplained(line, label);
        const int extras = sense.column ? last.extraYahtzees(*sense.column) : last.extraYahtzees();
        if (sense.isExtras() &&
            timesIn(std::array{0, extras, extras * each, extras > 0 ? each : 0}, entry.points) == 0)
          game.slips.push_back({line, game.scores.size(), {wrongSum(label, entry.points, extras * each)}});
      }
    }
    game.scores.emplace_back(playerKey(player.name), last.score());
  }
  // Points under a name that played no turn can't be placed.
  for (const Draft& draft : game.drafts) {
    const Mark* stray = seated.contains(&draft) ? nullptr : firstOf(draft.marks, &Mark::points);
    if (stray && draft.isNamed()) attempt.noSuchBox(stray->line, draft.name());
    if (stray && !draft.isNamed()) attempt.fault(stray->line, "record.whose_row");
  }
  return figures;
}

}  // namespace yatz::importer
