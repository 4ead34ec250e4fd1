#include "service/report/document_html.hpp"

#include <fmt/format.h>

#include "service/report/markup.hpp"

namespace yatz {
namespace {

std::string choiceItem(const Words& words, const Document::Choice& choice, const std::string& turn) {
  const std::string roll =
      choice.roll ? words("review.roll_number", {{"number", *choice.roll}}) : words("review.final_dice");
  std::string what = markup::escaped(choice.played);
  std::string grade = words(MessageKey("review.grade", choice.grade));
  if (!choice.better.empty()) {
    what += ' ' + markup::textIn("span", words("review.better_was", {{"move", choice.better}}),
                                 R"(class="better")");
    what += ' ' + markup::textIn("span", choice.reason, R"(class="reason")");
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
