#include "service/methods/analyze.hpp"

#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"
#include "service/methods/fields.hpp"
#include "service/methods/methods.hpp"
#include "service/report/document_html.hpp"
#include "service/words/review_words.hpp"
#include "solver/platform/stages.hpp"
#include "solver/platform/threads.hpp"
#include "solver/review/review.hpp"

namespace yatz {
namespace {

/// What a reading made of a file, for another to be compared with.
struct FileReading {
  std::vector<Slip> slips;
  std::vector<Message> skipped;
};

FileReading readingOfAll(const std::vector<WrittenGame>& games) {
  FileReading all;
  std::vector<Slip> faults;
  for (const WrittenGame& game : games) {
    const std::vector<Message>& skipped = readingOf(game).skipped;
    all.skipped.insert(all.skipped.end(), skipped.begin(), skipped.end());
    try {
      for (Slip& slip : slipsOf(game)) all.slips.push_back(std::move(slip));
    } catch (const InputError& error) {
      if (faultsIn(error).empty()) throw;
      for (Slip& fault : faultsIn(error)) faults.push_back(std::move(fault));
    }
  }
  refuseAny("record", faults);
  return all;
}

/// Whether the file has no slip under these rules. It does not count as fitting if they merely leave out
/// what was at fault.
bool fitsWithoutSlips(std::string_view bytes, const Rules& rules, const FileReading& first) try {
  const FileReading other = readingOfAll(readGames(bytes, {rules, true}));
  const auto hidesFault = [&](const Message& what) {
    const auto isSame = [&](const Message& known) { return known.values == what.values; };
    // Line 0 marks a column or a field, which may hold the fault on any line.
    return std::none_of(first.skipped.begin(), first.skipped.end(), isSame) &&
           std::any_of(first.slips.begin(), first.slips.end(),
                       [&](const Slip& slip) { return what.line == 0 || what.line == slip.line; });
  };
  return other.slips.empty() && std::none_of(other.skipped.begin(), other.skipped.end(), hidesFault);
} catch (const InputError&) {
  return false;
}

/// Those of the same family as `tried` come first, then those with as many dice. A long history is not read
/// again for each.
std::vector<std::string> builtInsThatFit(std::string_view bytes, const Ruleset& tried,
                                         const FileReading& first) {
  constexpr std::size_t kMostBytes = 32'000;
  std::vector<std::string> names =
      bytes.size() <= kMostBytes ? Ruleset::builtInNames() : std::vector<std::string>();
  std::erase_if(names, [&](const std::string& name) {
    return !fitsWithoutSlips(bytes, Ruleset::builtIn(name), first);
  });
  std::stable_partition(names.begin(), names.end(), [&](const std::string& name) {
    return Ruleset::builtIn(name)->dice() == tried.dice();
  });
  const std::string family = tried.name().substr(0, tried.name().find('-'));
  std::stable_partition(names.begin(), names.end(),
                        [&](const std::string& name) { return name.starts_with(family); });
  return names;
}

/// A file's lines, to quote.
class TypedLines {
 public:
  explicit TypedLines(std::string_view bytes) : text_(decodeText(firstBytes(bytes, limits::kHistoryBytes))) {
    for (std::size_t at = 0; at < text_.size() && starts_.size() < limits::kFileLines;
         at = std::min(text_.find('\n', at), text_.size()) + 1)
      starts_.push_back(at);
  }

  std::string operator[](int line) const {
    constexpr std::size_t kLongest = 160;
    if (line < 1 || line > std::ssize(starts_)) return "";
    std::string_view whole = std::string_view(text_).substr(starts_[line - 1], kLongest + 1);
    whole = whole.substr(0, whole.find('\n'));
    std::string text(trim(firstBytes(whole, kLongest)));
    replaceAll(text, "\t", "  ");
    return text + (whole.size() > kLongest ? "…" : "");
  }

