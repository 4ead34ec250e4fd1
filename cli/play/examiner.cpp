#include <algorithm>

#include "cli/play/examiner.hpp"
#include "cli/play/table_view.hpp"
#include "cli/play/typed.hpp"
#include "cli/terminal/document_view.hpp"
#include "cli/terminal/output.hpp"
#include "engine/record/format.hpp"
#include "engine/text/json.hpp"
#include "engine/text/spans.hpp"
#include "service/methods/analyze.hpp"

namespace yatz {

Examiner::Reply Examiner::pose(const Question& question, const std::string& source, const RankedMove& other,
                               bool wasPlayed) {
  const Words& words = call_.words;
  const Sheet& sheet = question.sheet;
  const Roll& roll = *question.roll;
  const std::string position =
      drawSheets(words, {&sheet, 1}) + drawRoll(words, sheet, roll) + '\n' + drawOffers(words, sheet, roll);
  console_.say('\n' + bold(words("play.drill_position", {{"number", asked_ + 1}, {"total", positions_}})) +
               (source.empty() ? "" : dim(" · " + source)));
  console_.show(position);
  const std::string afterwards = words(
      wasPlayed ? "play.drill_then" : "learn.quiz_natural",
      {{"move", asPhrase(*sheet.rules(), other.move, other.points)}, {"points", asDecimal(other.loss)}});
  while (const auto line = console_.ask(words(roll.rollsLeft > 0 ? "play.ask_move" : "play.ask_box"),
                                        completionsFor(words, sheet, roll))) {
    const std::optional<TypedWish> wish = wishIn(*line);
    try {
      if (line->empty() || (wish && wish->wish == Wish::sheet)) {
        console_.show(position);
      } else if (isWordFor("play.words_skip", *line)) {
        return ++asked_, ++skipped_, Reply();
      } else if (!wish) {
        const Marking marking = mark(question, typedMove(sheet, roll, *line), other.move);
        console_.say(afterwards);
        return {false, marking};
      } else if (wish->wish == Wish::quit) {
        break;
      } else if (wish->wish == Wish::help || wish->wish == Wish::undo || wish->wish == Wish::redo) {
        console_.say(words("play.drill_help"));
      } else {
        console_.show(drawHint(call_, {question, other.move, true}) + afterwards + '\n');
        return ++asked_, ++skipped_, Reply();
      }
    } catch (const InputError& error) {
      console_.object(error);
    }
  }
  return {true};
}

Marking Examiner::mark(const Question& question, const Move& move, const Move& other) {
  const Marking marking = markAnswer(call_.service(), question, move);
  ++asked_;
  right_ += marking.isRight ? 1 : 0;
  console_.say(marking.isRight ? green(call_.words("play.drill_right"))
                               : red(call_.words("play.drill_wrong")));
  if (!marking.isRight || explainsAll_)
    console_.show(drawHint(call_, {question, marking.isRight ? other : move, true}));
  return marking;
}

void Examiner::sumUp() const {
  if (call_.json())
    return printLine(
        dumpJson({{"positions", positions_}, {"asked", asked_}, {"right", right_}, {"skipped", skipped_}}));
  std::vector<std::string> tally;
  if (asked_ > skipped_)
    tally.push_back(call_.words("play.drill_result", {{"number", right_}, {"total", asked_ - skipped_}}));
  if (skipped_ > 0) tally.push_back(call_.words("play.drill_skipped", {{"count", skipped_}}));
  if (!tally.empty()) console_.say('\n' + join(tally, " "));
}

void drill(Invocation& call, const Record& record, const std::vector<std::string>& names) {
  const Review judged = reviewRecord(call.service(), record, {.percentiles = false});
  std::vector<std::string> known;
  for (const PlayerReview& player : judged.players) known.push_back(player.name);
  const auto isAmong = [](const std::vector<std::string>& all, const std::string& name) {
    return anyOf(all, [&](const std::string& one) { return playerKey(one) == playerKey(name); });
  };
  for (const std::string& name : names) {
    if (!isAmong(known, name))
      throw InputError("drill",
                       {Message("play.no_player", {{"text", excerpt(name)}}), suggestion(name, known)});
  }
  std::vector<std::pair<std::string, const Decision*>> exercises;
  for (const PlayerReview& player : judged.players) {
    if (names.empty() ? player.isComputer : !isAmong(names, player.name)) continue;
    for (const Decision* decision : player.costliest())
      exercises.emplace_back(printable(player.name), decision);
  }
  Examiner examiner(call, exercises.size(), false);
  examiner.console().say(call.words(exercises.empty() ? "play.drill_none" : "play.drill_welcome",
                                    {{"count", exercises.size()}}));
  for (const auto& [player, decision] : exercises) {
    if (examiner.pose(decision->question, player, decision->played, true).hasLeft) break;
  }
  examiner.sumUp();
}

}  // namespace yatz
