// The kinds of file that commands write, and how each is recognised afterwards.
#pragma once

#include <filesystem>

namespace yatz {

enum class OutputKind {
  page,
  statsCsv,
  simulationCsv,
  strategyCard,
  values,
  chances,
  weights,
  duel,
  /// It can't be made again, so it replaces nothing, not even another saved game.
  savedGame
};

/// Judged from a regular file's content, never from its name. False if it can't be read.
bool holdsOutput(const std::filesystem::path& path, OutputKind kind);

}  // namespace yatz
