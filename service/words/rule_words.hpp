// A ruleset in words.
#pragma once

#include "service/words/words.hpp"

namespace yatz {

/// What dice a box needs, and what it scores, in words.
std::string boxNeeds(const Words& words, const Box& box);
std::string boxScores(const Words& words, const Ruleset& rules, BoxId id);
/// `(Max − Min) × Ones`, for a game that has a product.
std::string productLabel(const Words& words, const Ruleset& rules);
/// A sentence for each rule that goes beyond the boxes.
std::vector<std::string> furtherRules(const Words& words, const Ruleset& rules);

struct TopicRule {
  /// The key of its heading.
  const char* topic;
  std::string sentence;
};
/// The same, each with a topic that any ruleset gives such a rule. Those of one topic come together.
std::vector<TopicRule> rulesByTopic(const Words& words, const Ruleset& rules);

}  // namespace yatz
