#include "engine/rules/filling.hpp"

#include "engine/rules/columns.hpp"

namespace yatz {

std::vector<BoxSet> partsOf(const Ruleset& rules, const Column& column) {
  Ties ties;
  for (const Chain& chain : chainsOf(rules, column)) ties.push_back(chain.boxes);
  Couplings::tie(rules, ties);
  std::vector<BoxSet> parts;
  for (BoxSet left = rules.derived().all; !left.empty(); left = left - parts.back()) {
    BoxSet part = BoxSet::of(left.top());
    for (BoxSet before; before != part;) {
      before = part;
      for (const BoxSet tied : ties) part |= part.meets(tied) ? tied : BoxSet();
    }
    parts.push_back(part);
  }
  return parts;
}

bool moreIsBetter(const Ruleset& rules, BoxId box) {
  // Points in the Yahtzee box never hurt, except with the `matching` joker, where they restrict later
  // Yahtzees. Face boxes are left out even without a bonus, since a learned estimate may prefer less there.
  const bool isWelcome = rules.extraYahtzee() && rules.extraYahtzee()->joker != Joker::matching;
  const Ruleset::Derived& derived = rules.derived();
  const BoxSet doubtful = derived.upper | derived.pair | derived.product | derived.gated |
                          (isWelcome ? BoxSet() : ExtraYahtzeeRule::boxes(rules));
  return derived.weight[box] > 0 && !doubtful.has(box) && !hasAwards(rules);
}

ColumnState maskOf(const Ruleset& rules, BoxSet part) {
  ColumnState mask{part};
  Couplings::hold(rules, part, mask);
  return mask;
}

}  // namespace yatz
