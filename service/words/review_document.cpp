#include "engine/text/spans.hpp"
#include "engine/text/text.hpp"
#include "service/json/as_request.hpp"
#include "service/words/reason_words.hpp"
#include "service/words/review_words.hpp"
#include "service/words/rule_words.hpp"
#include "service/words/standings_words.hpp"
#include "solver/results/noise.hpp"

namespace yatz {
namespace {

using Heading = Document::Heading;

void addReading(Document& document, const Words& words, const Review& review,
                const std::vector<std::string>& sentences) {
  for (const std::string& sentence : sentences) document.note(sentence);
  for (auto& [line, sentence] : skippedSentences(words, review))
    document.add(Document::Paragraph{std::move(sentence), Document::Paragraph::Tone::note, line});
}

void offerZeros(Document& document, const Words& words, std::span<const Review> reviews) {
  if (!anyOf(reviews, [](const Review& one) { return one.reading.hasBlanks; })) return;
  Document::Paragraph offer{words("review.blanks") + ' ' + words.of(offerOf(Way::zeros)),
                            Document::Paragraph::Tone::note};
  offer.way = kWayNames[static_cast<std::size_t>(Way::zeros)];
  document.add(std::move(offer));
}

void addSlips(Document& document, const Words& words, std::span<const Review> reviews) {
  using Paragraph = Document::Paragraph;
  if (allOf(reviews, [](const Review& review) { return review.slips.empty(); })) return;
  document.heading(words("review.slips"));
  for (const Review& review : reviews) {
    for (const Slip& slip : review.slips)
      document.add(Paragraph{slipSentence(words, review, slip), Paragraph::Tone::slip, slip.line,
                             printable(slip.typed)});
  }
  const std::vector<std::string>& fitting = reviews[0].rulesThatFit;
  if (reviews.size() == 1)
    document.add(Paragraph{slipsOutcome(words, reviews[0]), Paragraph::Tone::note, 0, "",
                           fitting.empty() ? "" : fitting[0]});
}

Document::Choice choiceOf(const Document& document, const Words& words, const Ruleset& rules,
                          const Decision& decision) {
  const Question& question = decision.question;
  Document::Choice choice{decision.turn,
                          decision.roll,
                          question.roll->dice,
                          decision.played.move.kept,
                          words.phrase(rules, decision.played.move, decision.played.points),
                          gradeName(decision.grade)};
  if (decision.isMoot) choice.played += " · " + words("review.moot");
  if (decision.grade == Grade::fine) return choice;
  choice.loss = words.number(decision.loss());
  if (decision.isWrong()) choice.better = words.phrase(rules, decision.best.move, decision.best.points);
  if (decision.isWrong()) choice.reason = reasonText(words, question.sheet, *decision.reason);
  if (const double lost = decision.bestChance - decision.chance.value_or(1);
      decision.isWrong() && lost >= chanceNoise(false))
    choice.reason += ' ' + words("review.chance_cost", {{"chance", asPercent(lost, 1)}});
  if (!decision.isWrong())
    choice.played += " · " + words("review.gamble_short", {{"points", choice.loss},
                                                           {"chance", asPercent(decision.chanceGained, 1)}});
  // The document already holds its first game's rules, so a request for that game leaves them out.
  Json request = requestJson(question.sheet, question.roll);
  if (dumpJson(request["rules"]) == document.rules) request.erase("rules");
  choice.request = dumpJson(request);
  choice.move = decision.played.move.name(rules);
  return choice;
}

std::string turnFacts(const Words& words, const Review& review, std::size_t player,
                      const TurnReview& booked) {
  std::vector<std::string> facts;
  if (const auto box = booked.turn.box)
    facts.push_back(words.phrase(*review.rules, Move::scoring(*box), booked.turn.points.value_or(0)));
  if (asSigned(booked.luck) != asSigned(0))
    facts.push_back(words("review.turn_luck", {{"points", asSigned(booked.luck)}}));
  facts.push_back(words("review.turn_expected", {{"points", asDecimal(booked.expected, 1)}}));
  for (const WinningChances& point : review.winning) {
    if (point.turns == booked.index + 1)
      facts.push_back(words("review.turn_winning", {{"chance", asPercent(point.chances[player], 0)}}));
  }
  return join(facts, " · ");
}

void addDecisions(Document& document, const Words& words, const Review& review, std::size_t index) {
  const PlayerReview& player = review.players[index];
  if (player.turns.empty() || player.isAside) return;
  const std::string title = words(review.players.size() == 1 ? "review.decisions" : "review.decisions_of",
                                  {{"player", playerName(words, review, index)}});
  document.add(Heading{title, player.decisions.empty() ? Heading::Use::detail : Heading::Use::section});
  if (!player.decisions.empty()) document.say(decisionTally(words, player));
  Document::Choices choices;
  for (const Decision* decision : player.costliest())
    choices.costliest.push_back(choiceOf(document, words, *review.rules, *decision));
  for (const TurnReview& booked : player.turns)
    choices.turns.push_back({turnFacts(words, review, index, booked)});
  for (const Decision& decision : player.decisions) {
    choices.turns[decision.turn - 1].choices.push_back(choiceOf(document, words, *review.rules, decision));
    constexpr double kLeastChanceTold = 0.01;
    if (const double lost = decision.bestChance - decision.chance.value_or(1);
        decision.grade == Grade::fine && lost >= kLeastChanceTold) {
      document.say(words("review.too_safe",
                         {{"turn", decision.turn},
                          {"dice", spaced(decision.question.roll->dice)},
                          {"move", asPhrase(*review.rules, decision.played.move, decision.played.points)},
                          {"chance", asPercent(lost, 1)}}));
    }
    if (decision.grade != Grade::gamble) continue;
    document.say(words("review.gamble",
                       {{"turn", decision.turn},
                        {"dice", spaced(decision.question.roll->dice)},
                        {"move", asPhrase(*review.rules, decision.played.move, decision.played.points)},
                        {"points", asDecimal(decision.loss())},
                        {"chance", asPercent(decision.chanceGained, 1)}}));
  }
  document.add(std::move(choices));
}

void addScorecard(Document& document, const Words& words, const Review& review) {
  std::vector<Sheet> sheets;
  std::vector<std::string> names;
  for (const PlayerReview& player : review.players) {
    sheets.push_back(player.sheet);
    names.push_back(playerName(words, review, names.size()));
  }
  constexpr std::size_t kMostColumnsInHalf = 5;
  const std::size_t columns = review.rules->columns().size();
  // For a paper card of one column, `boxTable` shows the same points, so this section is only a detail.
  document.add(Heading{words("review.scorecard"),
                       review.isPaper() && columns == 1 ? Heading::Use::detail : Heading::Use::section,
                       sheets.size() * columns <= kMostColumnsInHalf});
  for (Document::Table& table : sheetTables(words, sheets, names)) document.add(std::move(table));
}

void addReview(Document& document, const Words& words, const Review& review) {
  addReading(document, words, review, readingSentences(words, review));
  document.lead(join(verdict(words, review), " "));
  offerZeros(document, words, {&review, 1});
  addSlips(document, words, {&review, 1});
  document.heading(words("review.summary"));
  document.add(summaryTable(words, review));
  if (review.hasBoxes()) document.note(words(review.isPaper() ? "review.key_paper" : "review.key"));
  for (const std::string& note : reviewNotes(words, review)) document.note(note);
  if (!review.hasBoxes()) return;
  if (review.isPaper()) {
    addScorecard(document, words, review);
    document.add(Heading{words("review.against_best"), Heading::Use::section, true});
    return document.add(boxTable(words, review));
  }
  for (std::size_t player = 0; player < review.players.size(); ++player)
    addDecisions(document, words, review, player);
  document.add(Heading{words("review.chart_luck"), Heading::Use::detail, true});
  document.add(luckBars(words, review));
  document.add(Heading{words("review.chart_expected"), Heading::Use::detail, true});
  document.add(expectedChart(words, review));
  if (review.winning.size() > 1) {
    document.add(Heading{words("review.winning"), Heading::Use::section, true});
    document.add(winningChart(words, review));
    for (const TurningPoint& point : review.turningPoints)
      document.say(turningPointText(words, review, point));
    document.add(chancesTable(words, review));
    document.note(words("review.chances_key"));
  }
  addScorecard(document, words, review);
}

Document titled(const Words& words, const Ruleset& rules) {
  return {words("review.title", {{"game", asGame(rules)}}), {}, dumpJson(rulesField(rules))};
}

}  // namespace

Document reviewDocument(const Words& words, const Review& review) {
  Document document = titled(words, *review.rules);
  addReview(document, words, review);
  return document;
}

Document reviewsDocument(const Words& words, std::span<const Review> reviews,
                         std::span<const std::string> names) {
  if (reviews.size() == 1) return reviewDocument(words, reviews.front());
  Document document = titled(words, *reviews.front().rules);
  document.title = words("review.title_several", {{"count", reviews.size()}});
  for (std::size_t i = 0; i < reviews.size(); ++i) {
    document.add(Heading{printable(names[i]), Heading::Use::part});
    addReview(document, words, reviews[i]);
  }
  if (habitsOf(reviews).empty()) return document;
  Document progress = progressDocument(words, reviews, names);
  document.add(Heading{progress.title, Heading::Use::part});
  for (Document::Block& block : progress.blocks) document.add(std::move(block));
  return document;
}

Document briefDocument(const Words& words, std::span<const Review> reviews,
                       std::span<const std::string> names) {
  if (!isLongHistory(reviews)) return reviewsDocument(words, reviews, names);
  Document document = titled(words, *reviews.front().rules);
  addReading(document, words, reviews.front(), historySentences(words, reviews));
  offerZeros(document, words, reviews);
  addSlips(document, words, reviews);
  for (const League& league : leaguesOf(reviews)) {
    document.heading(
        words("review.league", {{"game", asTitle(*league.rules)}, {"count", asAmount(league.games)}}));
    document.add(standingsTable(words, league));
    auto* game = firstOf(reviews, [&](const Review& one) { return one.rules == league.rules; });
    document.note(words("review.standings_key") + ' ' +
                  words("review.best_mean", {{"points", asDecimal(game->players[0].start, 1)}}));
  }
  document.heading(words("review.every_sheet"));
  document.add(Document::Table{historyRows(words, reviews, names)});
  return document;
}

}  // namespace yatz
