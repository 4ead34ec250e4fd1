#include "cli/invocation.hpp"

#include "cli/input.hpp"
#include "cli/terminal/output.hpp"
#include "engine/limits.hpp"
#include "engine/sheet_text.hpp"

namespace yatz {

Invocation::Invocation(Options given, Language language, std::stop_token stop)
    : options(std::move(given)), words(language), bar_(words) {
  constexpr int kMostThreads = 4096;
  constexpr std::uint64_t kMostEndgameStates = 100'000'000'000;
  context.stop = std::move(stop);
  context.threads = options.whole("threads", 1, kMostThreads).value_or(0);
  context.endgameStates =
      options.count("endgame-states", 0, kMostEndgameStates).value_or(context.endgameStates);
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
    given_ = sheetFrom(rules_, *options.text("sheet"), true);
    rules_ = given_->rules();
  }
  return rules_;
}

Sheet Invocation::sheet() {
  const Rules& game = rules();
  if (!given_) given_ = options.has("sheet") ? sheetFrom(game, *options.text("sheet")) : Sheet(game);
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

void Invocation::useTable() {
  if (const auto file = options.text("table")) advisor.useTable(rules(), *file);
}

}  // namespace yatz
