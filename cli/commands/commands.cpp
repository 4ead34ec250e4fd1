// The table of commands, and the help that is made from it.
#include <fmt/format.h>

#include "cli/commands/commands.hpp"
#include "cli/terminal/grid.hpp"
#include "cli/terminal/output.hpp"
#include "engine/text/catalogue.hpp"

namespace yatz {
namespace {

/// These flags, after the ones that `Invocation::sheet` reads.
std::vector<Flag> withSheetFlags(std::initializer_list<Flag> flags) {
  std::vector<Flag> all{
      {"sheet", "SHEET"}, {"open", "BOXES"}, {"upper", "N"}, {"score", "N"}, {"read-as", "WAY", true}};
  all.insert(all.end(), flags);
  return all;
}

}  // namespace

std::vector<Command> allCommands() {
  return {
      {"advise",
       "[DICE]",
       withSheetFlags({{"roll", "N"},
                       {"rolls-left", "N"},
                       {"announced", "BOX"},
                       {"all-thrown"},
                       {"target", "N"},
                       {"against", "SHEET", true},
                       {"all"},
                       {"top", "N"},
                       {"explain"},
                       {"move", "MOVE"},
                       {"table", "FILE"},
                       {"exact"},
                       {"endgame-states", "N"}}),
       {"yatz 11666", R"(yatz 23446 -n 2 -o "1 2 fh" -u 48 -s yahtzee=0)",
        R"(yatz advise 2 3 4 4 6 --roll 2 --sheet "ones=3, sixes=24, chance=22")",
        "yatz advise 33345 --roll 3 --open threes,chance,yahtzee --upper 55",
        R"(yatz advise 11666 --explain --move "keep 66")",
        "yatz advise 23446 --open fours,large-straight,yahtzee --upper 54 --score 170 --target 240",
        R"(yatz advise 12456 --rules yams-down-up --sheet "down: 3 6 9; up: 0 65")"},
       runAdvise},
      {"analyze",
       "FILE...",
       {{"html", "FILE"},
        {"force"},
        {"all"},
        {"summary"},
        {"player", "NAME"},
        {"strict"},
        {"read-as", "WAY", true},
        {"win"},
        {"table", "FILE"},
        {"exact"},
        {"endgame-states", "N"}},
       {"yatz analyze game.txt", "yatz analyze game.csv --html report.html",
        "yatz analyze games/*.txt --summary", "yatz analyze scorecard.csv --rules yams"},
       runAnalyze},
      {"standings",
       "FILE...",
       {{"csv", "FILE"},
        {"html", "FILE"},
        {"force"},
        {"strict"},
        {"read-as", "WAY", true},
        {"table", "FILE"},
        {"exact"}},
       {"yatz standings games/*.txt", "yatz standings history.xlsx --html standings.html"},
       runStandings},
      {"play",
       "[NAME...]",
       {{"computer", "LEVEL", true},
        {"real-dice"},
        {"seed", "N"},
        {"sheet", "SHEET", true},
        {"open", "BOXES"},
        {"upper", "N"},
        {"score", "N"},
        {"coach", "POINTS|off"},
        {"win"},
        {"save", "FILE"},
        {"no-save"},
        {"resume", "FILE"},
        {"drill", "FILE"},
        {"read-as", "WAY", true},
        {"table", "FILE"},
        {"exact"},
        {"endgame-states", "N"}},
       {"yatz play", "yatz play Ana --computer easy", "yatz play Ana Bob --real-dice --coach off",
        "yatz play --real-dice --open sixes,chance,yahtzee --upper 45 --score 160",
        "yatz play --rules yams-4-columns --computer perfect --win"},
       runPlay},
      {"serve",
       "",
       {{"port", "N"}, {"host", "ADDRESS"}, {"timeout", "SECONDS"}},
       {"yatz serve", "yatz serve --rules yams --port 8000", "yatz serve --host 0.0.0.0"},
       runServe},
      {"rules",
       "[NAME|FILE]",
       {{"html"}, {"force"}},
       {"yatz rules", "yatz rules yams", "yatz rules yams --json > house.json",
        "yatz rules yams --html > sheet.html",
        "yatz rules yams --set full-house.points=25 --set rigole=null"},
       runRules},
      {"guide",
       "[NAME|FILE]",
       {{"max-rules", "N"}, {"output", "CARD"}, {"html", "FILE"}, {"force"}, {"passes", "N"}, {"seed", "N"}},
       {"yatz guide", "yatz guide yams --html card.html",
        "yatz guide --rules house.json --max-rules 8 --output card.json"},
       runGuide},
      {"quiz",
       "[NAME] [FILE...]",
       {{"questions", "N"},
        {"player", "NAME"},
        {"misses"},
        {"save", "FILE"},
        {"no-save"},
        {"seed", "N"},
        {"read-as", "WAY", true}},
       {"yatz quiz", "yatz quiz yams --questions 20", "yatz quiz games/*.txt --player Ana"},
       runQuiz},
      {"odds",
       "BOX [DICE]",
       {{"roll", "N"}, {"rolls-left", "N"}, {"at-least", "N"}},
       {"yatz odds large-straight", "yatz odds full 22356 --roll 2", "yatz odds sixes 66123 --at-least 18"},
       runOdds},
      {"compare",
       "A B",
       {{"csv", "FILE"}, {"html", "FILE"}, {"force"}, {"exact"}},
       {"yatz compare yacht yacht-dice", "yatz compare yams house.json",
        "yatz compare yahtzee --set full-house.points=35",
        "yatz compare yahtzee --set upper_bonus.threshold=60..65"},
       runCompare},
      {"stats",
       "[NAME|FILE]",
       withSheetFlags({{"strategy", "LEVEL|FILE"},
                       {"at-least", "N", true},
                       {"csv", "FILE"},
                       {"force"},
                       {"table", "FILE"},
                       {"exact"}}),
       {"yatz stats --rules yacht --at-least 200", "yatz stats --rules yacht --strategy medium",
        "yatz stats --open sixes,chance,yahtzee --upper 45 --score 160"},
       runStats},
      {"simulate",
       "",
       withSheetFlags({{"games", "N"},
                       {"seed", "N"},
                       {"target", "N"},
                       {"duel"},
                       {"strategy", "LEVEL|FILE"},
                       {"bot", "COMMAND"},
                       {"csv", "FILE"},
                       {"force"},
                       {"table", "FILE"},
                       {"untrained"},
                       {"exact"},
                       {"endgame-states", "N"}}),
       {"yatz simulate --games 10000 --seed 1",
        "yatz simulate --rules yacht --games 2000 --seed 1 --target 200",
        "yatz simulate --rules yacht --games 2000 --seed 1 --duel --csv games.csv",
        "yatz simulate --games 100 --bot 'python3 bot.py'"},
       runSimulate},
      {"solve",
       "",
       {{"output", "FILE"},
        {"force"},
        {"targets"},
        {"duel"},
        {"forecast"},
        {"exact"},
        {"train"},
        {"minutes", "N"},
        {"games", "N"},
        {"seed", "N"},
        {"resume"}},
       {"yatz solve --rules yatzy", "yatz solve --output yahtzee.yatz", "yatz solve --duel --rules generala",
        "yatz solve --rules house.json --minutes 5"},
       runSolve},
      {"table",
       "info|verify|export [FILE]",
       withSheetFlags({{"policy"}, {"all"}, {"duel"}}),
       {"yatz table info", "yatz table verify --rules yacht",
        "yatz table export --open sixes,chance,yahtzee --upper 45 > endgame.csv",
        "yatz table export --policy > openings.csv"},
       runTable},
      {"batch",
       "",
       {{"table", "FILE"}, {"exact"}, {"endgame-states", "N"}},
       {R"(echo '{"dice": "11666", "top": 2}' | yatz batch)"},
       runBatch},
      {"cache", "[list|clear]", {{"all"}}, {"yatz cache", "yatz cache clear --rules yacht"}, runCache},
      {"completions", "bash|zsh|fish|man", {}, {"source <(yatz completions bash)"}, runCompletions}};
}

std::vector<Flag> Command::allFlags() const {
  std::vector<Flag> all = flags;
  all.insert(all.end(), {{"rules", "NAME|FILE"},
                         {"set", "KEY=VALUE", true},
                         {"json"},
                         {"threads", "N"},
                         {"lang", "CODE"},
                         {"encoding", "NAME"},
                         {"help"}});
  return all;
}

std::string summaryOf(const Words& words, const Command& command) {
  return words(MessageKey("help", command.name));
}

std::string describeFlag(const Words& words, const Command& command, const Flag& flag) {
  const MessageKey own("help", fmt::format("{}--{}", command.name, flag.name));
  return words(hasWording(own) ? own : MessageKey("help", fmt::format("--{}", flag.name)));
}

std::string guide(const Words& words) {
  Grid grid("l");
  for (const Command& command : allCommands()) grid.add({bold(command.name), summaryOf(words, command)});
  return fmt::format("{}\n\n{}\n{}\n{}\n", words("help.opening"), words("help.commands"), grid.text(),
                     words("help.more"));
}

std::string helpFor(const Words& words, const Command& command) {
  Grid flags("l");
  for (const Flag& flag : command.allFlags()) {
    const char letter = shortFormOf(flag.name);
    flags.add(
        {fmt::format("{:4}--{} {}", letter == 0 ? "" : fmt::format("-{},", letter), flag.name, flag.value),
         describeFlag(words, command, flag)});
  }
  Grid examples("l");
  for (const std::string_view example : command.examples) examples.add({std::string(example)});
  return fmt::format(
      "{}.\n\n{}\n\n{}\n{}\n{}\n{}", summaryOf(words, command),
      words("help.usage", {{"usage", fmt::format("yatz {} {}", command.name, command.arguments)}}),
      words("help.examples"), examples.text(), words("help.flags"), flags.text());
}

}  // namespace yatz
