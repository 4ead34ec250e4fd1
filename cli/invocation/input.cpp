#include "cli/invocation/input.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <filesystem>

#include "engine/match/seating.hpp"
#include "engine/sheets/sheet_text.hpp"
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
GivenSheets sheetsInRecord(const std::string& text, const RulesChoice& choice) try {
  const Record record = readRecord(text, choice);
  const Replay replayed = replay(record);
  const std::size_t next = nextToPlay(record, replayed.sheets).value_or(0);
  GivenSheets given{replayed.sheets[next], opponentsOf(replayed.sheets, next), {record.reading.skipped, {}}};
  if (!given.others.empty())
    given.notes.remarks.push_back(Message(
        "advice.record_player", {{"player", record.players[next].name}, {"game", asGame(*record.rules)}}));
  if (!replayed.slips.empty())
    given.notes.remarks.push_back(Message("advice.record_slips", {{"count", replayed.slips.size()}}));
  if (record.isMidTurn()) given.notes.remarks.emplace_back("advice.record_in_turn");
  return given;
} catch (const InputError& error) {
  throw error.at("sheet");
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
  // The first bytes of a zip file and of an old Office one.
  if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0"))
    throw InputError(field, {atPlace(path), Message("error.workbook")});
  return bytes;
}

Rules rulesFrom(const std::string& nameOrFile) {
  const std::vector<std::string> names = Ruleset::builtInNames();
  const bool looksLikeFile = nameOrFile.find_first_of("/.") != std::string::npos || isFile(nameOrFile);
  if (!looksLikeFile || std::find(names.begin(), names.end(), nameOrFile) != names.end())
    return Ruleset::builtIn(nameOrFile);
  const std::string bytes = readInput(nameOrFile, "rules");
  return withinFile(nameOrFile, [&] { return Ruleset::parse(bytes); });
}

SheetSource::SheetSource(const std::string& textOrFile)
    : path(isFile(textOrFile) ? textOrFile : ""),
      text(decodeText(path.empty() ? textOrFile : readInput(path, "sheet"))) {}

Rules SheetSource::namedRules() const {
  return path.empty() ? nullptr : withinFile(path, [&] { return rulesOfRecord(text, {nullptr}); });
}

GivenSheets SheetSource::read(const RulesChoice& choice) const {
  GivenSheets given{Sheet(choice.rules)};
  if (path.empty()) return given.sheet = readAnySheet(choice.rules, text, given.notes), given;
  withinFile(path, [&] {
    if (trim(text).empty()) throw InputError("sheet", Message("error.file_empty"));
    if (isRecord(text, choice)) {
      given = sheetsInRecord(text, choice);
    } else {
      given.sheet = readSheetFile(text, choice, given.notes);
    }
  });
  if (const auto note = overriddenRules(text, choice)) given.notes.remarks.push_back(*note);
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
