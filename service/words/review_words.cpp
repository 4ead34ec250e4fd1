#include "service/words/review_words.hpp"

#include <algorithm>
#include <cmath>

#include "engine/text/text.hpp"

namespace yatz {
namespace {

/// Less than this rounds to nothing in the output.
constexpr double kLeastShown = 0.05;

std::string namesOfPlayers(const Words& words, const Review& review,
                           const std::vector<std::size_t>& players) {
  std::vector<std::string> names;
  names.reserve(players.size());
  for (const std::size_t player : players) names.push_back(playerName(words, review, player));
  return join(names);
}

std::vector<std::string> soloVerdict(const Words& words, const PlayerReview& player) {
  const std::string start = words.number(player.start, 1);
  std::vector lines{player.sheet.turnsLeft() == 0 ? words("review.solo_final", player.sheet.score(), start)
                                                  : words("review.solo_open", player.sheet.score(),
                                                          words.number(player.expected, 1), start)};
  if (player.percentile)
    lines.push_back(words("review.solo_percentile", words.percent(*player.percentile, 0)));
  return lines;
}

}  // namespace

std::string gradeName(Grade grade) {
  constexpr std::array kNames{"fine", "slight", "mistake", "blunder", "gamble"};
  return kNames.at(static_cast<std::size_t>(grade));
}

std::string faultName(Fault fault) {
  constexpr std::array kNames{"kept-too-many", "kept-too-few", "kept-others", "stopped-early",
                              "rolled-on",     "wrong-box",    "wrong-cross", "announcement"};
  return kNames.at(static_cast<std::size_t>(fault));
}

std::string playerName(const Words& words, const Review& review, std::size_t player) {
  const std::string& name = review.players[player].name;
  if (!name.empty()) return printable(name);
  return review.players.size() == 1 ? words("review.you") : words("review.player", player + 1);
}

std::string signedPoints(const Words& words, double points) {
  return (points >= kLeastShown ? "+" : "") + words.number(points, 1);
}

std::vector<std::string> verdict(const Words& words, const Review& review) {
  if (review.players.size() == 1) return soloVerdict(words, review.players[0]);
  std::vector<std::string> lines;
  if (const std::vector<std::size_t> winners = review.winners(); !winners.empty()) {
    lines.push_back(words(review.isPaper()      ? "review.highest"
                          : winners.size() == 1 ? "review.won"
                                                : "review.drew",
                          namesOfPlayers(words, review, winners), review.players[winners[0]].sheet.score()));
  } else if (review.winning.empty()) {
    lines.push_back(words("review.open"));
  } else {
    const std::vector<double>& chances = review.winning.back().chances;
    const auto leader = std::max_element(chances.begin(), chances.end());
    lines.push_back(words("review.leads", playerName(words, review, leader - chances.begin()),
                          words.percent(*leader, 0)));
  }
  if (const std::vector<std::size_t> best = review.bestPlayers(); !best.empty())
    lines.push_back(
        words(best.size() == 1 ? "review.best" : "review.best_shared", namesOfPlayers(words, review, best)));
  return lines;
}

std::vector<std::string> reviewNotes(const Words& words, const Review& review) {
  std::vector<std::string> notes;
  if (review.isPaper()) notes.push_back(words("review.paper"));
  if (!review.exact)
    notes.push_back(review.noise > 0 ? words("review.estimate", words.number(review.noise, 1))
                                     : words("review.estimate_plain"));
  if (review.sampledGames > 0)
    notes.push_back(words(review.isPaper() ? "review.sampled_paper" : "review.sampled",
                          words.count(review.sampledGames)));
  if (review.basis == Basis::columns) notes.push_back(words("review.untrained"));
  if (std::any_of(review.winning.begin(), review.winning.end(),
                  [](const WinningChances& point) { return !point.exact; }))
    notes.push_back(words("review.chances_estimated"));
  return notes;
}

std::string slipSentence(const Words& words, const Review& review, const Slip& slip) {
  const std::string reason = words.sentences(slip.reason, review.rules.get());
  return review.players.size() == 1 || slip.player == Slip::kNobody
             ? words("review.slip", slip.line, reason)
             : words("review.slip_of", slip.line, playerName(words, review, slip.player), reason);
}

std::string slipsOutcome(const Words& words, const Review& review) {
  const std::string counted = words(review.isPaper() ? "review.slips_paper" : "review.slips_counted");
  const std::vector<std::string>& fitting = review.rulesThatFit;
  return fitting.empty()
             ? counted
             : counted + " " +
                   words.sentences(std::array{Message("record.fits", join(fitting), fitting.front())},
                                   nullptr);
}

std::string decisionTally(const Words& words, const PlayerReview& player) {
  std::vector<std::string> counts;
  for (const Grade grade : {Grade::blunder, Grade::mistake, Grade::slight, Grade::gamble}) {
    const auto count = std::count_if(player.decisions.begin(), player.decisions.end(),
                                     [&](const Decision& decision) { return decision.grade == grade; });
    if (count > 0) counts.push_back(words("review.count_" + gradeName(grade), count));
  }
  return words("review.tally", player.decisions.size(),
               counts.empty() ? words("review.flawless") : join(counts));
}

std::vector<std::vector<std::string>> summaryRows(const Words& words, const Review& review) {
  std::vector<std::vector<std::string>> rows(review.players.size() + 1);
  // A column is shown if it says something of some player.
  const auto column = [&](const char* key, const auto& matters, const auto& text) {
    if (std::none_of(review.players.begin(), review.players.end(), matters)) return;
    rows[0].push_back(words(key));
    for (std::size_t i = 0; i < review.players.size(); ++i) rows[i + 1].push_back(text(review.players[i]));
  };
  using Player = const PlayerReview&;
  rows[0].emplace_back();
  for (std::size_t i = 0; i < review.players.size(); ++i) rows[i + 1].push_back(playerName(words, review, i));
  const auto isJudged = [](Player p) { return !p.decisions.empty() || std::abs(p.luck) >= kLeastShown; };
  column(
      "review.score", [](Player) { return true; }, [](Player p) { return std::to_string(p.sheet.score()); });
  column(
      "review.expected", [](Player p) { return p.sheet.turnsLeft() > 0; },
      [&](Player p) { return words.number(p.expected, 1); });
  column(
      "review.start", [](Player) { return true; }, [&](Player p) { return words.number(p.start, 1); });
  column("review.luck", isJudged, [&](Player p) { return signedPoints(words, p.luck); });
  column("review.error", isJudged, [&](Player p) { return words.number(p.error, 1); });
  column(
      "review.unseen", [](Player p) { return std::abs(p.unseen) >= kLeastShown; },
      [&](Player p) { return signedPoints(words, p.unseen); });
  column(
      "review.percentile", [](Player p) { return p.percentile.has_value(); },
      [&](Player p) { return p.percentile ? words.percent(*p.percentile, 0) : ""; });
  return rows;
}

std::vector<std::vector<std::string>> boxRows(const Words& words, const Review& review) {
  const Ruleset& rules = *review.rules;
  std::vector<std::vector<std::string>> rows{{"", words("review.best_play")}};
  for (std::size_t i = 0; i < review.players.size(); ++i) rows[0].push_back(playerName(words, review, i));
  const auto against = [&](int points, double mean) {
    return std::to_string(points) + " (" + signedPoints(words, points - mean) + ")";
  };
  for (std::size_t i = 0; i < rules.cells().size(); ++i) {
    auto& row = rows.emplace_back(
        std::vector{words.cell(rules, rules.cells()[i]), words.number(review.boxMeans[i], 1)});
    for (const PlayerReview& player : review.players) {
      const std::optional<int> points = player.sheet.points(rules.cells()[i]);
      row.push_back(points ? against(*points, review.boxMeans[i]) : "·");
    }
  }
  if (rules.upperBonus() || rules.extraYahtzee() || rules.product()) {
    const auto beyondBoxes = [&](double total, const auto& pointsAt) {
      for (std::size_t i = 0; i < rules.cells().size(); ++i) {
        const Cell cell = rules.cells()[i];
        total -= pointsAt(i) * rules.columns()[cell.column].multiplier * rules.derived().weight[cell.box];
      }
      return total;
    };
    const double mean =
        beyondBoxes(review.players[0].start, [&](std::size_t i) { return review.boxMeans[i]; });
    auto& row = rows.emplace_back(std::vector{
        words(rules.product() ? "review.bonuses_product" : "review.bonuses"), words.number(mean, 1)});
    for (const PlayerReview& player : review.players) {
      const auto pointsAt = [&](std::size_t i) { return player.sheet.points(rules.cells()[i]).value_or(0); };
      row.push_back(against(static_cast<int>(beyondBoxes(player.sheet.score(), pointsAt)), mean));
    }
  }
  auto& total =
      rows.emplace_back(std::vector{words("advice.total"), words.number(review.players[0].start, 1)});
  for (const PlayerReview& player : review.players)
    total.push_back(player.sheet.turnsLeft() == 0 ? against(player.sheet.score(), player.start)
                                                  : std::to_string(player.sheet.score()));
  return rows;
}

}  // namespace yatz
