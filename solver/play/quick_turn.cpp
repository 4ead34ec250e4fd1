#include "solver/play/quick_turn.hpp"

#include "solver/turn/play_turn.hpp"

namespace yatz {

QuickTurn::QuickTurn(const Game& game)
    : game_(game),
      isPlain_(takesEveryRoll(game.rules())),
      lattice_(game.lattice()),
      hands_(lattice_.handCount()),
      throws_(lattice_.cup().isOrdinary() ? lattice_.setCount() : 0) {
  // `Random::roll` reads one die from each digit in base 6. So a keep's hands are its children's,
  // interleaved.
  const int keeps = lattice_.keepCount();
  for (int set = static_cast<int>(throws_.size()) - 1; set >= 0; --set) {
    const auto keep = static_cast<KeepId>(set);
    const auto first = static_cast<std::uint32_t>(handAfter_.size());
    if (set >= keeps) handAfter_.push_back(static_cast<HandId>(set - keeps));
    for (std::uint32_t rest = 0; set < keeps && rest < throws_[lattice_.children(keep)[0]].count; ++rest) {
      for (const KeepId child : lattice_.children(keep))
        handAfter_.push_back(handAfter_[throws_[child].first + rest]);
    }
    const auto count = static_cast<std::uint32_t>(handAfter_.size()) - first;
    throws_[keep] = {first, count, UINT32_MAX / count + 1};
  }
  for (const HandId hand : lattice_.hands().ids()) keepsOf_.push_back(lattice_.keepsWithin(hand));
}

void QuickTurn::use(const TurnView& turn) {
  turn_ = &turn;
  if (!isPlain_) return;
  if (++turnNumber_ == 0) choices_.clear(), ++turnNumber_;
  const TurnRules rolls = turn.rolls();
  rerolls_ = rolls.rerolls();
  hasExtras_ = extraYahtzeeApplies(game_.rules(), turn.state());
  choices_.resize(std::max(choices_.size(), rolls.rolls() * hands_));
  open_.resize(game_.variesByRoll() ? rolls.rolls() : 1);
  for (int left = 0; left < std::ssize(open_); ++left) {
    open_[left].clear();
    for (ColumnId column = 0; column < game_.columns(); ++column) {
      const int number = rolls.scoringRoll(game_.column(column), left);
      for (const BoxId box : game_.nextBoxes(column, turn.state()[column].filled)) {
        open_[left].push_back({&game_.payout(box, number).outcomes,
                               game_.leaving(game_.firstSlot({column, box}), rolls.stockAfter(left))});
      }
    }
  }
}

HandId QuickTurn::roll(Random& random, KeepId kept) const {
  if (throws_.empty()) return lattice_.handId(random.roll(lattice_.cup(), lattice_.diceOf(kept)));
  // A remainder by multiplying (Lemire, Kaser and Kurz), which is exact for numbers of 16 bits.
  constexpr int kThrowsOfSix = 46'656;
  const auto digits = static_cast<std::uint32_t>(random.next() % kThrowsOfSix);
  const auto [first, count, inverse] = throws_[kept];
  return handAfter_[first + (std::uint64_t{digits * inverse} * count >> 32)];
}

QuickTurn::Choice QuickTurn::decide(HandId hand, int rollsLeft) const {
  const TurnView& turn = *turn_;
  if (hasExtras_ && game_.isAlike(hand)) [[unlikely]]
    return decideSlowly(hand, rollsLeft);
  // A move displaces the best so far only if it is better by more than the noise. That is hard to predict, so
  // this has no branch. If two moves are nearly but not quite equal, `decideSlowly` settles it.
  const float noise = turn.noise();
  float most = kNever;
  Choice chosen = 0;
  Choice risen = 0;
  const auto offer = [&](float value, Choice choice) {
    chosen ^= (chosen ^ choice) & -static_cast<Choice>(value > most + noise);
    risen ^= (risen ^ choice) & -static_cast<Choice>(value > most);
    most = std::max(most, value);
  };
  for (const auto [outcomes, first] : open_[open_.size() == 1 ? 0 : rollsLeft]) {
    const Slot slot = first + (*outcomes)[hand];
    offer(turn.ofSlot(slot), indexOf(slot));
  }
  if (rollsLeft > 0) {
    const auto keeps = turn.ofKeeps(rollsLeft, std::nullopt);
    for (const KeepId keep : keepsOf_[hand]) offer(keeps[keep], kKeeps + indexOf(keep));
  }
  return chosen == risen ? chosen : decideSlowly(hand, rollsLeft);
}

QuickTurn::Choice QuickTurn::decideSlowly(HandId hand, int rollsLeft) const {
  const Roll roll{lattice_.hands()[hand], rollsLeft};
  const Move move = turn_->best(roll);
  return move.kind == Move::Kind::keep ? kKeeps + indexOf(lattice_.keepId(move.kept))
                                       : indexOf(game_.slotFor(turn_->state(), move.cell, roll));
}

Slot QuickTurn::play(Random& random) {
  if (!isPlain_) {
    const FinalRoll last = playTurn(*turn_, random);
    return game_.slotFor(turn_->state(), last.cell, last.roll);
  }
  KeepId kept{};
  for (int left = rerolls_;; --left) {
    const HandId hand = roll(random, kept);
    Remembered& known = choices_[left * hands_ + indexOf(hand)];
    if (known.turn != turnNumber_) known = {turnNumber_, decide(hand, left)};
    if (known.choice < kKeeps) return static_cast<Slot>(known.choice);
    kept = static_cast<KeepId>(known.choice - kKeeps);
  }
}

}  // namespace yatz
