#include "service/service.hpp"

#include <algorithm>
#include <array>

#include "engine/text/limits.hpp"
#include "engine/text/spans.hpp"
#include "engine/text/text.hpp"
#include "service/methods/analyze.hpp"
#include "service/methods/fields.hpp"
#include "service/methods/methods.hpp"
#include "solver/platform/threads.hpp"
#include "solver/source/chooser.hpp"

namespace yatz {
namespace {

const Method& methodCalled(std::string_view name) {
  for (const Method& method : allMethods()) {
    if (method.name == name && method.answer != nullptr) return method;
  }
  std::vector<std::string> names;
  for (const Method& method : allMethods()) names.emplace_back(method.name);
  throw InputError("method",
                   {Message(ErrorCode::unknownMethod, "error.method_unknown", {{"text", excerpt(name)}}),
                    suggestion(name, names)});
}

/// Recovers the id of a request that strict parsing refused for a repeated field.
std::string idDespite(const InputError& error, std::string_view text) {
  if (error.code() != ErrorCode::repeatedField) return "";
  const Json json = jsonIn(text).value_or(nullptr);
  return json.contains("id") && json["id"].is_primitive() ? exactJson(json["id"]) : "";
}

/// An answer that is a list has no room for an id, so it goes under the method's name.
std::string withId(std::string answer, const std::string& id, std::string_view method) {
  if (id.empty()) return answer;
  if (answer.starts_with('[')) return "{\"id\":" + id + ",\"" + std::string(method) + "\":" + answer + "}";
  return answer.insert(1, "\"id\":" + id + (answer == "{}" ? "" : ","));
}

}  // namespace

Response refusal(const Error& error, const Words& words, const std::string& id) {
  const auto* input = dynamic_cast<const InputError*>(&error);
  Json json{{"field", input != nullptr ? input->field() : "request"},
            {"message", words.sentences(error.parts())},
            {"code", codeName(error.code())}};
  if (error.line() > 0) json["line"] = error.line();
  for (const Message& part : error.parts()) {
    if (const Value* row = part.find(Value::Kind::row)) json["row"] = std::stoull(row->text);
    if (const Value* cell = part.find(Value::Kind::cell)) json.emplace("box", cell->text);
    if (part.find(Value::Kind::way) != nullptr) json["readings"].push_back(readingJson(words, part));
  }
  for (const Slip& fault : faultsIn(error))
    json["faults"].push_back({{"line", fault.line}, {"message", words.sentences(fault.reason)}});
  if (const std::string path = pathOf(error); !path.empty()) json["path"] = path;
  return {withId(dumpJson({{"error", json}}), id, ""), error.code()};
}

Response failure(Language language, const std::string& id) try { throw; } catch (const Error& error) {
  return refusal(error, Words(language), id);
} catch (const std::bad_alloc&) {
  return refusal(Error(Message(ErrorCode::outOfMemory, "error.out_of_memory")), Words(language), id);
} catch (const std::exception& error) {
  return refusal(Error(Message("error.unexpected", {{"reason", error.what()}})), Words(language), id);
}

bool Response::blamesInput() const {
  constexpr std::array kOthers{ErrorCode::failed, ErrorCode::interrupted, ErrorCode::outOfMemory,
                               ErrorCode::cannotWrite};
  return error && std::find(kOthers.begin(), kOthers.end(), *error) == kOthers.end();
}

Response respond(const Call& call, std::string_view request, std::string_view method,
                 const std::function<void(bool)>& awaitTurn) {
  Words words = call.words;
  std::string id;
  try {
    const Json json = parseJson(request, "request");
    const JsonView view(json);
    // Read `id`, `lang` and `labels` before checking the schema, since its error response needs them.
    if (const auto given = json.find("id"); given != json.end()) id = exactJson(*given);
    if (const auto given = view.find("lang")) words = Words(readLanguage(*given));
    if (readFlag(view, "labels")) words = Words(words.language(), Reader::screen);
    std::string_view name = method.empty() ? "advise" : method;
    if (const auto given = view.find("method")) {
      name = given->text(limits::kNameBytes);
      if (!method.empty() && name != method)
        given->fail(Message("error.method_clash", {{"text", excerpt(name)}, {"method", method}}));
    }
    const Method& called = methodCalled(name);
    called.request().check(view);
    if (awaitTurn) awaitTurn(called.request().marks("x-runs-alone", json));
    std::optional<Context> asked;
    if (readFlag(view, "exact")) asked = withLongSolves(call.context);
    if (readFlag(view, "quick")) (asked ? *asked : asked.emplace(call.context)).hurried = true;
    const Call own{call.advisor, call.rules, words, asked ? *asked : call.context};
    return {withId(called.answer(own, view), id, name)};
  } catch (const InputError& error) {
    return refusal(error, words, id.empty() ? idDespite(error, request) : id);
  } catch (const std::bad_alloc&) {
    return failure(words.language(), id);
  }
}

Lesson teach(Call call, std::string_view method, const Json& request) {
  Lesson lesson;
  call.lesson = &lesson;
  methodCalled(method).request().check(JsonView(request));
  methodCalled(method).answer(call, JsonView(request));
  return lesson;
}

int threadsOf(const Call& call) { return threadCount(call.context); }

bool isMethod(std::string_view name) {
  return anyOf(allMethods(), [&](const Method& one) { return one.name == name; });
}

bool answersGet(std::string_view method) { return methodCalled(method).request().marks("x-answers-get"); }

}  // namespace yatz
