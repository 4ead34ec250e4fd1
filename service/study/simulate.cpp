#include "service/study/strategy.hpp"

#include "engine/text/limits.hpp"
#include "service/methods/methods.hpp"
#include "solver/learn/weights.hpp"
#include "solver/play/simulation.hpp"

namespace yatz {

std::string csvHeader(const Ruleset& rules, bool hasOpponent) {
  std::string text = "game";
  for (const Cell cell : rules.cells()) text += ',' + rules.cellName(cell);
  return text + ",upper_bonus" + (rules.product() ? ",product" : "") +
         (rules.extraYahtzee() ? ",extra_yahtzee_bonus" : "") + (rules.awards().empty() ? "" : ",total") +
         ",score" + (hasOpponent ? ",opponent_score" : "");
}

namespace {

std::string csvRow(std::uint64_t number, const PlayedGame& game) {
  const Sheet& sheet = game.sheet;
  const Ruleset& rules = *sheet.rules();
  std::string text = std::to_string(number);
  const auto add = [&](std::optional<int> value) { text += value ? ',' + std::to_string(*value) : ","; };
  for (const Cell cell : rules.cells()) add(sheet.points(cell));
  const auto addOverColumns = [&](int (Sheet::*points)(ColumnId) const) {
    int sum = 0;
    for (ColumnId column = 0; column < std::ssize(rules.columns()); ++column)
      sum += (sheet.*points)(column)*rules.columns()[column].multiplier;
    add(sum);
  };
  addOverColumns(&Sheet::upperBonus);
  if (rules.product()) addOverColumns(&Sheet::product);
  if (rules.extraYahtzee()) addOverColumns(&Sheet::extraYahtzeePoints);
  if (!rules.awards().empty()) add(sheet.total());
  add(sheet.score());
  if (game.opponentScore) add(game.opponentScore);
  return text + '\n';
}

Json simulationJson(const Simulation& simulation, const Tally& scores, const Tally& successes) {
  Json json{{"rules", simulation.start.rules()->name()},
            {"seed", simulation.seed},
            {"games", simulation.games},
            {"mean", scores.mean()},
            {"sd", scores.sd()},
            {"stderr", scores.standardError()}};
  if (simulation.target || simulation.duel)
    json.update({{"rate", successes.mean()}, {"rate_stderr", successes.standardError()}});
  if (!simulation.start.knowsScore()) json["to_come"] = true;
  return json;
}

}  // namespace

Lesson simulationLesson(const Call& call, const Simulation& simulation, const SimulationOptions& options) {
  if (simulation.target && simulation.duel) throw InputError("target", Message("error.target_and_opponents"));
  if (simulation.target && !simulation.start.knowsScore())
    throw InputError("score", Message(ErrorCode::missingField, "error.score_needed"));
  simulation.start.check();
  Store& store = call.advisor.store();
  const std::shared_ptr<Shelf> shelf = store.shelf(simulation.start.rules());
  if (options.untrained) useColumnValues(store, *shelf, call.context);
  if (options.csv) options.csv(csvHeader(*simulation.start.rules(), simulation.duel) + '\n');

  Tally scores;
  Tally successes;
  std::vector<int> listed;
  const std::vector<Cell>& cells = simulation.start.rules()->cells();
  std::vector<double> means(isBestPlay(simulation.strategy) ? 0 : cells.size());
  std::uint64_t played = 0;
  Simulation asked = simulation;
  asked.needsSheets = options.csv || !means.empty();
  simulate(store, asked, call.context, [&](const PlayedGame& game) {
    scores.add(game.score);
    successes.add(game.success);
    for (std::size_t i = 0; i < means.size(); ++i)
      means[i] += game.sheet.points(cells[i]).value_or(0) / static_cast<double>(simulation.games);
    if (options.listsScores) listed.push_back(game.score);
    if (options.csv) options.csv(csvRow(++played, game));
  });

  const Words& words = call.words;
  Lesson lesson{simulationJson(simulation, scores, successes),
                {words("work.simulated", {{"count", asAmount(simulation.games)},
                                          {"game", asGame(*simulation.start.rules())},
                                          {"mean", asDecimal(scores.mean())},
                                          {"error", asDecimal(scores.standardError())},
                                          {"deviation", asDecimal(scores.sd())}})}};
  Document& document = lesson.document;
  const std::string rate = words.percent(successes.mean());
  const std::string error = words.percent(successes.standardError());
  if (!isBestPlay(simulation.strategy))
    document.say(words("learn.played_by", {{"strategy", strategyText(words, simulation.strategy)}}));
  if (simulation.target)
    document.say(
        words("work.simulated_target", {{"target", *simulation.target}, {"rate", rate}, {"error", error}}));
  if (simulation.duel) document.say(words("work.simulated_duel", {{"rate", rate}, {"error", error}}));
  if (!simulation.start.knowsScore()) document.say(words("work.simulated_to_come"));
  document.note(words("work.simulated_seed", {{"count", simulation.games}, {"seed", simulation.seed}}));
  if (!isBestPlay(simulation.strategy))
    addLosses(lesson, call, simulation.start, {scores.mean(), means, false});
  if (options.listsScores) lesson.json["scores"] = listed;
  return lesson;
}

std::string method::simulate(const Call& call, const JsonView& request) {
  Simulation simulation{readSheet(readRules(call, request), request, importSheet),
                        kUsualGames,
                        readSeed(request),
                        request.get<int>("target"),
                        readFlag(request, "duel"),
                        call.context.endgameStates};
  const bool listsScores = readFlag(request, "scores");
  if (const auto games = request.find("games"))
    simulation.games = games->whole(1, listsScores ? limits::kListedGames : limits::kGames);
  simulation.strategy = readStrategy(call, simulation.start.rules(), request);
  return lessonReply(call, request, simulationLesson(call, simulation, {false, nullptr, listsScores}));
}

}  // namespace yatz
