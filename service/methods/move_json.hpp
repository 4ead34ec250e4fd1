#pragma once

#include "service/json/as_request.hpp"
#include "service/words/words.hpp"

namespace yatz {

/// A move's name and its fields; for a screen, also its words.
inline Json moveJson(const Words& words, const Ruleset& rules, const Move& move, int points) {
  Json json{{"move", move.name(rules)}};
  json.update(moveFields(rules, move, points));
  if (words.reader() == Reader::screen) {
    json["phrase"] = words.phrase(rules, move, points);
    json["instruction"] = words.of(asInstruction(rules, move, points));
  }
  return json;
}

}  // namespace yatz
