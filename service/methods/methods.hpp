// Methods, each from a request that fits the schema to its JSON. Each may still throw InputError.
#pragma once

#include "engine/text/schema.hpp"
#include "service/methods/call.hpp"

namespace yatz {

namespace method {
// The build writes YATZ_METHOD(NAME, needsLargeModule) there for each NAME-request of the schema.
#define YATZ_METHOD(name, needsLargeModule) std::string name(const Call& call, const JsonView& request);
#include <yatz_methods.inc>
#include "engine/text/json.hpp"
#undef YATZ_METHOD
}  // namespace method

struct Method {
  std::string_view name;
  const Schema& (*request)();
  /// Null if this module lacks it.
  std::string (*answer)(const Call&, const JsonView&);
};

std::span<const Method> allMethods();

/// What `rules --json` prints.
Json gameList();

/// A sheet's `score`, `extra`, and the sums of its `columns`.
Json sheetTotals(const Sheet& sheet);

}  // namespace yatz
