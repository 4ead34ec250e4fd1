#include "yatz/error.hpp"

#include <array>

#include "engine/text/message.hpp"

namespace yatz {

std::string_view codeName(ErrorCode code) {
  constexpr auto kNames =
      std::to_array<std::string_view>({"failed",        "invalid-input",   "interrupted",
                                       "out-of-memory", "too-large",       "newer-format",
                                       "bad-json",      "unknown-method",  "unknown-field",
                                       "missing-field", "repeated-field",  "bad-value",
                                       "unknown-rules", "bad-rules",       "bad-dice",
                                       "unknown-box",   "unknown-column",  "ambiguous-name",
                                       "needs-column",  "box-filled",      "impossible-points",
                                       "game-over",     "not-an-entry",    "bad-sheet",
                                       "illegal-move",  "nothing-to-undo", "bad-record",
                                       "cannot-read",   "cannot-write",    "bad-table",
                                       "forbidden",     "not-found",       "busy"});
  static_assert(kNames.size() == static_cast<std::size_t>(ErrorCode::busy) + 1);
  return kNames.at(static_cast<std::size_t>(code));
}

Error::Error(const Message& message) : Error(std::vector{message}) {}

Error::Error(std::vector<Message> parts)
    : std::runtime_error(sentences(parts, {})), parts_(std::move(parts)) {}

std::string Error::text(Language language) const { return sentences(parts_, language); }

ErrorCode Error::code() const {
  for (const Message& part : parts_) {
    if (part.code) return *part.code;
  }
  return dynamic_cast<const InputError*>(this) != nullptr ? ErrorCode::invalidInput : ErrorCode::failed;
}

int Error::line() const {
  for (const Message& part : parts_) {
    if (part.line > 0) return part.line;
  }
  return 0;
}

InputError::InputError(std::string field, const Message& message)
    : InputError(std::move(field), std::vector{message}) {}

InputError::InputError(std::string field, std::vector<Message> parts)
    : Error(std::move(parts)), field_(std::move(field)) {}

InputError InputError::within(const Message& place) const {
  std::vector<Message> all{place};
  all.insert(all.end(), parts().begin(), parts().end());
  return {field_, std::move(all)};
}

InputError InputError::followedBy(const Message& more) const {
  std::vector<Message> all = parts();
  all.push_back(more);
  return {field_, std::move(all)};
}

}  // namespace yatz
