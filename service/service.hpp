// The one way in for `batch`, HTTP and any other transport: a request as text, and its response.
// data/protocol.schema.json states the methods.
#pragma once

#include <functional>

#include "service/methods/fields.hpp"

namespace yatz {

struct Response {
  std::string body;
  /// If set, the body is an error object.
  std::optional<ErrorCode> error = std::nullopt;

  bool blamesInput() const;
};

/// Answers one JSON request. `method` is for a transport that names it, as a route does; otherwise it is the
/// request's own, or `advise`. A fault in the request gives an error object. Throws Interrupted. `awaitTurn`
/// is for a transport that answers several at once: it is called before the work, with whether this request
/// must run alone.
Response respond(const Call& call, std::string_view request, std::string_view method = "",
                 const std::function<void(bool runsAlone)>& awaitTurn = nullptr);
/// Calls a method that answers with a Lesson (JSON and a document), such as `stats`. Throws InputError.
Lesson teach(Call call, std::string_view method, const Json& request);
int threadsOf(const Call& call);

bool isMethod(std::string_view name);
bool answersGet(std::string_view method);

/// The error response for an exception. `id` is the request's id as JSON text, or empty for none.
Response refusal(const Error& error, const Words& words, const std::string& id = "");
/// The same, for the exception that is being handled.
Response failure(Language language = {}, const std::string& id = "");

}  // namespace yatz
