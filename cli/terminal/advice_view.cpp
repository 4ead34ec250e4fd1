#include "cli/terminal/advice_view.hpp"

#include <algorithm>

#include "cli/terminal/document_view.hpp"
#include "cli/terminal/grid.hpp"
#include "cli/terminal/output.hpp"
#include "engine/text/spans.hpp"
#include "service/words/reason_words.hpp"

namespace yatz {
namespace {

class AnswerView {
 public:
  AnswerView(const Words& words, const Request& request, const Answer& answer)
      : words_(words),
        question_(request.question),
        rules_(*question_.sheet.rules()),
        answer_(answer),
        moves_(distinctMoves(question_.sheet, answer.advice.moves)),
        byChance_(playsForChance(question_)) {}

  std::string draw(std::size_t shown, bool offersAll) const {
    std::string text = headline();
    if (answer_.judged) text += judgement(*answer_.judged) + '\n';
    if (!moves_.empty()) text += '\n' + list(shown);
    if (offersAll && shown < moves_.size())
      text += "  " + dim(words_("advice.more", {{"count", moves_.size() - shown}})) + '\n';
    if (!answer_.stories.empty()) text += '\n' + stories();
    return text;
  }

 private:
  std::string phrase(const RankedMove& move) const { return words_.phrase(rules_, move.move, move.points); }
  bool isAsGood(const RankedMove& move) const { return yatz::isAsGood(answer_.advice, move, byChance_); }

  std::string gap(double loss) const { return words_.chanceGap(loss, answer_.advice.exact); }
  std::string ownChance() const {
    const std::string text = words_.chance(answer_.advice.value, answer_.advice.exact);
    const bool isBound = text.starts_with('<') || text.starts_with('>');
    // An estimate gives 0 or 1 only where the rules settle it.
    const bool isSettled = answer_.advice.value == 0 || answer_.advice.value == 1;
    return answer_.advice.exact || isSettled || isBound ? text : words_("advice.about", {{"figure", text}});
  }

  std::string bonuses() const {
    if (moves_.empty() || moves_.front().move.kind != Move::Kind::score) return "";
    Sheet after = question_.sheet;
    const Scored scored = score(after, moves_.front().move.cell, *question_.roll);
    return (scored.awards > 0 ? words_("advice.earns_awards", {{"count", scored.awards}}) + '\n' : "") +
           (scored.product > 0 ? words_("advice.earns_product", {{"points", scored.product}}) + '\n' : "") +
           (rules_.spareRolls() && after.turnsLeft() > 0
                ? words_("advice.leaves_spare", {{"count", after.spareRolls()}}) + '\n'
                : "") +
           (scored.upperBonus > 0 ? words_("advice.earns_upper", {{"points", scored.upperBonus}}) + '\n'
                                  : "") +
           (scored.extraYahtzeePoints > 0
                ? words_("advice.earns_extra", {{"points", scored.extraYahtzeePoints}}) + '\n'
                : "");
  }

  std::string headline() const {
    const Sheet& sheet = question_.sheet;
    const Advice& advice = answer_.advice;
    std::string text;
    if (!moves_.empty())
      text += bold(words_.of(
                  asInstruction(sheet, question_.roll->dice, moves_.front().move, moves_.front().points))) +
              '\n';
    if (answer_.reason) text += folded(reasonText(words_, sheet, *answer_.reason)) + '\n';
    text += bonuses();
    if (const auto& roll = question_.roll;
        roll && roll->rollsLeft == rollsInTurn(sheet) - 1 && winsIfServed(rules_, roll->dice))
      text += words_("rules.served_win", {{"box", asBox(rules_, *rules_.servedWin())}}) + '\n';
    if (question_.target)
      text += words_("advice.target", {{"target", *question_.target}, {"chance", ownChance()}}) + '\n';
    if (!question_.opponents.empty()) text += words_("advice.win", {{"chance", ownChance()}}) + '\n';
    if (sheet.turnsLeft() == 0)
      return text +
             (sheet.knowsScore() ? words_("advice.final", {{"points", sheet.score()}})
                                 : words_("advice.full")) +
             '\n';
    const double expected = moves_.empty() ? advice.expected : moves_.front().expected;
    if (byChance_ && moves_.size() > 1 && moves_.back().loss == 0) text += words_("advice.decided") + '\n';
    const char* kind = byChance_ && !moves_.empty() ? "advice.expected_after"
                       : rules_.awards().empty()    ? "advice.expected"
                                                    : "advice.expected_awards";
    text += words_(sheet.knowsScore() ? kind : "advice.to_come", {{"points", asDecimal(expected)}}) + '\n';
    if (!rules_.awards().empty()) {
      text += words_("advice.so_far_awards", {{"points", sheet.score()}, {"total", sheet.total()}}) + '\n';
    } else if (moves_.empty() && sheet.score() != 0)
      text += words_("advice.so_far", {{"points", sheet.score()}}) + '\n';
    if (advice.expected - expected >= kEquallyGood) {
      const auto& plain = *std::max_element(
          moves_.begin(), moves_.end(), [](const auto& a, const auto& b) { return a.expected < b.expected; });
      text += words_("advice.gamble", {{"move", phrase(plain)},
                                       {"points", asDecimal(plain.expected - expected)},
                                       {"gain", gap(plain.loss)}}) +
              '\n';
    }
    return text;
  }

