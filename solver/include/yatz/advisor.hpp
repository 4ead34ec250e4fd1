#pragma once

#include <filesystem>

#include "yatz/context.hpp"
#include "yatz/turn.hpp"

namespace yatz {

/// Moves within this many points of the best are as good as it.
inline constexpr double kEquallyGood = 0.01;

struct Question {
  Sheet sheet;
  /// Without a roll, the sheet is valued before the turn's first.
  std::optional<Roll> roll = std::nullopt;
  /// Play for the chance of at least this final score.
  std::optional<int> target = std::nullopt;
  /// Play for the chance of winning against these sheets, whose players move in this order after the asker.
  std::vector<Sheet> opponents = {};
};

struct RankedMove {
  Move move;
  double value = 0;
  /// The best move's value less this one's.
  double loss = 0;
  /// The expected final score after this move, with best-average play from then on.
  double expected = 0;
  /// What a scoring move writes.
  int points = 0;
};

/// Where expected scores come from.
enum class Basis {
  solved,
  learned,
  /// An estimate for a game with no trained weights: each column valued alone, corrected by a few trial
  /// games.
  columns
};

struct Advice {
  /// The expected final score, or a chance if the question has a target or opponents.
  double value = 0;
  /// Whether values are within 0.002 points, or 0.0002 in chance, of the optimum. If not, they are estimates.
  bool exact = true;
  /// The expected final score under best-average play.
  double expected = 0;
  Basis basis = Basis::solved;
  /// Every legal move, the best first.
  std::vector<RankedMove> moves;
};

struct AdvisorOptions {
  /// $YATZ_CACHE_DIR, else $XDG_CACHE_HOME/yatz, else ~/.cache/yatz; and $YATZ_CACHE_MB if it is set.
  static AdvisorOptions fromEnvironment();

  /// Where tables are kept between runs; nowhere if empty.
  std::filesystem::path cacheFolder;
  std::uint64_t cacheBytes = 4'000'000'000;
  /// The memory for tables held between questions. Tables that are in use may exceed it.
  std::uint64_t heldBytes = 600'000'000;
};

class Store;

/// Answers questions about any game, solving what it needs. One advisor serves any number of threads.
class Advisor {
 public:
  explicit Advisor(const AdvisorOptions& options = AdvisorOptions::fromEnvironment());

  /// Throws InputError for a position that can't arise or a game too large for memory, and Interrupted.
  Advice advise(const Question& question, const Context& context = {}) const;

  /// Answers for these rules from a file that `yatz solve --output` wrote. Throws InputError if it is
  /// damaged or is for other rules.
  void useTable(const Rules& rules, const std::filesystem::path& file);

  /// Not part of the public interface.
  Store& store() const { return *store_; }

 private:
  std::shared_ptr<Store> store_;
};

}  // namespace yatz
