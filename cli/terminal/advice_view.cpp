#include "cli/terminal/advice_view.hpp"

#include <algorithm>

#include "cli/terminal/grid.hpp"
#include "cli/terminal/output.hpp"

namespace yatz {
namespace {

/// The tolerance of an exact chance.
constexpr double kEqualChance = 0.0002;

class AnswerView {
 public:
  AnswerView(const Words& words, const Request& request, const Answer& answer)
      : words_(words),
        question_(request.question),
        rules_(*question_.sheet.rules()),
        answer_(answer),
        moves_(answer.advice.moves),
        byChance_(playsForChance(question_)) {}

  std::string draw(std::size_t shown) const {
    std::string text = headline();
    if (answer_.judged) text += judgement(*answer_.judged) + '\n';
    if (!moves_.empty()) text += '\n' + list(shown);
    if (!answer_.stories.empty()) text += '\n' + stories();
    return text;
  }

 private:
  std::string phrase(const RankedMove& move) const { return words_.phrase(rules_, move.move, move.points); }
  bool isAsGood(const RankedMove& move) const {
    return byChance_ ? move.loss < kEqualChance && moves_.front().expected - move.expected < kEquallyGood
                     : move.loss < kEquallyGood;
  }

  std::string headline() const {
    const Sheet& sheet = question_.sheet;
    const Advice& advice = answer_.advice;
    std::string text;
    if (!moves_.empty())
      text += bold(words_.instruction(rules_, moves_.front().move, moves_.front().points)) + '\n';
    if (question_.target)
      text += words_("advice.target", *question_.target, words_.percent(advice.value)) + '\n';
    if (!question_.opponents.empty()) text += words_("advice.win", words_.percent(advice.value)) + '\n';
    if (sheet.turnsLeft() == 0)
      return text + (sheet.knowsScore() ? words_("advice.final", sheet.score()) : words_("advice.full")) +
             '\n';
    const double expected = moves_.empty() ? advice.expected : moves_.front().expected;
    text += words_(sheet.knowsScore() ? "advice.expected" : "advice.to_come", words_.number(expected)) + '\n';
    if (moves_.empty() && sheet.score() != 0) text += words_("advice.so_far", sheet.score()) + '\n';
    if (advice.expected - expected >= kEquallyGood) {
      const auto& plain = *std::max_element(
          moves_.begin(), moves_.end(), [](const auto& a, const auto& b) { return a.expected < b.expected; });
      text += words_("advice.gamble", phrase(plain), words_.number(plain.expected - expected),
                     words_.percent(plain.loss)) +
              '\n';
    }
    return text;
  }

  std::string judgement(const RankedMove& move) const {
    if (isAsGood(move)) return words_("advice.judged_best", phrase(move));
    if (byChance_ && move.loss >= kEqualChance)
      return words_("advice.judged_chance", phrase(move), words_.percent(move.loss));
    return words_("advice.judged_points", phrase(move),
                  words_.number(moves_.front().expected - move.expected));
  }

  std::string expectedHeading() const {
    return words_(question_.sheet.knowsScore() ? "advice.column_expected" : "advice.column_to_come");
  }

  std::string list(std::size_t shown) const {
    shown = std::min(shown, moves_.size());
    Grid grid("lr");
    std::vector heading{words_("advice.move"), expectedHeading(), words_("advice.column_loss")};
    if (byChance_) heading.insert(heading.begin() + 2, words_("advice.column_chance"));
    grid.heading(heading);
    for (const RankedMove& move : std::span(moves_).first(shown)) {
      std::string loss = byChance_ ? words_.percent(move.loss) : words_.number(move.loss);
      if (isAsGood(move)) loss = green(words_(&move == moves_.data() ? "advice.best" : "advice.as_good"));
      std::vector row{phrase(move), words_.number(move.expected), loss};
      if (byChance_) row.insert(row.begin() + 2, words_.percent(move.value));
      grid.add(row);
    }
    return grid.text() +
           (shown < moves_.size() ? "  " + dim(words_("advice.more", moves_.size() - shown)) + '\n' : "");
  }

  template <class Text>
  std::vector<std::string> storyRow(std::string label, const Text& text) const {
    std::vector<std::string> row{std::move(label)};
    for (const MoveStory& story : answer_.stories) row.push_back(text(story));
    return row;
  }

  const RankedMove& ranked(const MoveStory& story) const {
    return *std::find_if(moves_.begin(), moves_.end(),
                         [&](const RankedMove& move) { return move.move == story.move; });
  }

  std::string endingText(const MoveStory& story, std::size_t place, bool isRest) const {
    if (place >= story.endings.size()) return "";
    const MoveStory::Ending& ending = story.endings[place];
    double chance = 0;
    for (const auto& other : std::span(story.endings).subspan(place, isRest ? std::dynamic_extent : 1))
      chance += other.chance;
    const std::string cell = words_.cell(rules_, ending.cell);
    std::string where = ending.points == 0
                            ? words_("advice.story_crossed", cell)
                            : words_("advice.story_ending", cell, words_.number(ending.points, 1));
    if (isRest && place + 1 < story.endings.size()) where = words_("advice.story_other");
    const std::string percent = words_.percent(chance, 1);
    return repeated(" ", visibleWidth(words_.percent(1, 1)) - visibleWidth(percent)) + percent + ' ' + where;
  }

  std::string stories() const {
    constexpr std::size_t kEndings = 5;
    Grid grid("l");
    grid.add(storyRow("", [&](const MoveStory& story) { return bold(phrase(ranked(story))); }));
    std::size_t most = 0;
    for (const MoveStory& story : answer_.stories)
      most = std::max(most, std::min(story.endings.size(), kEndings));
    for (std::size_t place = 0; place < most; ++place) {
      grid.add(storyRow(place == 0 ? words_("advice.story_ends") : "", [&](const MoveStory& story) {
        return endingText(story, place, place + 1 == kEndings);
      }));
    }
    grid.add(storyRow(words_("advice.story_now"),
                      [&](const MoveStory& story) { return words_.number(story.now); }));
    grid.add(storyRow(words_("advice.story_later"),
                      [&](const MoveStory& story) { return words_.number(story.later); }));
    const MoveStory& first = answer_.stories.front();
    if (first.upperBonus) {
      grid.add(
          storyRow(words_(rules_.columns().size() == 1 ? "advice.story_bonus" : "advice.story_bonus_columns"),
                   [&](const MoveStory& story) { return words_.percent(*story.upperBonus, 1); }));
    }
    return grid.text() +
           (first.sampledGames > 0 ? words_("advice.story_sampled", first.sampledGames) + '\n' : "");
  }

  const Words& words_;
  const Question& question_;
  const Ruleset& rules_;
  const Answer& answer_;
  const std::vector<RankedMove>& moves_;
  bool byChance_;
};

}  // namespace

std::string drawAnswer(const Words& words, const Request& request, const Answer& answer, std::size_t shown) {
  return AnswerView(words, request, answer).draw(shown);
}

std::string caveat(const Words& words, const Question& question, const Advice& advice,
                   std::string_view rulesName) {
  if (advice.exact) return advice.basis == Basis::solved ? "" : words("advice.estimate_average");
  if (advice.basis == Basis::columns) return words("advice.untrained", rulesName);
  return words(advice.basis == Basis::solved && !playsForChance(question) ? "advice.estimate_rounding"
                                                                          : "advice.estimate");
}

}  // namespace yatz
