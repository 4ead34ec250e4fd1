// Requests and responses as JSON. docs/protocol.md describes them.
#pragma once

#include "cli/protocol/answer.hpp"
#include "engine/text/json.hpp"

namespace yatz {

/// `rules` serves a request that names none. Throws InputError.
Request readRequest(const Json& json, const Rules& rules);

/// An opponent's sheet, or just their final score.
Sheet finishedSheet(const Rules& rules, int score);

/// `id` is JSON text, or empty for none.
std::string responseJson(const Request& request, const Answer& answer, std::string_view id = "");
std::string errorJson(const Error& error, Language language, std::string_view id = "");

struct Response {
  std::string json;
  bool failed = false;
};

/// A request's text to its response's, which is an error object if the request is at fault.
Response respond(Store& store, std::string_view text, const Rules& rules, Language language,
                 const Context& context);

}  // namespace yatz
