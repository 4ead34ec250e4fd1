#include "cli/review/report.hpp"
#include "cli/server/api.hpp"

namespace yatz {
namespace {

Review reviewOfBody(const ApiCall& call) {
  return reviewFile(call.store, call.body, {{call.defaultRules}}, call.context);
}

}  // namespace

HttpResponse serveRecord(const ApiCall& call) {
  return {writeRecord(readRecord(call.body, {call.defaultRules})), "text/plain; charset=utf-8"};
}

HttpResponse serveReview(const ApiCall& call) {
  return {reviewJson(reviewOfBody(call), call.words.language())};
}

HttpResponse serveReport(const ApiCall& call) {
  return {reviewHtml(call.words, reviewOfBody(call)), "text/html; charset=utf-8"};
}

}  // namespace yatz
