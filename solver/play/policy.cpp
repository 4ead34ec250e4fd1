#include "solver/play/policy.hpp"

#include "solver/card/card_turn.hpp"
#include "solver/play/careless_turn.hpp"
#include "solver/turn/play_turn.hpp"

namespace yatz {
namespace {

/// Best play, or a computer that errs.
class ValuePolicy final : public Policy {
 public:
  ValuePolicy(const Sources& sources, const Strength& strength)
      : sources_(sources), average_(sources.game()), chance_(sources.game()) {
    if (!strength.isPerfect()) careless_.emplace(sources.game(), strength.carelessness);
  }

  void startGame() override { values_ = nullptr; }

  void takeTurn(Sheet& sheet, Random& random, const Goal* goal) override {
    const Standing own{stateOf(sheet), goal == nullptr ? 0 : sheet.score()};
    solve(own);
    FinalRoll last;
    if (careless_) {
      last = playTurnBy(average_.rolls(), sheet.rules()->cup(), random,
                        [&](const Roll& roll) { return careless_->choose(roll, random); });
    } else if (goal == nullptr) {
      last = playTurn(average_, random);
    } else {
      chance_.solve(own.state, own.score, *sources_.chanceValues(own, *goal));
      last = playTurn(chance_, random, &average_);
    }
    score(sheet, last.cell, last.roll);
  }

  Turn turnFrom(const State& state) override {
    solve({state});
    return {average_.steps(), careless_ ? careless_->endings() : endingsOf(average_)};
  }

 private:
  void solve(const Standing& own) {
    // An endgame, once solved, serves the rest of its game.
    if (!values_ || !values_->exact()) values_ = sources_.averageValues(own.state);
    average_.solve(own.state, own.score, *values_);
    if (careless_) careless_->follow(average_);
  }

  const Sources& sources_;
  std::optional<CarelessTurn> careless_;
  SharedValues values_;
  TurnValues average_;
  TurnValues chance_;
};

template <class Choose>
void takeTurnBy(Sheet& sheet, Random& random, const Choose& choose) {
  const FinalRoll last =
      playTurnBy(TurnRules(*sheet.rules(), stateOf(sheet)), sheet.rules()->cup(), random, choose);
  score(sheet, last.cell, last.roll);
}

class CardPolicy final : public Policy {
 public:
  CardPolicy(const Game& game, const Card& card) : game_(game), card_(card), turn_(game) { turn_.use(card); }

  void takeTurn(Sheet& sheet, Random& random, const Goal* /*goal*/) override {
    const State state = stateOf(sheet);
    takeTurnBy(sheet, random, [&](const Roll& roll) { return cardMove(game_.rules(), card_, state, roll); });
  }

  Turn turnFrom(const State& state) override {
    game_.listSteps(state, steps_);
    Turn result{steps_, {}};
    turn_.follow(state);
    turn_.findEndings(result.endings);
    return result;
  }

 private:
  const Game& game_;
  const Card& card_;
  CardTurn turn_;
  std::vector<Step> steps_;
};

class BotPolicy final : public Policy {
 public:
  explicit BotPolicy(const Bot& bot) : bot_(bot) {}

  void takeTurn(Sheet& sheet, Random& random, const Goal* /*goal*/) override {
    takeTurnBy(sheet, random, [&](const Roll& roll) { return bot_(sheet, roll); });
  }
  Turn turnFrom(const State& /*state*/) override { throw std::logic_error("a program can only be sampled"); }

 private:
  const Bot& bot_;
};

}  // namespace

std::unique_ptr<Policy> policyFor(const Strategy& strategy, const Sources& sources) {
  if (const auto* card = std::get_if<Card>(&strategy))
    return std::make_unique<CardPolicy>(sources.game(), *card);
  if (const auto* bot = std::get_if<Bot>(&strategy)) return std::make_unique<BotPolicy>(*bot);
  return std::make_unique<ValuePolicy>(sources, std::get<Strength>(strategy));
}

Distinction distinctionOf(const Strategy& strategy) {
  const auto* card = std::get_if<Card>(&strategy);
  if (card == nullptr) return nullptr;
  return card->offCourse > 0 ? upperTotalSeen : bonusSeen;
}

}  // namespace yatz
