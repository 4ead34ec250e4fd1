#include "service/methods/analyze.hpp"

#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"
#include "service/methods/fields.hpp"
#include "service/methods/methods.hpp"
#include "service/report/report.hpp"
#include "solver/review/review.hpp"

namespace yatz {
namespace {

/// Whether the file has no slip under these rules. It does not count as fitting if they merely skip
/// `faultLine`, the line of the first error.
bool fitsWithoutSlips(std::string_view bytes, bool isPaper, const Rules& rules, int faultLine) {
  const auto keepsFault = [&](const std::vector<Message>& skipped) {
    // Line 0 marks a skipped column, which may hold the fault on any line.
    return faultLine == 0 || std::none_of(skipped.begin(), skipped.end(), [&](const Message& what) {
             return what.line == 0 || what.line == faultLine;
           });
  };
  try {
    if (!isPaper) {
      const Record record = readRecord(bytes, {rules, true});
      return keepsFault(record.skipped) && replay(record).slips.empty();
    }
    const std::optional<PaperGame> paper = readPaper(bytes, {rules, true});
    return paper && keepsFault(paper->skipped) && paper->slips.empty();
  } catch (const InputError&) {
    return false;
  }
}

/// Those of the same family as `tried` come first.
std::vector<std::string> builtInsThatFit(std::string_view bytes, bool isPaper, const Ruleset& tried,
                                         int faultLine = 0) {
  std::vector<std::string> names = Ruleset::builtInNames();
  std::erase_if(names, [&](const std::string& name) {
    return !fitsWithoutSlips(bytes, isPaper, Ruleset::builtIn(name), faultLine);
  });
  const std::string family = tried.name().substr(0, tried.name().find('-'));
  std::stable_partition(names.begin(), names.end(),
                        [&](const std::string& name) { return name.starts_with(family); });
  return names;
}

void refuseSlips(const std::vector<Slip>& slips) {
  if (slips.empty()) return;
  std::vector parts{Message("record.strict", slips.size())};
  for (const Slip& slip : slips) {
    parts.push_back(atLine(slip.line));
    parts.insert(parts.end(), slip.reason.begin(), slip.reason.end());
  }
  throw InputError("record", parts);
}

Review reviewAsked(const Call& call, const JsonView& request) {
  request.allowOnly({"record", "rules", "strict", "win"});
  return reviewFile(
      call, recordText(request),
      {readRulesChoice(call, request), readFlag(request, "strict"), {readFlag(request, "win")}});
}

}  // namespace

Review reviewRecord(const Call& call, const Record& record, const ReviewOptions& options) {
  return review(call.advisor.store(), record, options, call.context);
}

Review reviewFile(const Call& call, std::string_view bytes, const ReviewRequest& request) {
  std::optional<PaperGame> paper;
  std::optional<Record> record;
  bool isPaper = true;
  try {
    paper = readPaper(bytes, request.rules);
    isPaper = paper.has_value();
    if (!isPaper) record = readRecord(bytes, request.rules);
    const std::vector<Slip> slips = isPaper ? paper->slips : replay(*record).slips;
    if (request.strict) refuseSlips(slips);
  } catch (const InputError& error) {
    // Suggest built-in games that fit. That also helps where the `rules` header itself is at fault.
    const std::vector<std::string> fitting = builtInsThatFit(
        bytes, isPaper, record ? *record->rules : *request.rules.rules, error.parts().front().line);
    if (fitting.empty()) throw;
    std::vector<Message> parts = error.parts();
    parts.emplace_back("record.fits", join(fitting), fitting.front());
    throw InputError(error.field(), parts);
  }
  Review result = isPaper ? review(call.advisor.store(), *paper, call.context)
                          : reviewRecord(call, *record, request.options);
  if (!result.slips.empty()) result.rulesThatFit = builtInsThatFit(bytes, isPaper, *result.rules);
  return result;
}

std::string method::analyze(const Call& call, const JsonView& request) {
  return reviewJson(reviewAsked(call, request), call.words);
}

std::string method::report(const Call& call, const JsonView& request) {
  return dumpJson({{"html", reviewHtml(call.words, reviewAsked(call, request))}});
}

std::string method::record(const Call& call, const JsonView& request) {
  request.allowOnly({"record", "rules"});
  return dumpJson({{"record", writeRecord(readRecord(recordText(request), readRulesChoice(call, request)))}});
}

}  // namespace yatz
