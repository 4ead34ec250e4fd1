#include "yatz/error.hpp"

#include <algorithm>

#include "engine/text/text.hpp"

namespace yatz {
namespace {

std::string sentence(const std::vector<Message>& parts, Language language) {
  std::string text;
  const auto isAtLine = [](const Message& part) { return part.key == kAtLine; };
  const bool isList = std::count_if(parts.begin(), parts.end(), isAtLine) > 1;
  for (const Message& part : parts) {
    // Errors quote what the user wrote, and end up on terminals.
    const std::string one = printable(part.text(language));
    if (!text.empty() && !one.empty())
      text += isList && (isAtLine(part) || part.key.ends_with("record.fits")) ? "\n" : " ";
    text += one;
  }
  return text;
}

}  // namespace

Error::Error(std::vector<Message> parts)
    : std::runtime_error(sentence(parts, Language::english)), parts_(std::move(parts)) {}

std::string Error::text(Language language) const { return sentence(parts_, language); }

int Error::line() const {
  for (const Message& part : parts_) {
    if (part.line > 0) return part.line;
  }
  return 0;
}

Message atLine(int line) {
  Message place(kAtLine, line);
  place.line = line;
  return place;
}

Message skippedLine(int line, std::string_view text) {
  Message note("record.skipped_line", line, excerpt(text));
  note.line = line;
  return note;
}

InputError InputError::within(const Message& place) const {
  std::vector<Message> all{place};
  all.insert(all.end(), parts().begin(), parts().end());
  return {field_, std::move(all)};
}

}  // namespace yatz
