#include "cli/server/site.hpp"

#include "engine/text/embedded.hpp"
#include "engine/text/json.hpp"
#include "engine/text/text.hpp"

namespace yatz {

/// The files of web/.
Bundle pageFiles();

namespace {

constexpr std::string_view kApi = "/api/";

/// What one request's solve may take. Every built-in game fits.
constexpr std::uint64_t kRequestSolveBytes = 2'000'000'000;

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

HttpResponse errorResponse(HttpStatus status, const Error& error, Language language,
                           std::string_view headers = kJsonHeaders) {
  return {refusal(error, Words(language)).body, "application/json", status, headers};
}

}  // namespace

Site::Site(const Advisor& advisor, Rules rules, Language language, Context context, Access access)
    : advisor_(advisor),
      rules_(std::move(rules)),
      language_(language),
      context_(std::move(context)),
      access_(std::move(access)) {
  context_.memoryBytes = kRequestSolveBytes;
}

HttpResponse Site::refuse(const HttpRefusal& why) const {
  return errorResponse(why.status(), why, language_);
}

HttpResponse Site::handle(const HttpRequest& request) {
  const Language language = Language::called(request.queryValue("lang")).value_or(language_);
  try {
    access_.check(request);
    HttpResponse response = route(request, Words(language));
    if (response.headers.empty())
      response.headers = response.type == "application/json" ? kJsonHeaders : kDocumentHeaders;
    return response;
  } catch (const HttpRefusal& why) {
    return errorResponse(why.status(), why, language);
  } catch (const InputError& error) {
    return errorResponse(HttpStatus::badRequest, error, language);
  } catch (const Interrupted&) {
    return errorResponse(HttpStatus::outOfTime, Error(Message(ErrorCode::interrupted, "server.stopped")),
                         language);
  } catch (const std::exception&) {
    return {failure(language).body, "application/json", HttpStatus::failed, kJsonHeaders};
  }
}

HttpResponse Site::route(const HttpRequest& request, const Words& words) {
  const std::string_view path = request.target.substr(0, request.target.find('?'));
  const std::string jobName = request.queryValue("job");
  const std::string_view method = path.starts_with(kApi) ? path.substr(kApi.size()) : "";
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
        Error(Message("server.method", {{"path", path}, {"verb", takesGet ? "GET" : "POST"}})),
        words.language(),
        !isApi     ? kGetOnlyHeaders
        : takesGet ? kGetOrPostHeaders
                   : kPostOnlyHeaders);
  }
  if (file) return {std::string(*file), mediaType(name)};
  if (!isApi) return progress(jobName, words);

  Jobs::Job job(jobs_, jobName);
  Context context = context_;
  context.stop = request.stop;
  context.progress = [&job](const Progress& progress) { job.report(progress); };
  const std::string game = request.queryValue("rules");
  const Rules rules = game.empty() ? rules_ : Ruleset::builtIn(game);
  Response response =
      respond({advisor_, rules, words, context}, request.body.empty() ? "{}" : request.body, method);
  return {std::move(response.body), "application/json",
          response.error ? HttpStatus::badRequest : HttpStatus::ok};
}

HttpResponse Site::progress(std::string_view job, const Words& words) const {
  const std::optional<Progress> progress = jobs_.progressOf(job);
  if (!progress) return {"{}"};
  Json json{{"task", words.task(progress->task)}, {"done", progress->done}};
  if (progress->average) json["average"] = *progress->average;
  return {dumpJson(json)};
}

}  // namespace yatz
