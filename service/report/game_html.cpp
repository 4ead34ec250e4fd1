#include "service/report/game_html.hpp"

#include <fmt/format.h>

#include <array>

#include "service/report/markup.hpp"

namespace yatz {
namespace {

/// The table of the sheets from `first` up to `end`.
std::string sheetsTable(const Document::Scorecard& card, std::size_t first, std::size_t end) {
  const bool hasColumns = !card.columns.empty();
  std::string head = "<td></td>";
  for (const std::string& heading :
       hasColumns ? std::span(card.columns) : std::span(card.names).subspan(first, end - first))
    head += markup::textIn("th", heading, hasColumns ? R"(scope="col")" : R"(scope="col" class="player")");
  std::string rows;
  for (const auto& [label, weight, figures] : card.rows) {
    constexpr std::array kClasses{"", R"(class="sum")", R"(class="grand")"};
    const bool spans = figures[first].size() < card.columns.size();
    std::string cells = markup::textIn("th", label, R"(scope="row")");
    for (const std::vector<std::string>& own : std::span(figures).subspan(first, end - first)) {
      for (const std::string& figure : own)
        cells +=
            markup::textIn("td", figure, spans ? fmt::format(R"(colspan="{}")", card.columns.size()) : "");
    }
    rows += markup::element("tr", cells, kClasses.at(static_cast<std::size_t>(weight))) + '\n';
  }
  return markup::element("table", (hasColumns ? markup::textIn("caption", card.names[first]) : "") +
                                      markup::element("thead", markup::element("tr", head)) +
                                      markup::element("tbody", rows));
}

std::string choiceItem(const Words& words, const Document::Choice& choice, const std::string& turn) {
  const std::string roll =
      choice.roll ? words("review.roll_number", {{"number", *choice.roll}}) : words("review.final_dice");
  std::string what = markup::escaped(choice.played);
  std::string grade = words(MessageKey("review.grade", choice.grade));
  if (!choice.better.empty()) {
    what += ' ' + markup::textIn("span", words("review.better_was", {{"move", choice.better}}),
                                 R"(class="better")");
    grade += " −" + choice.loss;
  }
  return markup::element(
             "li",
             markup::textIn("span", turn + roll, R"(class="when")") + markup::dice(choice.dice, choice.kept) +
                 markup::element("span", what, R"(class="what")") +
                 markup::textIn("span", grade, fmt::format(R"(class="grade {}")", choice.grade)),
             choice.request.empty() ? ""
                                    : R"(class="doubtful")" + markup::data("request", choice.request) +
                                          markup::data("move", choice.move)) +
         '\n';
}

}  // namespace

std::string scorecardHtml(const Document::Scorecard& card, const std::string& label) {
  constexpr std::size_t kMostPlayersAbreast = 4;
  const std::size_t abreast = card.columns.empty() ? kMostPlayersAbreast : 1;
  std::string tables;
  for (std::size_t first = 0; first < card.names.size(); first += abreast)
    tables += markup::scrolling(sheetsTable(card, first, std::min(first + abreast, card.names.size())),
                                label + ", " + card.names[first]);
  return markup::element("div", tables, R"(class="cards")");
}

std::string choicesHtml(const Words& words, const Document::Choices& choices) {
  const auto turnName = [&](int turn) { return words("review.turn_number", {{"turn", turn}}); };
  std::string worst;
  for (const Document::Choice& choice :
       std::span(choices.costliest).first(std::min(choices.costliest.size(), Document::Choices::kShown)))
    worst += choiceItem(words, choice, turnName(choice.turn) + ", ");
  std::string all = markup::textIn("summary", words("review.every_turn"));
  int number = 0;
  for (const auto& [facts, own] : choices.turns) {
    all += markup::element(
        "h3", markup::escaped(turnName(++number)) + ' ' + markup::textIn("span", facts, R"(class="note")"));
    std::string items;
    for (const Document::Choice& choice : own) items += choiceItem(words, choice, "");
    if (!items.empty()) all += markup::element("ol", items, R"(class="moves")");
  }
  return (worst.empty() ? "" : markup::element("ol", worst, R"(class="moves worst")")) +
         markup::element("details", all);
}

}  // namespace yatz
