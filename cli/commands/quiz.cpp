#include <algorithm>
#include <map>
#include <random>

#include "cli/commands/commands.hpp"
#include "cli/play/examiner.hpp"
#include "cli/play/quiz_file.hpp"
#include "cli/terminal/document_view.hpp"
#include "cli/terminal/output.hpp"
#include "engine/notation/ruleset_json.hpp"
#include "engine/record/format.hpp"
#include "engine/rules/derived.hpp"
#include "engine/text/spans.hpp"
#include "service/words/review_words.hpp"

namespace yatz {
namespace {

constexpr int kUsualQuestions = 10;
/// One question in so many is a mistake from the player's own games, while those last.
constexpr int kOwnEvery = 3;

/// The key of the player named by --player, or else of the person who is in most of the games.
std::string pupilOf(Invocation& call, const std::vector<Review>& reviews) {
  if (const std::optional<std::string> wanted = call.options.text("player"))
    return reviews.empty() ? playerKey(*wanted) : playerNamed(reviews, *wanted);
  std::map<std::string, int> games;
  std::vector<std::string> names;
  for (const Review& review : reviews) {
    for (const PlayerReview& player : review.players) {
      if (!player.isComputer && games[playerKey(player.name)]++ == 0) names.push_back(player.name);
    }
  }
  int most = 0;
  for (const auto& [key, count] : games) most = std::max(most, count);
  std::erase_if(names, [&](const std::string& name) { return games[playerKey(name)] < most; });
  if (names.size() > 1) throw InputError("player", Message("learn.quiz_whose", {{"players", names}}));
  return names.empty() ? "" : playerKey(names[0]);
}

/// What the player got wrong, the costliest first.
std::vector<const Decision*> ownMistakes(const std::vector<Review>& reviews, const std::string& pupil) {
  std::vector<const Decision*> mistakes;
  for (const Review& review : reviews) {
    for (const PlayerReview& player : review.players) {
      if (player.isComputer || playerKey(player.name) != pupil) continue;
      for (const Decision* decision : player.costliest()) mistakes.push_back(decision);
    }
  }
  sortStably(mistakes, [](const Decision* a, const Decision* b) { return a->loss() > b->loss(); });
  return mistakes;
}

Puzzle puzzleOf(const Decision& mistake) {
  return {mistake.question, mistake.played, mistake.best,
          lapseOf(mistake.question.sheet, mistake.played, mistake.best)};
}

/// Weights each kind of mistake by what it cost. Together they weigh as much as a few wrong answers.
Weaknesses weaknessesIn(const std::vector<const Decision*>& mistakes) {
  constexpr double kWeightOfGames = 12;
  double total = 0;
  for (const Decision* mistake : mistakes) total += mistake->loss();
  Weaknesses weaknesses;
  for (const Decision* mistake : mistakes)
    addWeakness(weaknesses, puzzleOf(*mistake).lapse, kWeightOfGames * mistake->loss() / total);
  return weaknesses;
}

void sayWeaknesses(const Console& console, Invocation& call, Weaknesses weaknesses) {
  constexpr std::size_t kMostNamed = 3;
  sortStably(weaknesses, [](const auto& a, const auto& b) { return a.second > b.second; });
  if (!weaknesses.empty()) console.say(call.words("learn.to_work_on"));
  for (const auto& weakness : std::span(weaknesses).first(std::min(weaknesses.size(), kMostNamed)))
    console.say("  " + lapseText(call.words, *call.rules(), weakness.first) + '.');
}

}  // namespace

void runQuiz(Invocation& call) {
  const Options& options = call.options;
  const Words& words = call.words;
  std::vector<std::string> files = options.arguments(limits::kRecords);
  const bool namesGame = !files.empty() && !options.has("rules") && builtInCalled(files[0]);
  if (namesGame) {
    call.useRules(rulesFrom(files[0]));
    files.erase(files.begin());
  }
  const int questions = options.whole("questions", 1, limits::kScore).value_or(kUsualQuestions);
  Random random(options.count("seed", 0, UINT64_MAX).value_or(std::random_device()()));
  std::vector<Review> reviews = reviewEachFile(call, files, {.percentiles = false}).reviews;
  if (!reviews.empty() && !namesGame && !options.has("rules") && !options.has("set"))
    call.useRules(reviews.back().rules);
  const std::string pupil = pupilOf(call, reviews);
  const std::size_t others = std::erase_if(reviews, [&](const Review& review) {
    return review.rules->derived().meaning != call.rules()->derived().meaning || !review.rulesThatFit.empty();
  });
  const std::vector<const Decision*> mistakes = ownMistakes(reviews, pupil);
  Weaknesses weaknesses = weaknessesIn(mistakes);
  QuizFile file(call, options.has("player") ? pupil : "");
  if (options.has("misses")) {
    Misses misses = file.misses();
    std::erase_if(misses, [&](const Miss& miss) {
      return (namesGame || options.has("rules")) && !miss.isOf(*call.rules());
    });
    Document document{words("learn.progress")};
    misses.empty() ? document.say(words("learn.no_misses")) : addMisses(document, call.service(), misses);
    return call.json() ? printLine(dumpJson({{"misses", missesJson(misses)}}))
                       : print(drawDocument(words, document));
  }

  Examiner examiner(call, questions, true);
  const Console& console = examiner.console();
  console.say(
      words("learn.quiz_welcome", {{"count", questions}, {"game", bold(words.title(*call.rules()))}}));
  if (!files.empty()) console.say(words("learn.quiz_own", {{"count", mistakes.size()}}));
  if (others > 0) console.say(words("learn.quiz_others", {{"count", others}}));
  auto own = mistakes.begin();
  // A skipped miss stays due and would come straight back, so after one, no more misses are asked.
  bool hasSkippedMiss = false;
  while (examiner.asked() < questions) {
    const Miss* due = hasSkippedMiss ? nullptr : dueMiss(file.misses(), *call.rules());
    const bool isOwn = due == nullptr && examiner.asked() % kOwnEvery == 1 && own != mistakes.end();
    const Puzzle puzzle = due != nullptr ? puzzleAgain(call.service(), *due)
                          : isOwn        ? puzzleOf(**own++)
                                         : nextPuzzle(call.service(), call.rules(), weaknesses, random);
    const Examiner::Reply reply = examiner.pose(puzzle.question,
                                                due != nullptr ? words("learn.quiz_again")
                                                : isOwn        ? words("learn.quiz_yours")
                                                               : "",
                                                puzzle.natural, isOwn || due != nullptr);
    if (reply.hasLeft) break;
    hasSkippedMiss = hasSkippedMiss || (due != nullptr && !reply.marking);
    if (!reply.marking) continue;
    learnFrom(weaknesses, puzzle.lapse, *reply.marking);
    file.note(puzzle.question, reply.marking->played.move, reply.marking->isRight);
  }
  examiner.sumUp();
  sayWeaknesses(console, call, weaknesses);
}

}  // namespace yatz
