#include "cli/invocation/invocation.hpp"

#include "cli/invocation/input.hpp"
#include "cli/terminal/output.hpp"
#include "engine/notation/ruleset_json.hpp"
#include "engine/notation/variant.hpp"
#include "engine/sheets/sheet_text.hpp"
#include "engine/text/limits.hpp"
#include "service/methods/tables.hpp"

namespace yatz {

Invocation::Invocation(Options given, Language language, std::stop_token stop, Team& helpers)
    : options(std::move(given)), words(language), team(helpers), bar_(words) {
  constexpr int kMostThreads = 4096;
  constexpr std::uint64_t kMostEndgameStates = 100'000'000'000;
  context.stop = std::move(stop);
  context.threads = options.whole("threads", 1, kMostThreads).value_or(0);
  context.endgameStates = options.count("endgame-states", 0, kMostEndgameStates);
  context.solvesTargetTable = context.solvesLongGame = options.has("exact");
  context.progress = [this](const Progress& progress) { bar_.show(progress); };
  context.warn = [this](const Message& message) {
    bar_.clear();
    complain(words("work.warning", {{"reason", message}}));
  };
  context.forewarn = context.warn;
}

const Rules& Invocation::rules() {
  if (!rules_) useRules(namedRules());
  return rules_;
}

void Invocation::useRules(Rules rules) {
  rules_ = options.has("set") ? withSettings(*rules, options.texts("set")) : std::move(rules);
}

Rules Invocation::namedRules() {
  if (const auto named = options.text("rules")) return rulesFrom(*named, encoding());
  const std::optional<Setting> usual = usualRules();
  Rules rules;
  try {
    rules = rulesFrom(usual ? usual->value : "yahtzee");
  } catch (const InputError& error) {
    throw error.at("").within(atPlace(usual->source));
  }
  for (const char* flag : {"sheet", "against"}) {
    for (const SheetSource& source : sources(flag)) {
      try {
        if (Rules named = source.ownRules({{rules}, ways()})) return named;
      } catch (const InputError& error) {
        throw error.at(flag);
      }
    }
  }
  return rules;
}

std::string Invocation::rulesName() const {
  if (const auto named = options.text("rules")) return *named;
  return rules_ && isBuiltIn(*rules_) ? rules_->name() : usualRules().value_or(Setting{"FILE", ""}).value;
}

std::vector<Way> Invocation::ways() const {
  std::vector<Way> ways;
  for (const std::string& name : options.texts("read-as"))
    ways.push_back(static_cast<Way>(JsonView(Json(name), "read-as").choice(kWayNames)));
  return ways;
}

const std::vector<SheetSource>& Invocation::sources(const std::string& flag) {
  const auto [entry, isNew] = sources_.try_emplace(flag);
  try {
    for (const std::string& given : isNew ? options.texts(flag) : std::vector<std::string>())
      entry->second.emplace_back(given, encoding());
  } catch (const InputError& error) {
    throw error.at(flag);
  }
  return entry->second;
}

GivenSheets Invocation::readSheets(const SheetSource& source) {
  GivenSheets given = source.read({{rules(), true}, ways()});
  for (const Message& remark : given.notes.remarks) complain(words.sentences({&remark, 1}));
  return given;
}

Sheet Invocation::sheet(bool needsScore) {
  if (!given_)
    given_ = options.has("sheet") ? readSheets(sources("sheet").front()) : GivenSheets{Sheet(rules())};
  SheetOutline outline{std::nullopt, options.whole("upper", 0, limits::kPoints),
                       options.whole("score", -limits::kScore, limits::kScore),
                       needsScore || options.has("target") || options.has("against") || options.has("duel")};
  if (const auto open = options.text("open")) {
    try {
      outline.open = readCells(*rules(), *open);
    } catch (const InputError& error) {
      throw error.at("open");
    }
  }
  return given_->sheet.outlined(withUnscored(outline, given_->sheet, given_->notes.unscored));
}

std::optional<std::string> Invocation::outputFile(const std::string& flag, OutputKind kind) {
  std::optional<std::string> path = options.text(flag);
  if (!path) return path;
  if (!outputs_) outputs_ = outputsBeside(options.arguments(SIZE_MAX));
  outputs_->claim(flag, *path, kind, rules_);
  return path;
}

Outputs Invocation::outputsBeside(std::vector<std::string> inputs) const {
  for (const char* flag : {"rules", "sheet", "against", "table", "strategy", "resume"}) {
    for (std::string& value : options.texts(flag)) inputs.push_back(std::move(value));
  }
  if (const auto usual = options.has("rules") ? std::nullopt : usualRules()) inputs.push_back(usual->value);
  inputs.push_back(configFile().string());
  return {std::move(inputs), options.has("force")};
}

void Invocation::useTableFor(const Rules& game) {
  const auto file = options.text("table");
  if (!file || (tableRules_ && tableRules_->derived().meaning == game->derived().meaning)) return;
  useTableFile(advisor, game, *file, context);
  tableRules_ = game;
}

}  // namespace yatz
