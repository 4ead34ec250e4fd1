// Routes requests to the page's files and to the service, and turns failures into error objects.
#pragma once

#include "cli/server/http.hpp"
#include "cli/server/jobs.hpp"
#include "service/service.hpp"

namespace yatz {

/// `service` gives the rules and the language for requests that name none.
HttpResponse answerHttp(const Call& service, Jobs& jobs, const HttpRequest& request, bool isLoopback);

}  // namespace yatz
