// The one way in for `batch`, HTTP and any other transport: a request as text, and its response.
// docs/protocol.md describes the methods.
#pragma once

#include <optional>
#include <string>

#include "service/methods/call.hpp"

namespace yatz {

struct Response {
  enum class Media { json, text, html };

  std::string body;
  /// If set, the body is an error object.
  std::optional<ErrorCode> error = std::nullopt;
  Media media = Media::json;
};

struct MethodInfo {
  std::string_view name;
  /// Whether its answer never depends on a request, but for the language.
  bool isConstant = false;
};

std::vector<MethodInfo> allMethods();

/// Answers one JSON request. `method` is for a transport that names it, as a route does; otherwise it is the
/// request's own, or `advise`. A fault in the request gives an error object. Throws Interrupted.
Response respond(const Call& call, std::string_view request, std::string_view method = "");

/// The same, but a method that takes only a record also takes the record's file as it is. `report` and
/// `record` then answer with their document alone.
Response respondToBody(const Call& call, std::string_view body, std::string_view method);

/// `id` is JSON text, or empty for none.
std::string errorJson(const Error& error, Language language, std::string_view id = "");

}  // namespace yatz
