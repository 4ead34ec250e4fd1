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

/// The kind of an error. Unlike its wording, a code never changes; later releases may add codes.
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

/// What fills a placeholder in a message. It carries its kind, so that each language can word it properly.
struct Value {
  enum class Kind {
    /// Shown unchanged. `file`, `path` and `row` also tell a program where an error lies.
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

/// The key of an entry in data/locales/. It takes only literals, so that tests can find every key.
struct MessageKey {
  MessageKey(const char* literal) : text(literal) {}
  /// A key built at run time: `FAMILY_MEMBER` if `family` contains a dot, or else `FAMILY.MEMBER`.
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
  /// A message that reports an error with this code.
  Message(ErrorCode fault, MessageKey ofKey, Values named = {});

  std::string text(Language language = {}) const;
  /// Its first value of this kind, or null.
  const Value* find(Value::Kind kind) const;

  std::string key;
  std::vector<Value> values;
  std::optional<ErrorCode> code;
  /// The line of a file that it is about, from 1; or 0.
  int line = 0;
  /// Whether it is a closing remark after a list of errors, rather than part of the last one.
  bool isAfterword = false;
};

}  // namespace yatz
