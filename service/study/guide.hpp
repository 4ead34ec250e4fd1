// A strategy that a person can learn: finding its card, the card's file, and its words, which must say all
// that the card does.
#pragma once

#include "engine/text/json.hpp"
#include "service/methods/fields.hpp"
#include "service/words/document.hpp"
#include "service/words/words.hpp"
#include "solver/results/card.hpp"

namespace yatz {

inline constexpr int kUsualCardRules = 12;

/// What a card's rules are about, as `learn.idea_NAME` words it.
inline constexpr auto kIdeaNames =
    std::to_array<std::string_view>({"made", "sets", "upper", "runs", "pairs", "near", "high", "low"});

struct GuideRequest {
  int mostRules = kUsualCardRules;
  /// With either, the card is searched for afresh, though one be shipped or cached.
  std::optional<int> passes = std::nullopt;
  std::optional<std::uint64_t> seed = std::nullopt;
};

/// Nothing for a game that is too large for a card.
std::optional<Guide> guideFor(const Call& call, const Rules& rules, const GuideRequest& request);

Json guideJson(const Words& words, const Ruleset& rules, const Guide& guide);

/// These throw InputError. A card serves any one-column game that has its boxes.
Rules gameOfCard(const JsonView& json);
Card readStrategyCard(const Ruleset& rules, const JsonView& json);
/// With the figures that the file states.
Guide readGuide(const Ruleset& rules, const JsonView& json);

std::string ruleText(const Words& words, const Ruleset& rules, const KeepRule& rule);
std::string defaultText(const Words& words, const Ruleset& rules, const Shape& shape);
/// How to read the rules, and how to choose a box.
std::vector<std::string> cardNotes(const Words& words, const Ruleset& rules, const Card& card);

Document guideDocument(const Words& words, const Ruleset& rules, const Guide& guide);

/// The places of the cells that are cheapest to cross out, in order.
std::vector<std::size_t> sacrificeOrder(const Pars& pars);
Document parsDocument(const Words& words, const Ruleset& rules, const Pars& pars);

}  // namespace yatz
