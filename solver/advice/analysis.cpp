#include "solver/advice/analysis.hpp"

#include <algorithm>

#include "engine/text/limits.hpp"
#include "solver/advice/rounding.hpp"

namespace yatz {
namespace {

void check(const Question& question) {
  question.sheet.check();
  if (question.roll) checkRoll(question.sheet, *question.roll);
  if (!question.target && question.opponents.empty()) return;
  if (question.target && !question.opponents.empty())
    throw InputError("target", Message("error.target_and_opponents"));
  if (!question.sheet.knowsScore())
    throw InputError("score", Message(ErrorCode::missingField, "error.score_needed"));
  if (question.target && std::abs(std::int64_t{*question.target}) > limits::kTarget) {
    throw InputError(
        "target",
        Message(ErrorCode::badValue, "error.whole",
                {{"text", *question.target}, {"least", -limits::kTarget}, {"most", limits::kTarget}}));
  }
  if (question.opponents.size() > limits::kOpponents) {
    throw InputError("opponents",
                     Message(ErrorCode::tooLarge, "error.opponents_excess",
                             {{"count", question.opponents.size()}, {"limit", limits::kOpponents}}));
  }
  for (const Sheet& opponent : question.opponents) {
    if (opponent.rules()->derived().meaning != question.sheet.rules()->derived().meaning ||
        !opponent.knowsScore()) {
      throw InputError("opponents", Message("error.opponents_rules"));
    }
    opponent.check();
  }
}

using Ranked = std::vector<RankedMove>;

/// Sorts by `field`, and makes values that differ only by rounding equal, so that ties keep their order.
void sortBy(Ranked& moves, double RankedMove::*field, double noise) {
  using Keyed = std::pair<double, const RankedMove*>;
  static thread_local std::vector<Keyed> sorted;
  sorted.clear();
  for (const RankedMove& move : moves) sorted.emplace_back(move.*field, &move);
  std::sort(sorted.begin(), sorted.end(), [](const Keyed& a, const Keyed& b) { return a.first > b.first; });
  Ranked result;
  result.reserve(moves.size());
  for (auto first = sorted.begin(), last = first; first != sorted.end(); first = last) {
    const double value = first->first;
    while (last != sorted.end() && !(last->first < value - noise)) ++last;
    if (last - first > 1)
      std::sort(first, last, [](const Keyed& a, const Keyed& b) { return a.second < b.second; });
    for (auto tied = first; tied != last; ++tied) result.emplace_back(*tied->second).*field = value;
  }
  moves = std::move(result);
}

}  // namespace

Goal goalOf(const Question& question) {
  Goal goal{question.target, {}};
  for (const Sheet& opponent : question.opponents)
    goal.opponents.push_back({stateOf(opponent), opponent.score()});
  return goal;
}

Analysis::Analysis(Store& store, const Question& question, const Context& context, bool isBrief)
    : shelf_(store.shelf(question.sheet.rules())),
      score_(question.sheet.score()),
      finished_(question.sheet.turnsLeft() == 0),
      average_(shelf_->game()) {
  check(question);
  const Sources usual(store, shelf_, context);
  const Sources sources =
      isBrief || question.target || !question.opponents.empty() ? usual.withoutWaiting() : usual;
  const Standing own{stateOf(question.sheet), score_};
  if (!finished_) {
    values_ = sources.averageValues(own.state);
    average_->solve(own.state, score_, *values_);
    outdated_ = values_->outdated();
    const double spare = kExactWithin - roundingError(*average_);
    exact_ = values_->exact() && !outdated_ && spare >= 0;
    // Showing two values as equal moves one of them, which must still be within kExactWithin of the truth.
    tieWidth_ = exact_ ? std::min<double>(average_->noise(), spare) : average_->noise();
  }
  if (!question.target && question.opponents.empty()) return;
  if (finished_) {
    const Chance chance = sources.settledChance(own, goalOf(question));
    settled_ = chance.value;
    exact_ = chance.exact;
    return;
  }
  const SharedValues chances = sources.chanceValues(own, goalOf(question));
  chance_.emplace(*shelf_->game()).solve(own.state, score_, *chances);
  outdated_ = outdated_ || chances->outdated();
  exact_ = chances->exact() && !chances->outdated();
}

std::vector<RankedMove> Analysis::rank(const Roll& roll) const {
  const Ruleset& rules = shelf_->rules();
  static thread_local std::vector<Move> legal;
  listMoves(rules, average_->state(), roll, legal);
  Ranked moves;
  moves.reserve(legal.size());
  for (const Move& move : legal) {
    RankedMove& ranked = moves.emplace_back(RankedMove{move});
    ranked.expected = score_ + static_cast<double>(average_->ofMove(roll, move));
    if (move.kind == Move::Kind::score)
      ranked.points = effectOf(rules, average_->state(), move.cell, roll).filling.points;
  }
  sortBy(moves, &RankedMove::expected, tieWidth_);
  for (RankedMove& move : moves)
    move.value = chance_ ? std::clamp(chance_->ofMove(roll, move.move), 0.0F, 1.0F) : move.expected;
  if (chance_) sortBy(moves, &RankedMove::value, chance_->noise());
  for (RankedMove& move : moves) move.loss = moves.front().value - move.value;
  return moves;
}

Advice Analysis::advice(const std::optional<Roll>& roll) const {
  Advice advice;
  advice.exact = exact_;
  if (finished_) {
    advice.expected = score_;
    advice.value = settled_.value_or(score_);
    return advice;
  }
  advice.basis = values_->basis();
  if (!roll) {
    advice.expected = score_ + static_cast<double>(average_->start());
    advice.value = chance_ ? std::clamp(chance_->start(), 0.0F, 1.0F) : advice.expected;
    return advice;
  }
  advice.moves = rank(*roll);
  advice.value = advice.moves.front().value;
  advice.expected = advice.moves.front().expected;
  for (const RankedMove& move : advice.moves) advice.expected = std::max(advice.expected, move.expected);
  return advice;
}

}  // namespace yatz
