#include "service/report/document_html.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include "engine/text/embedded.hpp"
#include "service/report/markup.hpp"

namespace yatz {

/// The style sheet.
Bundle reportFiles();

namespace {

/// French sets a space before a colon, where a line must not break.
std::string unbroken(std::string text) {
  replaceAll(text, " :", "\u00a0:");
  return text;
}

using Rows = std::vector<std::vector<std::string>>;

Rows turned(const Rows& rows) {
  Rows columns(rows[0].size());
  for (const auto& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) columns[i].push_back(row[i]);
  }
  return columns;
}

/// Tables that each fit a phone, and each repeat the headings of the rows.
std::vector<Rows> inParts(const Rows& rows) {
  constexpr std::size_t kMostAbreast = 3;
  const Rows columns = turned(rows);
  const std::size_t count = columns.size() - 1;
  std::vector<Rows> parts((count + kMostAbreast - 1) / kMostAbreast, Rows{columns[0]});
  for (std::size_t i = 0; i < count; ++i) parts[i * parts.size() / count].push_back(columns[i + 1]);
  for (Rows& part : parts) part = turned(part);
  return parts;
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
    constexpr std::array kClasses{R"(class="lead")", "", R"(class="note")", R"(class="slip")"};
    const auto& [text, tone, line, typed, fits, way] = paragraph;
    return markup::element(
        "p", markup::prose(text) + (typed.empty() ? "" : ' ' + markup::textIn("samp", typed)),
        kClasses.at(static_cast<std::size_t>(tone)) +
            (line > 0 ? markup::data("line", std::to_string(line)) : "") +
            (fits.empty() ? "" : markup::data("fits", fits)) + (way.empty() ? "" : markup::data("way", way)));
  }

  std::string operator()(const Document::Table& table) const {
    using Use = Document::Table::Use;
    if (table.use != Use::seatsDown && table.use != Use::seatsAcross) return tableOf(table, table.rows);
    std::string parts;
    for (const Rows& part : inParts(table.use == Use::seatsDown ? turned(table.rows) : table.rows))
      parts += tableOf(table, part);
    return parts;
  }

  /// A wide table scrolls in its own box, which takes focus so that the keyboard can scroll it too.
  std::string tableOf(const Document::Table& table, const Rows& rows) const {
    constexpr std::array kUses{"", "prose", "names", "seats", "seats", "cards", "blank"};
    constexpr std::array kWeights{"", R"(class="sum")", R"(class="grand")"};
    std::string head;
    for (const std::string& cell : rows[0])
      head += cell.empty() ? "<td></td>" : markup::textIn("th", cell, R"(scope="col")");
    std::string body;
    for (std::size_t row = 1; row < rows.size(); ++row) {
      const auto [weight, hint] = table.styleOf(row);
      std::string cells = markup::element(
          "th", markup::escaped(rows[row][0]) + (hint.empty() ? "" : markup::textIn("small", hint)),
          R"(scope="row")");
      for (std::size_t i = 1; i < rows[row].size(); ++i) {
        const std::size_t span = i + 1 == rows[row].size() ? rows[0].size() - i : 1;
        cells += markup::textIn("td", rows[row][i], span > 1 ? fmt::format(R"(colspan="{}")", span) : "");
      }
      body += markup::element("tr", cells, kWeights.at(static_cast<std::size_t>(weight))) + '\n';
    }
    return fmt::format(
        R"(<div class="scroll {}" tabindex="0" role="group" aria-label="{}"><table>{}<thead><tr>{}</tr></thead><tbody>{}</tbody></table></div>)",
        kUses.at(static_cast<std::size_t>(table.use)), markup::escaped(label),
        table.caption.empty() ? "" : markup::textIn("caption", table.caption), head, body);
  }

  std::string operator()(const Document::Figures& figures) const {
    std::string items;
    for (const auto& [name, figure] : figures.items)
      items += markup::element("div", markup::textIn("dt", name) + markup::textIn("dd", figure));
    return markup::element("dl", items, R"(class="figures")");
  }

  std::string operator()(const Document::Bars& bars) const {
    std::string rows;
    for (const auto& [name, figure, length, start, colour] : bars.bars) {
      const std::string bar = fmt::format(
          R"(<svg aria-hidden="true"><rect class="{}" x="{:.1f}%" width="{:.1f}%" height="100%"/></svg>)",
          colour, 100 * start, 100 * length);
      rows += markup::element("li", markup::textIn("span", name) + markup::textIn("span", figure) + bar);
    }
    return markup::element("ul", rows, R"(class="bars")");
  }

  std::string operator()(const Document::Chart& chart) const { return chartHtml(words, chart, label); }
  std::string operator()(const Document::Choices& choices) const { return choicesHtml(words, choices); }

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
                               : markup::data("request", item.request) + markup::data("move", item.move));
    }
    return markup::element(
        "ol", items, list.items.size() > kMostAtFullSize ? R"(class="steps many")" : R"(class="steps")");
  }
};

/// The markup of the blocks: a section for each heading.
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
  // The `lesson` class is styled to print on one page.
  return markup::element("div", body,
                         document.rules.empty()
                             ? R"(class="lesson")"
                             : R"(class="review")" + markup::data("rules", document.rules));
}

}  // namespace

std::string documentHtml(const Words& words, const Document& document) {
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
                     markup::escaped(words.language().code()), markup::escaped(document.title),
                     reportFiles().front().bytes, markup::diceShapes(), markup::textIn("h1", document.title),
                     documentBody(words, document));
}

Json pageJson(const Words& words, const Document& document) {
  Json json{{"html", documentHtml(words, document)}};
  if (words.reader() == Reader::screen)
    json.update({{"title", document.title}, {"body", markup::diceShapes() + documentBody(words, document)}});
  return json;
}

}  // namespace yatz
