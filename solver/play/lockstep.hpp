// Plays many games of best play together, a turn at a time. Games in one state share its turn, and sixteen
// states share a pass of the kernel. Each game has its own dice, so it goes as it would alone.
#pragma once

#include "solver/platform/threads.hpp"
#include "solver/play/quick_turn.hpp"
#include "solver/sweep/exact_values.hpp"
#include "solver/turn/turn_batch.hpp"

namespace yatz {

class Lockstep {
 public:
  /// The more games go together, the more they share. This many take some 60 MB.
  static constexpr int kGameBits = 20;
  static constexpr std::size_t kMostGames = 1 << kGameBits;

  /// The values must cover the start. Both must outlive this.
  Lockstep(const ExactValues& values, const Sheet& start, bool keepsSheets);

  /// Plays the seed's games from `first` on, kMostGames at most. The meter counts turns.
  void play(std::uint64_t seed, std::uint64_t first, std::size_t count, const Context& context, Meter& meter);
  std::size_t games() const { return players_.size(); }
  int score(std::size_t game) const { return scores_[game]; }
  /// With `keepsSheets`: sets `sheet` to how one of those games ended.
  void finish(std::size_t game, Sheet& sheet) const;

 private:
  struct Player {
    /// The state's `rankOf` in the high bits, and the game's number in the low kGameBits.
    std::uint64_t key;
    Random random;
  };

  struct Exit {
    std::uint64_t rank;
    int gain;
  };

  /// An index with the stock as its highest digit, so that turns of one length sort together.
  std::uint64_t rankOf(Index index) const;
  Index indexAt(std::uint64_t rank) const;
  void sortPlayers();
  /// Plays the turn for as many players as one pass of the kernel serves, and returns the others.
  std::span<Player> playSome(std::span<Player> players, int turnNumber);

  TurnBatch batch_;
  const ExactValues& values_;
  const StateSpace& space_;
  const Sheet& start_;
  State startState_;
  int turns_;
  bool keepsSheets_;
  QuickTurn turn_;
  std::vector<Player> players_;
  std::vector<Player> spare_;
  /// The slot in which each turn ended: by turn, then by game.
  std::vector<Slot> endings_;
  std::vector<int> scores_;
  VectorBy<Slot, Exit> exits_;
};

}  // namespace yatz
