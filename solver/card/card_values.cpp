#include "solver/card/card_values.hpp"

#include <algorithm>
#include <numeric>

#include "engine/rules/random.hpp"
#include "solver/platform/threads.hpp"

namespace yatz {
namespace {

/// About 1.5 times the rows of Yam's.
constexpr std::size_t kMostCardRows = 350'000;
constexpr int kHighestCardUpper = kMaxDice * kFaces * (kFaces + 1) / 2;
constexpr std::size_t kRowsPerTask = 64;
/// States rarer than this are not followed in search of situations.
constexpr float kRarestSituation = 1e-7F;

/// Includes the spare rolls, which `ColumnState::key` leaves out.
std::uint64_t rowKey(ColumnState state) {
  state.upper = 0;
  return state.key() + kMixer * state.spare;
}

}  // namespace

/// Follows the card's turn in one row after another. Each thread has its own.
class CardValues::Walker {
 public:
  /// Upper totals of a row that the card can't tell apart.
  struct Bracket {
    int first;
    int end;
  };

  Walker(const CardValues& all, const Card& card)
      : all_(all), rules_(all.game_.rules()), turn_(all.game_), watchesCourse_(card.offCourse > 0) {
    turn_.use(card);
  }

  /// Moves to a row, and divides the upper totals that can arise there into brackets.
  std::span<const Bracket> enter(std::size_t row) {
    state_ = {all_.rows_[row]};
    all_.game_.listSteps(state_, steps_);
    int most = 0;
    for (const BoxId box : state_[0].filled& UpperBonusRule::boxes(rules_))
      most += all_.game_.outcomes(box).back();
    const int end = std::min(most + 1, all_.width_);
    brackets_.clear();
    for (int total = 0, last = 0; total < end; ++total) {
      ColumnState state = state_[0];
      state.upper = static_cast<std::uint16_t>(total);
      const int seen = watchesCourse_ ? upperTotalSeen(rules_, state) : bonusSeen(rules_, state);
      if (total == 0 || seen != last) brackets_.push_back({total, total});
      ++brackets_.back().end;
      last = seen;
    }
    return brackets_;
  }

  State stateOf(Bracket bracket) const {
    State state = state_;
    state[0].upper = static_cast<std::uint16_t>(bracket.first);
    return state;
  }
  const Endings& endings(Bracket bracket) {
    turn_.follow(stateOf(bracket));
    turn_.findEndings(endings_);
    return endings_;
  }
  std::span<const Step> steps() const { return steps_; }

  int rise(const Step& step) const {
    return UpperBonusRule::boxes(rules_).has(step.cell.box) ? step.points : 0;
  }
  std::size_t nextRow(const Step& step) const { return all_.places_.find(rowKey(step.next)) * all_.width_; }

  /// Calls `visit(total, worth)` with what a step is worth from each upper total.
  template <class Visit>
  void appraise(const Step& step, Bracket bracket, const Visit& visit) const {
    const int up = rise(step);
    const float* const bonus = all_.bonus_.data();
    const float* const next = all_.values_.data() + nextRow(step);
    // `step.gain` includes the bonus that the step would earn from an upper total of 0.
    const float gain = static_cast<float>(step.gain) - (bonus[up] - bonus[0]);
    const int capped = std::clamp(all_.width_ - up, bracket.first, bracket.end);
    for (int total = bracket.first; total < capped; ++total)
      visit(total, gain + (bonus[total + up] - bonus[total]) + next[total + up]);
    for (int total = capped; total < bracket.end; ++total)
      visit(total, gain + (bonus[total + up] - bonus[total]) + next[all_.width_ - 1]);
  }

