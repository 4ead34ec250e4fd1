#include "service/report/document_html.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include "engine/text/embedded.hpp"
#include "service/report/charts.hpp"
#include "service/report/game_html.hpp"
#include "service/report/markup.hpp"

namespace yatz {

/// The style sheet.
Bundle reportFiles();

namespace {

/// French sets a space before a colon, where a line must not break.
std::string unbroken(std::string text) {
  for (std::size_t at = text.find(" :"); at != std::string::npos; at = text.find(" :", at))
    text.replace(at, 1, "\u00a0");
  return text;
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

struct BlockMarkup {
  const Words& words;
  /// Names a table for those who can't see it.
  const std::string& label;

  std::string operator()(const Document::Heading& heading) const {
    return markup::textIn("h2", heading.text,
                          heading.use == Document::Heading::Use::part ? R"(class="file")" : "");
  }

  std::string operator()(const Document::Paragraph& paragraph) const {
    constexpr std::array kClasses{R"(class="lead")", "", R"(class="note")"};
    return markup::element(
        "p", markup::prose(paragraph.text),
        kClasses.at(static_cast<std::size_t>(paragraph.tone)) +
            (paragraph.line > 0 ? markup::data("line", std::to_string(paragraph.line)) : ""));
  }

  std::string operator()(const Document::Table& table) const {
    using Use = Document::Table::Use;
    return markup::element(
        "div", markup::table(table.use == Use::mayTurn ? turnedIfWide(table.rows) : table.rows, label),
        table.use == Use::prose ? R"(class="prose")" : "");
  }

  std::string operator()(const Document::Figures& figures) const {
    std::string items;
    for (const auto& [name, figure] : figures.items)
      items += markup::element("div", markup::textIn("dt", name) + markup::textIn("dd", figure));
    return markup::element("dl", items, R"(class="figures")");
  }

  std::string operator()(const Document::Bars& bars) const {
    std::string rows;
    for (const auto& [name, figure, length] : bars.bars) {
      const std::string bar =
          fmt::format(R"(<svg aria-hidden="true"><rect class="luck" width="{:.1f}%" height="100%"/></svg>)",
                      100 * length);
      rows += markup::element("li", markup::textIn("span", name) + markup::textIn("span", figure) + bar);
    }
    return markup::element("ul", rows, R"(class="bars")");
  }

  std::string operator()(const Document::Trend& trend) const { return trendChart(words, trend); }
  std::string operator()(const Document::Chart& chart) const { return lineChart(words, chart, label); }
  std::string operator()(const Document::Gains& gains) const { return gainsChart(words, gains, label); }
  std::string operator()(const Document::Scorecard& card) const { return scorecardHtml(card, label); }
  std::string operator()(const Document::Choices& choices) const { return choicesHtml(words, choices); }

  std::string operator()(const Document::Slips& slips) const {
    std::string items;
    for (const auto& [line, text, typed] : slips.items)
      items += markup::element(
          "li", markup::prose(text) + (typed.empty() ? "" : ' ' + markup::textIn("samp", typed)),
          R"(class="slip")" + markup::data("line", std::to_string(line)));
    return markup::element("ul", items, R"(class="slips")") +
           markup::element("p", markup::prose(slips.outcome),
                           R"(class="note")" + (slips.fits.empty() ? "" : markup::data("fits", slips.fits)));
  }

  std::string operator()(const Document::List& list) const {
    constexpr std::size_t kMostAtFullSize = 18;
    std::string items;
    for (const Document::Item& item : list.items) {
      const std::string example = (item.dice ? markup::dice(*item.dice, item.kept) : "") +
                                  markup::textIn("span", item.example, R"(class="note")");
      items += markup::element(
          "li",
          markup::textIn("span", unbroken(item.text), R"(class="text")") +
              markup::textIn("small", item.figure) +
              (item.secondLine.empty()
                   ? ""
                   : markup::textIn("span", unbroken(item.secondLine), R"(class="example")")) +
              (item.dice || !item.example.empty() ? markup::element("span", example, R"(class="example")")
                                                  : ""),
          item.request.empty() ? ""
                               : markup::data("position", item.request) + markup::data("move", item.move));
    }
    return markup::element(
        "ol", items, list.items.size() > kMostAtFullSize ? R"(class="steps many")" : R"(class="steps")");
  }
};

}  // namespace

std::string wholePage(const Words& words, std::string_view title, const std::string& body) {
  return fmt::format(R"(<!doctype html>
<html lang="{}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}</title>
<style>{}</style>
</head>
<body>
{}<main>
{}
{}</main>
</body>
</html>
)",
                     words("language.code"), markup::escaped(title), reportFiles().front().bytes,
                     markup::diceShapes(), markup::textIn("h1", title), body);
}

Json pageJson(const Words& words, std::string_view title, const std::string& body) {
  Json json{{"html", wholePage(words, title, body)}};
  if (words.reader() == Reader::screen)
    json.update({{"title", title}, {"body", markup::diceShapes() + body}});
  return json;
}

std::string documentBody(const Words& words, const Document& document) {
  std::string body;
  // Narrow sections wait here, to be set side by side.
  std::string narrow;
  const auto isHeading = [](const Document::Block& block) {
    return std::holds_alternative<Document::Heading>(block);
  };
  for (auto first = document.blocks.begin(); first != document.blocks.end();) {
    const auto* heading = std::get_if<Document::Heading>(&*first);
    std::string section;
    for (const auto end = std::find_if(first + 1, document.blocks.end(), isHeading); first != end; ++first)
      section +=
          std::visit(BlockMarkup{words, heading != nullptr ? heading->text : document.title}, *first) + '\n';
    const bool opens = heading == nullptr || heading->use == Document::Heading::Use::part;
    const bool isNarrow = !opens && heading->isNarrow;
    section =
        opens ? markup::element("div", section, R"(class="opening")") : markup::element("section", section);
    if (isNarrow) narrow += std::exchange(section, "");
    if (!narrow.empty() && (!isNarrow || first == document.blocks.end()))
      body += markup::element("div", std::exchange(narrow, ""), R"(class="pair")");
    body += section;
  }
  // A lesson is set to print on one page.
  return markup::element("div", body,
                         document.rules.empty()
                             ? R"(class="lesson")"
                             : R"(class="review")" + markup::data("rules", document.rules));
}

}  // namespace yatz
