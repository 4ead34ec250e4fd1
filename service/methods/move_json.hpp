#pragma once

#include "engine/text/json.hpp"
#include "service/methods/call.hpp"

namespace yatz {

/// A move's name, and its fields, so that no client parses the name. For a screen, also its words.
inline Json moveJson(const Words& words, const Ruleset& rules, const Move& move, int points) {
  Json json{{"move", move.name(rules)}};
  move.kind == Move::Kind::keep ? json["keep"] = move.kept.faces() : json["box"] = rules.cellName(move.cell);
  if (move.kind == Move::Kind::score) json["points"] = points;
  if (words.reader() == Reader::screen) {
    json["phrase"] = words.phrase(rules, move, points);
    json["instruction"] = words.of(asInstruction(rules, move, points));
  }
  return json;
}

inline Json moveJson(const Words& words, const Ruleset& rules, const RankedMove& ranked) {
  Json json = moveJson(words, rules, ranked.move, ranked.points);
  json.update({{"value", ranked.value}, {"loss", ranked.loss}});
  return json;
}

}  // namespace yatz
