// The commands on stored files: `table` and `cache`.

#include "cli/commands/commands.hpp"
#include "cli/terminal/grid.hpp"
#include "cli/terminal/output.hpp"
#include "service/methods/tables.hpp"

namespace yatz {
namespace {

void printInfo(const Invocation& call, const Json& json) {
  if (call.json()) return printLine(dumpJson(json));
  const Words& words = call.words;
  Grid grid("l");
  const auto add = [&](const char* key, const Value& value) { grid.add({dim(words(key)), words.of(value)}); };
  add("work.info_rules", printable(json["rules"].get<std::string>()));
  add("work.info_content", Message(MessageKey("work.content", json["content"].get<std::string>())));
  if (json.contains("value"))
    json.contains("pairs") ? add("work.info_first_wins", asPercent(json["value"]))
                           : add("work.info_value", asDecimal(json["value"], 3));
  if (json.contains("average")) add("work.info_average", asDecimal(json["average"], 3));
  for (const auto& [field, key] : {std::pair("states", "work.info_states"),
                                   {"pairs", "work.info_pairs"},
                                   {"games", "work.info_games"},
                                   {"seed", "work.info_seed"},
                                   {"bytes", "work.info_bytes"},
                                   {"format", "work.info_format"},
                                   {"revision", "work.info_revision"}}) {
    if (json.contains(field)) add(key, asAmount(json[field]));
  }
  add("work.info_signature", json["signature"].get<std::string>());
  print(grid.text());
}

void printVerdict(const Invocation& call, const Json& json) {
  const Words& words = call.words;
  const bool isDuel = json.contains("pairs");
  const Value worst = asDecimal(json["largest_difference"], isDuel ? 5 : 4);
  const std::uint64_t checked = json["checked"];
  const std::uint64_t all = json[isDuel ? "pairs" : "states"];
  if (call.json()) printLine(dumpJson(json));
  if (json["ok"] == false) {
    throw InputError(
        "table",
        Message(
            ErrorCode::badTable, isDuel ? "error.table_wrong_duel" : "error.table_wrong",
            {{"count", json["failures"].get<std::uint64_t>()}, {"checked", checked}, {"difference", worst}}));
  }
  if (call.json()) return;
  const char* whole = isDuel ? "work.verified_duel" : "work.verified";
  const char* sampled = isDuel ? "work.verified_duel_sample" : "work.verified_sample";
  printLine(words(all == checked ? whole : sampled,
                  {{"count", asAmount(checked)}, {"difference", worst}, {"total", asAmount(all)}}));
}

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

void runTable(Invocation& call) {
  const Options& options = call.options;
  enum Action { kInfo, kVerify, kExport };
  const auto action = static_cast<Action>(options.action({"info", "verify", "export"}));
  auto path = options.arguments(2).size() == 2 ? std::optional(options.arguments(2)[1]) : std::nullopt;
  if (action != kVerify) options.onlyWith({"all"}, "`table verify`");
  if (action != kExport) options.onlyWith({"policy", "sheet", "open", "upper", "score"}, "`table export`");
  if (action == kExport) options.onlyWith({"json", "duel"}, "`table info`, `table verify`");

  if (path && !options.has("rules")) call.useRules(rulesOfTable(*path));
  if (!path && options.has("duel")) path = cachedDuel(call.service());

  if (action == kInfo) return printInfo(call, tableInfo(call.service(), path));
  if (action == kVerify) return printVerdict(call, verifyTable(call.service(), path, options.has("all")));
  if (path) useTableFile(call.advisor, call.rules(), *path, call.context);
  if (!options.has("policy")) return exportValues(call.service(), call.sheet(), print);
  if (!exportPolicy(call.service(), call.sheet(), print)) complain(call.words("advice.estimate"));
}

void runCache(Invocation& call) {
  const Options& options = call.options;
  const bool clears = !options.arguments(1).empty() && options.action({"list", "clear"}) == 1;
  if (!clears) options.onlyWith({"all"}, "clear");
  const Ruleset* rules = options.has("rules") ? call.rules().get() : nullptr;
  const Json json = visitCache(call.advisor, rules,
                               !clears              ? Clearing::nothing
                               : options.has("all") ? Clearing::all
                                                    : Clearing::remade);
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
