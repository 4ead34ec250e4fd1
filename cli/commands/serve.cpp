#include <unistd.h>
#include <cstdio>

#include "cli/commands/commands.hpp"
#include "cli/server/site.hpp"
#include "cli/terminal/output.hpp"
#include "cli/terminal/qr_code.hpp"
#include "engine/text/json.hpp"

namespace yatz {
namespace {

/// A browser's saved games belong to one port, so changing this default would hide them.
constexpr int kUsualPort = 5666;

std::string pageAddress(const std::string& host, int port) {
  return "http://" + (host.find(':') == std::string::npos ? host : "[" + host + "]") + ":" +
         std::to_string(port) + "/";
}

void sayWhere(const Invocation& call, const std::string& host, const Listening& server) {
  const std::string address = pageAddress(server.isOnEveryAddress ? "127.0.0.1" : host, server.port);
  printLine(call.json() ? dumpJson({{"url", address}}) : address);
  if (server.isLoopback) return complain(call.words("server.private"));
  for (const std::string& reached : server.isOnEveryAddress ? networkAddresses() : std::vector{host}) {
    const std::string url = pageAddress(reached, server.port);
    complain(call.words("server.phone", {{"address", url}}));
    std::fputs(drawQrCode(url, takesColour(STDERR_FILENO)).c_str(), stderr);
  }
  complain(call.words("server.open"));
}

}  // namespace

void runServe(Invocation& call) {
  const Options& options = call.options;
  options.arguments(0);
  HttpLimits limits;
  if (const auto seconds = options.whole("timeout", 1, 3600))
    limits.transfer = std::chrono::seconds(*seconds);
  const std::string host = options.text("host").value_or("127.0.0.1");
  // The memory that one request's solve may use. Every built-in game fits.
  call.context.memoryBytes = 2'000'000'000;
  const Call service = call.service();
  Jobs jobs;
  serveHttp(host, options.whole("port", 0, UINT16_MAX).value_or(kUsualPort), limits, call.context.stop,
            [&](const Listening& server) {
              sayWhere(call, host, server);
              return [&, server](const HttpRequest& request) {
                return answerHttp(service, jobs, request, server.isLoopback);
              };
            });
}

}  // namespace yatz
