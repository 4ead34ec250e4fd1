#include "solver/card/examples.hpp"

#include <algorithm>
#include <set>

#include "engine/rules/turn_rules.hpp"
#include "engine/text/spans.hpp"

namespace yatz {
namespace {

class ExampleFinder {
 public:
  ExampleFinder(const Ruleset& rules, const Card& card)
      : rules_(rules), card_(card), found_(card.rules.size() + 1), merits_(found_.size()) {
    for (const KeepRule& rule : card.rules) tables_.emplace_back(rules, rule.shape);
    tables_.emplace_back(rules, card.otherwise);
  }

  std::vector<std::optional<CardExample>> find() && {
    // Sheets of one more filled box at a time, until every rule has a telling example.
    std::set<std::uint32_t> layer{0};
    while (!layer.empty() && anyOf(merits_, [](int merit) { return merit < kTelling; })) {
      // A fuller sheet replaces only an example that is not telling.
      for (int& merit : merits_) merit = merit >= kTelling ? INT_MAX : merit > 0 ? kTelling - 1 : 0;
      std::set<std::uint32_t> next;
      for (const std::uint32_t bits : layer) {
        State state = startOf(rules_);
        for (const BoxId box : rules_.derived().all)
          state[0].filled |= (bits >> box & 1) != 0 ? BoxSet::of(box) : BoxSet();
        if (state[0].filled == rules_.derived().all) continue;
        lookAt(state);
        if (mayHaveBonus(state[0].filled)) {
          state[0].upper = rules_.upperBonus()->steps.front().threshold;
          lookAt(state);
        }
        for (const BoxId box : nextBoxes(rules_, rules_.columns()[0], state[0].filled))
          next.insert(bits | 1U << box);
      }
      layer = std::move(next);
    }
    return std::move(found_);
  }

 private:
  /// The merit of a telling example: one in which the card would keep other dice without the rule.
  static constexpr int kTelling = 100'000;

  bool mayHaveBonus(BoxSet filled) const {
    int most = 0;
    for (const BoxId box : rules_.derived().upper& filled)
      most += rules_.derived().scores[box].possible.back();
    return rules_.upperBonus() && most >= rules_.upperBonus()->steps.front().threshold;
  }

  void lookAt(const State& state) {
    const int rerolls = TurnRules(rules_, state).rerolls();
    for (const int rollsLeft : std::set<int, std::greater<>>{rerolls, std::min(rerolls, 1)}) {
      if (rollsLeft == 0) continue;
      if (!isAnnounced(rules_.columns()[0])) lookAt(state, {{}, rollsLeft});
      for (const BoxId box : isAnnounced(rules_.columns()[0]) ? offeredBoxes(rules_, state, 0) : BoxSet())
        lookAt(state, {{}, rollsLeft, Cell{0, box}});
    }
  }

  void lookAt(const State& state, Roll roll) {
    const Sight sight(rules_, state, roll);
    std::vector<std::size_t> live;
    for (std::size_t rule = 0; rule < found_.size(); ++rule) {
      if (rule == card_.rules.size() || sight.meets(card_.rules[rule])) live.push_back(rule);
    }
    if (allOf(live, [&](std::size_t rule) { return merits_[rule] >= kTelling; })) return;
    // Most sheets look alike to a card.
    if (!seen_.emplace(live, sight.faces()).second) return;
    // The first two rules that apply, and what they keep.
    std::vector<std::pair<std::size_t, Dice>> fits;
    for (const HandId hand : latticeOf(rules_).hands().ids()) {
      const Dice dice = latticeOf(rules_).hands()[hand];
      fits.clear();
      for (auto rule = live.begin(); rule != live.end() && fits.size() < 2; ++rule) {
        const KeepId kept = tables_[*rule].with(sight.faces())[indexOf(hand)];
        const bool lacks = kept == ShapeTable::kLacking;
        if (!lacks || *rule == card_.rules.size())
          fits.emplace_back(*rule, lacks ? Dice() : latticeOf(rules_).diceOf(kept));
      }
      const auto [rule, kept] = fits[0];
      // Dice that are all alike are too rare to learn a reroll from.
      const bool isFreak = alikeFace(dice) != 0 && kept != dice;
      const bool tells = !isFreak && (fits.size() == 1 ? kept.size() > 0 : fits[1].second != kept);
      const int merit = static_cast<int>(orderings(dice)) + (tells ? kTelling : 0);
      roll.dice = dice;
      if (merit > merits_[rule])
        std::tie(merits_[rule], found_[rule]) = std::pair(merit, CardExample{state, roll, kept});
    }
  }

  const Ruleset& rules_;
  const Card& card_;
  std::vector<std::optional<CardExample>> found_;
  /// How good each rule's example is. Commoner dice have more merit.
  std::vector<int> merits_;
  std::vector<ShapeTable> tables_;
  std::set<std::pair<std::vector<std::size_t>, OpenFaces>> seen_;
};

}  // namespace

std::vector<std::optional<CardExample>> examplesOf(const Ruleset& rules, const Card& card) {
  return cardRerolls(rules) ? ExampleFinder(rules, card).find()
                            : std::vector<std::optional<CardExample>>(card.rules.size() + 1);
}

}  // namespace yatz
