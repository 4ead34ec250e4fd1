#include "service/words/standings_words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "engine/text/spans.hpp"

namespace yatz {
namespace {

/// For each of `kClassNames` but the last: the largest share of best play's average that a player in it
/// loses.
constexpr std::array kClassLimits{0.01, 0.03, 0.07, 0.15, 0.25};
constexpr std::size_t kGamesForSkillTrend = 6;
constexpr std::size_t kMeetingsShown = 15;
constexpr std::size_t kPlayersCharted = 6;
constexpr std::size_t kPointsCharted = 150;

std::string shownName(const Words& words, const std::string& name) {
  return name.empty() ? words("review.you") : printable(name);
}

std::string withError(const Words& words, double mean, std::optional<double> error) {
  const int decimals = error && *error < 1 ? 1 : 0;
  return words.number(mean, decimals) + (error ? "\u00a0±\u00a0" + words.number(*error, decimals) : "");
}

std::string skillFigure(const Words& words, const Skill& skill) {
  return withError(words, skill.average(),
                   skill.errors.size() > 1 ? std::optional(skill.margin()) : std::nullopt);
}

void addMeetings(Document& document, const Words& words, const League& league) {
  std::vector<std::pair<std::array<std::size_t, 2>, Meetings>> pairs(league.meetings.begin(),
                                                                     league.meetings.end());
  if (pairs.empty()) return;
  sortStably(pairs, [](const auto& a, const auto& b) { return a.second.games() > b.second.games(); });
  document.heading(words("review.head_to_head"));
  for (const auto& [places, met] : std::span(pairs).first(std::min(pairs.size(), kMeetingsShown))) {
    const std::size_t lead = met.wins[1] > met.wins[0] ? 1 : 0;
    document.say(words(met.wins[0] == met.wins[1] ? "review.met_level"
                       : met.isClear()            ? "review.met_clear"
                                                  : "review.met_unclear",
                       {{"player", shownName(words, league.players[places.at(lead)].name)},
                        {"other", shownName(words, league.players[places.at(1 - lead)].name)},
                        {"wins", asAmount(met.wins.at(lead))},
                        {"losses", asAmount(met.wins.at(1 - lead))}}) +
                 (met.draws > 0 ? ' ' + words("review.met_draws", {{"count", met.draws}}) : ""));
  }
  if (pairs.size() > kMeetingsShown)
    document.note(words("review.more_pairs", {{"count", pairs.size() - kMeetingsShown}}));
}

void addMeansChart(Document& document, const Words& words, const League& league) {
  std::vector<const PlayerStanding*> charted;
  for (const PlayerStanding& player : league.players) {
    if (player.means.size() > 1) charted.push_back(&player);
  }
  if (charted.empty()) return;
  sortStably(charted, [](const auto* a, const auto* b) { return a->games > b->games; });
  Document::Chart chart{words("learn.games_axis")};
  for (const PlayerStanding* player : std::span(charted).first(std::min(charted.size(), kPlayersCharted))) {
    chart.lines.push_back({shownName(words, player->name)});
    const std::size_t points = std::min(player->means.size(), kPointsCharted);
    for (std::size_t point = 0; point < points; ++point) {
      const auto [game, mean] = player->means[point * (player->means.size() - 1) / (points - 1)];
      chart.lines.back().points.push_back({static_cast<double>(game), mean});
    }
  }
  document.add(Document::Heading{words("review.mean_over_time"), Document::Heading::Use::detail});
  document.add(std::move(chart));
  if (league.dates[0] != league.dates[1])
    document.note(
        words("review.dates", {{"first", asDate(league.dates[0])}, {"last", asDate(league.dates[1])}}));
}

void addLeague(Document& document, const Words& words, const League& league) {
  const std::vector<PlayerStanding>& players = league.players;
  document.heading(
      words("review.league", {{"game", asTitle(*league.rules)}, {"count", asAmount(league.games)}}));
  document.add(standingsTable(words, league));
  if (players.size() > 1 && !players[1].means.empty()) {
    document.say(words(league.hasClearLead() ? "review.lead_clear" : "review.lead_unclear",
                       {{"player", shownName(words, players[0].name)},
                        {"other", shownName(words, players[1].name)},
                        {"points", asDecimal(players[0].scores.mean() - players[1].scores.mean(), 1)}}));
  }
  document.note(words("review.standings_key"));
  if (anyOf(players, [](const PlayerStanding& one) { return one.luck.has_value(); }))
    document.heading(words("review.skill_and_luck"));
  for (const PlayerStanding& player : players) {
    if (!player.luck) continue;
    const std::string skill = skillText(words, player.name, player.skill);
    document.say(
        (skill.empty() ? words("review.skill_helped", {{"player", shownName(words, player.name)}}) : skill) +
        ' ' + words("review.luck_per_game", {{"points", asSigned(player.luck->mean())}}));
  }
  addMeetings(document, words, league);
  addMeansChart(document, words, league);
}

/// A spreadsheet would run text that starts like a formula, unless an apostrophe comes first.
std::string csvText(const std::string& given) {
  std::string text = printable(given);
  if (text.find_first_of("=+-@") == text.find_first_not_of(' ') && !text.empty()) text.insert(0, "'");
  replaceAll(text, "\"", "\"\"");
  return '"' + text + '"';
}

}  // namespace

std::string skillText(const Words& words, const std::string& name, const Skill& skill) {
  const std::size_t games = skill.errors.size();
  if (games == 0) return "";
  const double share = (skill.optimum - skill.average()) / std::max(std::abs(skill.optimum), 1.0);
  const std::string_view className = kClassNames.at(
      std::lower_bound(kClassLimits.begin(), kClassLimits.end(), share) - kClassLimits.begin());
  std::vector sentences{words(name.empty() ? "review.skill_own" : "review.skill",
                              {{"player", printable(name)},
                               {"figure", skillFigure(words, skill)},
                               {"class", Message(MessageKey("review.class", className))},
                               {"optimum", asDecimal(skill.optimum, 1)}})};
  if (games == 1) sentences.push_back(words("review.skill_single"));
  if (!skill.exact) sentences.push_back(words("review.skill_estimated"));
  if (games >= kGamesForSkillTrend) {
    const Skill early = skill.part(0, games / 2);
    const Skill late = skill.part(games - games / 2, games / 2);
    const double change = late.average() - early.average();
    sentences.push_back(words(std::abs(change) <= std::hypot(early.margin(), late.margin())
                                  ? "review.skill_level"
                              : change > 0 ? "review.skill_up"
                                           : "review.skill_down",
                              {{"count", games / 2},
                               {"first", asDecimal(early.average(), 0)},
                               {"last", asDecimal(late.average(), 0)}}));
  }
  return join(sentences, " ");
}

void addSkill(Json& json, const Skill& skill) {
  if (!skill.errors.empty()) json["strength"] = skill.average();
  if (skill.errors.size() > 1) json["strength_stderr"] = skill.standardError();
}

Document::Table standingsTable(const Words& words, const League& league) {
  Document::Table table{
      {{"", words("review.games"), words("review.wins"), words("review.mean"), words("review.high")}},
      Document::Table::Use::names};
  for (const PlayerStanding& player : league.players) {
    table.rows.push_back({shownName(words, player.name), words.count(player.games), words.count(player.wins),
                          player.means.empty() ? ""
                                               : withError(words, player.scores.mean(),
                                                           player.means.size() > 1
                                                               ? std::optional(player.scores.standardError())
                                                               : std::nullopt),
                          player.means.empty() ? "" : std::to_string(player.best)});
  }
  return table;
}

Document standingsDocument(const Words& words, std::span<const League> leagues) {
  Document document{words("review.standings")};
  if (leagues.empty()) document.say(words("review.no_standings"));
  for (const League& league : leagues) addLeague(document, words, league);
  return document;
}

void addLeftOut(Document& document, const Words& words, std::span<const Review> reviews) {
  std::size_t unfinished = 0;
  std::size_t slipped = 0;
  std::size_t skipped = 0;
  for (const Review& review : reviews) {
    for (const PlayerReview& player : review.players) unfinished += player.sheet.turnsLeft() > 0 ? 1 : 0;
    slipped += review.slips.empty() ? 0 : 1;
    skipped += review.reading.skipped.size();
  }
  std::vector<std::string> notes;
  if (unfinished > 0) notes.push_back(words("review.left_unfinished", {{"count", unfinished}}));
  if (slipped > 0) notes.push_back(words("learn.with_slips", {{"count", slipped}}));
  if (skipped > 0) notes.push_back(words("review.left_lines"));
  if (!notes.empty())
    document.blocks.emplace(document.blocks.begin(),
                            Document::Paragraph{join(notes, " "), Document::Paragraph::Tone::note});
}

Json standingsJson(std::span<const League> leagues) {
  Json players = Json::array();
  Json pairs = Json::array();
  for (const League& league : leagues) {
    for (const PlayerStanding& player : league.players) {
      Json json{{"name", player.name},
                {"rules", league.rules->name()},
                {"games", player.games},
                {"wins", player.wins},
                {"draws", player.draws},
                {"mean", player.means.empty() ? Json() : Json(player.scores.mean())},
                {"stderr", player.means.size() > 1 ? Json(player.scores.standardError()) : Json()},
                {"best", player.means.empty() ? Json() : Json(player.best)}};
      addSkill(json, player.skill);
      if (player.luck) json["luck"] = player.luck->mean();
      players.push_back(std::move(json));
    }
    for (const auto& [places, met] : league.meetings) {
      pairs.push_back(
          {{"players", Json::array({league.players[places[0]].name, league.players[places[1]].name})},
           {"rules", league.rules->name()},
           {"wins", met.wins},
           {"draws", met.draws},
           {"clear", met.isClear()}});
    }
  }
  return {{"players", std::move(players)}, {"head_to_head", std::move(pairs)}};
}

std::string standingsCsv(const Json& standings) {
  // The byte order mark tells a spreadsheet that names are in UTF-8.
  std::string text = fmt::format("\ufeff{}\n", kStandingsHeader);
  for (const Json& player : standings.at("players")) {
    std::vector<std::string> cells;
    for (const std::string_view field : split(kStandingsHeader, ",")) {
      const Json value = player.value(std::string(field), Json());
      cells.push_back(value.is_string() ? csvText(value.get<std::string>())
                      : value.is_null() ? ""
                                        : fmt::format("{:.8g}", value.get<double>()));
    }
    text += join(cells, ",") + '\n';
  }
  return text;
}

}  // namespace yatz
