// The report as one page.
#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "engine/notation/names.hpp"
#include "engine/rules/derived.hpp"
#include "engine/text/embedded.hpp"
#include "engine/text/text.hpp"
#include "service/json/as_request.hpp"
#include "service/report/charts.hpp"
#include "service/report/document_html.hpp"
#include "service/report/markup.hpp"
#include "service/report/report.hpp"
#include "service/words/progress_words.hpp"
#include "service/words/reading_words.hpp"
#include "service/words/review_words.hpp"
#include "service/words/rule_words.hpp"

namespace yatz {

Bundle reportFiles();

std::string_view reviewStyle() { return reportFiles().front().bytes; }

namespace {

std::string reportSection(std::string_view title, const std::string& inner,
                          std::string_view attributes = "") {
  return markup::element("section", markup::textIn("h2", title) + inner, attributes) + '\n';
}

std::string reportNote(std::string_view text, const std::string& data = "") {
  return markup::element("p", markup::prose(text), R"(class="note")" + data);
}

/// Swaps rows and columns if there are too many columns for a phone.
std::vector<std::vector<std::string>> turnedIfWide(const std::vector<std::vector<std::string>>& rows) {
  constexpr std::size_t kMostColumns = 5;
  if (rows[0].size() <= std::max(kMostColumns, rows.size())) return rows;
  std::vector<std::vector<std::string>> turned(rows[0].size());
  for (const auto& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) turned[i].push_back(row[i]);
  }
  return turned;
}

class ReportPage {
 public:
  ReportPage(const Words& words, const Review& review)
      : words_(words), review_(review), rules_(*review.rules) {}

  std::string body() const {
    const auto sideBySide = [](const std::string& all) {
      return markup::element("div", all, R"(class="pair")");
    };
    std::string text = reading(readingSentences(words_, review_)) +
                       markup::textIn("p", join(verdict(words_, review_), " "), R"(class="lead")") + '\n' +
                       slips() + summary();
    const std::string card = reportSection(words_("review.scorecard"), scorecards());
    if (review_.isPaper()) {
      const std::string title = words_("review.against_best");
      return text + sideBySide(card + reportSection(title, markup::table(boxRows(words_, review_), title)));
    }
    for (std::size_t player = 0; player < review_.players.size(); ++player) text += decisions(player);
    std::string charts = reportSection(words_("review.chart_luck"), luckChart(words_, review_)) +
                         reportSection(words_("review.chart_expected"), expectedChart(words_, review_));
    if (review_.winning.size() > 1)
      charts += reportSection(words_("review.winning"), winningChart(words_, review_));
    constexpr std::size_t kMostColumnsBesideCharts = 5;
    const bool cardIsNarrow = review_.players.size() * rules_.columns().size() <= kMostColumnsBesideCharts;
    return text + (cardIsNarrow ? sideBySide(markup::element("div", charts, R"(class="stack")") + card)
                                : sideBySide(charts) + card);
  }

  /// These sentences, and what was left out.
  std::string reading(const std::vector<std::string>& sentences) const {
    std::string text = reportNote(join(sentences, " "));
    for (const auto& [line, sentence] : skippedSentences(words_, review_))
      text += reportNote(sentence, line > 0 ? markup::data("line", std::to_string(line)) : "");
    return markup::element("div", text,
                           R"(class="reading")" + markup::data("rules", dumpJson(rulesField(rules_)))) +
           '\n';
  }

  std::string slipItems() const {
    std::string items;
    for (const Slip& slip : review_.slips) {
      const std::string typed = slip.typed.empty() ? "" : ' ' + markup::textIn("samp", printable(slip.typed));
      items += markup::element("li", markup::prose(slipSentence(words_, review_, slip)) + typed,
                               R"(class="slip")" + markup::data("line", std::to_string(slip.line)));
    }
    return items;
  }

 private:
  /// The players that share one table of the scorecard.
  struct Seats {
    std::size_t first = 0;
    std::size_t end = 0;
  };

  std::string summary() const {
    std::string text = markup::table(turnedIfWide(summaryRows(words_, review_)), words_("review.summary"));
    if (!review_.isPaper()) text += reportNote(words_("review.key"));
    for (const std::string& note : reviewNotes(words_, review_)) text += reportNote(note);
    return reportSection(words_("review.summary"), text);
  }

  std::string slips() const {
    if (review_.slips.empty()) return "";
    const std::string fits =
        review_.rulesThatFit.empty() ? "" : markup::data("fits", review_.rulesThatFit.front());
    return reportSection(words_("review.slips"),
                         markup::element("ul", slipItems()) + reportNote(slipsOutcome(words_, review_), fits),
                         R"(class="slips")");
  }

