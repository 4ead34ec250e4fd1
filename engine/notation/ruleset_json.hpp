#pragma once

#include "engine/text/schema.hpp"
#include "yatz/ruleset.hpp"

namespace yatz {

Rules readRuleset(const Json& json);
/// For one that is known to fit the schema, such as a built-in one.
Rules readSoundRuleset(const Json& json);
const Schema& rulesetSchema();

/// A built-in game's name or a whole ruleset, as requests and records give it. Never a path.
Rules readRulesField(const JsonView& field);

Json rulesetJson(const Ruleset& rules);

/// A ruleset or a card with a line for each box or rule, as people like to edit it.
std::string editableJson(const Json& json);

/// Whether these are a built-in game's rules, under that game's name and with its boxes' names.
bool isBuiltIn(const Ruleset& rules);

/// The same boxes in one such column, by default a free one, with the same rolls in every turn.
Rules oneColumn(const Ruleset& rules, Column column = {});

std::string_view kindName(ColumnKind kind);
std::string_view jokerName(Joker joker);

/// Null if there is no such game.
Rules builtInCalled(std::string_view name);
/// By family, and the best known first.
std::vector<std::string> builtInsInOrder();

/// A built-in game, and then its variants.
struct Family {
  std::string id;
  std::vector<std::string> games;
};
std::vector<Family> builtInFamilies();

}  // namespace yatz
