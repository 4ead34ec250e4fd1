// Solves a whole game for two into a file. Each stage is saved as it ends, and a later run goes on from
// there.
#pragma once

#include <filesystem>

#include "solver/duel/forecast.hpp"
#include "solver/platform/team.hpp"
#include "yatz/context.hpp"

namespace yatz {

/// Throws InputError, with the forecast, if the memory or the disk would not hold it.
void requireRoomForDuel(const Ruleset& rules, const DuelForecast& forecast, const std::filesystem::path& path,
                        const Context& context);

/// For the team's leader, who alone touches the disk. Returns how many stages were already there.
std::size_t leadDuel(const SharedSpace& space, const std::filesystem::path& path, Team& team,
                     const Context& context);

/// For the other ranks. Returns when the duel is solved, or the leader calls `dismiss` instead.
void followDuel(Team& team);
void dismiss(Team& team);

}  // namespace yatz
