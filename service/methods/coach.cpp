// The one test of whether a move just made was a mistake.
#include "service/json/as_request.hpp"
#include "service/methods/analyze.hpp"
#include "service/methods/fields.hpp"
#include "service/methods/match.hpp"
#include "service/methods/methods.hpp"
#include "solver/review/winning.hpp"

namespace yatz {
namespace {

/// How many points the estimates for this player may be off by. A review computes it, so that coach and
/// review agree.
double noiseFor(const Call& call, const Record& record, std::size_t seat) {
  Record alone{record.rules, {record.players[seat]}};
  for (const RecordedTurn& turn : record.turns) {
    if (turn.player == seat) alone.turns.emplace_back(turn).player = 0;
  }
  return reviewRecord(call, alone, {.percentiles = false}).noise;
}

}  // namespace

std::optional<Remark> coachLastMove(const Call& call, const Match& match, double tolerance) {
  if (match.record().turns.empty()) return std::nullopt;
  // Use the last turns as replayed, as the review does: final dice in a dry box, say, become a first roll.
  const auto& turns = match.replayed().turns;
  Record record = match.record();
  for (std::size_t i = turns.size() - std::min<std::size_t>(turns.size(), 2); i < turns.size(); ++i)
    record.turns[i] = turns[i].turn;
  TakenAct act;
  while (!act.move && !record.turns.empty()) act = takeBack(record);
  if (!act.move || !record.isMidTurn()) return std::nullopt;
  const ReplayedTurn& whole = turns[record.turns.size() - 1];
  if (!whole.isSound || (whole.turn.finalDice && whole.turn.announced)) return std::nullopt;
  const Match before(std::move(record));
  if (!before.roll()) return std::nullopt;

  const Question question = questionOf(before, false);
  const Advice advice = call.advisor.advise(question, call.context);
  Remark remark{act.seat, question, rankOf(advice, *act.move), advice.moves.front(), advice.exact};
  const double loss = remark.played.loss;
  const auto isExcused = [&] {
    if (match.sheets().size() == 1) return false;
    const Advice toWin = call.advisor.advise(questionOf(before, true), call.context);
    return chanceGained(toWin, *act.move) > 0 || isMoot(toWin, *act.move);
  };
  remark.isMistake = loss > std::max(tolerance, kEquallyGood) &&
                     (advice.exact || loss >= noiseFor(call, match.record(), act.seat)) && !isExcused();
  return remark;
}

std::string remarkSentence(const Words& words, const Remark& remark) {
  const double loss = remark.played.loss;
  return words(remark.exact ? "play.better" : "play.better_about",
               {{"move", asPhrase(*remark.question.sheet.rules(), remark.best.move, remark.best.points)},
                {"points", asDecimal(loss, loss < 1 ? 2 : 1)}});
}

std::string method::coach(const Call& call, const JsonView& request) {
  const Match match = readMatch(recordText(request), readImportOptions(call, request));
  const auto remark = coachLastMove(call, match, request.get("tolerance", kCoachTolerance));
  if (!remark) return dumpJson({{"mistake", false}});
  Json json{{"mistake", remark->isMistake},
            {"seat", remark->seat},
            {"name", match.record().players[remark->seat].name},
            {"played", moveJson(call.words, match.rules(), remark->played)},
            {"best", moveJson(call.words, match.rules(), remark->best)},
            {"exact", remark->exact},
            {"request", requestJson(remark->question.sheet, remark->question.roll)}};
  if (remark->isMistake) json["sentence"] = remarkSentence(call.words, *remark);
  return dumpJson(json);
}

}  // namespace yatz