  std::string judgement(const RankedMove& move) const {
    if (isAsGood(move)) return words_("advice.judged_best", {{"move", phrase(move)}});
    if (byChance_ && move.loss >= chanceNoise(true))
      return words_("advice.judged_chance", {{"move", phrase(move)}, {"chance", gap(move.loss)}});
    return words_("advice.judged_points",
                  {{"move", phrase(move)}, {"points", asDecimal(moves_.front().expected - move.expected)}});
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
      std::string loss = byChance_ ? gap(move.loss) : words_.number(move.loss);
      if (isAsGood(move)) loss = green(words_(&move == moves_.data() ? "advice.best" : "advice.as_good"));
      std::vector row{phrase(move), words_.number(move.expected), loss};
      if (byChance_) row.insert(row.begin() + 2, words_.chance(move.value, answer_.advice.exact));
      grid.add(row);
    }
    return grid.text();
  }

  template <class Text>
  std::vector<std::string> storyRow(std::string label, const Text& text) const {
    std::vector<std::string> row{std::move(label)};
    for (const MoveStory& story : answer_.stories) row.push_back(text(story));
    return row;
  }

  const RankedMove& ranked(const MoveStory& story) const { return rankOf(answer_.advice, story.move); }

  static bool isSame(const MoveStory::Ending& a, const MoveStory::Ending& b) {
    return a.cell == b.cell && (a.points == 0) == (b.points == 0);
  }

  /// The likeliest endings of either move.
  std::vector<MoveStory::Ending> mainEndings() const {
    constexpr std::size_t kEach = 4;
    std::vector<MoveStory::Ending> endings;
    for (const MoveStory& story : answer_.stories) {
      for (const MoveStory::Ending& ending :
           std::span(story.endings).first(std::min(kEach, story.endings.size()))) {
        if (!anyOf(endings, [&](const auto& other) { return isSame(ending, other); }))
          endings.push_back(ending);
      }
    }
    return endings;
  }

  void addEndings(Grid& grid) const {
    const std::vector<MoveStory::Ending> listed = mainEndings();
    for (const MoveStory::Ending& row : listed) {
      const std::string cell = words_.cell(rules_, row.cell);
      grid.add(storyRow("  " + (row.points == 0 ? words_("advice.story_crossed", {{"box", cell}}) : cell),
                        [&](const MoveStory& story) {
                          auto* ending =
                              firstOf(story.endings, [&](const auto& own) { return isSame(own, row); });
                          if (ending == nullptr) return dim("·");
                          const std::string chance = words_.percent(ending->chance, 1);
                          return row.points == 0
                                     ? chance
                                     : words_("advice.story_ending",
                                              {{"chance", chance}, {"points", asDecimal(ending->points, 1)}});
                        }));
    }
    bool hasOthers = false;
    const auto others = storyRow("  " + words_("advice.story_rest"), [&](const MoveStory& story) {
      double chance = 0;
      for (const MoveStory::Ending& ending : story.endings) {
        if (!anyOf(listed, [&](const auto& row) { return isSame(ending, row); })) chance += ending.chance;
      }
      hasOthers = hasOthers || chance > 0;
      return chance > 0 ? words_.percent(chance, 1) : dim("·");
    });
    if (hasOthers) grid.add(others);
  }

  std::string stories() const {
    Grid grid("lr");
    grid.add(storyRow(words_("advice.story_ends"),
                      [&](const MoveStory& story) { return bold(phrase(ranked(story))); }));
    addEndings(grid);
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
    return grid.text() + (first.sampledGames > 0
                              ? words_("advice.story_sampled", {{"count", first.sampledGames}}) + '\n'
                              : "");
  }

  const Words& words_;
  const Question& question_;
  const Ruleset& rules_;
  const Answer& answer_;
  std::vector<RankedMove> moves_;
  bool byChance_;
};

}  // namespace

std::string drawAnswer(const Words& words, const Request& request, const Answer& answer, std::size_t shown,
                       bool offersAll) {
  return AnswerView(words, request, answer).draw(shown, offersAll);
}

std::string caveat(const Words& words, const Question& question, const Answer& answer,
                   std::string_view rulesName) {
  const Advice& advice = answer.advice;
  if (answer.outdated) return words("advice.estimate_outdated");
  if (advice.exact) return advice.basis == Basis::solved ? "" : words("advice.estimate_average");
  if (answer.hasLongSolve) return words("advice.estimate_or_exact");
  if (advice.basis == Basis::columns) return words("advice.untrained", {{"game", rulesName}});
  return words(advice.basis == Basis::solved && !playsForChance(question) ? "advice.estimate_rounding"
                                                                          : "advice.estimate");
}

}  // namespace yatz
