#include "cli/play/drill.hpp"

#include <algorithm>

#include "cli/play/examiner.hpp"
#include "cli/terminal/output.hpp"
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
      throw InputError("drill",
                       {Message("play.no_player", {{"text", excerpt(name)}}), suggestion(name, known)});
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

}  // namespace

void drill(Invocation& call, const Record& record, const std::vector<std::string>& names) {
  const Words& words = call.words;
  const Review judged = reviewRecord(call.service(), record, {false, false});
  const std::vector<Exercise> exercises = exercisesIn(record, judged, names);
  Examiner examiner(call, false);
  const Console& console = examiner.console();
  console.say(exercises.empty() ? words("play.drill_none")
                                : words("play.drill_welcome", {{"count", exercises.size()}}));
  for (const auto& [player, decision] : exercises) {
    const std::string who = player.empty() ? "" : printable(player) + dim(" · ");
    console.say(
        '\n' + who +
        bold(words("play.drill_position", {{"number", examiner.asked() + 1}, {"total", exercises.size()}})));
    const Examiner::Reply reply = examiner.pose(decision->question);
    if (reply.hasLeft) break;
    if (reply.sawAnswer)
      console.say(words("play.drill_then",
                        {{"move", asPhrase(*record.rules, decision->played.move, decision->played.points)},
                         {"points", asDecimal(decision->loss())}}));
  }
  examiner.sumUp(exercises.size());
}

}  // namespace yatz
