#include "solver/card/card_turn.hpp"

#include <algorithm>
#include <limits>

#include "engine/text/spans.hpp"

namespace yatz {

CardTurn::CardTurn(const Game& game)
    : game_(game),
      rules_(game.rules()),
      keeps_(latticeOf(rules_).keepCount()),
      hands_(latticeOf(rules_).handCount()) {
  for (const HandId hand : IdsBelow<HandId>(hands_)) firstRoll_[hand] = game.lattice().chanceOf(hand);
}

const ShapeTable& CardTurn::tableOf(const Shape& shape) {
  auto* found = firstOf(known_, [&](const auto& known) { return known.first == shape; });
  return (found != nullptr ? *found : known_.emplace_back(shape, ShapeTable(rules_, shape))).second;
}

void CardTurn::use(const Card& card) {
  card_ = &card;
  tables_.clear();
  for (const KeepRule& rule : card.rules) tables_.push_back(&tableOf(rule.shape));
  tables_.push_back(&tableOf(card.otherwise));
}

void CardTurn::follow(const State& state) {
  state_ = state;
  used_ = 0;
  if (!isAnnounced(rules_.columns()[0])) return followFrom(firstRoll_, std::nullopt);
  ArrayBy<HandId, Slot, kMostCardHands> slots;
  chooseBoxes(TurnRules(rules_, state).first({}), slots);
  for (const BoxId box : offeredBoxes(rules_, state, 0)) {
    ArrayBy<HandId, double, kMostCardHands> first;
    bool isChosen = false;
    for (const HandId hand : IdsBelow<HandId>(hands_)) {
      first[hand] = game_.cellOf(slots[hand]).box == box ? firstRoll_[hand] : 0;
      isChosen = isChosen || first[hand] > 0;
    }
    if (isChosen) followFrom(first, Cell{0, box});
  }
}

void CardTurn::followFrom(const ArrayBy<HandId, double, kMostCardHands>& first,
                          std::optional<Cell> announced) {
  const int rerolls = TurnRules(rules_, state_).rerolls();
  const std::size_t count = cardRerolls(rules_) ? rerolls + 1 : 1;
  if (phases_.size() < used_ + count) phases_.resize(used_ + count);
  const std::span phases = std::span(phases_).subspan(used_, count);
  used_ += count;
  std::copy_n(first.begin(), hands_, phases[0].chance.begin());
  for (std::size_t i = 0; i < count; ++i) {
    Phase& phase = phases[i];
    phase.roll = {{}, rerolls - static_cast<int>(i), announced};
    phase.rerolls = i + 1 < count;
    if (i == 0 || game_.variesByRoll()) {
      chooseBoxes(phase.roll, phase.slot);
    } else {
      std::copy_n(phases[0].slot.begin(), hands_, phase.slot.begin());
    }
    if (!phase.rerolls) break;
    chooseKeeps(phase);
    reroll(phase, phases[i + 1]);
  }
}

void CardTurn::chooseKeeps(Phase& phase) const {
  const Sight sight(rules_, state_, phase.roll);
  const std::size_t last = card_->rules.size();
  const int count = hands_;
  std::fill_n(phase.keep.begin(), count, KeepId{});
  std::fill_n(phase.rule.begin(), count, last);
  // From the default up, so that the first rule to apply has the last word.
  for (std::size_t rule = last + 1; rule-- > 0;) {
    if (rule < last && !sight.meets(card_->rules[rule])) continue;
    const KeepId* __restrict const own = tables_[rule]->with(sight.faces());
    KeepId* __restrict const keeps = phase.keep.data();
    std::uint16_t* __restrict const rules = phase.rule.data();
    for (int hand = 0; hand < count; ++hand) {
      const std::uint16_t lacks = own[hand] == ShapeTable::kLacking ? UINT16_MAX : 0;
      keeps[hand] = static_cast<KeepId>((indexOf(keeps[hand]) & lacks) | (indexOf(own[hand]) & ~lacks));
      rules[hand] = (rules[hand] & lacks) | (static_cast<std::uint16_t>(rule) & ~lacks);
    }
  }
}

void CardTurn::chooseBoxes(const Roll& roll, ArrayBy<HandId, Slot, kMostCardHands>& slots) const {
  const TurnRules turn(rules_, state_);
  const int number = turn.scoringRoll(game_.column(0), roll.rollsLeft);
  const int count = hands_;
  // `best` holds each hand's best margin, with a tag for the box in the low bits. A box that is higher on the
  // sheet has a larger tag, and so wins a tie.
  constexpr int kBoxBits = 32;
  std::array<float, kMostCardHands> best;
  std::fill_n(best.begin(), count, std::numeric_limits<float>::lowest());
  std::array<const std::uint8_t*, kBoxBits> outcomes{};
  std::array<Slot, kBoxBits> firstSlots{};
  const BoxSet barrable = rules_.derived().pair | rules_.derived().gated;
  for (const BoxId box : roll.announced ? BoxSet::of(roll.announced->box) : offeredBoxes(rules_, state_, 0)) {
    const int* const points = rules_.derived().scores[box].on(number).ordinary.data();
    const int weight = kBoxBits * marginWeight(rules_, *card_, state_[0], box);
    const int tag = kBoxBits - 1 - box;
    const auto slope = static_cast<float>(weight);
    const auto offset = static_cast<float>(tag - weight * card_->par[box]);
    outcomes[tag] = game_.payout(box, number).outcomes.data();
    firstSlots[tag] = game_.leaving(game_.firstSlot({0, box}), turn.stockAfter(roll.rollsLeft));
    const auto needed = static_cast<float>(pointsToStayOnCourse(rules_, state_[0], box));
    const float offsetIfShort = offset - static_cast<float>(needed > 0 ? kBoxBits * card_->offCourse : 0);
    const auto raise = [&](const auto& pointsOf) {
      for (int hand = 0; hand < count; ++hand) {
        const auto scored = static_cast<float>(pointsOf(points[hand]));
        const float margin = slope * scored + (scored < needed ? offsetIfShort : offset);
        best[hand] = margin > best[hand] ? margin : best[hand];
      }
    };
    barrable.has(box) ? raise([&](int scored) { return allowedPoints(rules_, state_[0], box, scored); })
                      : raise([](int scored) { return scored; });
  }
  for (int hand = 0; hand < count; ++hand) {
    const int tag = static_cast<int>(best[hand]) & (kBoxBits - 1);
    slots[static_cast<HandId>(hand)] = firstSlots[tag] + outcomes[tag][hand];
  }
  if (!extraYahtzeeApplies(rules_, state_)) return;
  for (const auto& [hand, face] : game_.alikeHands()) {
    const Roll alike{game_.lattice().hands()[hand], roll.rollsLeft, roll.announced};
    slots[hand] = game_.slotFor(state_, cardBox(rules_, *card_, state_, alike), alike);
  }
}

void CardTurn::reroll(const Phase& from, Phase& to) const {
  ArrayBy<KeepId, double, kMostCardSets> held;
  std::fill_n(held.begin(), keeps_ + hands_, 0);
  for (const HandId hand : IdsBelow<HandId>(hands_)) held[from.keep[hand]] += from.chance[hand];
  // A hand that is kept whole ends the turn, so it does not reach the next roll.
  std::fill_n(held.begin() + keeps_, hands_, 0);
  for (const KeepId keep : IdsBelow<KeepId>(keeps_)) {
    const double share = held[keep] * (1.0 / kFaces);
    if (share == 0) continue;
#pragma GCC unroll 6
    for (const KeepId child : game_.lattice().children(keep).first<kFaces>()) held[child] += share;
  }
  std::copy_n(held.begin() + keeps_, hands_, to.chance.begin());
}

void CardTurn::findEndings(Endings& endings) const {
  endings.assign(game_.slots(), 0);
  forEachEnding([&](Slot slot, double chance) { endings[slot] += chance; });
}

}  // namespace yatz
