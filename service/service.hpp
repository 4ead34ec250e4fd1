// The one way in for `batch`, HTTP and any other transport: a request as text, and its response.
// docs/protocol.md describes the methods.
#pragma once

#include <optional>
#include <string>

#include "service/methods/methods.hpp"

namespace yatz {

std::span<const Method> allMethods();

/// Answers one JSON request. `method` is for a transport that names it, as a route does; otherwise it is the
/// request's own, or `advise`. A fault in the request gives an error object. Throws Interrupted.
Response respond(const Call& call, std::string_view request, std::string_view method = "");

/// The same, but a method that takes only a record also takes the record's file as it is. `report` and
/// `record` then answer with their document alone.
Response respondToBody(const Call& call, std::string_view body, std::string_view method);

/// For a transport that answers several requests at once: how many. And a quick look, which errs towards
/// true, at whether a request may change later answers, or be changed by earlier ones.
int threadsOf(const Call& call);
bool dependsOnOrder(std::string_view request);

/// `id` is JSON text, or empty for none.
std::string errorJson(const Error& error, Language language, std::string_view id = "");

}  // namespace yatz
