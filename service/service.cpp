#include "service/service.hpp"

#include <algorithm>
#include <array>

#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"
#include "service/methods/fields.hpp"
#include "solver/platform/threads.hpp"

namespace yatz {
namespace {

Response recordOfFile(const Call& call, std::string_view bytes) {
  return {writeRecord(readRecord(bytes, {call.rules})), std::nullopt, Response::Media::text};
}

constexpr auto kMethods = std::to_array<Method>({
    {"advise", method::advise},
    {"coach", method::coach},
    {"computer", method::computer},
    {"describe", method::describe},
    {"games", method::games, true},
    {"match", method::match},
    {"record", method::record, false, recordOfFile},
    {"rules", method::rules},
    {"totals", method::totals},
    {"version", method::version, true},
});

const Method& methodCalled(std::string_view name) {
  for (const Method& method : allMethods()) {
    if (method.name == name) return method;
  }
  std::vector<std::string> names;
  for (const Method& method : allMethods()) names.emplace_back(method.name);
  throw InputError("method",
                   {Message(ErrorCode::unknownMethod, "error.method_unknown", {{"text", excerpt(name)}}),
                    suggestion(name, names)});
}

/// The id of a request that is refused for naming a field twice.
std::string idDespite(const InputError& error, std::string_view text) {
  if (error.code() != ErrorCode::repeatedField) return "";
  const Json json = Json::parse(text, nullptr, false);
  return json.contains("id") && json["id"].is_primitive() ? dumpJson(json["id"]) : "";
}

/// An answer that is a list has no room for an id, so it goes under the method's name.
std::string withId(std::string answer, const std::string& id, std::string_view method) {
  if (id.empty()) return answer;
  if (answer.starts_with('[')) return "{\"id\":" + id + ",\"" + std::string(method) + "\":" + answer + "}";
  return answer.insert(1, "\"id\":" + id + (answer == "{}" ? "" : ","));
}

std::string refusalJson(const Error& error, const Words& words, const std::string& id) {
  const auto* input = dynamic_cast<const InputError*>(&error);
  Json json{{"field", input != nullptr ? input->field() : "request"},
            {"message", words.sentences(error.parts())},
            {"code", codeName(error.code())}};
  if (error.line() > 0) json["line"] = error.line();
  for (const Message& part : error.parts()) {
    if (const Value* row = part.find(Value::Kind::row)) json["row"] = std::stoull(row->text);
    if (const Value* cell = part.find(Value::Kind::cell)) json.emplace("box", cell->text);
  }
  for (const Slip& fault : faultsIn(error))
    json["faults"].push_back({{"line", fault.line}, {"message", words.sentences(fault.reason)}});
  if (const std::string path = pathOf(error); !path.empty()) json["path"] = path;

  return withId(dumpJson({{"error", json}}), id, "");
}

bool isRequestForRecord(std::string_view body) {
  try {
    return parseJson(body, "request").contains("record");
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

std::span<const Method> allMethods() {
  static const std::vector<Method> kAll = [] {
    std::vector<Method> all(kMethods.begin(), kMethods.end());
    all.insert(all.end(), studyMethods().begin(), studyMethods().end());
    return all;
  }();
  return kAll;
}

Response respond(const Call& call, std::string_view request, std::string_view method) {
  Words words = call.words;
  std::string id;
  Json json;
  try {
    json = parseJson(request, "request");
    const JsonView view(json);
    std::string name(method.empty() ? "advise" : method);
    std::optional<Context> hurried;
    // These belong to every method, which then sees only its own fields.
    if (json.is_object()) {
      if (const auto given = json.find("id"); given != json.end()) id = dumpJson(*given);

      if (const auto given = view.find("lang")) words = Words(readLanguage(*given));
      if (readFlag(view, "labels")) words = Words(words.language(), Reader::screen);
      if (readFlag(view, "quick")) hurried.emplace(call.context).hurried = true;
      if (const auto given = view.find("method")) {
        name = given->text(limits::kNameBytes);
        if (!method.empty() && name != method)
          given->fail(Message("error.method_clash", {{"text", excerpt(name)}, {"method", method}}));
      }
      for (const char* key : {"id", "lang", "labels", "quick", "method"}) json.erase(key);
    }
    const Call own{call.advisor, call.rules, words, hurried ? *hurried : call.context};
    return {withId(methodCalled(name).answer(own, view), id, name)};
  } catch (const InputError& error) {
    return {refusalJson(error, words, id.empty() ? idDespite(error, request) : id), error.code()};
  } catch (const std::bad_alloc&) {
    return {errorJson(Error(Message(ErrorCode::outOfMemory, "error.out_of_memory")), words.language(), id),
            ErrorCode::outOfMemory};
  }
}

Response respondToBody(const Call& call, std::string_view body, std::string_view method) {
  const std::span<const Method> all = allMethods();
  const auto named =
      std::find_if(all.begin(), all.end(), [&](const Method& one) { return one.name == method; });
  if (named == all.end() || named->answerFile == nullptr || isRequestForRecord(body))
    return respond(call, body.empty() && method != "advise" ? "{}" : body, method);
  try {
    return named->answerFile(call, body);
  } catch (const InputError& error) {
    return {refusalJson(error, call.words, ""), error.code()};
  }
}

int threadsOf(const Call& call) { return threadCount(call.context); }

bool dependsOnOrder(std::string_view request) {
  const auto has = [&](std::string_view sign) { return request.find(sign) != std::string_view::npos; };
  // An escape can spell a small letter too. Looking for `method` first spares most requests two slower
  // searches.
  const bool escapesLetter = has("\\u00") && (has("\\u006") || has("\\u007"));
  return has("quick\"") || escapesLetter || (has("method\"") && (has("solve\"") || has("train\"")));
}

std::string errorJson(const Error& error, Language language, std::string_view id) {
  return refusalJson(error, Words(language), std::string(id));
}

}  // namespace yatz
