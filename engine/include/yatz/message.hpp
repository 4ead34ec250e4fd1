#pragma once

#include <concepts>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace yatz {

/// A language that yatz has words for. The default is English.
class Language {
 public:
  static const Language english;  // NOLINT(readability-identifier-naming): these read as an enumeration
  static const Language french;   // NOLINT(readability-identifier-naming)

  /// By its code, such as `fr`, in either case.
  static std::optional<Language> called(std::string_view code);
  /// English comes first.
  static std::vector<Language> all();

  constexpr Language() = default;
  std::string_view code() const { return code_; }
  friend bool operator==(const Language&, const Language&) = default;

 private:
  constexpr explicit Language(std::string_view code) : code_(code) {}

  std::string_view code_ = "en";
};
inline constexpr Language Language::english;
inline constexpr Language Language::french{"fr"};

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

struct Message;

/// What a message says something about. It knows what it is, so that any language can word it.
struct Value {
  enum class Kind {
    /// Shown as it is. The last three also tell a program where an error lies.
    text,
    file,
    path,
    row,
    /// `text` has the digits, with a full stop. An amount has its thousands set apart.
    number,
    amount,
    /// `text` is a key, and `items` are its values.
    message,
    list,
    /// `text` is the id, and the one item is the name for people.
    box,
    column,
    cell,
    game,
    /// A way to read a file.
    way
  };

  Value(Kind ofKind, std::string withText, std::vector<Value> withItems = {});
  Value(const char* typed);
  Value(std::string_view typed);
  Value(const std::string& typed);
  template <std::integral Whole>
  Value(Whole whole) : Value(Kind::number, std::to_string(whole)) {}
  Value(const Message& message);
  Value(std::vector<Value> list);
  Value(const std::vector<std::string>& list);

  bool operator==(const Value& other) const;

  Kind kind;
  std::string text;
  std::vector<Value> items;
  /// Which placeholder it fills.
  std::string_view name;
};

/// An entry of data/locales/. It is made from a literal and never from a string, so tests can find them all.
struct MessageKey {
  MessageKey(const char* literal) : text(literal) {}
  /// One of a family: `FAMILY_MEMBER`, or for a whole chapter `FAMILY.MEMBER`.
  explicit MessageKey(const char* family, std::string_view member);

  std::string text;
};

/// A sentence that is not yet in any language. Keys and values may change between releases: rely on `text`.
struct Message {
  struct Named {
    const char* name;
    Value value;
  };
  using Values = std::initializer_list<Named>;

  explicit Message(MessageKey ofKey, Values named = {});
  /// One that states a fault of this kind.
  Message(ErrorCode fault, MessageKey ofKey, Values named = {});

  std::string text(Language language = {}) const;
  /// Its first value of this kind, or null.
  const Value* find(Value::Kind kind) const;

  std::string key;
  std::vector<Value> values;
  std::optional<ErrorCode> code;
  /// The line of a file that it is about, from 1; or 0.
  int line = 0;
  /// It follows a list of faults, and is part of none.
  bool isAfterword = false;
};

}  // namespace yatz
