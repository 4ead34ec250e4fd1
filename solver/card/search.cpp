// Searches for a good strategy card. An exact average is slow to compute, so changes are chosen by quick
// estimates (`Trials`) and then checked exactly. Later passes accept small losses, to escape a local optimum.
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
constexpr int kFirstOffCourse = 10;
/// The penalties to try for `Card::offCourse`. They are round so that a player can remember them.
constexpr std::array kOffCourses{0, 5, 10, 15, 20, 30};
/// A rule must add this share of the average to stay on the card.
constexpr double kLeastRuleShare = 2e-5;
/// `levelPars` may give up this share of the average score to make the pars look natural.
constexpr double kLevellingShare = 2e-4;
constexpr int kMostLevellingSteps = 8;
/// The first passes accept no losses, so that the card reaches a local optimum quickly.
constexpr int kStrictPasses = 4;
/// After those, a card of up to `kSlackRules` rules may fall behind the best by this share of the average.
/// The rules of a longer card are each worth less, so it may fall less far.
constexpr double kSlackShare = 3e-3;
constexpr double kSlackRules = 8;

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
    card_ = {{}, {}, std::move(par), rules_.upperBonus() ? 2 : 1, rules_.upperBonus() ? kFirstOffCourse : 0};
    settle();
    for (int round = 0; round <= rounds_; ++round) {
      for (int i = 0; i < kRulesPerRound && std::ssize(card_.rules) < mostRules_; ++i) addRule();
      tune(round + 1 >= rounds_);
      settle();
      meter_.add();
    }
    const double shortness = kSlackRules / std::max<double>(mostRules_, kSlackRules);
    for (int round = 0; round < rounds_ * search_.passes; ++round) {
      if (round == rounds_ * kStrictPasses)
        slack_ = kSlackShare * shortness * shortness * std::abs(best_->mean);
      for (int i = 0; i < kRulesPerRound; ++i) replaceRules(round / rounds_);
      if (round % rounds_ == rounds_ - 1) tune(round / rounds_ % 2 == 1);
      settle();
      meter_.add();
    }
    if (rules_.upperBonus()) levelPars();
    return describe();
  }

 private:
  /// Trials only estimate, so this computes the card's exact average and goes back to the best card if it is
  /// more than `slack_` behind. It then samples states from that card's play for the next trials.
  void settle() {
    const double mean = values_.solve(card_, context_);
    if (!best_ || mean >= best_->mean) {
      best_ = Guide{card_, mean};
    } else if (mean < best_->mean - slack_) {
      card_ = best_->card;
      values_.solve(card_, context_);
    }
    trials_.use(values_.situations(card_, kSituations, random_.next()));
    value_ = trials_.value(card_);
  }

  double leastGain() const { return kLeastRuleShare * std::abs(best_->mean); }

  /// Takes `other` as the card if it does better in the trials, by more than `margin`.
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

  /// Removes the next rule and adds the best ones it can find, undoing this if the card gets too much worse.
  /// From the third pass, up to two random rules go too, so that rules can be replaced as a group.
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
    const double allowed = slack_ > 0 ? slack_ / 3 * random_.uniform() : 0;
    if (value_ - cost(card_) >= valueBefore - cost(before) - allowed) return;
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
    // A penalty of 0 stays 0: the sample then merges the upper totals needed to judge any other penalty.
    for (const int penalty : std::span(kOffCourses).first(card_.offCourse > 0 ? kOffCourses.size() : 0)) {
      Card other = card_;
      other.offCourse = penalty;
      adopt(other);
    }
    // The pars were tuned for the old weight, so retune them before judging a new one.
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

  /// Only the differences between boxes decide where to score, so the pars can drift up together and look
  /// absurd. This lowers them all until no face box's par exceeds its share of the bonus threshold, unless
  /// that costs too many points.
  void levelPars() {
    const ColumnState start = startOf(rules_)[0];
    const double least = best_->mean - kLevellingShare * std::abs(best_->mean);
    const auto asksTooMuch = [&] {
      for (const BoxId box : rules_.derived().upper) {
        if (!lessIsBetter(rules_, box) &&
            best_->card.par[box] > courseDice(rules_) * rules_.derived().faceOf[box])
          return true;
      }
      return false;
    };
    for (int steps = 0; steps < kMostLevellingSteps && asksTooMuch(); ++steps) {
      Card lower = best_->card;
      for (const BoxId box : rules_.derived().all) {
        const int step = lower.upperWeight / marginWeight(rules_, lower, start, box);
        lower.par[box] = std::clamp(lower.par[box] - step, -limits::kPoints, limits::kPoints);
      }
      const double mean = values_.solve(lower, context_);
      if (mean < least) return;
      best_ = Guide{lower, mean};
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
  /// How many points the card may now be behind the best.
  double slack_ = 0;
  /// The rule that `replaceRules` removes next, modulo the rule count, so that each gets its turn.
  std::size_t victim_ = 0;
};

}  // namespace

Guide searchCard(const Game& game, CardValues& values, std::vector<int> par, const CardSearch& search,
                 const Context& context) {
  return CardFinder(game, values, search, context).find(std::move(par));
}

}  // namespace yatz
