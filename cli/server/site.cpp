#include "cli/server/site.hpp"

#include "cli/protocol/protocol.hpp"
#include "engine/embedded.hpp"
#include "engine/ruleset_json.hpp"
#include "engine/text/text.hpp"

namespace yatz {

/// The files of cli/web/.
Bundle pageFiles();

namespace {

/// What one request's solve may take. Every built-in game fits.
constexpr std::uint64_t kRequestSolveBytes = 2'000'000'000;

#define YATZ_EVERY_HEADER "X-Content-Type-Options: nosniff\r\nCache-Control: no-store\r\n"
constexpr std::string_view kJsonHeaders = YATZ_EVERY_HEADER;
constexpr std::string_view kGetOnlyHeaders = YATZ_EVERY_HEADER "Allow: GET, HEAD\r\n";
constexpr std::string_view kPostOnlyHeaders = YATZ_EVERY_HEADER "Allow: POST\r\n";
constexpr std::string_view kDocumentHeaders = YATZ_EVERY_HEADER
    "Content-Security-Policy: default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'\r\n"
    "Cross-Origin-Resource-Policy: same-origin\r\nReferrer-Policy: same-origin\r\n";
#undef YATZ_EVERY_HEADER

struct ApiRoute {
  std::string_view path;
  bool isPost;
  HttpResponse (*serve)(const ApiCall&);
};

constexpr std::array kApiRoutes{
    ApiRoute{"/api/advise", true, serveAdvice},         ApiRoute{"/api/analyze", true, serveReview},
    ApiRoute{"/api/report", true, serveReport},         ApiRoute{"/api/record", true, serveRecord},
    ApiRoute{"/api/computer", true, serveComputerMove}, ApiRoute{"/api/train", true, serveTraining},
    ApiRoute{"/api/rules", true, serveRules},           ApiRoute{"/api/totals", true, serveTotals},
    ApiRoute{"/api/games", false, serveGames},          ApiRoute{"/api/words", false, serveWords},
};

std::string_view queryValue(std::string_view target, std::string_view nameAndSign) {
  const std::size_t mark = target.find('?');
  if (mark == std::string_view::npos) return {};
  for (const std::string_view pair : split(target.substr(mark + 1), "&")) {
    if (pair.starts_with(nameAndSign)) return pair.substr(nameAndSign.size());
  }
  return {};
}

std::string_view mediaType(std::string_view name) {
  if (name.ends_with(".js")) return "text/javascript; charset=utf-8";
  if (name.ends_with(".css")) return "text/css; charset=utf-8";
  return name.ends_with(".svg") ? "image/svg+xml" : "text/html; charset=utf-8";
}

HttpResponse errorResponse(HttpStatus status, const Error& error, Language language,
                           std::string_view headers = kJsonHeaders) {
  return {errorJson(error, language), "application/json", status, headers};
}

}  // namespace

Rules ApiCall::rules(const JsonView& request) const {
  const auto named = request.find("rules");
  return named ? readRulesField(*named) : defaultRules;
}

Site::Site(Store& store, Rules rules, Language language, Context context, Access access)
    : store_(store),
      rules_(std::move(rules)),
      language_(language),
      context_(std::move(context)),
      access_(std::move(access)) {
  context_.memoryBytes = kRequestSolveBytes;
}

HttpResponse Site::refuse(const HttpRefusal& refusal) const {
  return errorResponse(refusal.status(), refusal, language_);
}

HttpResponse Site::handle(const HttpRequest& request) {
  const std::string_view asked = queryValue(request.target, "lang=");
  Language language = language_;
  if (asked == "en") language = Language::english;
  if (asked == "fr") language = Language::french;
  try {
    access_.check(request);
    HttpResponse response = route(request, Words(language));
    if (response.headers.empty())
      response.headers = response.type == "application/json" ? kJsonHeaders : kDocumentHeaders;
    return response;
  } catch (const HttpRefusal& refusal) {
    return errorResponse(refusal.status(), refusal, language);
  } catch (const InputError& error) {
    return errorResponse(HttpStatus::badRequest, error, language);
  } catch (const Interrupted&) {
    return errorResponse(HttpStatus::outOfTime, Error(Message("server.stopped")), language);
  } catch (const Error& error) {
    return errorResponse(HttpStatus::failed, error, language);
  } catch (const std::bad_alloc&) {
    return errorResponse(HttpStatus::failed, Error(Message("error.out_of_memory")), language);
  } catch (const std::exception& error) {
    return errorResponse(HttpStatus::failed, Error(Message("error.unexpected", error.what())), language);
  }
}

HttpResponse Site::route(const HttpRequest& request, const Words& words) {
  const std::string_view path = request.target.substr(0, request.target.find('?'));
  const std::string_view jobName = queryValue(request.target, "job=");
  const auto* api = std::find_if(kApiRoutes.begin(), kApiRoutes.end(),
                                 [&](const ApiRoute& route) { return route.path == path; });
  const bool isApi = api != kApiRoutes.end();
  const std::string_view name = path.size() > 1 ? path.substr(1) : "index.html";
  const auto file = isApi ? std::nullopt : findFile(pageFiles(), name);
  if (!isApi && !file && path != "/api/progress")
    throw HttpRefusal(HttpStatus::notFound, Message("server.not_found", excerpt(path)));
  const bool isPost = isApi && api->isPost;
  if (isPost ? request.method != "POST" : request.method != "GET" && request.method != "HEAD") {
    return errorResponse(HttpStatus::wrongMethod,
                         Error(Message("server.method", path, isPost ? "POST" : "GET")), words.language(),
                         isPost ? kPostOnlyHeaders : kGetOnlyHeaders);
  }
  if (file) return {std::string(*file), mediaType(name)};
  if (!isApi) return progress(jobName, words);

  Jobs::Job job(jobs_, jobName);
  Context context = context_;
  context.stop = request.stop;
  context.progress = [&job](const Progress& progress) { job.report(progress); };
  const std::string_view game = queryValue(request.target, "rules=");
  return api->serve({store_, game.empty() ? rules_ : Ruleset::builtIn(game), words, context, request.body});
}

HttpResponse Site::progress(std::string_view job, const Words& words) const {
  const std::optional<Progress> progress = jobs_.progressOf(job);
  if (!progress) return {"{}"};
  Json json{{"task", words.task(progress->task)}, {"done", progress->done}};
  if (progress->average) json["average"] = *progress->average;
  return {dumpJson(json)};
}

}  // namespace yatz
