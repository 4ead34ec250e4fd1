#include "service/report/document_html.hpp"

#include <fmt/format.h>

#include "service/report/charts.hpp"
#include "service/report/markup.hpp"
#include "service/report/report.hpp"

namespace yatz {
namespace {

/// French sets a space before a colon, where a line must not break.
std::string unbroken(std::string text) {
  for (std::size_t at = text.find(" :"); at != std::string::npos; at = text.find(" :", at))
    text.replace(at, 1, "\u00a0");
  return text;
}

struct BlockMarkup {
  const Words& words;
  /// Names a table for those who can't see it.
  const std::string& label;

  std::string operator()(const Document::Heading& heading) const {
    return markup::textIn("h2", heading.text);
  }

  std::string operator()(const Document::Paragraph& paragraph) const {
    constexpr std::array kClasses{R"(class="lead")", "", R"(class="note")"};
    return markup::element("p", markup::prose(paragraph.text),
                           kClasses.at(static_cast<std::size_t>(paragraph.tone)));
  }

  std::string operator()(const Document::Table& table) const {
    return markup::element("div", markup::table(table.rows, label), table.isProse ? R"(class="prose")" : "");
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
                     words("review.language"), markup::escaped(title), reviewStyle(), markup::diceShapes(),
                     markup::textIn("h1", title), body);
}

std::string documentBody(const Words& words, const Document& document) {
  std::vector<std::string> sections(1);
  std::string label = document.title;
  for (const Document::Block& block : document.blocks) {
    if (const auto* heading = std::get_if<Document::Heading>(&block)) {
      sections.emplace_back();
      label = heading->text;
    }
    sections.back() += std::visit(BlockMarkup{words, label}, block) + '\n';
  }
  std::string body = markup::element("div", sections[0], R"(class="opening")");
  for (const std::string& section : std::span(sections).subspan(1))
    body += markup::element("section", section);
  return markup::element("div", body, R"(class="lesson")");
}

}  // namespace yatz
