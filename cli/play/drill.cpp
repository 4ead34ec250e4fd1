
#include <algorithm>

#include "cli/play/examiner.hpp"
#include "cli/terminal/output.hpp"
#include "engine/record/builder.hpp"
#include "service/methods/analyze.hpp"

namespace yatz {
void drill(Invocation& call, const Record& record, const std::vector<std::string>& names) {
  const Review judged = reviewRecord(call.service(), record, {false, false});
  std::vector<std::string> known;
  for (const PlayerReview& player : judged.players) known.push_back(player.name);
  const auto isAmong = [](const std::vector<std::string>& all, const std::string& name) {
    return std::any_of(all.begin(), all.end(),
                       [&](const std::string& one) { return playerKey(one) == playerKey(name); });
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
