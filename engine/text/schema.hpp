// Checks JSON against a definition of data/protocol.schema.json, so that its reader can trust it.
#pragma once

#include <memory>

#include "engine/text/json.hpp"

namespace yatz {

/// Supports only the JSON Schema keywords that requests use. Null counts as an absent field, and choices
/// ignore letter case. `oneOf` is left to the code that reads the request, which can give a better error.
class Schema {
 public:
  /// `name` is a key of `$defs`. Construction parses the definition, so build a Schema once and reuse it.
  explicit Schema(std::string_view name) { include(name); }

  /// Throws InputError with the path of the offending value.
  void check(const JsonView& value) const;
  std::vector<std::string> fieldNames() const;
  /// Whether the annotation is on this schema, or on one of its flags that `value` sets to true.
  bool marks(std::string_view annotation, const Json& value = {}) const;

 private:
  Schema() = default;
  void include(std::string_view name);
  void add(const Json& keywords);
  const Schema* field(std::string_view name) const;
  bool hasTypeOf(const Json& value) const;
  const Schema& branchFor(const JsonView& value) const;
  void checkObject(const JsonView& value) const;

  /// The field's name, if this schema describes a field of another.
  std::string name_;
  std::vector<Json::value_t> types_;
  std::vector<std::string> choices_, required_, annotations_;
  std::vector<Schema> fields_, branches_;
  /// For the items of a list, and for the fields that are not among `fields_`.
  std::unique_ptr<Schema> items_, others_;
  bool isClosed_ = false, isWhole_ = false;
  double least_ = INT_MIN, most_ = INT_MAX;
  std::size_t leastItems_ = 0, mostItems_ = limits::kInputBytes, mostBytes_ = limits::kInputBytes;
};

/// Refuses a file of another `format`. Do this first, or a later format's fields look like misspellings.
void checkFormat(const JsonView& file, int known);

}  // namespace yatz
