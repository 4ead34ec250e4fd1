#include "cli/invocation/input.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <filesystem>

#include "cli/invocation/workbook.hpp"
#include "engine/match/seating.hpp"
#include "engine/notation/ruleset_json.hpp"
#include "engine/sheets/sheet_text.hpp"
#include "engine/text/native/decode.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

constexpr std::size_t kReadBytes = 1 << 16;

/// Appends to `bytes`. Returns the count read, 0 at the end of the input, or -1 on an error.
ssize_t readMore(int descriptor, std::string& bytes) {
  std::array<char, kReadBytes> more{};
  const ssize_t count = read(descriptor, more.data(), more.size());
  if (count > 0) bytes.append(more.data(), count);
  return count;
}

[[noreturn]] void failReading(const std::string& path, const std::string& field, int error) {
  if (error == EINTR) throw Interrupted();
  throw InputError(
      field, Message(ErrorCode::cannotRead, "error.read", {{"file", path}, {"reason", asReason(error)}}));
}

bool isFile(const std::string& path) {
  std::error_code error;
  return path == "-" || (std::filesystem::exists(path, error) && !std::filesystem::is_directory(path, error));
}

template <class Read>
auto withinFile(const std::string& path, const Read& read) {
  try {
    return read();
  } catch (const InputError& error) {
    throw error.within(atPlace(path));
  }
}

/// The players' sheets in the order of play, from whoever is next.
GivenSheets sheetsInRecord(const Record& record) {
  const Replay replayed = replay(record);
  const std::size_t next = nextToPlay(record, replayed.sheets).value_or(0);
  GivenSheets given{replayed.sheets[next], opponentsOf(replayed.sheets, next), {record.reading.skipped, {}}};
  given.notes.remarks.insert(given.notes.remarks.end(), record.reading.assumed.begin(),
                             record.reading.assumed.end());
  if (!given.others.empty())
    given.notes.remarks.push_back(Message(
        "advice.record_player", {{"player", record.players[next].name}, {"game", asGame(*record.rules)}}));
  if (!replayed.slips.empty())
    given.notes.remarks.push_back(Message("advice.record_slips", {{"count", replayed.slips.size()}}));
  if (record.isMidTurn()) given.notes.remarks.emplace_back("advice.record_in_turn");
  return given;
}

}  // namespace

std::string readInput(const std::string& path, const std::string& field, std::size_t mostBytes) {
  const int descriptor = path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) failReading(path, field, errno);
  std::string bytes;
  ssize_t count = 1;
  while (count > 0 && bytes.size() <= mostBytes) count = readMore(descriptor, bytes);
  const int error = errno;
  close(descriptor);
  if (count < 0) failReading(path, field, error);
  if (count > 0) throw InputError(field, {atPlace(path), tooLarge(mostBytes)});
  return bytes;
}

std::string fileText(std::string_view bytes, const std::string& encoding) {
  // The magic numbers of a zip file (.xlsx) and an old Office file (.xls). The latter gets a clear refusal.
  const bool isWorkbook = bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0");
  return isWorkbook ? workbookText(bytes) : decodeText(bytes, encoding);
}

std::string readText(const std::string& path, const std::string& field, const std::string& encoding,
                     std::size_t mostBytes) {
  const std::string bytes = readInput(path, field, mostBytes);
  try {
    return fileText(bytes, encoding);
  } catch (const InputError& error) {
    throw error.field().empty() ? error.at(field).within(atPlace(path == "-" ? "stdin" : path)) : error;
  }
}

Rules rulesFrom(const std::string& nameOrFile, const std::string& encoding) {
  const std::vector<std::string> names = Ruleset::builtInNames();
  const bool looksLikeFile = nameOrFile.find_first_of("/.") != std::string::npos || isFile(nameOrFile);
  if (!looksLikeFile && isFile(nameOrFile + ".json") && !builtInCalled(nameOrFile))
    throw InputError(
        "rules", {Message(ErrorCode::unknownRules, "error.rules_unknown", {{"text", excerpt(nameOrFile)}}),
                  Message("error.did_you_mean", {{"name", nameOrFile + ".json"}})});
  if (!looksLikeFile || std::find(names.begin(), names.end(), nameOrFile) != names.end())
    return Ruleset::builtIn(nameOrFile);
  const std::string text = readText(nameOrFile, "rules", encoding);
  return withinFile(nameOrFile, [&] { return Ruleset::parse(text); });
}

SheetSource::SheetSource(const std::string& textOrFile, const std::string& encoding)
    : path(isFile(textOrFile) ? textOrFile : ""),
      text(path.empty() ? tidyText(textOrFile) : readText(path, "sheet", encoding)) {}

Rules SheetSource::namedRules() const {
  return path.empty() ? nullptr : withinFile(path, [&] { return rulesNamedIn(text); });
}

Rules SheetSource::ownRules(const ImportOptions& usual) const {
  if (Rules named = namedRules()) return named;
  // A typed sheet counts as another game's only if it uses that game's words. Wrong points are just an error.
  for (const std::string& name :
       path.empty() ? gamesMentioned(text, usual.rules.rules.get()) : std::vector<std::string>()) {
    try {
      return read({{Ruleset::builtIn(name), true}}).sheet.rules();
    } catch (const InputError&) {
      continue;
    }
  }
  try {
    const Rules fitting = path.empty() ? nullptr
                                       : std::visit([](const auto& game) { return game.rules; },
                                                    importFile(text, usual).games[0]);
    return fitting == usual.rules.rules ? nullptr : fitting;
  } catch (const InputError&) {
    return nullptr;  // Reading it will say why.
  }
}

GivenSheets SheetSource::read(const ImportOptions& options) const {
  GivenSheets given{Sheet(options.rules.rules)};
  if (path.empty()) return given.sheet = importSheet(options.rules.rules, text, given.notes), given;
  try {
    if (trim(text).empty()) throw InputError("sheet", Message("error.file_empty"));
    const Imported imported = importFile(text, options);
    const auto* record = imported.games.size() == 1 ? std::get_if<Record>(imported.games.data()) : nullptr;
    if (record != nullptr) return sheetsInRecord(*record);
    given.sheet = onlySheetOf(imported, given.notes);
  } catch (const InputError& error) {
    throw error.at("sheet").within(atPlace(path));
  }
  return given;
}

void LineReader::fill() {
  buffer_.erase(0, std::exchange(start_, 0));
  if (buffer_.size() > limits::kInputBytes) {
    tooLong_ = true;
    buffer_.clear();
  }
  searched_ = buffer_.size();
  const ssize_t count = readMore(STDIN_FILENO, buffer_);
  if (count < 0) failReading("stdin", "", errno);
  ended_ = count == 0;
  if (ended_ && (!buffer_.empty() || tooLong_)) buffer_ += '\n';
}

bool LineReader::hasLine() {
  while (buffer_.find('\n', searched_) == std::string::npos) {
    pollfd input{STDIN_FILENO, POLLIN, 0};
    if (ended_ || poll(&input, 1, 0) <= 0) return false;
    fill();
  }
  return true;
}

std::optional<LineReader::Line> LineReader::next(const Context& context) {
  std::size_t end = 0;
  while ((end = buffer_.find('\n', searched_)) == std::string::npos) {
    if (context.stop.stop_requested()) throw Interrupted();
    if (ended_) return std::nullopt;
    fill();
  }
  const std::size_t first = std::exchange(start_, end + 1);
  searched_ = start_;
  return Line{std::string_view(buffer_).substr(first, end - first), std::exchange(tooLong_, false)};
}

}  // namespace yatz