  std::string cardHead(Seats seats) const {
    const std::size_t columns = rules_.columns().size();
    std::string cells = "<td></td>";
    if (columns == 1) {
      for (std::size_t player = seats.first; player < seats.end; ++player)
        cells += markup::textIn("th", playerName(words_, review_, player), R"(scope="col" class="player")");
      return markup::element("thead", markup::element("tr", cells));
    }
    for (std::size_t column = 0; column < columns; ++column) {
      const int times = rules_.columns()[column].multiplier;
      cells += markup::textIn(
          "th",
          columnLabel(rules_, column, words_.language()) + (times > 1 ? fmt::format(" ×{}", times) : ""),
          R"(scope="col")");
    }
    return markup::textIn("caption", playerName(words_, review_, seats.first)) +
           markup::element("thead", markup::element("tr", cells));
  }

  std::string cardRow(Seats seats, std::string_view label,
                      const std::function<std::optional<int>(const Sheet&, ColumnId)>& points,
                      std::string_view attributes = "") const {
    std::string cells = markup::textIn("th", label, R"(scope="row")");
    for (std::size_t player = seats.first; player < seats.end; ++player) {
      for (ColumnId column = 0; column < std::ssize(rules_.columns()); ++column) {
        const std::optional<int> number = points(review_.players[player].sheet, column);
        cells += markup::element("td", number ? std::to_string(*number) : "");
      }
    }
    return markup::element("tr", cells, attributes) + '\n';
  }

  std::string cardFoot(Seats seats) const {
    constexpr std::string_view kGrand = R"(class="grand")";
    const std::size_t columns = rules_.columns().size();
    if (columns == 1)
      return cardRow(
          seats, words_("advice.total"),
          [](const Sheet& sheet, ColumnId /*column*/) { return sheet.score(); }, kGrand);
    return cardRow(seats, words_("advice.total"), &Sheet::columnTotal) +
           markup::element(
               "tr",
               markup::textIn("th", words_("review.grand_total"),
                              fmt::format(R"(scope="row" colspan="{}")", columns - 1)) +
                   markup::textIn("td", std::to_string(review_.players[seats.first].sheet.score()),
                                  R"(colspan="2")"),
               kGrand);
  }

  std::string scorecard(Seats seats) const {
    constexpr std::string_view kSum = R"(class="sum")";
    std::string rows;
    for (const BoxId box : rules_.derived().all) {
      rows +=
          cardRow(seats, boxLabel(rules_, box, words_.language()), [&](const Sheet& sheet, ColumnId column) {
            return sheet.points({column, box});
          });
      if (rules_.product() && box == rules_.derived().product.bottom())
        rows += cardRow(seats, productLabel(words_, rules_), &Sheet::product, kSum);
      if (!rules_.upperBonus() || box != rules_.derived().upper.bottom()) continue;
      rows += cardRow(seats, words_("advice.upper"), &Sheet::upperTotal, kSum) +
              cardRow(seats, words_("advice.bonus"), &Sheet::upperBonus, kSum);
    }
    if (const int each = rules_.extraYahtzee() ? rules_.extraYahtzee()->points : 0; each > 0)
      rows += cardRow(
          seats, words_("advice.extra"),
          [&](const Sheet& sheet, ColumnId /*column*/) { return sheet.extraYahtzees() * each; }, kSum);
    return markup::scrolling(markup::element("table", cardHead(seats) + markup::element("tbody", rows) +
                                                          markup::element("tfoot", cardFoot(seats))),
                             words_("review.scorecard") + ", " + playerName(words_, review_, seats.first));
  }

  /// As many tables as it takes for each to fit a phone.
  std::string scorecards() const {
    constexpr std::size_t kMostPlayersAbreast = 4;
    const std::size_t abreast = rules_.columns().size() == 1 ? kMostPlayersAbreast : 1;
    const std::size_t players = review_.players.size();
    std::string tables;
    for (std::size_t first = 0; first < players; first += abreast)
      tables += scorecard({first, std::min(first + abreast, players)});
    return markup::element("div", tables, R"(class="cards")");
  }

  /// What the app needs to explain a move that was not the best. The rules are given once, above.
  std::string positionOf(const Decision& decision) const {
    if (decision.grade == Grade::fine) return "";
    Json request = requestJson(decision.question.sheet, decision.question.roll);
    request.erase("rules");
    return R"(class="doubtful")" + markup::data("request", dumpJson(request)) +
           markup::data("move", decision.played.move.name(rules_));
  }

  std::string phrase(const RankedMove& ranked) const {
    return words_.phrase(rules_, ranked.move, ranked.points);
  }

