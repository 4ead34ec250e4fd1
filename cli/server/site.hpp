// Routes requests to the page's files and to the service, and turns failures into error objects.
#pragma once

#include "cli/server/access.hpp"
#include "cli/server/jobs.hpp"
#include "service/service.hpp"

namespace yatz {

class Site : public HttpHandler {
 public:
  /// `rules` and `language` serve requests that name none.
  Site(const Advisor& advisor, Rules rules, Language language, Context context, Access access);

  HttpResponse handle(const HttpRequest& request) override;
  HttpResponse refuse(const HttpRefusal& why) const override;

 private:
  HttpResponse route(const HttpRequest& request, const Words& words);
  HttpResponse progress(std::string_view job, const Words& words) const;

  const Advisor& advisor_;
  Rules rules_;
  Language language_;
  Context context_;
  Access access_;
  Jobs jobs_;
};

}  // namespace yatz
