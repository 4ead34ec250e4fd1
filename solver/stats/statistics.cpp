#include "solver/stats/statistics.hpp"

#include <cmath>

#include "engine/text/json.hpp"
#include "solver/play/simulation.hpp"
#include "solver/source/sources.hpp"
#include "solver/stats/forward_sweep.hpp"
#include "solver/turn/turn_values.hpp"
#include "solver/win/band.hpp"

namespace yatz {
namespace {

/// How much work statistics may take.
struct Effort {
  /// `key` names the statistics in memory, and `kind` in the cache.
  unsigned key;
  const char* kind;
  double mostStates;
  bool isQuick;
};
constexpr Effort kThorough{0, "scores", 1.2e6, false};
constexpr Effort kQuick{1, kQuickStatisticsKind, 110e3, true};

/// A turn on an estimate costs more the more boxes are open, and one of six dice twice that of five.
std::uint64_t gamesToSample(const Game& game, const Sheet& sheet, const Values& values,
                            const Effort& effort) {
  if (!effort.isQuick) return values.exact() ? (game.effortOfDice() > 1 ? 10'000 : 100'000) : 1100;
  const int turns = std::max(sheet.turnsLeft(), 1);
  const int games =
      values.exact() ? (sheet.rules()->dice() > 5 ? 50'000 : 120'000) / turns : 600'000 / (turns * turns);
  constexpr int kRound = 100;
  return std::clamp(static_cast<int>(games / std::sqrt(game.effortOfDice())) / kRound, 1, 100) * kRound;
}

Statistics sample(const Sources& sources, const Sheet& sheet, const Strategy& strategy, std::uint64_t games,
                  const Context& context) {
  const Ruleset& rules = *sheet.rules();
  Statistics result{games,
                    {},
                    std::vector<Statistics::BoxResult>(rules.cells().size()),
                    std::vector<double>(rules.columns().size())};
  const double share = 1.0 / static_cast<double>(games);
  std::map<int, int> counts;
  result.extras = Statistics::ExtraYahtzees();
  playGames(sources, {sheet, games, 1, std::nullopt, false, kSampledEndgameStates, strategy}, context,
            [&](const PlayedGame& game) {
              const int extras = game.sheet.extraYahtzees() - sheet.extraYahtzees();
              for (ColumnId column = 0; column < std::ssize(rules.columns()); ++column)
                result.extras->weighted += share * rules.columns()[column].multiplier *
                                           (game.sheet.extraYahtzees(column) - sheet.extraYahtzees(column));
              result.extras->mean += share * extras;
              result.extras->any += extras > 0 ? share : 0;
              ++counts[game.sheet.score()];
              for (std::size_t i = 0; i < rules.cells().size(); ++i) {
                const std::optional<int> points = game.sheet.points(rules.cells()[i]);
                result.boxes[i].mean += share * points.value_or(0);
                if (points == 0) result.boxes[i].zero += share;
              }
              for (std::size_t column = 0; rules.upperBonus() && column < rules.columns().size(); ++column) {
                if (game.sheet.upperTotal(column) >= rules.upperBonus()->steps.front().threshold)
                  result.upperBonus[column] += share;
              }
            });
  result.scores.first = counts.begin()->first;
  result.scores.chances.resize(counts.rbegin()->first - result.scores.first + 1);
  for (const auto& [score, count] : counts)
    result.scores.chances[score - result.scores.first] = count * share;
  return result;
}

void addWhatIsWritten(Statistics& result, const Sheet& sheet) {
  const Ruleset& rules = *sheet.rules();
  result.scores.first += sheet.score();
  for (std::size_t i = 0; i < rules.cells().size(); ++i) {
    if (const auto points = sheet.points(rules.cells()[i]))
      result.boxes[i] = {static_cast<double>(*points), *points == 0 ? 1.0 : 0.0};
  }
  for (std::size_t column = 0; rules.upperBonus() && column < rules.columns().size(); ++column) {
    if (sheet.upperTotal(column) >= rules.upperBonus()->steps.front().threshold)
      result.upperBonus[column] = 1;
  }
}

/// Gives identical columns the mean of their figures, since any of them might have been filled first.
void shareAmongTwins(Statistics& result, const Ruleset& rules) {
  const Statistics given = result;
  const std::span twins = std::span(rules.derived().twin).first(rules.columns().size());
  const std::size_t boxes = rules.boxes().size();
  for (std::size_t column = 0; column < twins.size(); ++column) {
    const auto count = static_cast<double>(std::count(twins.begin(), twins.end(), twins[column]));
    result.upperBonus[column] = 0;
    std::fill_n(&result.boxes[column * boxes], boxes, Statistics::BoxResult());
    for (std::size_t other = 0; other < twins.size(); ++other) {
      if (twins[other] != twins[column]) continue;
      result.upperBonus[column] += given.upperBonus[other] / count;
      for (std::size_t box = 0; box < boxes; ++box) {
        result.boxes[column * boxes + box].mean += given.boxes[other * boxes + box].mean / count;
        result.boxes[column * boxes + box].zero += given.boxes[other * boxes + box].zero / count;
      }
    }
  }
}

/// The states to carry the distribution through; null where it can only be sampled.
SharedSpace spaceToSweep(Shelf& shelf, const State& state, const Values& values, const Effort& effort,
                         Distinction distinction = nullptr) {
  const double most = effort.mostStates / shelf.game()->effort();
  if (!values.exact() || StateSpace::leastCount(*shelf.game(), state) > most) return nullptr;
  SharedSpace space = shelf.spaceFrom(state);
  // Merged columns share their figures out evenly, which is right only if they start alike.
  if (space->hasMergedTwins() && state != shelf.game()->start()) space = space->withTwinsApart();
  if (space->count() > most) return nullptr;
  return distinction == nullptr ? space
                                : std::make_shared<const StateSpace>(shelf.game(), state, distinction);
}

Statistics compute(const Sources& sources, const Sheet& sheet, const Values& values, const SharedSpace& space,
                   const Effort& effort, const Context& context, const Strategy& strategy = Strength()) {
  if (space && fitsMemory(context, space->count() * typicalBandWidth(space->game(), space->root()) *
                                       sizeof(double) / 2)) {
    Statistics result = sweepForward(*space, sources, strategy, context);
    if (space->hasMergedTwins()) shareAmongTwins(result, *sheet.rules());
    addWhatIsWritten(result, sheet);
    return result;
  }
  Statistics result =
      sample(sources, sheet, strategy, gamesToSample(sources.game(), sheet, values, effort), context);
  if (!effort.isQuick || values.exact()) return result;
  // A small sample gives only a rough shape. A sum of many boxes is close to normal and its mean is known, so
  // take just the spread from the sample.
  TurnValues turn(sources.game());
  turn.solve(stateOf(sheet), 0, values);
  result.scores = Distribution::normal(sheet.score() + static_cast<double>(turn.start()), result.scores.sd());
  return result;
}

BlockFile toFile(const Statistics& result, const Ruleset& rules) {
  Json json{{"sampled", result.sampledGames},
            {"first", result.scores.first},
            {"chances", result.scores.chances},
            {"bonus", result.upperBonus}};
  for (const auto& [mean, zero] : result.boxes) json["boxes"].push_back({mean, zero});
  if (result.extras) json["extras"] = {result.extras->mean, result.extras->any, result.extras->weighted};
  return {Content::statistics, rules, "{}", {exactJson(json)}};
}

std::shared_ptr<const Statistics> fromFile(const BlockFile& file, const Ruleset& rules) {
  file.require(Content::statistics, rules);
  auto result = std::make_shared<Statistics>();
  try {
    const Json json = parseJson(file.block(0), "table");
    json.at("sampled").get_to(result->sampledGames);
    json.at("first").get_to(result->scores.first);
    json.at("chances").get_to(result->scores.chances);
    json.at("bonus").get_to(result->upperBonus);
    for (const Json& box : json.at("boxes"))
      result->boxes.push_back({box.at(0).get<double>(), box.at(1).get<double>()});
    if (const auto extras = json.find("extras"); extras != json.end()) {
      const double mean = extras->at(0);
      result->extras = {
          mean, extras->at(1),
          extras->size() > 2 ? extras->at(2).get<double>() : mean * rules.columns()[0].multiplier};
    }
  } catch (const Json::exception&) {
    file.failDamaged();
  }
  if (result->boxes.size() != rules.cells().size() || result->upperBonus.size() != rules.columns().size() ||
      result->scores.chances.empty()) {
    file.failDamaged();
  }
  return result;
}

std::shared_ptr<const Statistics> shippedFor(const Ruleset& rules) {
  for (const EmbeddedFile& embedded : shippedStatistics()) {
    const BlockFile file = BlockFile::fromBytes(std::string(embedded.bytes), std::string(embedded.path));
    if (file.rules()->derived().meaning == rules.derived().meaning) return fromFile(file, rules);
  }
  return nullptr;
}

Statistics statisticsWith(Store& store, const Sheet& sheet, const Effort& effort, const Context& context) {
  const Ruleset& rules = *sheet.rules();
  const Sources sources(store, sheet.rules(), context);
  const SharedValues values = sources.averageValues(stateOf(sheet));
  const auto space = [&] { return spaceToSweep(sources.shelf(), stateOf(sheet), *values, effort); };
  if (stateOf(sheet) != startOf(rules) || values->outdated()) {
    Statistics result = compute(sources, sheet, *values, space(), effort, context);
    result.outdated = values->outdated();
    return result;
  }

  // A sample that was taken only for lack of memory serves this one question, and is not kept.
  const auto isFinal = [&](const Statistics& result) { return result.sampledGames == 0 || !space(); };
  const std::string kind = effort.kind + std::to_string(values->edition());
  std::shared_ptr<const Statistics> result;
  const auto kept = sources.shelf().obtain(
      Key<Statistics>{2 * values->edition() + effort.key}, context, [&]() -> decltype(result) {
        if (effort.isQuick && values->exact() && (result = shippedFor(rules))) return result;
        result = store.cache().load(rules, kind, context,
                                    [&](const BlockFile& file) { return fromFile(file, rules); });
        if (result && isFinal(*result) && (effort.isQuick || result->extras || !rules.extraYahtzee()))
          return result;
        result =
            std::make_shared<const Statistics>(compute(sources, sheet, *values, space(), effort, context));
        if (!isFinal(*result)) return nullptr;
        // The cached file must pass the size limit on JSON input, so a very wide distribution is not cached.
        constexpr std::size_t kMostKeptScores = 30'000;
        if (result->scores.chances.size() <= kMostKeptScores)
          store.cache().keep(toFile(*result, rules), kind, context);
        return result;
      });
  return kept ? *kept : *result;
}

}  // namespace

Statistics statisticsFrom(Store& store, const Sheet& sheet, const Context& context) {
  return statisticsWith(store, sheet, kThorough, context);
}

Statistics statisticsOf(Store& store, const Strategy& strategy, const Sheet& sheet, const Context& context) {
  if (isBestPlay(strategy)) return statisticsFrom(store, sheet, context);
  const Sources sources(store, sheet.rules(), context);
  const SharedValues values = sources.averageValues(stateOf(sheet));
  const SharedSpace space =
      spaceToSweep(sources.shelf(), stateOf(sheet), *values, kThorough, distinctionOf(strategy));
  return compute(sources, sheet, *values, space, kThorough, context, strategy);
}

Statistics quickStatistics(Store& store, const Sheet& sheet, const Context& context) {
  return statisticsWith(store, sheet, kQuick, context);
}

}  // namespace yatz
