#include "service/study/methods.hpp"

#include "service/methods/analyze.hpp"
#include "service/methods/fields.hpp"
#include "service/methods/methods.hpp"
#include "service/report/blank_sheet.hpp"
#include "service/report/document_html.hpp"

namespace yatz {
namespace {

Response analysisOfFile(const Call& call, std::string_view bytes) {
  return {fileJson(reviewFile(call, bytes, {{call.rules}}), call.words)};
}

Response reportOfFile(const Call& call, std::string_view bytes) {
  return {documentHtml(call.words, fileDocument(reviewFile(call, bytes, {{call.rules}}), call.words)),
          std::nullopt, Response::Media::html};
}

}  // namespace

std::string method::scoresheet(const Call& call, const JsonView& request) {
  request.allowOnly({"rules", "html"});
  const Rules rules = readRules(call, request);
  return dumpJson(pageJson(call.words, call.words.title(*rules), blankSheetBody(call.words, *rules)));
}

std::span<const Method> studyMethods() {
  static constexpr auto kStudyMethods = std::to_array<Method>({
      {"analyze", method::analyze, false, analysisOfFile},
      {"compare", method::compare},
      {"guide", method::guide},
      {"habits", method::habits},
      {"odds", method::odds},
      {"quiz", method::quiz},
      {"report", method::report, false, reportOfFile},
      {"scoresheet", method::scoresheet},
      {"simulate", method::simulate},
      {"solve", method::solve},
      {"stats", method::stats},
      {"train", method::train},
      {"words", method::words, true},
  });
  return kStudyMethods;
}

}  // namespace yatz
