#include "service/methods/tables.hpp"

#include <fmt/format.h>

#include "service/methods/solve.hpp"
#include "solver/duel/verify_duel.hpp"
#include "solver/learn/weights.hpp"
#include "solver/source/sources.hpp"
#include "solver/table/verify.hpp"
#include "solver/turn/turn_values.hpp"

namespace yatz {
namespace {

/// How many states `table verify` checks without --all: a few seconds of work.
constexpr Index kStatesVerified = 500'000;
constexpr std::uint64_t kPairsVerifiedOfStage = 50;

BlockFile openTable(const std::string& path, const Ruleset& rules, const Context& context) {
  BlockFile file = BlockFile::open(path);
  file.require(file.content(), rules);
  if (file.outdated() && context.warn)
    context.warn(Message("error.table_outdated",
                         {{"file", path}, {"found", file.revision()}, {"known", kSolverRevision}}));
  return file;
}

BlockFile tableFor(const Call& call, const TablePath& path) {
  if (path) {
    BlockFile file = openTable(*path, *call.rules, call.context);
    if (file.content() == Content::duel) file.checkBlocks();
    return file;
  }
  Store& store = call.advisor.store();
  const Sources sources(store, call.rules, call.context);
  if (isSolvable(call, call.rules) || store.stored(sources.shelf(), kValueTable, call.context))
    return wholeTable(store, sources.shelf(), call.context)->file();
  if (const auto weights = bestWeights(store, *call.rules, call.context)) return *weights;
  throw InputError("rules", Message("error.no_table", {{"game", asGame(*call.rules)}}));
}

DuelTable duelIn(const Call& call, const BlockFile& file) {
  return {call.advisor.store().shelf(call.rules)->wholeSpace(), file};
}

Json cacheEntryJson(const Cache::Entry& entry) {
  Json json{{"file", entry.path.filename().string()},
            {"bytes", entry.bytes},
            {"rules", ""},
            {"content", "damaged"}};
  if (entry.path.extension() == kPartialExtension) {
    json["content"] = "unfinished";
    return json;
  }
  try {
    const BlockFile file = BlockFile::open(entry.path);
    json.update({{"rules", file.rules()->name()}, {"content", contentName(file.content())}});
  } catch (const InputError&) {
    // Listed as damaged.
  }
  return json;
}

}  // namespace

Rules rulesOfTable(const std::string& path) { return BlockFile::open(path).rules(); }

std::string_view tableContent(std::string_view opening) {
  const std::optional<Content> content = contentIn(opening);
  return content ? contentName(*content) : "";
}

void useTableFile(Advisor& advisor, const Rules& rules, const std::string& path, const Context& context) {
  useFile(advisor.store(), rules, openTable(path, *rules, context));
}

Json tableInfo(const Call& call, const TablePath& path) {
  const BlockFile file = tableFor(call, path);
  Json json{{"rules", call.rules->name()}, {"content", contentName(file.content())}};
  if (file.content() == Content::values) {
    const SharedTable table = Table::open(file);
    json.update({{"value", startingValue(table->space().game(), *table)}, {"states", table->space().size()}});
  } else if (file.content() == Content::duel) {
    const DuelTable table = duelIn(call, file);
    json.update({{"value", table.value()}, {"pairs", table.layout().pairs()}});
  } else if (file.content() == Content::weights) {
    const TrainingNote note = trainingNote(file);
    json.update({{"average", Sheet(file.rules()).score() + note.average},
                 {"games", note.games},
                 {"seed", note.seed}});
  }
  json.update({{"bytes", file.size()},
               {"format", BlockFile::kFormat},
               {"revision", file.revision()},
               {"signature", fmt::format("{:016x}", file.signature())}});
  return json;
}

Json verifyTable(const Call& call, const TablePath& path, bool everyState) {
  const auto report = [&](const char* unit, std::uint64_t count, const Verdict& verdict) -> Json {
    return {
        {"rules", call.rules->name()}, {"ok", verdict.failures == 0},  {unit, count},
        {"checked", verdict.checked},  {"failures", verdict.failures}, {"largest_difference", verdict.worst}};
  };
  BlockFile file = tableFor(call, path);
  if (file.content() == Content::duel) {
    const DuelTable duel = duelIn(call, file);
    return report("pairs", duel.layout().pairs(),
                  verify(duel, everyState ? UINT64_MAX : kPairsVerifiedOfStage, call.context));
  }
  const SharedTable table = Table::open(std::move(file));
  const Index states = table->space().size();
  return report("states", states, verify(*table, everyState ? states : kStatesVerified, call.context));
}

std::string cachedDuel(const Call& call) {
  const std::filesystem::path path = call.advisor.store().cache().pathOf(*call.rules, kDuelKind);
  if (!markUsed(path)) throw InputError("duel", Message("error.no_duel", {{"game", asGame(*call.rules)}}));
  return path.string();
}

Json visitCache(const Advisor& advisor, const Ruleset* rules, Clearing clearing) {
  const Cache& cache = advisor.store().cache();
  if (cache.folder().empty()) throw Error(Message("error.cache_none"));
  Json json{{"folder", cache.folder().string()},
            {"limit", cache.mostBytes()},
            {"bytes", 0},
            {"files", Json::array()}};
  if (clearing != Clearing::nothing) json["kept"] = Json::array();
  std::uint64_t bytes = 0;
  for (const Cache::Entry& entry : cache.entries()) {
    if (rules != nullptr && !cache.isFor(entry, *rules)) continue;
    const bool isKept = clearing == Clearing::remade && Cache::isLasting(entry);
    json[isKept ? "kept" : "files"].push_back(cacheEntryJson(entry));
    if (isKept) continue;
    json["bytes"] = bytes += entry.bytes;
    if (clearing != Clearing::nothing) Cache::remove(entry);
  }
  if (clearing != Clearing::nothing) removeAbandonedFiles(cache.folder());
  return json;
}

}  // namespace yatz
