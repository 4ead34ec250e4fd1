#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>

#include "yatz/error.hpp"

namespace yatz {

struct Progress {
  /// Later releases may add tasks.
  enum class Task {
    solving,
    solvingTargets,
    verifying,
    counting,
    playing,
    training,
    reviewing,
    teaching,
    solvingDuel
  };

  Task task = Task::solving;
  /// From 0 to 1. A task that ends reports 1.
  double done = 0;
  /// While training: the average score of recent games.
  std::optional<double> average = std::nullopt;
};

/// How anything long is watched, bounded and stopped.
struct Context {
  std::stop_token stop;
  /// `progress` and `warn` may be called from any thread, but one call at a time for each piece of work.
  std::function<void(const Progress&)> progress;
  std::function<void(const Message&)> warn;

  /// 0 is every core.
  int threads = 0;
  /// What one solve may take; 0 is the memory that the machine has free.
  std::uint64_t memoryBytes = 0;
  /// An endgame with up to this many states is solved exactly. By default, what takes about a second.
  std::optional<std::uint64_t> endgameStates = std::nullopt;
  /// Whether a question about a target or opponents may solve the game's whole target table, which takes
  /// from seconds to minutes, or a long endgame. If not, and none is cached, early answers are estimates.
  bool solvesTargetTable = false;
  /// For a small machine: no game with more states is solved whole. It gets estimates and exact endgames.
  std::optional<std::uint64_t> wholeStates = std::nullopt;
  /// Never wait for a long solve: use what is solved already, a small endgame, or else an estimate.
  bool hurried = false;
  /// As `warn`, but says that work which is about to start will take minutes.
  std::function<void(const Message&)> forewarn = nullptr;
  /// Whether a question may solve a game that takes minutes, if it fits the memory.
  bool solvesLongGame = false;
};

/// The context's stop token was triggered.
class Interrupted : public Error {
 public:
  Interrupted() : Error(Message(ErrorCode::interrupted, "error.interrupted")) {}
};

}  // namespace yatz
