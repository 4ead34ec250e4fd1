// Checks JSON against a definition of data/protocol.schema.json, so that its reader can trust it.
#pragma once

#include <memory>

#include "engine/text/json.hpp"

namespace yatz {

/// It knows the keywords that requests use. It also takes null for an absent field, and a choice in either
/// case. `oneOf` is left to the reader, which can say more of the fault.
class Schema {
 public:
  /// By its name in `$defs`. This parses it, so keep it.
  explicit Schema(std::string_view name) { include(name); }

  /// Throws InputError, laid at the value that is at fault.
  void check(const JsonView& value) const;
  std::vector<std::string> fieldNames() const;
  /// Whether it has this annotation, or a flag that is set in `value` has.
  bool marks(std::string_view annotation, const Json& value = {}) const;

 private:
  Schema() = default;
  void include(std::string_view name);
  void add(const Json& keywords);
  const Schema* field(std::string_view name) const;
  bool hasTypeOf(const Json& value) const;
  const Schema& branchFor(const JsonView& value) const;
  void checkObject(const JsonView& value) const;

  /// As a field of another.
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