  /// Each fault, followed by its line.
  std::vector<Message> quoted(const std::vector<Message>& parts) const {
    std::vector<Message> all;
    std::string typed;
    for (const Message& part : parts) {
      const bool endsFault = part.line > 0 || part.isAfterword;
      if (endsFault && !typed.empty()) all.push_back(Message("error.as_typed", {{"text", typed}}));
      if (endsFault) typed = (*this)[part.line];
      all.push_back(part);
    }
    if (!typed.empty()) all.push_back(Message("error.as_typed", {{"text", typed}}));
    return all;
  }

 private:
  std::string text_;
  std::vector<std::size_t> starts_;
};

/// Throws InputError, with the built-in games that would fit. That also helps where the `rules` header is at
/// fault.
std::pair<std::vector<WrittenGame>, FileReading> gamesToReview(std::string_view bytes,
                                                               const ReviewRequest& request) {
  std::vector<WrittenGame> games;
  FileReading reading;
  try {
    games = readGames(bytes, request.rules);
    reading = readingOfAll(games);
    if (request.strict) refuseAny("record", reading.slips);
  } catch (const InputError& error) {
    std::vector<Message> parts = TypedLines(bytes).quoted(error.parts());
    if (!reading.slips.empty())
      parts.insert(parts.begin(),
                   Message(ErrorCode::badRecord, "record.strict", {{"count", reading.slips.size()}}));
    if (reading.slips.empty()) reading.slips = faultsIn(error);
    const Rules tried = games.empty()
                            ? request.rules.rules
                            : std::visit([](const auto& game) { return game.rules; }, games.front());
    const bool namesFile = std::any_of(parts.begin(), parts.end(), [](const Message& part) {
      return part.find(Value::Kind::file) != nullptr;
    });
    const std::vector<std::string> fitting =
        namesFile ? std::vector<std::string>() : builtInsThatFit(bytes, *tried, reading);
    if (!fitting.empty()) parts.push_back(fitsMessage(fitting));
    throw InputError(error.field(), parts);
  }
  return {std::move(games), std::move(reading)};
}

std::vector<Review> reviewAsked(const Call& call, const JsonView& request) {
  return reviewFile(
      call, recordText(request),
      {readRulesChoice(call, request), readFlag(request, "strict"), {readFlag(request, "win")}});
}

}  // namespace

Review reviewRecord(const Call& call, const Record& record, const ReviewOptions& options) {
  return review(call.advisor.store(), record, options, call.context);
}

std::vector<Review> reviewFile(const Call& call, std::string_view bytes, const ReviewRequest& request) {
  const auto [games, reading] = gamesToReview(bytes, request);
  // The first game bears the solve and the percentiles.
  constexpr double kFirstGameCost = 300;
  std::vector<double> costs(games.size(), 1);
  costs.front() = kFirstGameCost;
  Stages stages(call.context, Progress::Task::reviewing, costs);
  std::vector<Review> reviews;
  for (const WrittenGame& game : games) {
    const Context context = stages.next();
    checkStop(context);
    const auto* record = std::get_if<Record>(&game);
    reviews.push_back(record != nullptr ? review(call.advisor.store(), *record, request.options, context)
                                        : review(call.advisor.store(), std::get<PaperGame>(game), context));
  }
  stages.finish();
  if (const auto note = overriddenRules(bytes, request.rules))
    reviews.front().reading.assumed.push_back(*note);
  if (reading.slips.empty()) return reviews;
  const TypedLines lines(bytes);
  const std::vector<std::string> fitting = builtInsThatFit(bytes, *reviews.front().rules, reading);
  for (Review& one : reviews) {
    for (Slip& slip : one.slips) slip.typed = lines[slip.line];
    if (!one.slips.empty()) one.rulesThatFit = fitting;
  }
  return reviews;
}

std::string method::analyze(const Call& call, const JsonView& request) {
  const std::vector<Review> reviews = reviewAsked(call, request);
  return reviews.size() == 1 ? reviewJson(reviews.front(), call.words)
                             : reviewsJson(reviews, std::vector<std::string>(reviews.size()), call.words);
}

std::string method::report(const Call& call, const JsonView& request) {
  const std::vector<Review> reviews = reviewAsked(call, request);
  return dumpJson(
      pageJson(call.words, briefDocument(call.words, reviews, gameNames(call.words, "", reviews))));
}

}  // namespace yatz
