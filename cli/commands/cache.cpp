#include "cli/commands/commands.hpp"
#include "cli/terminal/grid.hpp"
#include "cli/terminal/output.hpp"
#include "service/methods/tables.hpp"

namespace yatz {
namespace {

void runCache(Invocation& call) {
  const bool clears = !call.options.arguments(1).empty() && call.options.action({"list", "clear"}) == 1;
  const Json json = listCache(call.advisor, call.options.has("rules") ? call.rules().get() : nullptr, clears);
  if (call.json()) return printLine(dumpJson(json));

  const Words& words = call.words;
  const std::string folder = printable(json["folder"].get<std::string>());
  if (clears)
    return printLine(words("work.cache_cleared", json["files"].size(), byteSize(json["bytes"]), folder));
  Grid grid("llrl");
  for (const Json& file : json["files"]) {
    grid.add({printable(file["rules"].get<std::string>()),
              words("work.content_" + file["content"].get<std::string>()), byteSize(file["bytes"]),
              dim(printable(file["file"].get<std::string>()))});
  }
  printLine(grid.text() +
            words("work.cache_folder", folder, byteSize(json["bytes"]), byteSize(json["limit"])));
}

}  // namespace

Command cacheCommand() {
  return {"cache", "[list|clear]", {}, {"yatz cache", "yatz cache clear --rules yacht"}, runCache};
}

}  // namespace yatz
