#include "cli/play/examiner.hpp"

#include "cli/play/table_view.hpp"
#include "cli/play/typed.hpp"
#include "cli/terminal/document_view.hpp"
#include "cli/terminal/output.hpp"
#include "engine/text/json.hpp"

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
        const Marking marking = mark(question, typedMove(sheet, roll, *line));
        console_.say(afterwards);
        return {false, marking};
      } else if (wish->wish == Wish::quit) {
        break;
      } else if (wish->wish == Wish::help || wish->wish == Wish::undo || wish->wish == Wish::redo) {
        console_.say(words("play.drill_help"));
      } else {
        console_.show(drawHint(call_, {question, std::nullopt, true}) + afterwards + '\n');
        return ++asked_, ++skipped_, Reply();
      }
    } catch (const InputError& error) {
      console_.object(error);
    }
  }
  return {true};
}

Marking Examiner::mark(const Question& question, const Move& move) {
  const Marking marking = markAnswer(call_.service(), question, move);
  ++asked_;
  right_ += marking.isRight ? 1 : 0;
  console_.say(marking.isRight ? green(call_.words("play.drill_right"))
                               : red(call_.words("play.drill_wrong")));
  if (!marking.isRight || explainsAll_)
    console_.show(drawHint(call_, {question, marking.isRight ? std::nullopt : std::optional(move), true}));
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

}  // namespace yatz
