#include <fmt/core.h>

#include "cli/commands/commands.hpp"
#include "cli/table_export.hpp"
#include "cli/terminal/grid.hpp"
#include "cli/terminal/output.hpp"
#include "engine/text/json.hpp"
#include "engine/text/text.hpp"
#include "solver/advice/average_source.hpp"
#include "solver/advice/turn_values.hpp"
#include "solver/learn/learned_source.hpp"
#include "solver/table/verify.hpp"

namespace yatz {
namespace {

/// A few seconds' worth.
constexpr Index kStatesVerified = 500'000;

/// The named file, or else what yatz answers from for --rules.
BlockFile fileOf(Invocation& call, const std::optional<std::string>& path) {
  if (path) return BlockFile::open(*path);
  const std::shared_ptr<Shelf> shelf = call.store().shelf(call.rules());
  if (solvesWhole(*shelf) || storedTable(call.store(), *shelf, call.context))
    return wholeTable(call.store(), *shelf, call.context)->file();
  if (const auto weights = bestWeights(call.store(), *call.rules(), call.context)) return *weights;
  throw InputError("rules", Message("error.no_table", call.rules()->name()));
}

void info(const Invocation& call, const BlockFile& file, const Ruleset& rules) {
  Json json{{"rules", rules.name()}, {"content", contentName(file.content())}};
  if (file.content() == Content::values) {
    const SharedTable table = Table::open(file);
    json.update({{"value", startingValue(table->space().game(), *table)}, {"states", table->space().size()}});
  } else if (file.content() == Content::weights) {
    const TrainingNote note = trainingNote(file);
    json.update({{"average", note.average}, {"games", note.games}, {"seed", note.seed}});
  }
  json.update({{"bytes", file.size()},
               {"format", BlockFile::kFormat},
               {"revision", file.revision()},
               {"signature", fmt::format("{:016x}", file.signature())}});
  if (call.json()) return printLine(dumpJson(json));
  json["content"] = call.words(fmt::format("work.content_{}", contentName(file.content())));
  Grid grid("l");
  for (auto item = json.begin(); item != json.end(); ++item) {
    grid.add(
        {dim(call.words("work.info_" + item.key())), item->is_string() ? printable(item->get<std::string>())
                                                     : item->is_number_float() ? call.words.number(*item, 3)
                                                                               : call.words.count(*item)});
  }
  print(grid.text());
}

void check(const Invocation& call, const BlockFile& file, const Ruleset& rules) {
  const SharedTable table = Table::open(file);
  const Index states = table->space().size();
  const Verdict verdict = verify(*table, call.options.has("all") ? states : kStatesVerified, call.context);
  const std::string worst = call.words.number(verdict.worst, 4);
  if (call.json()) {
    printLine(dumpJson({{"rules", rules.name()},
                        {"ok", verdict.failures == 0},
                        {"states", states},
                        {"checked", verdict.checked},
                        {"failures", verdict.failures},
                        {"largest_difference", verdict.worst}}));
  }
  if (verdict.failures > 0)
    throw InputError("table", Message("error.table_wrong", verdict.failures, verdict.checked, worst));
  if (call.json()) return;
  printLine(call.words(verdict.checked == states ? "work.verified" : "work.verified_sample",
                       call.words.count(verdict.checked), worst, call.words.count(states)));
}

void runTable(Invocation& call) {
  const Options& options = call.options;
  enum Action { kInfo, kVerify, kExport };
  const auto action = static_cast<Action>(options.action({"info", "verify", "export"}));
  const auto path = options.arguments(2).size() == 2 ? std::optional(options.arguments(2)[1]) : std::nullopt;
  if (action != kVerify) options.onlyWith({"all"}, "`table verify`");
  if (action != kExport) options.onlyWith({"policy", "sheet", "open", "upper", "score"}, "`table export`");
  if (action == kExport) options.onlyWith({"json"}, "`table info`, `table verify`");

  const std::optional<BlockFile> file =
      path || action != kExport ? std::optional(fileOf(call, path)) : std::nullopt;
  if (path && !options.has("rules")) call.useRules(file->rules());
  if (file) file->require(file->content(), *call.rules());
  if (action == kInfo) return info(call, *file, *call.rules());
  if (action == kVerify) return check(call, *file, *call.rules());
  if (path) call.advisor.useTable(call.rules(), *path);
  if (!options.has("policy")) return exportValues(call.store(), call.sheet(), call.context);
  if (!exportPolicy(call.store(), call.sheet(), call.context)) complain(call.words("advice.estimate"));
}

}  // namespace

Command tableCommand() {
  return {"table",
          "info|verify|export [FILE]",
          withSheetFlags({{"policy"}, {"all"}}),
          {"yatz table info", "yatz table verify --rules yacht",
           "yatz table export --open sixes,chance,yahtzee --upper 45 > endgame.csv",
           "yatz table export --policy > openings.csv"},
          runTable};
}

}  // namespace yatz
