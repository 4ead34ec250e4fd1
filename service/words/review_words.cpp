#include "service/words/review_words.hpp"

#include <algorithm>

#include "engine/text/spans.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

std::string namesOfPlayers(const Words& words, const Review& review,
                           const std::vector<std::size_t>& players) {
  std::vector<std::string> names;
  names.reserve(players.size());
  for (const std::size_t player : players) names.push_back(playerName(words, review, player));
  return join(names);
}

std::vector<std::string> soloVerdict(const Words& words, const PlayerReview& player) {
  const std::string start = words.number(player.start, 1);
  std::vector lines{player.sheet.turnsLeft() == 0
                        ? words("review.solo_final", {{"points", player.sheet.score()}, {"start", start}})
                        : words("review.solo_open", {{"points", player.sheet.score()},
                                                     {"expected", asDecimal(player.expected, 1)},
                                                     {"start", start}})};
  if (player.percentile)
    lines.push_back(words("review.solo_percentile", {{"share", asPercent(*player.percentile, 0)}}));
  return lines;
}

}  // namespace

std::string gradeName(Grade grade) {
  constexpr std::array kNames{"fine", "slight", "mistake", "blunder", "gamble"};
  return kNames.at(static_cast<std::size_t>(grade));
}

std::string misplayName(Misplay misplay) {
  constexpr std::array kNames{"kept-too-many", "kept-too-few", "kept-others", "stopped-early",
                              "rolled-on",     "wrong-box",    "wrong-cross", "announcement"};
  return kNames.at(static_cast<std::size_t>(misplay));
}

std::string playerName(const Words& words, const Review& review, std::size_t player) {
  const std::string& name = review.players[player].name;
  if (!name.empty()) return printable(name);
  return review.players.size() == 1 ? words("review.you") : words("review.player", {{"number", player + 1}});
}

std::vector<std::string> verdict(const Words& words, const Review& review) {
  if (review.servedWinner)
    return {words("review.served", {{"player", playerName(words, review, *review.servedWinner)},
                                    {"box", asBox(*review.rules, *review.rules->servedWin())}})};
  if (review.players.size() == 1) return soloVerdict(words, review.players[0]);
  std::vector<std::string> lines;
  if (const std::vector<std::size_t> winners = review.winners(); !winners.empty()) {
    lines.push_back(words(review.isPaper()      ? "review.highest"
                          : winners.size() == 1 ? "review.won"
                                                : "review.drew",
                          {{"players", namesOfPlayers(words, review, winners)},
                           {"points", review.players[winners[0]].sheet.score()}}));
  } else if (review.winning.empty()) {
    int most = review.players[0].sheet.score();
    for (const PlayerReview& player : review.players) most = std::max(most, player.sheet.score());
    std::vector<std::size_t> leaders;
    for (std::size_t i = 0; i < review.players.size(); ++i) {
      if (review.players[i].sheet.score() == most) leaders.push_back(i);
    }
    lines.push_back(
        words("review.open", {{"players", namesOfPlayers(words, review, leaders)}, {"points", most}}));
  } else {
    const std::vector<double>& chances = review.winning.back().chances;
    const auto leader = std::max_element(chances.begin(), chances.end());
    lines.push_back(words("review.leads", {{"player", playerName(words, review, leader - chances.begin())},
                                           {"chance", asPercent(*leader, 0)}}));
  }
  if (const std::vector<std::size_t> best = review.bestPlayers(); !best.empty())
    lines.push_back(words(best.size() == 1 ? "review.best" : "review.best_shared",
                          {{"players", namesOfPlayers(words, review, best)}}));
  return lines;
}

std::vector<std::string> reviewNotes(const Words& words, const Review& review) {
  std::vector<std::string> notes;
  if (review.isPaper() && review.hasBoxes()) notes.push_back(words("review.paper"));
  if (!review.exact)
    notes.push_back(review.noise > 0 ? words("review.estimate", {{"noise", asDecimal(review.noise, 1)}})
                                     : words("review.estimate_plain"));
  if (review.sampledGames > 0)
    notes.push_back(words(review.isPaper() ? "review.sampled_paper" : "review.sampled",
                          {{"count", asAmount(review.sampledGames)}}));
  if (review.basis == Basis::columns) notes.push_back(words("review.untrained"));
  if (anyOf(review.winning, [](const WinningChances& point) { return !point.exact; }))
    notes.push_back(words("review.chances_estimated"));
  return notes;
}

std::string slipSentence(const Words& words, const Review& review, const Slip& slip) {
  const std::string reason = words.sentences(slip.reason);
  return review.players.size() == 1 || slip.player == Slip::kNobody
             ? words("review.slip", {{"line", slip.line}, {"reason", reason}})
             : words("review.slip_of", {{"line", slip.line},
                                        {"player", playerName(words, review, slip.player)},
                                        {"reason", reason}});
}

std::string slipsOutcome(const Words& words, const Review& review) {
  const std::string counted = words(review.isPaper() ? "review.slips_paper" : "review.slips_counted");
  return review.rulesThatFit.empty() ? counted : counted + ' ' + words.of(fitsMessage(review.rulesThatFit));
}

std::string decisionTally(const Words& words, const PlayerReview& player) {
  std::vector<std::string> counts;
  for (const Grade grade : {Grade::blunder, Grade::mistake, Grade::slight, Grade::gamble}) {
    const auto count = std::count_if(player.decisions.begin(), player.decisions.end(),
                                     [&](const Decision& decision) { return decision.grade == grade; });
    if (count > 0) counts.push_back(words(MessageKey("review.count", gradeName(grade)), {{"count", count}}));
  }
  return words("review.tally", {{"count", player.decisions.size()},
                                {"faults", counts.empty() ? words("review.flawless") : join(counts)}});
}

}  // namespace yatz
