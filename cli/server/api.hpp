// What each route answers. docs/page.md lists them.
#pragma once

#include "cli/server/http.hpp"
#include "cli/words.hpp"
#include "engine/text/json.hpp"
#include "solver/store/store.hpp"

namespace yatz {

struct ApiCall {
  Store& store;
  /// For a request that names none.
  const Rules& defaultRules;
  const Words& words;
  const Context& context;
  std::string_view body;

  /// The request's `rules`, which is never a path.
  Rules rules(const JsonView& request) const;
};

// games_api.cpp: all that the page must know to draw a game.
HttpResponse serveWords(const ApiCall& call);
HttpResponse serveGames(const ApiCall& call);
HttpResponse serveRules(const ApiCall& call);
HttpResponse serveTotals(const ApiCall& call);

// advice_api.cpp
HttpResponse serveAdvice(const ApiCall& call);
HttpResponse serveComputerMove(const ApiCall& call);
HttpResponse serveTraining(const ApiCall& call);

// review_api.cpp: the body is a record.
HttpResponse serveRecord(const ApiCall& call);
HttpResponse serveReview(const ApiCall& call);
HttpResponse serveReport(const ApiCall& call);

}  // namespace yatz
