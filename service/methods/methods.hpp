// The service's methods. Each takes a request that fits the schema, and returns JSON or throws InputError.
#pragma once

#include "engine/text/json.hpp"
#include "engine/text/schema.hpp"
#include "service/methods/call.hpp"

namespace yatz {

namespace method {
// cmake/schema.cmake writes yatz_methods.inc: YATZ_METHOD(NAME, needsLargeModule) for each NAME-request in
// the schema.
#define YATZ_METHOD(name, needsLargeModule) std::string name(const Call& call, const JsonView& request);
#include <yatz_methods.inc>
#undef YATZ_METHOD
}  // namespace method

struct Method {
  std::string_view name;
  const Schema& (*request)();
  /// Null if this build leaves the method out, as the static site's small WebAssembly module does for some.
  std::string (*answer)(const Call&, const JsonView&);
};

std::span<const Method> allMethods();

/// What `rules --json` prints.
Json gameList();

/// A sheet's `score`, `extra`, and the sums of its `columns`.
Json sheetTotals(const Sheet& sheet);

}  // namespace yatz
