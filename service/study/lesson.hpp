#pragma once

#include "engine/text/json.hpp"
#include "service/methods/call.hpp"
#include "service/methods/fields.hpp"
#include "service/report/document_html.hpp"

namespace yatz {

/// One answer, for programs and for people.
struct Lesson {
  Json json;
  Document document;
};

/// Its JSON, with its page if the request asks for that.
inline std::string lessonReply(const Call& call, const JsonView& request, Lesson lesson) {
  if (call.lesson != nullptr) return *call.lesson = std::move(lesson), "";
  if (readFlag(request, "html")) lesson.json.update(pageJson(call.words, lesson.document));
  return dumpJson(lesson.json);
}

}  // namespace yatz
