#include "solver/duel/whole_duel.hpp"

#include "engine/notation/names.hpp"
#include "engine/text/text.hpp"
#include "solver/duel/stage_solver.hpp"
#include "solver/platform/memory.hpp"
#include "solver/store/block_writer.hpp"
#include "solver/store/table_note.hpp"

namespace yatz {
namespace {

/// Runs on every rank; only the leader has the file. Rows go to and from it one at a time, so that no rank
/// holds a whole stage.
void solveStages(const DuelLayout& layout, std::size_t unsolved, BlockWriter* file, Team& team,
                 const Context& context) {
  StageShare rows;
  if (unsolved < layout.stages().size()) {
    const DuelStage& saved = layout.stages()[unsolved];
    for (std::size_t row = 0; row < saved.rows(); ++row) {
      Tiles tiles;
      for (std::size_t column = 0; file != nullptr && column < saved.columns(); ++column)
        tiles.push_back(file->block(saved.tile(row, column)));
      rows.push_back(team.pass(Team::kLeader, ownerOf(row, team), std::move(tiles)));
    }
  }
  StageSolver solver(layout, unsolved, team, context);
  for (std::size_t number = unsolved; number-- > 0;) {
    rows = solver.solve(number, std::move(rows));
    for (std::size_t row = 0; row < rows.size(); ++row) {
      const Tiles tiles = team.pass(ownerOf(row, team), Team::kLeader, rows[row]);
      if (file == nullptr) continue;
      for (const std::string& tile : tiles) file->append(tile);
    }
    if (file != nullptr) file->save();
  }
}

}  // namespace

void requireRoomForDuel(const Ruleset& rules, const DuelForecast& forecast, const std::filesystem::path& path,
                        const Context& context) {
  const auto memory = static_cast<double>(memoryBudget(context));
  const auto disk = static_cast<double>(roomFor(path));
  if (forecast.memory <= memory && forecast.disk <= disk) return;
  const Value pairs =
      forecast.pairs < 1e15 ? asAmount(std::llround(forecast.pairs)) : asRoughly(forecast.pairs);
  throw InputError("rules",
                   {Message(ErrorCode::tooLarge, "error.duel_too_large",
                            {{"game", asGame(rules)},
                             {"pairs", pairs},
                             {"hours", asRoughly(forecast.seconds / 3600)},
                             {"memory", asBytes(forecast.memory)},
                             {"disk", asBytes(forecast.disk)}}),
                    Message("error.duel_room", {{"memory", asBytes(memory)}, {"disk", asBytes(disk)}})});
}

std::size_t leadDuel(const SharedSpace& space, const std::filesystem::path& path, Team& team,
                     const Context& context) {
  const DuelLayout layout(space, space);
  const std::span<const DuelStage> stages = layout.stages();
  BlockWriter file(path, Content::duel, space->game().rules(), noteFor(*space), layout.tiles());
  std::size_t unsolved = stages.size();
  while (unsolved > 0 && stages[unsolved - 1].endTile() <= file.blocks()) --unsolved;
  file.keepFirst(unsolved == 0 ? layout.tiles() : stages[unsolved - 1].firstTile);

  team.announce({space->game().rules().json(), std::to_string(unsolved), std::to_string(context.threads)});
  solveStages(layout, unsolved, &file, team, context);
  file.finish();
  return stages.size() - unsolved;
}

void followDuel(Team& team) {
  const Team::Parcel job = team.announce({});
  if (job.empty()) return;
  const auto game = std::make_shared<const Game>(Ruleset::parse(job.at(0)));
  const auto space = std::make_shared<const StateSpace>(game, game->start());
  Context context;
  context.threads = std::stoi(job.at(2));
  solveStages(DuelLayout(space, space), std::stoul(job.at(1)), nullptr, team, context);
}

void dismiss(Team& team) { team.announce({}); }

}  // namespace yatz
