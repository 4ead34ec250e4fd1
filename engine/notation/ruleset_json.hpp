#pragma once

#include "engine/text/schema.hpp"
#include "yatz/ruleset.hpp"

namespace yatz {

Rules readRuleset(const Json& json);
/// Reads a ruleset without checking it against the schema: for one that is known to fit, such as a built-in
/// game.
Rules readSoundRuleset(const Json& json);
const Schema& rulesetSchema();

/// A built-in game's name or a whole ruleset, as requests and records give it. Never a path.
Rules readRulesField(const JsonView& field);

Json rulesetJson(const Ruleset& rules);

/// A ruleset or a strategy card, with a line for each box or rule, as people like to edit it.
std::string editableJson(const Json& json);

/// Whether these are a built-in game's rules, under that game's name and with its boxes' names.
bool isBuiltIn(const Ruleset& rules);

/// A game with the same boxes in just this column, by default a free one. It has no spare rolls, awards or
/// served win, and as many rolls in every turn.
Rules oneColumn(const Ruleset& rules, Column column = {});

std::string_view kindName(ColumnKind kind);
std::string_view jokerName(Joker joker);

/// Null if there is no such game.
Rules builtInCalled(std::string_view name);
/// The built-in games' names by family, the best known first.
std::vector<std::string> builtInsInOrder();

/// A built-in game, and then its variants.
struct Family {
  std::string id;
  std::vector<std::string> games;
};
std::vector<Family> builtInFamilies();

}  // namespace yatz
