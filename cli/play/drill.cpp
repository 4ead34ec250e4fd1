#include "cli/play/drill.hpp"

#include <algorithm>

#include "cli/play/console.hpp"
#include "cli/play/hints.hpp"
#include "cli/play/table_view.hpp"
#include "cli/play/typed.hpp"
#include "cli/terminal/output.hpp"
#include "cli/terminal/sheet_view.hpp"
#include "engine/text/json.hpp"
#include "engine/text/text.hpp"
#include "service/methods/advise.hpp"
#include "service/methods/analyze.hpp"

namespace yatz {
namespace {

struct Exercise {
  std::string player;
  const Decision* decision = nullptr;
};

std::vector<Exercise> exercisesIn(const Record& record, const Review& judged,
                                  const std::vector<std::string>& names) {
  std::vector<bool> chosen;
  std::vector<std::string> known;
  for (const RecordedPlayer& player : record.players) {
    chosen.push_back(names.empty() && player.computer.empty());
    known.push_back(player.name);
  }
  for (const std::string& name : names) {
    auto found = std::find(known.begin(), known.end(), name);
    if (found == known.end())
      found = std::find_if(known.begin(), known.end(),
                           [&](const auto& other) { return fold(other) == fold(name); });
    if (found == known.end())
      throw InputError("drill", {Message("play.no_player", excerpt(name)), suggestion(name, known)});
    chosen[found - known.begin()] = true;
  }
  std::vector<Exercise> exercises;
  for (std::size_t seat = 0; seat < known.size(); ++seat) {
    if (!chosen[seat]) continue;
    for (const Decision* decision : judged.players[seat].costliest())
      exercises.push_back({known[seat], decision});
  }
  return exercises;
}

class Drill {
 public:
  Drill(Invocation& call, double noise) : call_(call), words_(call.words), console_(call), noise_(noise) {}

  void run(const std::vector<Exercise>& exercises) {
    console_.say(exercises.empty() ? words_("play.drill_none")
                                   : words_("play.drill_welcome", exercises.size()));
    for (const Exercise& exercise : exercises) {
      const std::string who = exercise.player.empty() ? "" : printable(exercise.player) + dim(" · ");
      console_.say('\n' + who + bold(words_("play.drill_position", asked_ + 1, exercises.size())));
      if (!pose(*exercise.decision)) break;
    }
    if (call_.json()) {
      printLine(dumpJson(
          {{"positions", exercises.size()}, {"asked", asked_}, {"right", right_}, {"skipped", skipped_}}));
    } else if (asked_ > 0) {
      std::vector<std::string> tally;
      if (asked_ > skipped_) tally.push_back(words_("play.drill_result", right_, asked_ - skipped_));
      if (skipped_ > 0) tally.push_back(words_("play.drill_skipped", skipped_));
      console_.say('\n' + join(tally, " "));
    }
  }

 private:
  /// False if the player leaves.
  bool pose(const Decision& decision) {
    const Sheet& sheet = decision.question.sheet;
    const Roll& roll = *decision.question.roll;
    const std::string position = drawSheets(words_, {&sheet, 1}) + drawRoll(words_, sheet, roll) + '\n' +
                                 drawOffers(words_, sheet, roll);
    console_.show(position);
    while (const auto line = console_.ask(words_(roll.rollsLeft > 0 ? "play.ask_move" : "play.ask_box"),
                                          completionsFor(words_, sheet, roll))) {
      const std::optional<TypedWish> wish = wishIn(*line);
      try {
        if (line->empty() || (wish && wish->wish == Wish::sheet)) {
          console_.show(position);
        } else if (isWordFor("skip", *line)) {
          return ++asked_, ++skipped_, true;
        } else if (!wish) {
          return judge(decision, typedMove(sheet, roll, *line)), true;
        } else if (wish->wish == Wish::quit) {
          return false;
        } else if (wish->wish == Wish::help || wish->wish == Wish::undo || wish->wish == Wish::redo) {
          console_.say(words_("play.drill_help"));
        } else {
          console_.show(drawExplanation(call_, decision.question, std::nullopt));
          recall(decision);
          return ++asked_, ++skipped_, true;
        }
      } catch (const InputError& error) {
        console_.object(error);
      }
    }
    return false;
  }

  void judge(const Decision& decision, const Move& move) {
    const bool isRight =
        answer(call_.service(), {decision.question, move}).judged->loss < std::max(noise_, kEquallyGood);
    ++asked_;
    right_ += isRight ? 1 : 0;
    console_.say(isRight ? green(words_("play.drill_right")) : red(words_("play.drill_wrong")));
    if (!isRight) console_.show(drawExplanation(call_, decision.question, move));
    recall(decision);
  }

  void recall(const Decision& decision) {
    const Ruleset& rules = *decision.question.sheet.rules();
    console_.say(words_("play.drill_then", words_.phrase(rules, decision.played.move, decision.played.points),
                        words_.number(decision.loss())));
  }

  Invocation& call_;
  const Words& words_;
  Console console_;
  double noise_;
  int asked_ = 0;
  int right_ = 0;
  /// Those whose answer was asked for count here too.
  int skipped_ = 0;
};

}  // namespace

void drill(Invocation& call, const Record& record, const std::vector<std::string>& names) {
  const Review judged = reviewRecord(call.service(), record, {false, false});
  Drill(call, judged.noise).run(exercisesIn(record, judged, names));
}

}  // namespace yatz
