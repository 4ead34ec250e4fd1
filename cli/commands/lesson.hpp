// What the teaching commands share.
#pragma once

#include "cli/invocation/invocation.hpp"
#include "service/service.hpp"
#include "service/study/strategy.hpp"

namespace yatz {

/// Prints it, as JSON with --json.
void printLesson(const Invocation& call, const Lesson& lesson);

/// --strategy as a request's field. Ask before anything else, since a card's file may say which game it is
/// for.
Json strategyFrom(Invocation& call);

/// Takes the only argument, if there is one, in place of --rules.
void useNamedGame(Invocation& call);

}  // namespace yatz