 private:
  const CardValues& all_;
  const Ruleset& rules_;
  CardTurn turn_;
  bool watchesCourse_;
  State state_{};
  std::vector<Step> steps_;
  std::vector<Bracket> brackets_;
  Endings endings_;
};

CardValues::CardValues(const Game& game) : game_(game), rows_{game.start()[0]} {
  const Ruleset& rules = game.rules();
  if (!suitsCards(rules)) return;
  places_.insert(rowKey(rows_[0]), 0);
  std::vector<std::size_t> layers{0};
  std::vector<Step> steps;
  for (std::size_t row = 0; row < rows_.size(); ++row) {
    if (rows_.size() > kMostCardRows) return;
    if (row == layers.back()) layers.push_back(rows_.size());
    game.listSteps({rows_[row]}, steps);
    for (Step& step : steps) {
      step.next.upper = 0;
      if (places_.insert(rowKey(step.next), rows_.size()) == rows_.size()) rows_.push_back(step.next);
    }
  }
  layers_ = std::move(layers);
  const auto& bonus = rules.upperBonus();
  if (bonus) width_ = std::min(rules.derived().topThreshold, kHighestCardUpper) + 1;
  for (int total = 0; total < width_ + kFaces * kMaxDice; ++total)
    bonus_.push_back(static_cast<float>(bonus ? upperBonusFor(*bonus, total) * game.multiplier(0) : 0));
}

double CardValues::solve(const Card& card, const Context& context) {
  values_.assign(rows_.size() * width_, 0);
  std::vector<std::optional<Walker>> walkers(threadCount(context));
  // The last layer holds the full sheets.
  for (std::size_t layer = layers_.size() - 2; layer-- > 0;) {
    const std::size_t first = layers_[layer];
    const std::size_t count = layers_[layer + 1] - first;
    parallelFor(context, (count + kRowsPerTask - 1) / kRowsPerTask, [&](std::size_t task, int worker) {
      Walker& walker = walkers[worker] ? *walkers[worker] : walkers[worker].emplace(*this, card);
      for (std::size_t i = task * kRowsPerTask; i < std::min(count, (task + 1) * kRowsPerTask); ++i) {
        std::array<float, kHighestCardUpper + 1> sums{};
        for (const Walker::Bracket bracket : walker.enter(first + i)) {
          const Endings& endings = walker.endings(bracket);
          for (const Step& step : walker.steps()) {
            const auto chance = static_cast<float>(endings[step.slot]);
            if (chance > 0)
              walker.appraise(step, bracket, [&](int total, float worth) { sums[total] += chance * worth; });
          }
        }
        std::copy_n(sums.begin(), width_, &values_[(first + i) * width_]);
      }
    });
  }
  return values_[0];
}

std::vector<Situation> CardValues::situations(const Card& card, std::size_t count, std::uint64_t seed) const {
  struct Reached {
    std::size_t row;
    Walker::Bracket bracket;
    double chance;
  };
  std::vector<Reached> reached;
  std::vector<float> chances(values_.size());
  chances[0] = 1;
  Walker walker(*this, card);
  for (std::size_t row = 0; row < layers_[layers_.size() - 2]; ++row) {
    const float* const own = &chances[row * width_];
    if (std::accumulate(own, own + width_, 0.0F) < kRarestSituation) continue;
    for (const Walker::Bracket bracket : walker.enter(row)) {
      const float chance = std::accumulate(own + bracket.first, own + bracket.end, 0.0F);
      if (chance < kRarestSituation) continue;
      reached.push_back({row, bracket, chance});
      const Endings& endings = walker.endings(bracket);
      for (const Step& step : walker.steps()) {
        const auto share = static_cast<float>(endings[step.slot]);
        if (share == 0) continue;
        float* const next = &chances[walker.nextRow(step)];
        for (int total = bracket.first, up = walker.rise(step); total < bracket.end; ++total)
          next[std::min(total + up, width_ - 1)] += share * own[total];
      }
    }
  }

  // Every bracket likelier than `unit` is taken. Of the other brackets, one is taken for each `unit` of
  // chance.
  double unit = static_cast<double>(layers_.size()) / static_cast<double>(count);
  for (int round = 0; round < kFaces; ++round) {
    double taken = 0;
    for (const Reached& one : reached) taken += std::min(one.chance / unit, 1.0);
    unit *= taken / static_cast<double>(count);
  }
  std::vector<Situation> taken;
  double due = Random(seed).uniform();
  for (const auto& [row, bracket, chance] : reached) {
    due -= std::min(chance / unit, 1.0);
    if (due >= 0) continue;
    ++due;
    walker.enter(row);
    Situation& situation =
        taken.emplace_back(Situation{walker.stateOf(bracket), VectorBy<Slot, float>(game_.slots())});
    const auto weight = static_cast<float>(std::max(unit / chance, 1.0));
    const float* const own = &chances[row * width_];
    for (const Step& step : walker.steps()) {
      float& sum = situation.worth[step.slot];
      walker.appraise(step, bracket, [&](int total, float worth) { sum += weight * own[total] * worth; });
    }
  }
  return taken;
}

}  // namespace yatz
