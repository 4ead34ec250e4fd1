// Policy iteration among cards: value the card exactly, change it by trials against those values, and keep
// the change if the exact value rises.
#include "solver/card/search.hpp"

#include <algorithm>
#include <cmath>

#include "engine/rules/random.hpp"
#include "engine/text/limits.hpp"
#include "solver/card/trials.hpp"
#include "solver/platform/threads.hpp"

namespace yatz {
namespace {

constexpr std::size_t kSituations = 2000;
constexpr std::size_t kShapesTried = 5;
constexpr int kRulesPerRound = 4;
constexpr int kMostUpperWeight = 4;
/// A rule must add this share of the average to stay on the card.
constexpr double kLeastRuleShare = 2e-5;

class CardFinder {
 public:
  CardFinder(const Game& game, CardValues& values, const CardSearch& search, const Context& context)
      : rules_(game.rules()),
        values_(values),
        search_(search),
        mostRules_(cardRerolls(rules_) ? search.mostRules : 0),
        rounds_((mostRules_ + kRulesPerRound - 1) / kRulesPerRound),
        context_(context),
        trials_(game, context),
        random_(search.seed),
        meter_(context, Progress::Task::teaching, 2 + rounds_ * (2 + search.passes)) {}

  Guide find(std::vector<int> par) {
    card_ = {{}, {}, std::move(par), rules_.upperBonus() ? 2 : 1};
    settle();
    for (int round = 0; round <= rounds_; ++round) {
      for (int i = 0; i < kRulesPerRound && std::ssize(card_.rules) < mostRules_; ++i) addRule();
      tune(round + 1 >= rounds_);
      settle();
      meter_.add();
    }
    for (int round = 0; round < rounds_ * search_.passes; ++round) {
      for (int i = 0; i < kRulesPerRound; ++i) replaceRules(round / rounds_);
      if (round % rounds_ == rounds_ - 1) tune(round / rounds_ % 2 == 1);
      settle();
      meter_.add();
    }
    return describe();
  }

 private:
  /// Keeps the card if it is the best so far, and otherwise goes back to that. Then draws fresh situations.
  void settle() {
    const double mean = values_.solve(card_, context_);
    if (!best_ || mean >= best_->mean) {
      best_ = Guide{card_, mean};
    } else {
      card_ = best_->card;
      values_.solve(card_, context_);
    }
    trials_.use(values_.situations(card_, kSituations, random_.next()));
    value_ = trials_.value(card_);
  }

  double leastGain() const { return kLeastRuleShare * std::abs(best_->mean); }

  bool adopt(const Card& other, double margin = 0) {
    const double value = trials_.value(other);
    if (value <= value_ + margin) return false;
    card_ = other;
    value_ = value;
    return true;
  }

  void addRule() {
    const std::size_t before = card_.rules.size();
    for (const Card& longer : trials_.extensions(card_, kShapesTried))
      adopt(longer, card_.rules.size() == before ? leastGain() : 0);
  }

  /// Takes out the next rule, on later passes with others at random, and adds the best in their place.
  void replaceRules(int pass) {
    const Card before = card_;
    const double valueBefore = value_;
    const int count = pass < 2 ? 1 : 1 + static_cast<int>(random_.below(3));
    for (int i = 0; i < count && !card_.rules.empty(); ++i) {
      const std::size_t place = (i == 0 ? victim_++ : random_.next()) % card_.rules.size();
      card_.rules.erase(card_.rules.begin() + static_cast<std::ptrdiff_t>(place));
    }
    value_ = trials_.value(card_);
    for (int i = 0; i <= count && std::ssize(card_.rules) < mostRules_; ++i) addRule();
    const auto cost = [&](const Card& card) { return leastGain() * static_cast<double>(card.rules.size()); };
    if (value_ - cost(card_) >= valueBefore - cost(before)) return;
    card_ = before;
    value_ = valueBefore;
  }

  /// Moves the pars of these boxes together, in growing steps, while that helps.
  void shiftPars(BoxSet boxes) {
    const auto shifted = [&](int step) {
      Card other = card_;
      for (const BoxId box : boxes)
        other.par[box] = std::clamp(other.par[box] + step, -limits::kPoints, limits::kPoints);
      return other;
    };
    const int unit = std::max(1, std::abs(card_.par[boxes.top()]) / 50);
    for (const int direction : {unit, -unit}) {
      int step = direction;
      while (adopt(shifted(step))) step *= 2;
      if (step != direction) return;
    }
  }

  void tunePars() {
    for (const BoxId box : rules_.derived().all) shiftPars(BoxSet::of(box));
    const BoxSet lower = rules_.derived().all - rules_.derived().upper;
    if (!lower.empty() && lower != rules_.derived().all) shiftPars(lower);
  }

  void tune(bool withWeight) {
    for (const Shape& shape : cardRerolls(rules_) ? defaultShapes(rules_) : std::vector<Shape>()) {
      Card other = card_;
      other.otherwise = shape;
      adopt(other);
    }
    tunePars();
    if (!withWeight || !rules_.upperBonus()) return;
    // Another weight needs other pars before it can be judged.
    const int weight = card_.upperWeight;
    for (const int other : {weight + 1, weight - 1}) {
      if (other < 1 || other > kMostUpperWeight || card_.upperWeight != weight) continue;
      const Card before = card_;
      const double valueBefore = value_;
      card_.upperWeight = other;
      value_ = trials_.value(card_);
      tunePars();
      if (value_ > valueBefore) continue;
      card_ = before;
      value_ = valueBefore;
    }
  }

  /// Finds what each rule is worth, and drops any that is worth next to nothing.
  Guide describe() {
    std::vector<double> worths;
    while (worths.size() < best_->card.rules.size()) {
      Card shorter = best_->card;
      shorter.rules.erase(shorter.rules.begin() + std::ssize(worths));
      const double mean = values_.solve(shorter, context_);
      worths.push_back(best_->mean - mean);
      if (worths.back() > leastGain() / 2) continue;
      best_ = Guide{shorter, mean};
      worths.clear();
    }
    best_->worths = worths;
    meter_.add(1 + rounds_);
    return *best_;
  }

  const Ruleset& rules_;
  CardValues& values_;
  CardSearch search_;
  int mostRules_;
  int rounds_;
  const Context& context_;
  Trials trials_;
  Random random_;
  Meter meter_;
  std::optional<Guide> best_;
  /// The card being changed, and its value in the trials.
  Card card_;
  double value_ = 0;
  std::size_t victim_ = 0;
};

}  // namespace

Guide searchCard(const Game& game, CardValues& values, std::vector<int> par, const CardSearch& search,
                 const Context& context) {
  return CardFinder(game, values, search, context).find(std::move(par));
}

}  // namespace yatz
