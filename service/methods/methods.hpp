// Methods, each from a request to its JSON. A new one is a file in this folder, a line here, and a line in
// service.cpp or in study/methods.cpp. Each throws InputError for a bad request.
#pragma once

#include "engine/text/json.hpp"
#include "service/methods/call.hpp"

namespace yatz {

struct Response {
  enum class Media { json, text, html };

  std::string body;
  /// If set, the body is an error object.
  std::optional<ErrorCode> error = std::nullopt;
  Media media = Media::json;
};

struct Method {
  std::string_view name;
  std::string (*answer)(const Call&, const JsonView&);
  /// Whether its answer never depends on a request, but for the language.
  bool isConstant = false;
  /// For a method that also takes a record's file as it is.
  Response (*answerFile)(const Call&, std::string_view bytes) = nullptr;
};

/// Those that a scorepad can do without, and that the static site loads later.
std::span<const Method> studyMethods();

}  // namespace yatz

namespace yatz::method {

std::string advise(const Call& call, const JsonView& request);
std::string analyze(const Call& call, const JsonView& request);
std::string coach(const Call& call, const JsonView& request);
std::string computer(const Call& call, const JsonView& request);
std::string describe(const Call& call, const JsonView& request);
std::string games(const Call& call, const JsonView& request);
std::string match(const Call& call, const JsonView& request);
std::string record(const Call& call, const JsonView& request);
std::string report(const Call& call, const JsonView& request);
std::string rules(const Call& call, const JsonView& request);
std::string solve(const Call& call, const JsonView& request);
std::string totals(const Call& call, const JsonView& request);
std::string train(const Call& call, const JsonView& request);
std::string version(const Call& call, const JsonView& request);
std::string words(const Call& call, const JsonView& request);

}  // namespace yatz::method
