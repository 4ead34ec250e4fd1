#include <algorithm>
#include <ctime>
#include <limits>
#include <random>

#include "cli/commands/commands.hpp"
#include "cli/play/examiner.hpp"
#include "cli/play/session.hpp"
#include "engine/record/format.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/spans.hpp"
#include "engine/text/text.hpp"
#include "service/methods/levels.hpp"

namespace yatz {
namespace {

bool isSeated(const std::vector<RecordedPlayer>& players, const std::string& name) {
  return anyOf(players,
               [&](const RecordedPlayer& player) { return playerKey(player.name) == playerKey(name); });
}

std::string today() {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  std::array<char, sizeof("2026-12-31")> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%F", localtime_r(&now, &local))};
}

Record newRecord(Invocation& call) {
  const std::vector<std::string> levels = call.options.texts("computer");
  const Sheet blank(call.rules());
  std::vector<RecordedPlayer> players;
  for (const std::string& given : call.options.arguments(limits::kPlayers)) {
    const std::string name(trim(tidyText(given)));
    checkNewName(players, name, "");
    players.push_back({name, blank});
  }
  if (players.empty()) players.push_back({levels.empty() ? "" : call.words("play.person"), blank});
  if (players.size() + levels.size() > limits::kPlayers)
    throw InputError("computer", Message("play.too_many_players", {{"limit", limits::kPlayers}}));
  for (const std::string& level : levels) {
    std::string name = call.words("play.robot");
    for (int number = 2; isSeated(players, name); ++number)
      name = call.words("play.robot") + ' ' + std::to_string(number);
    players.push_back(
        {name, blank,
         strengthCalled(call.service(), call.rules(), levelNamed(level, "computer"), "computer").name});
  }

  std::vector<Sheet> sheets;
  const std::vector<SheetSource>& sources = call.sources("sheet");
  const bool isOutlined = call.options.has("open") || call.options.has("upper") || call.options.has("score");
  if (isOutlined && sources.size() > 1) throw InputError("open", Message("play.open_alone"));
  // With several players the score so far is required, or the winner could not be told.
  if (isOutlined || !sources.empty()) sheets.push_back(call.sheet(players.size() > 1));
  for (std::size_t i = 1; i < sources.size(); ++i) {
    const GivenSheets given = call.readSheets(sources[i]);
    sheets.push_back(given.sheet.outlined(
        withUnscored({std::nullopt, std::nullopt, std::nullopt, true}, given.sheet, given.notes.unscored)));
  }
  if (sheets.size() > 1 && sheets.size() != players.size())
    throw InputError("sheet",
                     Message("play.sheet_count", {{"count", sheets.size()}, {"players", players.size()}}));
  for (std::size_t seat = 0; seat < players.size() && !sheets.empty(); ++seat)
    players[seat].start = sheets[seat % sheets.size()];
  Record record{call.rules(), std::move(players)};
  record.date = today();
  return record;
}

Match matchIn(Invocation& call, const std::string& path, std::string_view bytes, const std::string& flag) {
  const ImportOptions options = call.importOptions();
  try {
    Match match = readMatch(fileText(bytes, call.encoding()), options);
    call.useRules(match.record().rules);
    return match;
  } catch (const InputError& error) {
    throw error.at(flag).within(atPlace(path));
  }
}

/// The match, with --seed and --real-dice in place of whatever its file said.
Match withRolling(const Match& match, const Options& options) {
  Margin margin = match.margin();
  if (!margin.rolling) margin.rolling = Rolling{std::random_device()()};
  if (const auto seed = options.count("seed", 0, std::numeric_limits<std::uint64_t>::max()))
    margin.rolling = {*seed, false};
  if (options.has("real-dice")) margin.rolling->realDice = true;
  return Match(match.record(), std::move(margin));
}

TableSettings tableSettings(const Options& options) {
  TableSettings settings{std::nullopt, options.has("win")};
  if (!isWordFor("play.words_off", options.text("coach").value_or("")))
    settings.tolerance = options.number("coach", 0, limits::kPoints).value_or(kCoachTolerance);
  return settings;
}

/// `yatz play game.txt` means the file, not a player of that name.
std::optional<std::string> gameToResume(const Options& options) {
  if (options.has("resume")) return options.arguments(0), options.text("resume");
  const std::vector<std::string>& names = options.arguments(limits::kPlayers);
  if (names.size() != 1) return std::nullopt;
  const std::string extension = fold(std::filesystem::path(names[0]).extension().string());
  std::error_code ignored;
  const bool isFile = extension.ends_with("txt") || extension.ends_with("csv") ||
                      extension.ends_with("json") ||
                      (!extension.empty() && std::filesystem::is_regular_file(names[0], ignored));
  return isFile ? std::optional(names[0]) : std::nullopt;
}

}  // namespace

void runPlay(Invocation& call) {
  const Options& options = call.options;

  options.forbid("no-save", {"save"});
  options.forbid("drill", {"resume", "computer", "sheet", "open", "upper", "score", "save", "seed",
                           "real-dice", "coach", "win", "table"});
  if (const auto path = options.text("drill")) {
    return drill(call, matchIn(call, *path, readInput(*path, "drill"), "drill").record(),
                 options.arguments(limits::kPlayers));
  }

  const std::optional<std::string> resumed = gameToResume(options);
  if (resumed && (options.has("computer") || options.has("sheet") || options.has("open") ||
                  options.has("upper") || options.has("score")))
    throw InputError("resume", Message("play.resumed_as_is"));
  const std::string bytes = resumed ? readInput(*resumed, "resume") : "";
  const Match given = resumed ? matchIn(call, *resumed, bytes, "resume") : Match(newRecord(call));
  Match match = withRolling(given, options);
  const TableSettings settings = tableSettings(options);
  call.useTable();

  // Only a record with a seed, as yatz saves them, is updated in place. A hand-written one is left alone, and
  // the game goes on in a new file.
  std::optional<SavedGame> file;
  if (options.has("no-save") || match.finished()) {
    file = std::nullopt;
  } else if (given.margin().rolling && *resumed != "-" &&
             options.text("save").value_or(*resumed) == *resumed) {
    file.emplace(*resumed, bytes);
  } else if (const auto path = options.text("save")) {
    file.emplace(*path, std::nullopt);
    call.outputFile("save", OutputKind::savedGame);
  } else {
    file.emplace();
  }
  Session(call, std::move(match), settings, std::move(file)).run();
}

}  // namespace yatz
