#include "cli/commands/commands.hpp"
#include "cli/terminal/grid.hpp"
#include "cli/terminal/output.hpp"
#include "service/methods/table_export.hpp"
#include "service/methods/tables.hpp"

namespace yatz {
namespace {

void printInfo(const Invocation& call, Json json) {
  if (call.json()) return printLine(dumpJson(json));
  const bool isDuel = json.contains("pairs");
  json["content"] = call.words("work.content_" + json["content"].get<std::string>());
  Grid grid("l");
  for (auto item = json.begin(); item != json.end(); ++item) {
    if (isDuel && item.key() == "value") {
      grid.add({dim(call.words("work.info_first_wins")), call.words.percent(*item)});
      continue;
    }
    grid.add(
        {dim(call.words("work.info_" + item.key())), item->is_string() ? printable(item->get<std::string>())
                                                     : item->is_number_float() ? call.words.number(*item, 3)
                                                                               : call.words.count(*item)});
  }
  print(grid.text());
}

void printVerdict(const Invocation& call, const Json& json) {
  const Words& words = call.words;
  const bool isDuel = json.contains("pairs");
  const std::string worst = words.number(json["largest_difference"], isDuel ? 5 : 4);
  const std::uint64_t checked = json["checked"];
  const std::uint64_t all = json[isDuel ? "pairs" : "states"];
  if (call.json()) printLine(dumpJson(json));
  if (json["ok"] == false) {
    throw InputError("table", Message(isDuel ? "error.table_wrong_duel" : "error.table_wrong",
                                      json["failures"].get<std::uint64_t>(), checked, worst));
  }
  if (call.json()) return;
  const std::string key = isDuel ? "work.verified_duel" : "work.verified";
  printLine(words(all == checked ? key : key + "_sample", words.count(checked), worst, words.count(all)));
}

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

}  // namespace

Command tableCommand() {
  return {"table",
          "info|verify|export [FILE]",
          withSheetFlags({{"policy"}, {"all"}, {"duel"}}),
          {"yatz table info", "yatz table verify --rules yacht",
           "yatz table export --open sixes,chance,yahtzee --upper 45 > endgame.csv",
           "yatz table export --policy > openings.csv"},
          runTable};
}

}  // namespace yatz
