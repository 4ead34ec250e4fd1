#include "cli/commands/commands.hpp"
#include "cli/terminal/output.hpp"
#include "engine/text/json.hpp"
#include "engine/text/text.hpp"
#include "solver/advice/average_source.hpp"
#include "solver/advice/turn_values.hpp"
#include "solver/learn/learned_source.hpp"
#include "solver/learn/training.hpp"
#include "solver/win/chance_source.hpp"

namespace yatz {
namespace {

class Solving {
 public:
  explicit Solving(Invocation& call)
      : call_(call),
        words_(call.words),
        rules_(*call.rules()),
        shelf_(call.store().shelf(call.rules())),
        name_(printable(rules_.name())) {}

  void solveValues() {
    const SharedTable table = Table::solve(shelf_->wholeSpace(), rules_, call_.context);
    const double value = startingValue(*shelf_->game(), *table);
    json_["value"] = value;
    store(table->file(), kValuesKind, true);
    report(words_("work.solved", name_, words_.number(value, 3)), table->space().size());
  }

  void solveTargets() {
    const SharedChances table = ChanceTable::solve(shelf_->wholeSpace(), 1, call_.context);
    store(table->file(), chancesKind(1), true);
    report(words_("work.solved_targets", name_), table->space().size());
  }

  void trainWeights() {
    constexpr double kMostMinutes = 10'000;
    TrainingPlan plan;
    plan.games = call_.options.count("games", 1, 1'000'000'000).value_or(0);
    if (const auto minutes = call_.options.number("minutes", 0.001, kMostMinutes))
      plan.time = std::chrono::minutes(1) * *minutes;
    plan.seed = call_.options.count("seed", 0, UINT64_MAX).value_or(plan.seed);
    plan.resume = call_.options.has("resume");
    if (!call_.options.has("train")) complain(words_("work.will_train", name_));
    const Trained trained = train(call_.store(), call_.rules(), plan, call_.context);
    const TrainingNote note = trainingNote(trained.file);
    json_.update({{"value", note.average},
                  {"exact", false},
                  {"games", note.games},
                  {"untrained", trained.untrainedAverage}});
    store(trained.file, kWeightsKind, trained.inUse);
    std::string text = words_("work.trained", name_, words_.count(note.games), words_.number(note.average, 1),
                              words_.number(trained.untrainedAverage, 1));
    if (!trained.inUse) text += '\n' + words_("work.trained_weaker");
    report(text, note.games * rules_.cells().size());
    if (trained.interrupted) throw Error(Message("work.trained_stopped"));
  }

 private:
  void store(const BlockFile& file, const std::string& kind, bool mayCache) {
    json_["bytes"] = file.size();
    if (const auto output = call_.options.text("output")) {
      writeFile(*output, file.inMemory());
      json_["file"] = *output;
    } else if (mayCache && call_.store().cache().keep(file, kind, call_.context)) {
      json_["file"] = call_.store().cache().pathOf(rules_, kind).string();
    }
  }

  void report(const std::string& headline, std::uint64_t states) {
    const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - started_).count();
    const int threads = threadCount(call_.context);
    json_.update({{"states", states}, {"seconds", seconds}, {"threads", threads}, {"simd", kernel().name}});
    if (call_.json()) return printLine(dumpJson(json_));
    printLine(
        bold(headline) + '\n' +
        words_("work.solved_how", words_.count(states), words_.number(seconds), threads, kernel().name));
    if (json_.contains("file"))
      printLine(words_("work.stored", byteSize(json_["bytes"]), printable(json_["file"].get<std::string>())));
  }

  std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
  Invocation& call_;
  const Words& words_;
  const Ruleset& rules_;
  std::shared_ptr<Shelf> shelf_;
  std::string name_;
  Json json_{{"rules", rules_.name()}, {"value", nullptr}, {"exact", true}};
};

void runSolve(Invocation& call) {
  const Options& options = call.options;
  options.arguments(0);
  for (const char* flag : {"exact", "targets"})
    options.forbid(flag, {"train", "minutes", "games", "seed", "resume"});
  options.forbid("minutes", {"games"});
  Solving solving(call);
  call.outputFile("output");
  if (options.has("targets")) return solving.solveTargets();
  if (options.has("train") || (!options.has("exact") && !solvesWhole(*call.store().shelf(call.rules()))))
    return solving.trainWeights();
  if (options.has("minutes") || options.has("games") || options.has("resume"))
    complain(call.words("work.no_training", call.rules()->name()));
  solving.solveValues();
}

}  // namespace

Command solveCommand() {
  return {"solve",
          "",
          {{"output", "FILE"},
           {"targets"},
           {"exact"},
           {"train"},
           {"minutes", "N"},
           {"games", "N"},
           {"seed", "N"},
           {"resume"}},
          {"yatz solve --rules yatzy", "yatz solve --output yahtzee.yatz",
           "yatz solve --rules house.json --minutes 5"},
          runSolve};
}

}  // namespace yatz
