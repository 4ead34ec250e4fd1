#pragma once

#include <stdexcept>

#include "yatz/message.hpp"

namespace yatz {

/// Any failure that yatz can name. `what()` is the English message.
class Error : public std::runtime_error {
 public:
  explicit Error(const Message& message);
  explicit Error(std::vector<Message> parts);

  std::string text(Language language) const;
  /// The code of the first part that has one; otherwise `invalidInput` or `failed`.
  ErrorCode code() const;
  /// The first line number that the error mentions, from 1; or 0.
  int line() const;
  const std::vector<Message>& parts() const { return parts_; }

 private:
  std::vector<Message> parts_;
};

/// The caller's input is at fault. `field()` names the part, as in a request: "dice", "sheet", "rules".
class InputError : public Error {
 public:
  InputError(std::string field, const Message& message);
  InputError(std::string field, std::vector<Message> parts);

  const std::string& field() const { return field_; }

  /// The same error, with `place` (such as "line 7:") put before its message.
  InputError within(const Message& place) const;
  /// The same error, with another sentence after its message.
  InputError followedBy(const Message& more) const;
  /// The same error, blamed on another field.
  InputError at(std::string field) const { return {std::move(field), parts()}; }

 private:
  std::string field_;
};

}  // namespace yatz
