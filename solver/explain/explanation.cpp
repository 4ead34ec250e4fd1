#include "solver/explain/explanation.hpp"

#include <algorithm>

#include "engine/text/spans.hpp"
#include "solver/advice/rounding.hpp"
#include "solver/play/policy.hpp"
#include "solver/sweep/sweep.hpp"
#include "solver/turn/endings.hpp"

namespace yatz {
namespace {

/// How far the bonus's points are moved to measure a slope: small enough to change hardly any decision, and
/// large enough to stand out from rounding.
constexpr float kBonusShift = 1.0F / 16;
/// The sweeps for the slope may have this many times the endgame budget: just enough for Yam's first turn.
constexpr double kSlopeStatesPerBudget = 1.25;

int bonusesEarned(const Sheet& sheet) {
  int earned = 0;
  for (std::size_t column = 0; column < sheet.rules()->columns().size(); ++column) {
    if (sheet.upperTotal(column) >= sheet.rules()->upperBonus()->steps.front().threshold) ++earned;
  }
  return earned;
}

/// The upper bonuses to come from each state. A bonus worth a little more raises a state's value by that much
/// times its chance, so the chance is the slope between two sweeps.
class BonusChances {
 public:
  BonusChances(SharedSpace space, const Context& context)
      : space_(std::move(space)), slopes_(space_->size()) {
    for (const float shift : {kBonusShift, -kBonusShift}) {
      const Sweep sweep(space_, context, shift);
      for (Index i = 0; i < slopes_.size(); ++i) slopes_[i] += sweep.unrounded(i) / (2 * shift);
    }
  }

  const StateSpace& space() const { return *space_; }
  float at(Index index) const { return slopes_[index]; }
  std::size_t bytes() const { return slopes_.size() * sizeof(float) + space_->bytes(); }

 private:
  SharedSpace space_;
  std::vector<float> slopes_;
};

/// The upper bonuses to come after each step, or nothing if that is too much work.
std::optional<std::vector<double>> bonusesAfter(const Analysis& analysis, const Context& context) {
  constexpr Key<BonusChances> kKey;
  const TurnValues& turn = analysis.average();
  Shelf& shelf = analysis.shelf();
  auto chances = shelf.endgame(kKey, turn.state());
  const double budget =
      kSlopeStatesPerBudget * static_cast<double>(endgameBudget(context)) / turn.game().effort();
  // Ignore a held result that is over this budget, so that the answer does not depend on earlier questions.
  if (!chances || chances->space().count() > budget) {
    if (StateSpace::leastCount(turn.game(), turn.state()) > budget) return std::nullopt;
    const SharedSpace space = shelf.spaceFrom(turn.state());
    if (space->count() > budget) return std::nullopt;
    chances = std::make_shared<const BonusChances>(space, context);
    shelf.holdEndgame(kKey, chances, space->count());
  }
  std::vector<Index> next(turn.steps().size());
  chances->space().findAll(turn.state(), turn.steps(), next);
  std::vector<double> bonuses(next.size());
  for (std::size_t i = 0; i < next.size(); ++i) bonuses[i] = chances->at(next[i]);
  return bonuses;
}

/// The mean bonuses on the final sheet. Each move gets the same dice, so their difference is less noisy.
double sampleBonuses(Store& store, const Analysis& analysis, const Sheet& sheet, const Endings& endings,
                     int games, const Context& context) {
  Context inner = nested(context);
  inner.endgameStates = kSampledEndgameStates;
  const Sources sources = Sources(store, sheet.rules(), context).forGamesFrom(stateOf(sheet), false, inner);
  std::vector<std::unique_ptr<Policy>> players(threadCount(context));
  std::atomic<int> earned = 0;
  const std::span<const Step> steps = analysis.average().steps();
  parallelFor(context, games, [&](std::size_t game, int worker) {
    auto step = steps.begin();
    const double share = (static_cast<double>(game) + 0.5) / games;
    for (double sum = endings[step->slot]; sum < share && step + 1 != steps.end();)
      sum += endings[(++step)->slot];
    Sheet played = sheet;
    played.write(step->cell, step->points);
    if (analysis.average().game().earnsExtra(step->slot))
      played.setExtraYahtzees(played.extraYahtzees(step->cell.column) + 1, step->cell.column);
    played.setSpareRolls(step->next.spare);
    Random random(1, game);
    if (!players[worker]) players[worker] = policyFor(Strength(), sources);
    players[worker]->playGame(played, random, nullptr);
    earned += bonusesEarned(played);
  });
  return static_cast<double>(earned) / games;
}

/// Where a move's turn ends. Once the goal is settled either way, the rest of the turn is played for points.
Endings endingsFor(const Analysis& analysis, const Roll& roll, const Move& move) {
  const float chance = analysis.goal().ofMove(roll, move);
  return endingsAfter(chance > 0 && chance < 1 ? analysis.goal() : analysis.average(), roll, move);
}

MoveStory storyOf(const TurnValues& average, const Move& move, const Endings& endings) {
  MoveStory story{move, {}};
  for (const Step& step : average.steps()) {
    const double chance = endings[step.slot];
    if (chance == 0) continue;
    story.now += chance * step.gain;
    story.later += chance * (static_cast<double>(average.ofSlot(step.slot)) - step.gain);
    auto ending =
        std::find_if(story.endings.begin(), story.endings.end(), [&](const MoveStory::Ending& other) {
          return other.cell == step.cell && (other.points == 0) == (step.points == 0);
        });
    if (ending == story.endings.end()) ending = story.endings.insert(ending, {step.cell});
    ending->chance += chance;
    ending->points += chance * step.points;
  }
  for (MoveStory::Ending& ending : story.endings) ending.points /= ending.chance;
  sortStably(story.endings, [](const auto& a, const auto& b) { return a.chance > b.chance; });
  return story;
}

}  // namespace

std::vector<MoveStory> explain(Store& store, const Analysis& analysis, const Sheet& sheet, const Roll& roll,
                               std::span<const Move> moves, const Context& context) {
  const Ruleset& rules = *sheet.rules();
  const TurnValues& average = analysis.average();
  // A sheet given by its open boxes may not say whether a finished upper section earned its bonus.
  const bool knowsBonus = rules.upperBonus() && sheet.knowsUpperBonus();
  // Where scores are large, rounding would drown the slopes.
  const auto slopes =
      knowsBonus && roundingError(average) <= kExactWithin ? bonusesAfter(analysis, context) : std::nullopt;
  std::vector<MoveStory> stories;
  for (const Move& move : moves) {
    const Endings endings = endingsFor(analysis, roll, move);
    MoveStory& story = stories.emplace_back(storyOf(average, move, endings));
    if (!knowsBonus) continue;
    double bonuses = bonusesEarned(sheet);
    if (slopes) {
      for (std::size_t i = 0; i < slopes->size(); ++i) {
        const Step& step = average.steps()[i];
        bonuses += endings[step.slot] * ((*slopes)[i] + (step.reachesBonus ? 1 : 0));
      }
    } else {
      story.sampledGames = analysis.averageValues()->exact() ? 5000 : 60;
      bonuses = sampleBonuses(store, analysis, sheet, endings, story.sampledGames, context);
    }
    story.upperBonus = std::clamp(bonuses / static_cast<double>(rules.columns().size()), 0.0, 1.0);
  }
  return stories;
}

}  // namespace yatz
