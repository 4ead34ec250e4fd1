#include "solver/win/likeness.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "engine/rules/extent.hpp"
#include "engine/rules/filling.hpp"
#include "solver/sweep/part.hpp"

namespace yatz {
namespace {

// The small factors in this file are fitted to exact chances: benchmarks/target_loss.py measures them.

/// The key's last bits are a hash of the whole state, to tell apart those that agree in every fact.
constexpr int kHashBits = 10;
constexpr float kHashImportance = 3;
/// How often a turn ends with five alike.
constexpr float kAlike = 0.04F;

float squared(double number) { return static_cast<float>(number * number); }

/// A share as a number of four bits. The first and the last are for exactly 0 and 1.
unsigned gradeOf(double share) {
  return share <= 0 ? 0 : share >= 1 ? 15 : 1 + static_cast<unsigned>(share * 14);
}

std::uint64_t hashOf(ColumnId column, const ColumnState& state) {
  return ((state.key() << 5 ^ state.spare) * kMixer + column) * kMixer >> (64 - kHashBits);
}

}  // namespace

Likeness::Likeness(const Game& game, std::shared_ptr<const BoxGuesses> guesses, const State& root)
    : game_(game), rules_(game.rules()), guesses_(std::move(guesses)) {
  std::vector<std::pair<float, std::uint64_t*>> facts;
  for (ColumnId column = 0; column < game.columns(); ++column) {
    const float scale = squared(game.multiplier(column));
    for (const BoxId box : rules_.derived().all - root[column].filled) {
      const float variance = guesses_->in(column, (turnsLeft(rules_, root) + 1) / 2)[box].variance;
      facts.emplace_back(scale * variance, &bits_[column].box[box]);
    }
    const std::array<float, kMemories> weights = weighMemories(root[column]);
    for (int memory = 0; memory < kMemories; ++memory) {
      // Flags matter alike. In a grade, each bit matters less than the one above.
      const int count = memory == kExtras  ? 1
                        : memory == kGates ? std::min<int>(std::ssize(rules_.derived().gates), kMemoryBits)
                                           : kMemoryBits;
      float weight = scale * weights[memory];
      for (int bit = count - 1; bit >= 0 && weight >= 1; --bit, weight /= memory == kGates ? 1 : 3)
        facts.emplace_back(weight, &bits_[column].memory[memory][bit]);
    }
  }
  std::stable_sort(facts.begin(), facts.end(),
                   [](const auto& a, const auto& b) { return a.first > b.first; });
  importance_.fill(kHashImportance);
  for (std::size_t i = 0; i < std::min<std::size_t>(facts.size(), 64 - kHashBits); ++i) {
    *facts[i].second = std::uint64_t{1} << (63 - i);
    importance_[i] += facts[i].first;
  }
}

/// As variances, to rank them among the boxes.
std::array<float, Likeness::kMemories> Likeness::weighMemories(const ColumnState& root) const {
  const Ruleset::Derived& derived = rules_.derived();
  const BoxSet open = derived.all - root.filled;
  std::array<float, kMemories> weights{};
  if (const auto& bonus = rules_.upperBonus();
      bonus && open.meets(derived.upper) && root.upper < derived.topThreshold)
    weights[kBonus] = squared(highestStep(*bonus) + 1);
  if (const auto& extra = rules_.extraYahtzee()) weights[kExtras] = squared(extra->points) / 4;
  for (const Gate& gate : derived.gates) {
    for (const BoxId box : open& gate.behind) weights[kGates] += squared(game_.outcomes(box).back()) / 4;
  }
  if (productIsAlive(rules_, root)) weights[kPair] = weights[kFactor] = squared(mostProduct(rules_) / 8.0);
  if (open.meets(derived.pair)) weights[kPair] = 10;
  if (rules_.spareRolls()) weights[kStock] = 100;
  return weights;
}

float Likeness::bonusVariance(const ColumnState& state, const BoxGuesses::ByBox& guesses,
                              unsigned& memory) const {
  const BoxSet open = rules_.derived().upper - state.filled;
  if (!rules_.upperBonus() || open.empty()) return 0;
  const UpperBonus& bonus = *rules_.upperBonus();
  BoxGuess sum{static_cast<float>(state.upper), 1};
  int most = state.upper;
  for (const BoxId box : open) {
    sum = {sum.mean + guesses[box].mean, sum.variance + guesses[box].variance};
    most += game_.outcomes(box).back();
  }
  const int threshold = nextThreshold(bonus, state.upper);
  const auto prize = static_cast<float>(upperBonusFor(bonus, threshold) - upperBonusFor(bonus, state.upper));
  const float deviation = std::sqrt(sum.variance);
  // A logistic curve, which is near the normal one and quicker.
  const double likely = 1 / (1 + std::exp(1.7 * (threshold - 0.5 - sum.mean) / deviation));
  const auto chance = static_cast<float>(state.upper >= threshold ? 1
                                         : most < threshold       ? 0
                                                                  : std::clamp(likely, 0.001, 0.999));
  memory = gradeOf(chance);
  // The bonus comes with high face boxes, so their luck adds up; and so does any excess.
  return chance * (1 - chance) * std::abs(prize) * (std::abs(prize) + 3 * deviation) +
         (bonus.addExcess ? 3 * chance * sum.variance : 0);
}

Likeness::Share Likeness::shareOf(ColumnId column, const ColumnState& state, int turnsLeft) const {
  const BoxSet open = rules_.derived().all - state.filled;
  const BoxGuesses::ByBox& guesses = guesses_->in(column, turnsLeft);
  Memories memories{};
  Share share{hashOf(column, state), bonusVariance(state, guesses, memories[kBonus])};
  for (const BoxId box : open) {
    share.key |= bits_[column].box[box];
    share.variance += guesses[box].variance;
  }
  if (const auto& extra = rules_.extraYahtzee()) {
    // While their box is open, a first must come before.
    const auto turns = static_cast<float>(turnsLeft);
    const float tries = state.extras > 0       ? turns
                        : open.has(extra->box) ? 2 * kAlike * turns * (turns - 1)
                                               : 0;
    share.variance += squared(extra->points) * kAlike * tries;
    memories[kExtras] = state.extras > 0 ? 1 : 0;
  }
  if (productIsAlive(rules_, state)) share.variance += squared(mostProduct(rules_) / 6.0);
  share.variance *= squared(game_.multiplier(column));

  constexpr double kHighestSum = kMaxDice * kFaces;
  memories[kPair] = gradeOf(state.pair / kHighestSum);
  memories[kFactor] = gradeOf(state.factor / (kMaxDice + 1.0));
  memories[kGates] = state.gates % (1U << kMemoryBits);
  memories[kStock] = gradeOf(state.spare / 15.0);
  for (int memory = 0; memory < kMemories; ++memory) {
    for (unsigned bit = 0, rest = memories[memory]; rest != 0; ++bit, rest /= 2)
      share.key |= bits_[column].memory[memory][bit] * (rest % 2);
  }
  return share;
}

float Likeness::distance(std::uint64_t a, std::uint64_t b) const {
  float sum = a == b ? 0 : importance_.back();
  for (std::uint64_t rest = (a ^ b) >> kHashBits << kHashBits; rest != 0; rest &= rest - 1)
    sum += importance_[63 - std::countr_zero(rest)];
  return sum;
}

Look Likeness::of(const State& state) const {
  Share sum{0, 1};
  for (ColumnId column = 0; column < game_.columns(); ++column) {
    const Share share = shareOf(column, state[column], turnsLeft(rules_, state));
    sum = {sum.key ^ share.key, sum.variance + share.variance};
  }
  return {sum.key, std::sqrt(sum.variance)};
}

void Likeness::after(const State& state, std::span<const Step> steps, std::span<Look> looks) const {
  const int left = turnsLeft(rules_, state) - 1;
  // What the other columns add, for a step in each.
  std::array<Share, kMaxColumns> others{};
  for (ColumnId column = 0; game_.columns() > 1 && column < game_.columns(); ++column) {
    const Share share = shareOf(column, state[column], left);
    for (ColumnId other = 0; other < game_.columns(); ++other) {
      if (other != column)
        others[other] = {others[other].key ^ share.key, others[other].variance + share.variance};
    }
  }
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const Step& step = steps[i];
    if (i > 0 && step.cell == steps[i - 1].cell && step.next == steps[i - 1].next) {
      looks[i] = looks[i - 1];
      continue;
    }
    const Share share = shareOf(step.cell.column, step.next, left);
    const Share& rest = others[step.cell.column];
    looks[i] = {share.key ^ rest.key, std::sqrt(1 + share.variance + rest.variance)};
  }
}

}  // namespace yatz
