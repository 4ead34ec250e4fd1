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

/// A file's lines, to quote.
class TypedLines {
 public:
  explicit TypedLines(std::string_view text) : text_(tidyText(firstBytes(text, limits::kHistoryBytes))) {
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

  /// The error's parts, with the file's own line quoted after each fault.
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

/// Throws InputError, with each fault's line as it was typed.
Imported gamesToReview(std::string_view text, const ReviewRequest& request) {
  std::optional<Imported> imported;
  try {
    imported = importFile(text, request.reading);
    if (request.strict) refuseAny("record", imported->slips);
  } catch (const InputError& error) {
    std::vector<Message> parts = TypedLines(text).quoted(error.parts());
    if (imported)
      parts.insert(parts.begin(),
                   Message(ErrorCode::badRecord, "record.strict", {{"count", imported->slips.size()}}));
    if (imported && !imported->fits.empty()) parts.push_back(fitsMessage(imported->fits));
    throw InputError(error.field(), parts);
  }
  return std::move(*imported);
}

std::vector<Review> reviewAsked(const Call& call, const JsonView& request) {
  return reviewFile(call, recordText(request),
                    {readImportOptions(call, request), readFlag(request, "strict")});
}

}  // namespace

Review reviewRecord(const Call& call, const Record& record, const ReviewOptions& options) {
  return review(call.advisor.store(), record, options, call.context);
}

std::vector<Review> reviewFile(const Call& call, std::string_view text, const ReviewRequest& request) {
  const Imported imported = gamesToReview(text, request);
  const std::vector<WrittenGame>& games = imported.games;
  for (const WrittenGame& game : request.beforeGame ? games : std::span<const WrittenGame>())
    request.beforeGame(std::visit([](const auto& one) { return one.rules; }, game));
  // For the progress bar: the first game takes far longer, as it triggers the solve and the percentiles.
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
                                        : review(call.advisor.store(), std::get<PaperGame>(game),
                                                 request.options, context));
  }
  stages.finish();
  if (imported.slips.empty()) return reviews;
  const TypedLines lines(text);
  for (Review& one : reviews) {
    for (Slip& slip : one.slips) slip.typed = lines[slip.line];
    if (!one.slips.empty()) one.rulesThatFit = imported.fits;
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
