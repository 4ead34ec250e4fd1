// From a file's bytes to its review.
#include "cli/review/report.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

/// Rules that only fit by leaving out the line at `fault` do not.
bool fitsWithoutSlips(std::string_view bytes, bool isPaper, const Rules& rules, const Message* fault) {
  const auto keepsFault = [&](const std::vector<Message>& skipped) {
    return fault == nullptr || fault->key != "error.line" ||
           std::none_of(skipped.begin(), skipped.end(), [&](const Message& what) {
             return what.key == "record.skipped_column" || what.args.front() == fault->args.front();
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
                                         const Message* fault = nullptr) {
  std::vector<std::string> names = Ruleset::builtInNames();
  std::erase_if(names, [&](const std::string& name) {
    return !fitsWithoutSlips(bytes, isPaper, Ruleset::builtIn(name), fault);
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
    parts.emplace_back("error.line", slip.line);
    parts.insert(parts.end(), slip.reason.begin(), slip.reason.end());
  }
  throw InputError("record", parts);
}

}  // namespace

Review reviewFile(Store& store, std::string_view bytes, const ReviewRequest& request,
                  const Context& context) {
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
    // A fault in the `rules` header itself is cured by any game that has the right boxes, which is a help
    // too.
    const std::vector<std::string> fitting = builtInsThatFit(
        bytes, isPaper, record ? *record->rules : *request.rules.rules, &error.parts().front());
    if (fitting.empty()) throw;
    std::vector<Message> parts = error.parts();
    parts.emplace_back("record.fits", join(fitting), fitting.front());
    throw InputError(error.field(), parts);
  }
  Review result = isPaper ? review(store, *paper, context) : review(store, *record, request.options, context);
  if (!result.slips.empty()) result.rulesThatFit = builtInsThatFit(bytes, isPaper, *result.rules);
  return result;
}

}  // namespace yatz
