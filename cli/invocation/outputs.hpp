// The check that every file which a command writes must pass, so that no command destroys a user's file.
#pragma once

#include "yatz/ruleset.hpp"

namespace yatz {

enum class OutputKind {
  page,
  statsCsv,
  simulationCsv,
  standingsCsv,
  sweepCsv,
  strategyCard,
  values,
  chances,
  weights,
  duel,
  /// A saved game can't be regenerated, so it never overwrites a file, not even another saved game.
  savedGame
};

class Outputs {
 public:
  /// `inputs` are whatever may name a file that the command reads. `forces` is --force.
  Outputs(std::vector<std::string> inputs, bool forces) : inputs_(std::move(inputs)), forces_(forces) {}

  /// Call it before any work. Throws InputError for `flag` if writing there would replace an input, another
  /// output of this command or, unless forced, anything but an earlier output of this kind. Throws WriteError
  /// if the file can't be written. A simulation's CSV needs its `rules`.
  void claim(const std::string& flag, const std::string& path, OutputKind kind, const Rules& rules = {});

 private:
  std::vector<std::string> inputs_;
  std::vector<std::string> claimed_;
  bool forces_;
};

}  // namespace yatz
