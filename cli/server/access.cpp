// Who may use the server. Any site that a browser has open can send it requests.
#include "cli/server/http.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <strings.h>
#include <unistd.h>

#include <array>

#include "engine/text/text.hpp"

namespace yatz {
namespace {

bool isLoopbackAddress(in_addr address) {
  return ntohl(address.s_addr) >> IN_CLASSA_NSHIFT == IN_LOOPBACKNET;
}

/// The port is left unchecked, since a tunnel changes it.
std::string_view hostWithoutPort(std::string_view host) {
  const std::size_t last = host.find_last_not_of("0123456789");
  return last != std::string_view::npos && host[last] == ':' ? host.substr(0, last) : host;
}

bool isOwnName(const std::string& name, bool isLoopback) {
  if (in_addr address{}; inet_pton(AF_INET, name.c_str(), &address) == 1)
    return !isLoopback || isLoopbackAddress(address);
  if (in6_addr address{}; name.starts_with('[') && name.ends_with(']') &&
                          inet_pton(AF_INET6, name.substr(1, name.size() - 2).c_str(), &address) == 1)
    return !isLoopback || IN6_IS_ADDR_LOOPBACK(&address);
  std::array<char, 256> own{};
  const std::string machine = gethostname(own.data(), own.size() - 1) == 0 ? own.data() : "localhost";
  const auto is = [&](const std::string& known) { return strcasecmp(name.c_str(), known.c_str()) == 0; };
  return is("localhost") || (!isLoopback && (is(machine) || is(machine + ".local")));
}

}  // namespace

void checkAccess(const HttpRequest& request, bool isLoopback) {
  if (!isOwnName(std::string(hostWithoutPort(request.host)), isLoopback))
    throw HttpRefusal(HttpStatus::forbidden,
                      Message(ErrorCode::forbidden, "server.host", {{"text", excerpt(request.host)}}));
  if (!request.origin.empty() && request.origin != "http://" + std::string(request.host))
    throw HttpRefusal(HttpStatus::forbidden,
                      Message(ErrorCode::forbidden, "server.origin", {{"text", excerpt(request.origin)}}));
}

std::vector<std::string> networkAddresses() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {};
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);
  std::vector<std::string> addresses;
  for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
    if (entry->ifa_addr == nullptr || entry->ifa_addr->sa_family != AF_INET) continue;
    const in_addr address = reinterpret_cast<const sockaddr_in*>(entry->ifa_addr)->sin_addr;
    std::array<char, INET_ADDRSTRLEN> text{};
    if (!isLoopbackAddress(address))
      addresses.emplace_back(inet_ntop(AF_INET, &address, text.data(), text.size()));
  }
  return addresses;
}

}  // namespace yatz
