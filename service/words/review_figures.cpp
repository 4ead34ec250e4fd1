#include <algorithm>
#include <cmath>

#include "engine/rules/derived.hpp"
#include "engine/text/spans.hpp"
#include "service/words/review_words.hpp"

namespace yatz {
namespace {

bool isShown(double points) { return asSigned(points) != asSigned(0); }

}  // namespace

Document::Table summaryTable(const Words& words, const Review& review) {
  std::vector<std::vector<std::string>> rows(review.players.size() + 1);
  // A column is shown if it says something of some player.
  const auto column = [&](const char* key, const auto& matters, const auto& text) {
    if (!anyOf(review.players, matters)) return;
    rows[0].push_back(words(key));
    for (std::size_t i = 0; i < review.players.size(); ++i) rows[i + 1].push_back(text(review.players[i]));
  };
  using Player = const PlayerReview&;
  rows[0].emplace_back();
  for (std::size_t i = 0; i < review.players.size(); ++i) rows[i + 1].push_back(playerName(words, review, i));
  const auto isJudged = [](Player p) { return !p.decisions.empty() || isShown(p.luck); };
  column(
      "review.score", [](Player) { return true; }, [](Player p) { return std::to_string(p.sheet.score()); });
  column(
      "review.expected", [](Player p) { return p.sheet.turnsLeft() > 0; },
      [&](Player p) { return words.number(p.expected, 1); });
  column(
      "review.start", [](Player) { return true; }, [&](Player p) { return words.number(p.start, 1); });
  column("review.luck", isJudged, [&](Player p) { return words.of(asSigned(p.luck)); });
  column("review.error", isJudged, [&](Player p) { return words.number(p.error, 1); });
  column(
      "review.unseen", [](Player p) { return isShown(p.unseen) && !p.isTotalAlone(); },
      [&](Player p) { return words.of(asSigned(p.unseen)); });
  column(
      "review.percentile", [](Player p) { return p.percentile.has_value(); },
      [&](Player p) { return p.percentile ? words.percent(*p.percentile, 0) : ""; });
  return {rows, Document::Table::Use::seatsDown};
}

Document::Table boxTable(const Words& words, const Review& review) {
  const Ruleset& rules = *review.rules;
  std::vector<std::vector<std::string>> rows{{"", words("review.best_play")}};
  for (std::size_t i = 0; i < review.players.size(); ++i) rows[0].push_back(playerName(words, review, i));
  const auto against = [&](int points, double mean) {
    return std::to_string(points) + " (" + words.of(asSigned(points - mean)) + ")";
  };
  for (std::size_t i = 0; i < rules.cells().size(); ++i) {
    auto& row = rows.emplace_back(
        std::vector{words.cell(rules, rules.cells()[i]), words.number(review.boxMeans[i], 1)});
    for (const PlayerReview& player : review.players) {
      const std::optional<int> points = player.sheet.points(rules.cells()[i]);
      row.push_back(points ? against(*points, review.boxMeans[i]) : "·");
    }
  }
  if (rules.awards().empty() && (rules.upperBonus() || rules.extraYahtzee() || rules.product())) {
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
      rows.emplace_back(std::vector{words(rules.awards().empty() ? "advice.total" : "rules.match_points"),
                                    words.number(review.players[0].start, 1)});
  for (const PlayerReview& player : review.players)
    total.push_back(player.sheet.turnsLeft() == 0 ? against(player.sheet.score(), player.start)
                                                  : std::to_string(player.sheet.score()));
  return {rows, Document::Table::Use::seatsAcross};
}

Document::Bars luckBars(const Words& words, const Review& review) {
  double low = 0;
  double high = 1;
  for (const PlayerReview& player : review.players) {
    low = std::min({low, player.luck, -player.error, player.unseen});
    high = std::max({high, player.luck, player.unseen});
  }
  Document::Bars bars;
  for (std::size_t seat = 0; seat < review.players.size(); ++seat) {
    const auto add = [&](const char* key, const char* colour, double points) {
      bars.bars.push_back(
          {(review.players.size() > 1 ? playerName(words, review, seat) + " · " : "") + words(key),
           words.of(asSigned(points)), std::abs(points) / (high - low),
           (std::min(points, 0.0) - low) / (high - low), colour});
    };
    add("review.luck", "luck", review.players[seat].luck);
    add("review.error", "error", -review.players[seat].error);
    if (isShown(review.players[seat].unseen)) add("review.unseen", "unseen", review.players[seat].unseen);
  }
  return bars;
}

Document::Chart expectedChart(const Words& words, const Review& review) {
  Document::Chart chart{words("review.turn")};
  for (const PlayerReview& player : review.players) {
    chart.lines.push_back({playerName(words, review, chart.lines.size()), {{0, player.start}}});
    std::vector<Document::Point>& points = chart.lines.back().points;
    for (const TurnReview& turn : player.turns)
      points.push_back({static_cast<double>(points.size()), turn.expected});
    for (const Decision* decision : player.costliest()) {
      Document::Point& point = points[decision->turn];
      if (decision->grade == Grade::slight || !point.mark.empty()) continue;
      point.mark = gradeName(decision->grade);
      point.title = words("review.mark",
                          {{"turn", decision->turn},
                           {"move", asPhrase(*review.rules, decision->played.move, decision->played.points)},
                           {"points", asDecimal(decision->loss())}});
    }
  }
  return chart;
}

Document::Chart winningChart(const Words& words, const Review& review) {
  Document::Chart chart{words("review.turn"), Document::Chart::Unit::chances};
  const std::size_t players = review.players.size();
  for (std::size_t player = 0; player < players; ++player) {
    chart.lines.push_back({playerName(words, review, player)});
    for (const WinningChances& point : review.winning)
      chart.lines.back().points.push_back(
          {static_cast<double>(point.turns) / static_cast<double>(players), point.chances[player]});
  }
  for (const TurningPoint& point : review.turningPoints) {
    const std::size_t index = review.players[point.player].turns[point.turn - 1].index;
    const auto noted = std::find_if(review.winning.begin(), review.winning.end() - 1,
                                    [&](const WinningChances& one) { return one.turns > index; });
    Document::Point& marked = chart.lines[point.player].points[noted - review.winning.begin()];
    marked.mark = point.isError ? "turning-error" : "turning-luck";
    marked.title = turningPointText(words, review, point);
  }
  return chart;
}

Document::Table chancesTable(const Words& words, const Review& review) {
  const auto isPlain = [](const PlayerReview& player) { return std::abs(player.chances->unseen) < 0.005; };
  const bool hasUnseen = !allOf(review.players, isPlain);
  std::vector<std::vector<std::string>> rows{{"", words("review.start"), words("review.luck"),
                                              words("review.own_errors"), words("review.others_errors"),
                                              words("review.chance_unseen"), words("review.end")}};
  for (const PlayerReview& player : review.players) {
    const auto change = [&](double chance) { return words.of(asSigned(100 * chance, 0)); };
    const ChanceSplit& split = *player.chances;
    rows.push_back({playerName(words, review, rows.size() - 1), words.percent(split.start, 0),
                    change(split.luck), change(-split.error), change(split.others), change(split.unseen),
                    words.percent(split.end, 0)});
  }
  for (auto& row : hasUnseen ? std::span<std::vector<std::string>>() : rows) row.erase(row.end() - 2);
  return {rows, Document::Table::Use::seatsDown};
}

std::string turningPointText(const Words& words, const Review& review, const TurningPoint& point) {
  const std::vector<Decision>& decisions = review.players[point.player].decisions;
  const RankedMove played = point.isError ? decisions[point.decision].played : RankedMove();
  return words(point.isError ? "review.turning_error" : "review.turning_luck",
               {{"turn", point.turn},
                {"player", playerName(words, review, point.player)},
                {"dice", spaced(point.dice)},
                {"move", asPhrase(*review.rules, played.move, played.points)},
                {"before", asPercent(point.before, 0)},
                {"after", asPercent(point.after, 0)}});
}

}  // namespace yatz
