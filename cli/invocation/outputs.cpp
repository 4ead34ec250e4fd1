#include <unistd.h>
#include <fstream>

#include "cli/invocation/outputs.hpp"
#include "engine/text/spans.hpp"
#include "service/methods/tables.hpp"
#include "service/storage.hpp"
#include "service/study/strategy.hpp"
#include "service/words/standings_words.hpp"

namespace yatz {
namespace {

namespace fs = std::filesystem;

/// Enough for a page's head, a CSV's header or a whole strategy card.
std::string openingOf(std::istream& file) {
  std::string bytes(1 << 18, '\0');
  file.read(bytes.data(), std::ssize(bytes));
  bytes.resize(file.gcount());
  file.clear();
  return bytes;
}

/// Anyone's page may begin as ours do, but only `documentHtml` starts the body with the shapes of the dice.
bool isOurPage(std::string_view opening) {
  return opening.starts_with("<!doctype html>\n<html lang=") &&
         opening.find("</style>\n</head>\n<body>\n<svg class=\"shapes\"") != std::string_view::npos;
}

/// Whether the rest of the file has only numbers, and so no names or notes that someone added.
bool hasOnlyNumbers(std::istream& file, std::string_view header) {
  file.seekg(std::ssize(header) + 1);
  for (std::string row; std::getline(file, row);) {
    if (row.find_first_not_of("0123456789,.e+-") != std::string::npos) return false;
  }
  return file.eof();
}

/// The header must match exactly, since people's own score files have similar ones.
bool isSimulationHeader(std::string_view header, const Rules& own) {
  std::vector games{own};
  for (const std::string& name : Ruleset::builtInNames()) games.push_back(Ruleset::builtIn(name));
  return anyOf(games, [&](const Rules& rules) {
    return header == csvHeader(*rules, false) || header == csvHeader(*rules, true);
  });
}

/// A card that someone wrote themselves has none of the figures that `guide` works out.
bool isGuidesCard(std::string_view text) try {
  const Json card = parseJson(text, "");
  return card.contains("game") && card.contains("par") && card.contains("mean") && card.contains("optimum");
} catch (const InputError&) {
  return false;
}

/// Judged from a regular file's content, never from its name. False if it can't be read.
bool holdsOutput(const fs::path& path, OutputKind kind, const Rules& rules) {
  std::ifstream file(path, std::ios::binary);
  const std::string opening = openingOf(file);
  const std::string_view header = std::string_view(opening).substr(0, opening.find('\n'));
  switch (kind) {
    case OutputKind::page: return isOurPage(opening);
    case OutputKind::statsCsv: return header == "score,probability,at_least" && hasOnlyNumbers(file, header);
    case OutputKind::simulationCsv: return isSimulationHeader(header, rules) && hasOnlyNumbers(file, header);
    case OutputKind::standingsCsv: return header == "\ufeff" + std::string(kStandingsHeader);
    case OutputKind::sweepCsv: return header == "setting,value,exact" && hasOnlyNumbers(file, header);
    case OutputKind::strategyCard: return isGuidesCard(opening);
    case OutputKind::values: return tableContent(opening) == "values";
    case OutputKind::chances: return tableContent(opening) == "chances";
    case OutputKind::weights: return tableContent(opening) == "weights";
    case OutputKind::duel: return tableContent(opening) == "duel";
    case OutputKind::savedGame: break;
  }
  return false;
}

/// Where the path leads, even through a link to a file that is yet to be written.
fs::path destinationOf(fs::path path) {
  constexpr int kMostLinks = 40;
  std::error_code ignored;
  for (int links = 0; links < kMostLinks && fs::is_symlink(path, ignored); ++links)
    path = path.parent_path() / fs::read_symlink(path, ignored);
  return fs::weakly_canonical(fs::absolute(path, ignored), ignored);
}

}  // namespace

void Outputs::claim(const std::string& flag, const std::string& path, OutputKind kind, const Rules& rules) {
  if (path == "-") throw InputError(flag, Message("error.output_dash"));
  std::error_code ignored;
  if (kind == OutputKind::savedGame && fs::exists(fs::symlink_status(path, ignored)))
    throw InputError(flag, Message("play.file_exists", {{"file", path}}));
  const bool exists = fs::exists(path, ignored);
  // A device or a pipe holds nothing to lose.
  if (exists && !fs::is_regular_file(path, ignored)) return checkWritable(path);

  for (const std::string& input : inputs_) {
    if (fs::equivalent(input, path, ignored))
      throw InputError(flag, Message("error.output_is_input", {{"file", input}}));
  }
  if (isOpenAs(STDIN_FILENO, path))
    throw InputError(flag, Message("error.output_is_input", {{"file", path}}));
  for (const std::string& other : claimed_) {
    if (destinationOf(other) == destinationOf(path))
      throw InputError(flag, Message("error.output_twice", {{"file", path}}));
  }
  if (exists && !forces_ && !streamTo(path) && !fs::is_empty(path, ignored) &&
      !holdsOutput(path, kind, rules))
    throw InputError(flag, Message("error.output_foreign", {{"file", path}}));
  checkWritable(path);
  claimed_.push_back(path);
}

}  // namespace yatz
