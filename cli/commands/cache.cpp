#include "cli/commands/commands.hpp"
#include "cli/terminal/grid.hpp"
#include "cli/terminal/output.hpp"
#include "service/methods/tables.hpp"

namespace yatz {
namespace {

std::string drawCacheFiles(const Words& words, const Json& files) {
  Grid grid("llrl");
  for (const Json& file : files) {
    grid.add({printable(file["rules"].get<std::string>()),
              words(MessageKey("work.content", file["content"].get<std::string>())),
              words.of(asBytes(file["bytes"])), dim(printable(file["file"].get<std::string>()))});
  }
  return grid.text();
}

}  // namespace

void runCache(Invocation& call) {
  const Options& options = call.options;
  const bool clears = !options.arguments(1).empty() && options.action({"list", "clear"}) == 1;
  if (!clears) options.onlyWith({"all"}, "clear");
  const Ruleset* rules = options.has("rules") ? call.rules().get() : nullptr;
  const Json json =
      clears ? clearCache(call.advisor, rules, options.has("all")) : listCache(call.advisor, rules);
  if (call.json()) return printLine(dumpJson(json));

  const Words& words = call.words;
  const std::string folder = printable(json["folder"].get<std::string>());
  if (!clears) {
    return printLine(
        drawCacheFiles(words, json["files"]) +
        words("work.cache_folder",
              {{"folder", folder}, {"size", asBytes(json["bytes"])}, {"limit", asBytes(json["limit"])}}));
  }
  printLine(words("work.cache_cleared",
                  {{"count", json["files"].size()}, {"size", asBytes(json["bytes"])}, {"folder", folder}}));
  if (!json["kept"].empty()) print(words("work.cache_kept") + '\n' + drawCacheFiles(words, json["kept"]));
}

}  // namespace yatz
