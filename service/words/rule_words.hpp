// A ruleset in words, and its scoresheet's rows in the one order that the terminal, the reports and the page
// draw.
#pragma once

#include "service/words/document.hpp"
#include "service/words/words.hpp"

namespace yatz {

/// What dice a box needs, and what it scores, in words.
std::string boxNeeds(const Words& words, const Box& box);
std::string boxScores(const Words& words, const Ruleset& rules, BoxId id);
/// `(Max − Min) × Ones`, for a game that has a product.
std::string productLabel(const Words& words, const Ruleset& rules);
/// What a player must do to earn the award.
std::string awardLabel(const Words& words, const Ruleset& rules, const Award& award);
/// A sentence for each rule that goes beyond the boxes.
std::vector<std::string> furtherRules(const Words& words, const Ruleset& rules);

struct TopicRule {
  /// The key of its heading.
  const char* topic;
  std::string sentence;
};
/// `furtherRules`, grouped by topic. Topics are the same in every ruleset, so that two can be compared.
std::vector<TopicRule> rulesByTopic(const Words& words, const Ruleset& rules);

struct SheetRow {
  /// `upper` is the sum of the face boxes, `extra` the points for extra Yahtzees, and `spare` the stock.
  enum class Kind { box, product, upper, bonus, extra, spare, total };
  Kind kind;
  std::string label;
  /// Only for a box.
  BoxId box = 0;
};

std::vector<SheetRow> sheetRows(const Words& words, const Ruleset& rules);

/// The upper total beside the bonus's threshold. Empty once the bonus is settled, or with several columns.
std::optional<std::string> upperSoFar(const Words& words, const Sheet& sheet);

/// Sheets of one game, in as many tables as it takes for each to fit a phone. `names` may be empty.
std::vector<Document::Table> sheetTables(const Words& words, std::span<const Sheet> sheets,
                                         std::span<const std::string> names = {});

/// A scoresheet to print.
Document blankSheet(const Words& words, const Ruleset& rules);

}  // namespace yatz