  std::string decisionItem(const Decision& decision, bool withTurn) const {
    const std::string roll =
        decision.roll ? words_("review.roll_number", *decision.roll) : words_("review.final_dice");
    std::string what = markup::escaped(phrase(decision.played));
    std::string grade = words_("review.grade_" + gradeName(decision.grade));
    if (decision.isWrong()) {
      what += " " +
              markup::textIn("span", words_("review.better_was", phrase(decision.best)), R"(class="better")");
      grade += " −" + words_.number(decision.loss());
    } else if (decision.grade == Grade::gamble) {
      what += " · " + markup::escaped(words_("review.gamble_short", words_.number(decision.loss()),
                                             words_.percent(decision.chanceGained, 1)));
    }
    return markup::element(
               "li",
               markup::textIn("span",
                              withTurn ? words_("review.turn_number", decision.turn) + ", " + roll : roll,
                              R"(class="when")") +
                   markup::dice(decision.question.roll->dice, decision.played.move.kept) +
                   markup::element("span", what, R"(class="what")") +
                   markup::textIn("span", grade,
                                  fmt::format(R"(class="grade {}")", gradeName(decision.grade))),
               positionOf(decision)) +
           '\n';
  }

  std::string turnHeading(const TurnReview& booked, std::size_t player, int number) const {
    std::vector<std::string> facts;
    if (const auto box = booked.turn.box)
      facts.push_back(words_.phrase(rules_, Move::scoring(*box), booked.turn.points.value_or(0)));
    if (const std::string luck = signedPoints(words_, booked.luck); luck != signedPoints(words_, 0))
      facts.push_back(words_("review.turn_luck", luck));
    facts.push_back(words_("review.turn_expected", words_.number(booked.expected, 1)));
    const auto point = std::find_if(review_.winning.begin(), review_.winning.end(),
                                    [&](const WinningChances& one) { return one.turns == booked.index + 1; });
    if (point != review_.winning.end())
      facts.push_back(words_("review.turn_winning", words_.percent(point->chances[player], 0)));
    return markup::element("h3", markup::escaped(words_("review.turn_number", number)) + " " +
                                     markup::textIn("span", join(facts, " · "), R"(class="note")"));
  }

  std::string decisions(std::size_t index) const {
    constexpr std::size_t kWorstShown = 5;
    const PlayerReview& player = review_.players[index];
    if (player.turns.empty()) return "";
    std::string text = player.decisions.empty() ? "" : markup::textIn("p", decisionTally(words_, player));
    const std::vector<const Decision*> wrong = player.costliest();
    std::string worst;
    for (const Decision* decision : std::span(wrong).first(std::min(wrong.size(), kWorstShown)))
      worst += decisionItem(*decision, true);
    if (!worst.empty()) text += markup::element("ol", worst, R"(class="moves worst")");
    std::string all = markup::textIn("summary", words_("review.every_turn"));
    auto decision = player.decisions.begin();
    for (int turn = 1; turn <= std::ssize(player.turns); ++turn) {
      std::string items;
      for (; decision != player.decisions.end() && decision->turn == turn; ++decision)
        items += decisionItem(*decision, false);
      all += turnHeading(player.turns[turn - 1], index, turn) +
             (items.empty() ? "" : markup::element("ol", items, R"(class="moves")"));
    }
    const std::string title = review_.players.size() == 1
                                  ? words_("review.decisions")
                                  : words_("review.decisions_of", playerName(words_, review_, index));
    return reportSection(title, text + markup::element("details", all));
  }

  const Words& words_;
  const Review& review_;
  const Ruleset& rules_;
};

std::string historyBody(const Words& words, std::span<const Review> reviews,
                        std::span<const std::string> names) {
  std::string slips;
  for (const Review& review : reviews) slips += ReportPage(words, review).slipItems();
  const std::string sheets = words("review.every_sheet");
  return ReportPage(words, reviews.front()).reading(historySentences(words, reviews)) +
         (slips.empty()
              ? ""
              : reportSection(words("review.slips"), markup::element("ul", slips), R"(class="slips")")) +
         reportSection(words("review.summary"),
                       markup::table(standingRows(words, reviews), words("review.summary"))) +
         reportSection(sheets, markup::table(historyRows(words, reviews, names), sheets));
}

}  // namespace

std::string reviewHtml(const Words& words, const Review& review) {
  return wholePage(words, words("review.title", words.game(*review.rules)), ReportPage(words, review).body());
}

std::string reviewsHtml(const Words& words, std::span<const Review> reviews,
                        std::span<const std::string> files) {
  if (isLongHistory(reviews))
    return wholePage(words, words("review.title", words.game(*reviews.front().rules)),
                     historyBody(words, reviews, files));
  if (reviews.size() == 1) return reviewHtml(words, reviews.front());
  std::string body =
      habitsOf(reviews).empty() ? "" : documentBody(words, progressDocument(words, reviews, files));
  for (std::size_t i = 0; i < reviews.size(); ++i)
    body += markup::element(
        "article", markup::textIn("h2", files[i], R"(class="file")") + ReportPage(words, reviews[i]).body());
  return wholePage(words, words("review.title_several", reviews.size()), body);
}

}  // namespace yatz
