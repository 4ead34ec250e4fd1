#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace yatz {

enum class Language { english, french };

/// What kind of fault an error is. Unlike its wording, this never changes; later releases may add codes.
enum class ErrorCode {
  failed,
  invalidInput,
  interrupted,
  outOfMemory,
  tooLarge,
  newerFormat,
  badJson,
  unknownMethod,
  unknownField,
  missingField,
  repeatedField,
  badValue,
  unknownRules,
  badRules,
  badDice,
  unknownBox,
  unknownColumn,
  ambiguousName,
  needsColumn,
  boxFilled,
  impossiblePoints,
  gameOver,
  notAnEntry,
  badSheet,
  illegalMove,
  nothingToUndo,
  badRecord,
  cannotRead,
  cannotWrite,
  badTable,
  forbidden,
  notFound,
  busy
};

/// As in JSON: `unknown-box`.
std::string_view codeName(ErrorCode code);

/// A sentence that is not yet in any language: a key into the wording, and what fills its blanks.
/// Keys and blanks may change between releases: rely on `text` alone.
struct Message {
  template <class... Args>
  explicit Message(std::string_view name, const Args&... blanks) : key(name), args{blank(blanks)...} {}

  std::string text(Language language = Language::english) const;

  std::string key;
  std::vector<std::string> args;
  /// The line of a file that it is about, from 1; or 0.
  int line = 0;

 private:
  template <class T>
  static std::string blank(const T& value) {
    if constexpr (std::is_integral_v<T>) {
      return std::to_string(value);
    } else {
      return std::string(value);
    }
  }
};

/// Any failure that yatz can name. `what()` is the English message.
class Error : public std::runtime_error {
 public:
  explicit Error(const Message& message) : Error(std::vector{message}) {}
  explicit Error(std::vector<Message> parts);

  std::string text(Language language) const;
  ErrorCode code() const;
  /// The first line of a file that it names, from 1; or 0.
  int line() const;
  const std::vector<Message>& parts() const { return parts_; }

 private:
  std::vector<Message> parts_;
};

/// The caller's input is at fault. `field()` names the part, as in a request: "dice", "sheet", "rules".
class InputError : public Error {
 public:
  InputError(std::string field, const Message& message)
      : InputError(std::move(field), std::vector{message}) {}
  InputError(std::string field, std::vector<Message> parts)
      : Error(std::move(parts)), field_(std::move(field)) {}

  const std::string& field() const { return field_; }

  /// The same error, led by where it happened.
  InputError within(const Message& place) const;
  /// The same error, laid at another field.
  InputError at(std::string field) const { return {std::move(field), parts()}; }

 private:
  std::string field_;
};

}  // namespace yatz
