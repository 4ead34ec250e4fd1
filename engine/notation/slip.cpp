#include "engine/notation/slip.hpp"

#include <algorithm>

#include "engine/text/limits.hpp"
#include "engine/text/spans.hpp"
#include "engine/text/text.hpp"

namespace yatz {

void sortByLine(std::vector<Slip>& slips) {
  sortStably(slips, [](const Slip& a, const Slip& b) { return a.line < b.line; });
}

void refuseAny(const std::string& field, std::vector<Slip> faults) {
  if (faults.empty()) return;
  sortByLine(faults);
  const std::size_t unlisted = faults.size() - std::min(faults.size(), limits::kFaultsListed);
  faults.resize(faults.size() - unlisted);
  std::vector<Message> parts;
  for (const Slip& fault : faults) {
    if (fault.line > 0) parts.push_back(atLine(fault.line));
    parts.insert(parts.end(), fault.reason.begin(), fault.reason.end());
  }
  if (unlisted > 0) parts.push_back(afterword(Message("record.more_faults", {{"count", unlisted}})));
  throw InputError(field, parts);
}

std::vector<Slip> faultsIn(const Error& error) {
  std::vector<Slip> faults;
  for (const Message& part : error.parts()) {
    if (part.line > 0) {
      faults.push_back({part.line, Slip::kNobody, {}});
    } else if (!faults.empty() && !part.isAfterword) {
      faults.back().reason.push_back(part);
    }
  }
  return faults;
}

}  // namespace yatz
