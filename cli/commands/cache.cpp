#include "cli/commands/commands.hpp"
#include "cli/terminal/grid.hpp"
#include "cli/terminal/output.hpp"
#include "engine/text/json.hpp"
#include "engine/text/text.hpp"
#include "solver/store/store.hpp"

namespace yatz {
namespace {

Json describe(const Cache::Entry& entry) {
  Json json{{"file", entry.path.filename().string()},
            {"bytes", entry.bytes},
            {"rules", ""},
            {"content", "damaged"}};
  try {
    const BlockFile file = BlockFile::open(entry.path);
    json.update({{"rules", file.rules()->name()}, {"content", contentName(file.content())}});
  } catch (const InputError&) {
    // Listed as damaged.
  }
  return json;
}

void runCache(Invocation& call) {
  const bool clears = !call.options.arguments(1).empty() && call.options.action({"list", "clear"}) == 1;
  const Cache& cache = call.store().cache();
  if (cache.folder().empty()) throw Error(Message("error.cache_none"));
  const Words& words = call.words;
  Json files = Json::array();
  Grid grid("llrl");
  double bytes = 0;
  for (const Cache::Entry& entry : cache.entries()) {
    // With --rules, only that game's files.
    if (call.options.has("rules") && !cache.isFor(entry, *call.rules())) continue;
    const Json& file = files.emplace_back(describe(entry));
    grid.add({printable(file["rules"].get<std::string>()),
              words("work.content_" + file["content"].get<std::string>()), byteSize(file["bytes"]),
              dim(printable(file["file"].get<std::string>()))});
    bytes += static_cast<double>(entry.bytes);
    if (clears) Cache::remove(entry);
  }
  if (call.json()) {
    return printLine(dumpJson({{"folder", cache.folder().string()},
                               {"limit", cache.mostBytes()},
                               {"bytes", static_cast<std::uint64_t>(bytes)},
                               {"files", files}}));
  }
  const std::string folder = printable(cache.folder().string());
  printLine(clears ? words("work.cache_cleared", files.size(), byteSize(bytes), folder)
                   : grid.text() + words("work.cache_folder", folder, byteSize(bytes),
                                         byteSize(static_cast<double>(cache.mostBytes()))));
}

}  // namespace

Command cacheCommand() {
  return {"cache", "[list|clear]", {}, {"yatz cache", "yatz cache clear --rules yacht"}, runCache};
}

}  // namespace yatz
