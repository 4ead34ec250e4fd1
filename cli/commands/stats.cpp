#include "engine/sheets/short_form.hpp"

#include <fmt/format.h>
#include "cli/commands/commands.hpp"
#include "cli/commands/lesson.hpp"
#include "service/storage.hpp"

namespace yatz {
namespace {

/// A row for each score. The chances are summed from the top, so that the smallest keep their digits.
std::string statsCsv(const Json& distribution) {
  std::string rows;
  double atLeast = 0;
  for (auto row = distribution.rbegin(); row != distribution.rend(); ++row) {
    const double chance = row->at(1);
    rows.insert(0, fmt::format("{},{:.10g},{:.10g}\n", row->at(0).get<int>(), chance, atLeast += chance));
  }
  return "score,probability,at_least\n" + rows;
}

}  // namespace

void runStats(Invocation& call) {
  useNamedGame(call);
  const std::optional<std::string> csv = call.outputFile("csv", OutputKind::statsCsv);
  Json request = strategyFrom(call);
  request.update(shortForm(call.sheet(call.options.has("at-least"))));
  for (const std::string& scores : call.options.texts("at-least")) {
    for (const std::string_view score : split(scores, ","))
      request["at_least"].push_back(parseWhole(score) ? Json(*parseWhole(score)) : Json(score));
  }
  call.useTable();
  const Lesson lesson = teach(call.service(), "stats", request);
  if (csv) writeFile(*csv, statsCsv(lesson.json["distribution"]));
  printLesson(call, lesson);
}

}  // namespace yatz
