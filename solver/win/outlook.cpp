#include "solver/win/outlook.hpp"

#include <bit>
#include <cmath>

#include "solver/platform/threads.hpp"
#include "solver/turn/endings.hpp"

namespace yatz {

struct Outlook::Model {
  State state;
  Look look;
  /// How likely play is to come to this state, or to one that it stands for.
  double weight;
};

namespace {

// These are fitted to exact chances.
/// How often a player leaves the path of best-average play, and at what cost, as a share of the spread.
constexpr double kStraying = 0.3;
constexpr float kAffordable = 0.3F;
/// Play for a score would seize on any borrowed curve that errs upwards, so each is marked down: by this
/// share of the spread that its model lacks or has too much.
constexpr float kMarkdown = 0.05F;

/// A state that one step of a model leads to.
struct Candidate {
  Look look;
  float weight;
  std::uint32_t parent;
  ColumnId column;
  ColumnState next;
};

/// Sorted keys form a binary tree, which forks between each two neighbours. This sets `merits[i]` to what it
/// is worth to part key i from the next: the weight on the lighter side, times what the fact in which they
/// differ matters. A fork is worth at least any below it. Returns the best merit in [first, last).
double weighForks(std::span<const std::uint64_t> keys, std::span<const double> weightBefore,
                  const Likeness& likeness, std::size_t first, std::size_t last, std::span<double> merits) {
  if (last - first < 2) return 0;
  const int bit = std::countl_zero(keys[first] ^ keys[last - 1]);
  const std::size_t fork = std::partition_point(keys.begin() + first, keys.begin() + last,
                                                [&](std::uint64_t key) { return (key << bit) >> 63 == 0; }) -
                           keys.begin();
  const double lighter =
      std::min(weightBefore[fork] - weightBefore[first], weightBefore[last] - weightBefore[fork]);
  return merits[fork - 1] = std::max({lighter * std::sqrt(likeness.importance(bit)),
                                      weighForks(keys, weightBefore, likeness, first, fork, merits),
                                      weighForks(keys, weightBefore, likeness, fork, last, merits)});
}

/// Waking threads would take longer than a few models do.
Context sizedFor(std::size_t models, const Context& context) {
  return models < 32 ? nested(context) : context;
}

}  // namespace

Outlook::Outlook(const Game& game, std::shared_ptr<const BoxGuesses> guesses, const State& root,
                 const Values& average, std::size_t models, const Context& context)
    : likeness_(game, std::move(guesses), root),
      root_(root),
      hasColumns_(game.columns() > 1),
      models_(models),
      basis_(average.basis()),
      edition_(average.edition()),
      levels_(turnsLeft(game.rules(), root) + 1) {
  const auto turns = static_cast<int>(levels_.size()) - 1;
  std::vector<std::vector<Model>> chosen(turns + 1);
  chosen[turns] = {{root, likeness_.of(root), 1}};
  std::size_t used = 1;
  for (int left = turns - 1; left > 0; --left) {
    // Near turns get the larger share, since later errors are smoothed by the luck that comes before them.
    const std::size_t most = (models - std::min(used, models)) * 2 / (left + 1);
    chosen[left] = modelsAfter(game, chosen[left + 1], average, most, context);
    used += chosen[left].size();
  }

  levels_[0] = {{0}, {1}, {Curve()}};
  std::vector<std::optional<CurveSolver>> solvers(threadCount(context));
  Meter meter(context, Progress::Task::solvingTargets, used);
  for (int left = 1; left <= turns; ++left) {
    Level& level = levels_[left];
    level.curves.resize(chosen[left].size());
    parallelFor(sizedFor(level.curves.size(), context), level.curves.size(), [&](std::size_t i, int worker) {
      static thread_local std::vector<Step> steps;
      static thread_local std::vector<Prospect> prospects;
      const Model& model = chosen[left][i];
      game.listSteps(model.state, steps);
      borrowFor(model.state, left, steps, average, false, prospects);
      if (!solvers[worker]) solvers[worker].emplace(game);
      level.curves[i] = solvers[worker]->solve(model.state, model.look.spread, steps, prospects);
      meter.add();
    });
    for (const Model& model : chosen[left]) {
      level.keys.push_back(model.look.key);
      level.spreads.push_back(model.look.spread);
    }
    for (const Curve& curve : level.curves) bytes_ += curve.bytes() + sizeof(Look);
  }
}

std::vector<Outlook::Model> Outlook::modelsAfter(const Game& game, std::span<const Model> earlier,
                                                 const Values& average, std::size_t most,
                                                 const Context& context) const {
  std::vector<std::vector<Candidate>> found(earlier.size());
  std::vector<std::optional<TurnValues>> turns(threadCount(context));
  parallelFor(sizedFor(earlier.size(), context), earlier.size(), [&](std::size_t parent, int worker) {
    static thread_local std::vector<Look> looks;
    const Model& model = earlier[parent];
    TurnValues& turn = turns[worker] ? *turns[worker] : turns[worker].emplace(game);
    turn.solve(model.state, 0, average);
    const Endings endings = endingsOf(turn);
    const std::span<const Step> steps = turn.steps();
    looks.resize(steps.size());
    likeness_.after(model.state, steps, looks);
    std::vector<Candidate>& own = found[parent];
    for (std::size_t i = 0; i < steps.size(); ++i) {
      // Playing for a score takes steps that playing for the average never does, unless they cost too much.
      const float cost =
          std::max(turn.start() - turn.ofSlot(steps[i].slot), 0.0F) / (kAffordable * model.look.spread);
      const double chance =
          endings[steps[i].slot] + kStraying / (1 + cost * cost * cost) / static_cast<double>(steps.size());
      if (own.empty() || looks[i].key != own.back().look.key)
        own.push_back({looks[i], 0, static_cast<std::uint32_t>(parent), steps[i].cell.column, steps[i].next});
      own.back().weight += static_cast<float>(model.weight * chance);
    }
  });
  std::vector<Candidate> all;
  for (const std::vector<Candidate>& some : found) all.insert(all.end(), some.begin(), some.end());
  std::stable_sort(all.begin(), all.end(),
                   [](const Candidate& a, const Candidate& b) { return a.look.key < b.look.key; });

  std::vector<const Candidate*> distinct;
  std::vector<std::uint64_t> keys;
  std::vector<double> weightBefore{0};
  for (const Candidate& one : all) {
    if (keys.empty() || keys.back() != one.look.key) {
      distinct.push_back(&one);
      keys.push_back(one.look.key);
      weightBefore.push_back(weightBefore.back());
    }
    weightBefore.back() += one.weight;
  }
  std::vector<double> merits(keys.size());
  weighForks(keys, weightBefore, likeness_, 0, keys.size(), merits);
  std::vector<double> ranked = merits;
  const auto cut = ranked.begin() + std::clamp<std::ptrdiff_t>(most, 1, std::ssize(ranked)) - 1;
  std::nth_element(ranked.begin(), cut, ranked.end(), std::greater());

  // The keys between two chosen forks are one group, and the likeliest of them is its model.
  std::vector<Model> models;
  const auto weightOf = [&](std::size_t i) { return weightBefore[i + 1] - weightBefore[i]; };
  for (std::size_t first = 0, best = 0, i = 0; i < keys.size(); ++i) {
    if (weightOf(i) > weightOf(best)) best = i;
    if (merits[i] <= *cut && i + 1 < keys.size()) continue;
    const Candidate& model = *distinct[best];
    models.push_back({earlier[model.parent].state, model.look,
                      (weightBefore[i + 1] - weightBefore[first]) / weightBefore.back()});
    models.back().state[model.column] = model.next;
    first = best = i + 1;
  }
  return models;
}

Prospect Outlook::borrow(int turnsLeft, Look look, float mean) const {
  const Level& level = levels_[turnsLeft];
  if (turnsLeft == 0) return {level.curves.data(), mean, 1};
  // The key that begins most like this one is next to where it would go.
  std::size_t place =
      std::lower_bound(level.keys.begin(), level.keys.end() - 1, look.key) - level.keys.begin();
  if (place > 0 && (level.keys[place - 1] ^ look.key) < (level.keys[place] ^ look.key)) --place;
  // Spreads are rough, so their ratio is believed only halfway.
  return {&level.curves[place], mean - kMarkdown * std::sqrt(likeness_.distance(level.keys[place], look.key)),
          std::sqrt(level.spreads[place] / look.spread)};
}

void Outlook::prospectsAfter(const State& state, int turnsLeft, std::span<const Step> steps,
                             const Values& average, std::vector<Prospect>& prospects) const {
  // Far from its root, an outlook of several columns has no near model for any step. Chance differences
  // between far ones would then choose the move, so every step borrows from the same one.
  const bool isFar = hasColumns_ && state != root_;
  borrowFor(state, turnsLeft, steps, average, isFar, prospects);
}

void Outlook::borrowFor(const State& state, int turnsLeft, std::span<const Step> steps, const Values& average,
                        bool fromOneModel, std::vector<Prospect>& prospects) const {
  static thread_local std::vector<float> worth;
  static thread_local std::vector<Look> looks;
  worth.resize(steps.size());
  looks.resize(steps.size());
  average.appraise(state, 0, steps, worth);
  likeness_.after(state, steps, looks);
  if (fromOneModel) {
    const std::uint64_t key = likeness_.of(state).key;
    for (Look& look : looks) look.key = key;
  }
  prospects.clear();
  Prospect borrowed{};
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const bool isSame = i > 0 && looks[i].key == looks[i - 1].key && looks[i].spread == looks[i - 1].spread;
    if (!isSame) borrowed = borrow(turnsLeft - 1, looks[i], 0);
    prospects.push_back({borrowed.curve, borrowed.mean + worth[i], borrowed.squeeze});
  }
}

}  // namespace yatz
