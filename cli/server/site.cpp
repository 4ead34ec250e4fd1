// Routes requests to the page's files and to the service, and turns failures into error objects.
#include "cli/server/site.hpp"

#include "cli/invocation/input.hpp"
#include "cli/terminal/qr_code.hpp"
#include "engine/text/embedded.hpp"
#include "engine/text/json.hpp"
#include "engine/text/text.hpp"

namespace yatz {

/// The files of web/.
Bundle pageFiles();

namespace {

constexpr std::string_view kApi = "/api/";

#define YATZ_EVERY_HEADER "X-Content-Type-Options: nosniff\r\nCache-Control: no-store\r\n"
constexpr std::string_view kJsonHeaders = YATZ_EVERY_HEADER;
constexpr std::string_view kGetOnlyHeaders = YATZ_EVERY_HEADER "Allow: GET, HEAD\r\n";
constexpr std::string_view kGetOrPostHeaders = YATZ_EVERY_HEADER "Allow: GET, HEAD, POST\r\n";
constexpr std::string_view kPostOnlyHeaders = YATZ_EVERY_HEADER "Allow: POST\r\n";
constexpr std::string_view kDocumentHeaders = YATZ_EVERY_HEADER
    "Content-Security-Policy: default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'\r\n"
    "Cross-Origin-Resource-Policy: same-origin\r\nReferrer-Policy: same-origin\r\n";
#undef YATZ_EVERY_HEADER

std::string_view mediaType(std::string_view name) {
  if (name.ends_with(".js")) return "text/javascript; charset=utf-8";
  if (name.ends_with(".css")) return "text/css; charset=utf-8";
  return name.ends_with(".svg") ? "image/svg+xml" : "text/html; charset=utf-8";
}

HttpResponse errorResponse(HttpStatus status, const Error& error, const Words& words,
                           std::string_view headers = kJsonHeaders) {
  return {refusal(error, words).body, headers, status};
}

std::string progressJson(const std::optional<Progress>& progress, const Words& words) {
  if (!progress) return "{}";
  Json json{{"task", words.task(progress->task)}, {"done", progress->done}};
  if (progress->average) json["average"] = *progress->average;
  return dumpJson(json);
}

HttpResponse route(const Call& service, Jobs& jobs, const HttpRequest& request, const Words& words) {
  const std::string_view path = request.target.substr(0, request.target.find('?'));
  const std::string jobName = request.queryValue("job");
  const std::string_view method = path.starts_with(kApi) ? path.substr(kApi.size()) : "";
  // The page has no libraries of its own to turn an upload into text, or a link into a QR code.
  if (path == "/api/file" && request.method == "POST")
    return {dumpJson({{"text", fileText(request.body)}}), kJsonHeaders};
  if (path == "/api/qr" && request.method == "POST")
    return {dumpJson(qrCode(std::string(request.body))), kJsonHeaders};
  const bool isApi = isMethod(method);
  const std::string_view name = path.size() > 1 ? path.substr(1) : "index.html";
  const auto file = isApi ? std::nullopt : findFile(pageFiles(), name);
  if (!isApi && !file && path != "/api/progress")
    throw HttpRefusal(HttpStatus::notFound,
                      Message(ErrorCode::notFound, "server.not_found", {{"text", excerpt(path)}}));
  const bool takesGet = !isApi || answersGet(method);
  const bool isGet = request.method == "GET" || request.method == "HEAD";
  if (isGet ? !takesGet : request.method != "POST" || !isApi) {
    return errorResponse(
        HttpStatus::wrongMethod,
        Error(Message("server.method", {{"path", path}, {"verb", takesGet ? "GET" : "POST"}})), words,
        !isApi     ? kGetOnlyHeaders
        : takesGet ? kGetOrPostHeaders
                   : kPostOnlyHeaders);
  }
  if (file) return {std::string(*file), kDocumentHeaders, HttpStatus::ok, mediaType(name)};
  if (!isApi) return {progressJson(jobs.progressOf(jobName), words), kJsonHeaders};

  Jobs::Job job(jobs, jobName);
  Context context = service.context;
  context.stop = request.stop;
  context.progress = [&job](const Progress& progress) { job.report(progress); };
  const std::string game = request.queryValue("rules");
  const Rules rules = game.empty() ? service.rules : Ruleset::builtIn(game);
  Response response =
      respond({service.advisor, rules, words, context}, request.body.empty() ? "{}" : request.body, method);
  return {std::move(response.body), kJsonHeaders, response.error ? HttpStatus::badRequest : HttpStatus::ok};
}

}  // namespace

HttpResponse answerHttp(const Call& service, Jobs& jobs, const HttpRequest& request, bool isLoopback) {
  const Words words(Language::called(request.queryValue("lang")).value_or(service.words.language()));
  if (request.fault != nullptr) return errorResponse(request.fault->status(), *request.fault, words);
  try {
    checkAccess(request, isLoopback);
    return route(service, jobs, request, words);
  } catch (const HttpRefusal& why) {
    return errorResponse(why.status(), why, words);
  } catch (const InputError& error) {
    return errorResponse(HttpStatus::badRequest, error, words);
  } catch (const Interrupted&) {
    return errorResponse(HttpStatus::outOfTime, Error(Message(ErrorCode::interrupted, "server.stopped")),
                         words);
  } catch (const std::exception&) {
    return {failure(words.language()).body, kJsonHeaders, HttpStatus::failed};
  }
}

}  // namespace yatz
