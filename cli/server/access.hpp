// Who may use the server. Any site that a browser has open can send it requests.
#pragma once

#include "cli/server/http.hpp"

namespace yatz {

/// Throws HttpRefusal for a name that another site could have pointed here, or for another site's page.
void checkAccess(const HttpRequest& request, bool isLoopback);

/// This machine's IPv4 addresses, less loopback: what to type on a phone.
std::vector<std::string> networkAddresses();

}  // namespace yatz
