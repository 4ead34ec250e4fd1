// HTTP as the rest of the program sees it. Only http.cpp includes Boost.Beast, which is slow to compile.
#pragma once

#include <chrono>
#include <functional>
#include <stop_token>

#include "yatz/error.hpp"

namespace yatz {

enum class HttpStatus {
  ok = 200,
  badRequest = 400,
  forbidden = 403,
  notFound = 404,
  wrongMethod = 405,
  stalled = 408,
  bodyTooLarge = 413,
  headersTooLarge = 431,
  failed = 500,
  busy = 503,
  outOfTime = 504
};

/// A request that is turned away with a status of its own.
class HttpRefusal : public Error {
 public:
  HttpRefusal(HttpStatus status, const Message& why) : Error(why), status_(status) {}
  HttpStatus status() const { return status_; }

 private:
  HttpStatus status_;
};

/// The views are valid only until the handler returns.
struct HttpRequest {
  std::string_view method;
  std::string_view target;
  std::string_view host;
  std::string_view origin;
  std::string_view body;
  /// Stopped when the client leaves, when time is up, or when the server ends.
  std::stop_token stop;
  /// Set if the request could not be read. The other fields are then empty.
  const HttpRefusal* fault = nullptr;

  /// What the target's query first gives for `name`, percent-decoded. Empty if it gives nothing.
  std::string queryValue(std::string_view name) const;
};

struct HttpResponse {
  std::string body;
  /// Further header lines, each with its line end.
  std::string_view headers;
  HttpStatus status = HttpStatus::ok;
  std::string_view type = "application/json";
};

/// Called from many threads at once.
using HttpHandler = std::function<HttpResponse(const HttpRequest&)>;

struct HttpLimits {
  /// How long a client may take to send a request, or to receive the response.
  std::chrono::seconds transfer{15};
  std::chrono::seconds work{600};
  /// Beyond this many, the connection that has waited longest is dropped.
  std::size_t connections = 256;
  std::uint32_t headerBytes = 16384;
};

struct Listening {
  int port = 0;
  bool isLoopback = true;
  bool isOnEveryAddress = false;
};

/// Serves until it is stopped, with a thread for each connection, so that a long solve holds up nobody else.
/// Port 0 picks a free one. `open` is called once it is listening, and returns the handler. Throws InputError
/// if `host` is not an address, and Error if it can't listen there.
void serveHttp(const std::string& host, int port, const HttpLimits& limits, const std::stop_token& stop,
               const std::function<HttpHandler(const Listening&)>& open);

/// Throws HttpRefusal if Host is not this machine's (as in DNS rebinding), or if Origin is another site.
void checkAccess(const HttpRequest& request, bool isLoopback);

/// This machine's IPv4 addresses, less loopback: what to type on a phone.
std::vector<std::string> networkAddresses();

}  // namespace yatz
