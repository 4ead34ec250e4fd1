#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "engine/text/spans.hpp"
#include "service/words/review_words.hpp"

namespace yatz {
namespace {

constexpr std::size_t kMostListed = 12;

std::string shortList(std::vector<std::string> items) {
  if (items.size() > kMostListed) {
    items.resize(kMostListed);
    items.emplace_back("…");
  }
  return join(items);
}

std::string detailOf(const Words& words, const Review& review) {
  if (review.isPaper()) return words(review.hasBoxes() ? "review.detail_card" : "review.detail_totals");
  constexpr std::array kKeys{"review.detail_rolls", "review.detail_final", "review.detail_points"};
  std::array<int, kKeys.size()> counts{};
  for (const PlayerReview& player : review.players) {
    for (const TurnReview& booked : player.turns)
      ++counts.at(!booked.turn.rolls.empty() ? 0 : booked.turn.finalDice ? 1 : 2);
  }
  std::vector<std::string> kinds;
  for (std::size_t i = 0; i < kKeys.size(); ++i) {
    if (counts.at(i) > 0) kinds.push_back(words(kKeys.at(i), {{"count", counts.at(i)}}));
  }
  return kinds.empty() ? words("review.detail_none") : join(kinds);
}

}  // namespace

std::vector<std::string> readingSentences(const Words& words, const Review& review) {
  std::vector<std::string> names;
  for (std::size_t i = 0; i < review.players.size(); ++i) names.push_back(playerName(words, review, i));
  const bool isUnnamed = names.size() == 1 && review.players[0].name.empty();
  std::vector lines{words("review.read_as",
                          {{"game", asTitle(*review.rules)},
                           {"players", isUnnamed ? words("review.one_player")
                                                 : words("review.players", {{"count", names.size()},
                                                                            {"players", shortList(names)}})},
                           {"detail", detailOf(words, review)}})};
  std::vector<std::string> doubted;
  for (std::size_t player = 0; player < review.players.size(); ++player) {
    if (review.players[player].finalAssumed) doubted.push_back(names[player]);
  }
  if (!doubted.empty())
    lines.push_back(doubted == names ? words("review.final_assumed")
                                     : words("review.final_assumed_for", {{"players", doubted}}));
  for (const Message& what : review.reading.assumed) lines.push_back(words.sentences({&what, 1}));
  if (!review.reading.rightSums.empty()) {
    lines.push_back(words("review.sums_right", {{"names", printable(shortList(review.reading.rightSums))}}));
  } else if (review.isPaper() && review.hasBoxes() && review.slips.empty()) {
    lines.push_back(words("review.no_sums"));
  }
  return lines;
}

std::vector<std::pair<int, std::string>> skippedSentences(const Words& words, const Review& review) {
  const std::vector<Message>& skipped = review.reading.skipped;
  std::vector<std::pair<int, std::string>> lines;
  for (const Message& what : std::span(skipped).first(std::min(skipped.size(), kMostListed)))
    lines.emplace_back(what.line, words.sentences({&what, 1}));
  if (skipped.size() > kMostListed)
    lines.emplace_back(0, words("review.more_skipped", {{"count", skipped.size() - kMostListed}}));
  return lines;
}

bool isLongHistory(std::span<const Review> reviews) {
  std::size_t sheets = 0;
  for (const Review& review : reviews) sheets += review.players.size();
  const bool areTotals = !anyOf(reviews, std::mem_fn(&Review::hasBoxes));
  return (sheets > kMostListed || (areTotals && reviews.size() > 1)) &&
         allOf(reviews, std::mem_fn(&Review::isPaper));
}

std::vector<std::string> historySentences(const Words& words, std::span<const Review> reviews) {
  std::vector<std::string> titles;
  std::size_t sheets = 0;
  for (const Review& review : reviews) {
    sheets += review.players.size();
    if (&review != reviews.data() && review.rules == (&review - 1)->rules) continue;
    if (std::count(titles.begin(), titles.end(), words.title(*review.rules)) == 0)
      titles.push_back(words.title(*review.rules));
  }
  std::vector lines{words("review.read_history", {{"games", titles}, {"count", asAmount(sheets)}})};
  std::set<std::string> said;
  for (const Review& review : reviews) {
    for (const Message& what : review.reading.assumed) {
      if (said.insert(what.key).second) lines.push_back(words.sentences({&what, 1}));
    }
    if (review.sampledGames > 0 && said.insert("sampled").second)
      lines.push_back(words("review.sampled", {{"count", asAmount(review.sampledGames)}}));
  }
  return lines;
}

std::vector<std::vector<std::string>> historyRows(const Words& words, std::span<const Review> reviews,
                                                  std::span<const std::string> names) {
  std::vector<std::vector<std::string>> rows{{"", "", words("review.score"), words("review.percentile")}};
  for (std::size_t game = 0; game < reviews.size(); ++game) {
    const std::vector<PlayerReview>& players = reviews[game].players;
    for (std::size_t i = 0; i < players.size(); ++i) {
      rows.push_back(
          {i == 0 && reviews.size() > 1 ? printable(names[game]) : "", playerName(words, reviews[game], i),
           std::to_string(players[i].sheet.score()),
           players[i].percentile ? words.percent(*players[i].percentile, 0) : words("review.unfinished")});
    }
  }
  return rows;
}

std::vector<std::string> gameNames(const Words& words, const std::string& file,
                                   std::span<const Review> reviews) {
  if (reviews.size() == 1) return {file};
  std::vector<std::string> names;
  for (const Review& review : reviews) {
    const std::string& title = review.reading.title;
    const std::string number = title.empty() ? std::to_string(names.size() + 1) : title;
    names.push_back((file.empty() ? "" : file + ", ") +
                    (parseWhole(number) ? words("review.game_number", {{"number", number}}) : title));
  }
  return names;
}

}  // namespace yatz
