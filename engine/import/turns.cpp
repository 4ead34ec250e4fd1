// Writes the marks of a game that goes turn by turn into a record.
#include <algorithm>

#include "engine/import/sheets.hpp"
#include "engine/record/replay.hpp"
#include "engine/rules/turn_rules.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"

namespace yatz::importer {
namespace {

bool isTurn(const Mark& mark) { return mark.turn && (!mark.isOpen || mark.turn->points); }

/// People write a stand as a keep of all the dice, and copy the same dice into the columns that are left.
void dropStanding(RecordedTurn& turn) {
  auto& rolls = turn.rolls;
  if (rolls.empty()) return;
  while (rolls.size() > 1) {
    const RecordedRoll& before = rolls[rolls.size() - 2];
    const RecordedRoll& last = rolls.back();
    if (before.kept != before.dice || last.dice != before.dice || last.kept.value_or(last.dice) != last.dice) break;
    rolls.pop_back();
  }
  if (rolls.back().kept == rolls.back().dice) rolls.back().kept.reset();
  if (!rolls.back().kept && turn.finalDice == rolls.back().dice) turn.finalDice.reset();
}

/// Whether single rolls are first rolls or final dice. `areFinal` is what the file says.
void settleDetail(Record& record, std::optional<bool> areFinal) {
  const auto isSingle = [](const RecordedTurn& turn) {
    return turn.box && turn.rolls.size() == 1 && !turn.rolls[0].kept && !turn.finalDice;
  };
  const auto isDry = [&](const RecordedTurn& turn) {
    return takenBy(record.rules->columns()[turn.box->column]) == Takes::firstRoll;
  };
  std::vector<int> full(record.players.size());
  std::vector<int> single(record.players.size());
  for (const RecordedTurn& turn : record.turns) {
    if (turn.rolls.size() > 1 || (!turn.rolls.empty() && (turn.rolls[0].kept || turn.finalDice))) ++full[turn.player];
    if (isSingle(turn) && !isDry(turn)) ++single[turn.player];
  }
  // Nobody stands on the first roll in three turns out of four.
  const auto looksFinal = [&](std::size_t player) {
    return full[player] == 0 || (single[player] > 4 && single[player] >= 3 * full[player]);
  };
  for (RecordedTurn& turn : record.turns) {
    if (isSingle(turn) && record.rules->rolls() > 1 && areFinal.value_or(looksFinal(turn.player))) {
      turn.finalDice = turn.rolls[0].dice;
      turn.rolls.clear();
      if (!areFinal && !isDry(turn)) record.players[turn.player].finalAssumed = true;
    }
    dropStanding(turn);
  }
}

std::optional<bool> detailOf(const Attempt& attempt, const Headers& headers) {
  const FieldLine* detail = headers.find(Field::detail);
  if (detail == nullptr) return attempt.numbersRolls || headers.format() > 1 ? std::optional(false) : std::nullopt;
  const bool isFinal = termsOf(detail->value).has(Term::final) || fold(detail->value) == "des";
  if (!isFinal && !termsOf(detail->value).has(Term::roll))
    throw InputError("record", {atLine(detail->line), Message(ErrorCode::badValue, "error.unknown_value", {{"text", excerpt(detail->value)}}), suggestion(detail->value, {"rolls", "final"})});
  return isFinal;
}

/// What has no name is the only player's.
void mergeUnnamed(DraftGame& draft) {
  std::vector<DraftSheet>& sheets = draft.sheets;
  if (sheets.size() != 2 || sheets[0].owner.player.text.empty() == sheets[1].owner.player.text.empty()) return;
  if (sheets[0].owner.player.text.empty()) std::swap(sheets[0], sheets[1]);
  sheets[0].marks.insert(sheets[0].marks.end(), sheets[1].marks.begin(), sheets[1].marks.end());
  std::sort(sheets[0].marks.begin(), sheets[0].marks.end(), [](const Mark& a, const Mark& b) { return a.order < b.order; });
  sheets.pop_back();
}

/// A roll with a die too few is a slip, so long as the points are there to count.
void addTurn(Attempt& attempt, Record& record, RecordedTurn turn) {
  try {
    checkTurnDice(*record.rules, turn);
  } catch (const InputError& error) {
    if (!turn.points || error.code() == ErrorCode::tooLarge) return attempt.fault(turn.line, error.parts());
    record.slips.push_back({turn.line, turn.player, error.parts()});
    turn.rolls.clear();
    turn.finalDice.reset();
  }
  if (!turn.box && turn.rolls.empty() && !turn.finalDice) return attempt.fault(turn.line, Message("record.no_box"));
  record.turns.push_back(std::move(turn));
}

}  // namespace

bool hasOrder(const Attempt& attempt, const DraftGame& draft, const Headers& headers) {
  bool hasTurns = false;
  bool hasDice = false;
  bool needsCard = false;
  for (const DraftSheet& sheet : draft.sheets) {
    for (const Mark& mark : sheet.marks) {
      hasTurns = hasTurns || isTurn(mark);
      hasDice = hasDice || (mark.turn && (!mark.turn->rolls.empty() || mark.turn->finalDice || (isTurn(mark) && !mark.turn->points)));
      // Without dice, nothing says which turns the extra Yahtzees were.
      needsCard = needsCard || (mark.meaning.isBox() && !mark.turn) || (mark.meaning.isExtras() && mark.entry.points != 0);
    }
  }
  const bool isSaved = headers.find(Field::sheet) != nullptr || headers.find(Field::computer) != nullptr;
  return hasDice || (hasTurns && !needsCard && (attempt.hasOrder || isSaved || draft.isInterleaved()));
}

SavedMatch writeRecordOf(Attempt& attempt, DraftGame& draft, const Headers& headers, std::size_t game,
                         std::deque<Sheet>& sheets, std::vector<Figure>& figures, std::vector<Slip>& slips, std::ptrdiff_t& passedOver) {
  mergeUnnamed(draft);
  std::vector<std::pair<const Mark*, const DraftSheet*>> marks;
  for (const DraftSheet& sheet : draft.sheets) {
    for (const Mark& mark : sheet.marks) marks.emplace_back(&mark, &sheet);
  }
  std::sort(marks.begin(), marks.end(), [](const auto& a, const auto& b) { return a.first->order < b.first->order; });
  Record record{attempt.rules, {}};
  for (const auto& [mark, sheet] : marks) {
    if (!isTurn(*mark)) continue;
    if (record.turns.size() == limits::kTurns)
      throw InputError("record", {atLine(mark->line), Message(ErrorCode::tooLarge, "record.too_many_turns", {{"limit", limits::kTurns}})});
    RecordedTurn turn = *mark->turn;
    turn.player = atRecordLine(mark->line, [&, owner = &sheet->owner] { return seatOf(record, owner->player); });
    addTurn(attempt, record, std::move(turn));
  }
  settleDetail(record, detailOf(attempt, headers));
  SavedMatch saved = withHeaders(std::move(record), headers);
  std::vector<Slip> own = std::exchange(saved.record.slips, {});
  std::vector<Slip> faults;
  const Replay replayed = replayAsWritten(saved.record, faults);
  for (Slip& fault : faults) attempt.fault(fault.line, std::move(fault.reason));
  passedOver = std::ssize(saved.record.turns) - std::ssize(replayed.turns) - std::ssize(faults);
  saved.record.slips = std::move(own);
  slips.insert(slips.end(), replayed.slips.begin(), replayed.slips.end());

  for (const DraftSheet& sheet : draft.sheets) {
    const std::vector<RecordedPlayer>& players = saved.record.players;
    const std::size_t seat = std::find_if(players.begin(), players.end(), [&](const RecordedPlayer& one) { return playerKey(one.name) == playerKey(sheet.owner.player.text); }) - players.begin();
    // A total or a box that is nobody's who played.
    for (const Mark& mark : sheet.marks) {
      if (seat == players.size() && mark.entry.points != 0) attempt.fault(mark.line, sheet.owner.player.text.empty() ? std::vector{Message("record.whose_row")} : noSuchBox(*attempt.rules, sheet.owner.player.text));
      const bool isOtherwise = seat < players.size() && mark.meaning.isBox() && !mark.turn && mark.entry.isPoints() && replayed.sheets[seat].points(mark.meaning.cell()) != mark.entry.points;
      if (isOtherwise) attempt.fault(mark.line, Message("record.unexplained", {{"text", excerpt(mark.label)}}));
    }
    if (seat == players.size()) continue;
    // A sum is of the sheet as it then stood. One above all the turns is of the whole game.
    std::vector<const Sheet*> after;
    for (const ReplayedTurn& turn : replayed.turns) {
      if (turn.turn.player == seat) after.push_back(&turn.after);
    }
    const Sheet& last = sheets.emplace_back(replayed.sheets[seat]);
    for (Figure figure : figuresOf(last, sheet, game, seat)) {
      const auto played = static_cast<std::size_t>(std::count_if(sheet.marks.data(), figure.mark, isTurn));
      if (played == 0 && figure.mark->entry.points == 0) continue;
      if (played > 0 && played < after.size()) figure.sheet = &sheets.emplace_back(*after[played - 1]);
      figure.isAfterLower = figure.isAfterLower || figure.isFinal;
      figures.push_back(figure);
    }
    for (const Mark& mark : sheet.marks) {
      const int each = attempt.rules->extraYahtzee() ? attempt.rules->extraYahtzee()->points : 0;
      const int given = mark.entry.points;
      if (mark.meaning.isExtras() && given != 0 && given != last.extraYahtzees() && given != last.extraYahtzees() * each && !(given == each && last.extraYahtzees() > 0))
        saved.record.slips.push_back({mark.line, seat, {Message("record.wrong_sum", {{"row", excerpt(mark.label)}, {"given", given}, {"due", last.extraYahtzees() * each}})}});
    }
    for (Slip& slip : checkRunningTotals(attempt, last, sheet, seat)) saved.record.slips.push_back(std::move(slip));
  }
  return saved;
}

}  // namespace yatz::importer
