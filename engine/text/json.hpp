// JSON from users, read strictly: nlohmann/json alone accepts too much.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <span>

#include "engine/text/limits.hpp"
#include "yatz/error.hpp"

namespace yatz {

using Json = nlohmann::ordered_json;

/// Refuses oversized or deeply nested text and repeated keys. Errors are laid at `field`.
Json parseJson(std::string_view text, const std::string& field, std::size_t mostBytes = limits::kInputBytes);

/// Never throws: broken UTF-8 is replaced.
std::string dumpJson(const Json& value, int indent = -1);

/// The place within its field that an error names, as in `boxes[9].points`; or nothing.
std::string pathOf(const Error& error);

/// A value with the path that leads to it, so that every complaint can name its place.
class JsonView {
 public:
  /// With no `field`, each member of the object is a field of its own, as in a request.
  explicit JsonView(const Json& value, std::string field = "", std::string path = "")
      : value_(&value), field_(std::move(field)), path_(std::move(path)) {}

  const Json& json() const { return *value_; }

  /// Requires an object with no members but these.
  void allowOnly(std::initializer_list<std::string_view> keys) const;
  /// A member, unless it is absent or null.
  std::optional<JsonView> find(std::string_view key) const;
  JsonView require(std::string_view key) const;
  /// Requires an object.
  std::vector<std::pair<std::string, JsonView>> members() const;

  int whole(int least, int most) const;
  double number(int least, int most) const;
  bool flag() const;
  std::string text(std::size_t longest) const;
  std::vector<JsonView> items(std::size_t least, std::size_t most) const;
  /// Which of the names the text is.
  std::size_t choice(std::span<const std::string_view> names) const;

  /// Runs a reader of this value, and lays its errors here.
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
  /// The value as JSON, short enough to quote.
  std::string quoted() const;

 private:
  JsonView member(std::string_view key, const Json& value) const;

  const Json* value_;
  std::string field_;
  std::string path_;
};

}  // namespace yatz
