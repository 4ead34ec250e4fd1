#include "service/words/rule_words.hpp"

#include "engine/notation/names.hpp"
#include "engine/notation/ruleset_json.hpp"

namespace yatz {
namespace {

struct PatternWords {
  const Words& words;
  std::string operator()(const pattern::Any& /*any*/) const { return words("rules.any"); }
  std::string operator()(const pattern::Face& /*face*/) const { return words("rules.any"); }
  std::string operator()(const pattern::Run& run) const { return words("rules.run", run.length); }
  std::string operator()(const pattern::Groups& groups) const {
    std::vector<std::string> parts;
    for (const int size : groups.sizes) parts.push_back(words("rules.alike", size));
    const std::string text = join(parts, words("rules.and"));
    return groups.sameFace ? words("rules.same_face", text) : text;
  }
  std::string operator()(const pattern::AnyOf& anyOf) const {
    std::vector<std::string> sets;
    for (const Dice set : anyOf.sets) sets.push_back(set.text());
    return join(sets, sets.size() > 2 ? " " : words("rules.or"));
  }
};

}  // namespace

std::string boxNeeds(const Words& words, const Box& box) {
  return std::visit(PatternWords{words}, box.pattern);
}

std::string boxScores(const Words& words, const Box& box) {
  if (const auto* face = std::get_if<pattern::Face>(&box.pattern)) return words("rules.face", face->face);
  std::vector<std::string> terms;
  if (box.points > 0 || box.add == Add::none) terms.push_back(std::to_string(box.points));
  if (box.add != Add::none) terms.push_back(words(box.add == Add::all ? "rules.all" : "rules.matched"));
  return box.subtract ? words("rules.subtract", join(terms, " + ")) : join(terms, " + ");
}

std::vector<std::string> furtherRules(const Words& words, const Ruleset& rules) {
  const auto label = [&](BoxId box) { return boxLabel(rules, box, words.language()); };
  std::vector<std::string> lines;
  if (const auto& bonus = rules.upperBonus())
    lines.push_back(
        words(bonus->addExcess ? "rules.bonus_excess" : "rules.bonus", bonus->points, bonus->threshold));
  if (const auto& pair = rules.orderedPair())
    lines.push_back(words("rules.pair", label(pair->high), label(pair->low)));
  if (const auto& extra = rules.extraYahtzee()) {
    if (extra->points > 0) {
      lines.push_back(extra->limit
                          ? words("rules.extra_limit", *extra->limit, label(extra->box), extra->points)
                          : words("rules.extra", label(extra->box), extra->points));
    }
    if (extra->joker != Joker::none)
      lines.push_back(
          words(extra->joker == Joker::free ? "rules.joker_free" : "rules.joker_forced", label(extra->box)));
  }
  for (ColumnId id = 0; id < std::ssize(rules.columns()); ++id) {
    const Column& column = rules.columns()[id];
    if (rules.columns().size() == 1 && column.kind == ColumnKind::free && column.multiplier == 1) continue;
    lines.push_back(words(column.multiplier == 1 ? "rules.column" : "rules.column_times",
                          columnLabel(rules, id, words.language()),
                          words("rules.kind_" + std::string(kindName(column.kind))), column.multiplier));
  }
  return lines;
}

}  // namespace yatz
