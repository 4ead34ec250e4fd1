#include "cli/invocation/invocation.hpp"

#include "cli/invocation/input.hpp"
#include "cli/terminal/output.hpp"
#include "engine/notation/sheet_text.hpp"
#include "engine/text/limits.hpp"
#include "service/methods/tables.hpp"
#include "service/storage.hpp"

namespace yatz {

Invocation::Invocation(Options given, Language language, std::stop_token stop)
    : options(std::move(given)), words(language), bar_(words) {
  constexpr int kMostThreads = 4096;
  constexpr std::uint64_t kMostEndgameStates = 100'000'000'000;
  context.stop = std::move(stop);
  context.threads = options.whole("threads", 1, kMostThreads).value_or(0);
  context.endgameStates = options.count("endgame-states", 0, kMostEndgameStates);
  context.progress = [this](const Progress& progress) { bar_.show(progress); };
  context.warn = [this](const Message& message) {
    bar_.clear();
    complain(words("work.warning", message.text(words.language())));
  };
}

const Rules& Invocation::rules() {
  if (rules_) return rules_;
  rules_ = rulesFrom(rulesName());
  if (options.has("sheet") && !options.has("rules")) {
    readSheet(true);
    rules_ = given_->rules();
  }
  return rules_;
}

Sheet Invocation::sheet() {
  const Rules& game = rules();
  if (!given_ && options.has("sheet")) readSheet(false);
  if (!given_) given_ = Sheet(game);
  SheetOutline outline{std::nullopt, options.whole("upper", 0, limits::kPoints),
                       options.whole("score", -limits::kScore, limits::kScore)};
  if (const auto open = options.text("open")) {
    try {
      outline.open = readCells(*rules(), *open);
    } catch (const InputError& error) {
      throw error.at("open");
    }
  }
  return given_->outlined(outline);
}

void Invocation::readSheet(bool recordNamesRules) {
  const GivenSheets given = sheetsFrom(rules_, *options.text("sheet"), recordNamesRules);
  for (const Message& note : given.notes) complain(note.text(words.language()));
  given_ = given.sheet;
}

std::optional<std::string> Invocation::outputFile(const std::string& flag) const {
  std::optional<std::string> path = options.text(flag);
  if (!path) return path;
  if (*path == "-") throw InputError(flag, Message("error.output_dash"));
  std::vector<std::string> inputs = options.arguments(SIZE_MAX);
  for (const char* input : {"rules", "sheet", "table"}) inputs.push_back(options.text(input).value_or(""));
  for (const std::string& input : inputs) {
    std::error_code unknown;
    if (std::filesystem::equivalent(input, *path, unknown))
      throw InputError(flag, Message("error.output_is_input", input));
  }
  checkWritable(*path);
  return path;
}

void Invocation::useTable() {
  if (const auto file = options.text("table")) useTableFile(advisor, rules(), *file, context);
}

}  // namespace yatz
