#include "engine/match/seating.hpp"

#include <algorithm>

namespace yatz {

std::optional<std::size_t> nextToPlay(const Record& record, std::span<const Sheet> sheets) {
  if (record.isMidTurn()) return record.turns.back().player;
  const auto played = [&](std::size_t player) {
    return record.players[player].start.turnsLeft() - sheets[player].turnsLeft();
  };
  const std::size_t first = record.turns.empty() ? 0 : record.turns.back().player + 1;
  std::optional<std::size_t> next;
  for (std::size_t i = 0; i < sheets.size(); ++i) {
    const std::size_t player = (first + i) % sheets.size();
    if (sheets[player].turnsLeft() > 0 && (!next || played(player) < played(*next))) next = player;
  }
  return next;
}

std::optional<std::size_t> nextBySeat(const Record& record, std::span<const Sheet> sheets) {
  if (record.isMidTurn()) return record.turns.back().player;
  const auto behind = std::max_element(sheets.begin(), sheets.end(), [](const Sheet& a, const Sheet& b) {
    return a.turnsLeft() < b.turnsLeft();
  });
  return behind->turnsLeft() > 0 ? std::optional<std::size_t>(behind - sheets.begin()) : std::nullopt;
}

std::vector<Sheet> opponentsOf(std::span<const Sheet> sheets, std::size_t seat) {
  std::vector<Sheet> others;
  for (std::size_t after = 1; after < sheets.size(); ++after)
    others.push_back(sheets[(seat + after) % sheets.size()]);
  return others;
}

}  // namespace yatz
