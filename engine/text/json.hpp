// JSON from users, read strictly: nlohmann/json alone accepts too much.
#pragma once

#include <climits>
#include <nlohmann/json.hpp>
#include <optional>
#include <span>

#include "engine/text/limits.hpp"
#include "yatz/error.hpp"

namespace yatz {

using Json = nlohmann::ordered_json;

/// Refuses oversized or deeply nested text and repeated keys. Errors name `field`.
Json parseJson(std::string_view text, const std::string& field, std::size_t mostBytes = limits::kInputBytes);

/// For text that need not be JSON: nothing if it is not. Of a repeated key, the last counts.
std::optional<Json> jsonIn(std::string_view text);

/// Never throws: broken UTF-8 is replaced. Numbers are rounded as JsonWriter does.
std::string dumpJson(const Json& value);
/// The same with every digit, for what is stored or quoted.
std::string exactJson(const Json& value);
/// The same with everything but ASCII escaped.
std::string asciiJson(const Json& value);

/// The place within its field that an error names, as in `boxes[9].points`; or nothing.
std::string pathOf(const Error& error);

/// A value with the path that leads to it, so that every complaint can name its place.
class JsonView {
 public:
  /// With no `field`, each member of the object is a field of its own, as in a request.
  explicit JsonView(const Json& value, std::string field = "", std::string path = "")
      : value_(&value), field_(std::move(field)), path_(std::move(path)) {}

  const Json& json() const { return *value_; }

  /// A member, unless it is absent or null.
  std::optional<JsonView> find(std::string_view key) const {
    const Json* given = lookUp(key);
    return given != nullptr ? std::optional(member(key, *given)) : std::nullopt;
  }
  JsonView require(std::string_view key) const;

  JsonView member(std::string_view key, const Json& value) const;
  /// A member whose type a Schema has checked.
  template <class Type>
  std::optional<Type> get(std::string_view key) const {
    const Json* given = lookUp(key);
    return given != nullptr ? std::optional(given->get<Type>()) : std::nullopt;
  }
  template <class Type>
  Type get(std::string_view key, Type usual) const {
    return get<Type>(key).value_or(usual);
  }
  /// A member's items. An absent one has none, and a single value is a list of one.
  std::vector<JsonView> list(std::string_view key) const;

  int whole(int least = INT_MIN, int most = INT_MAX) const;
  std::uint64_t whole64() const;
  double number(int least = INT_MIN, int most = INT_MAX) const;
  bool flag() const;
  const std::string& text(std::size_t longest = limits::kInputBytes) const;
  std::vector<JsonView> items(std::size_t least, std::size_t most) const;
  const Json::object_t& object() const;
  std::vector<std::pair<std::string, JsonView>> members() const;
  /// The index in `names` of this string value.
  std::size_t choice(std::span<const std::string_view> names) const;

  /// Calls `read`. An InputError from it is rethrown with this value's field and path.
  template <class Read>
  auto reading(const Read& read) const {
    try {
      return read();
    } catch (const InputError& error) {
      fail(error.parts());
    }
  }

  [[noreturn]] void fail(const Message& why) const { fail(std::vector{why}); }
  [[noreturn]] void fail(std::vector<Message> why) const;
  [[noreturn]] void refuseField(const std::string& key, const std::vector<std::string>& known) const;
  /// The value as JSON, short enough to quote.
  std::string quoted() const;

 private:
  const Json* lookUp(std::string_view key) const;

  const Json* value_;
  std::string field_;
  std::string path_;
};

}  // namespace yatz
