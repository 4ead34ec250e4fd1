// Given what it is worth to stop on each hand, the kernel finds what a turn is worth under best play.
// plain_turn.hpp states that exactly, and computes it readably.
//
// It values sixteen cases at once, one in each lane, and knows nothing of sheets. The caller decides what a
// lane is: a state, or a number of points still needed.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "solver/kernel/pass_tables.hpp"

namespace yatz {

/// The same on every instruction set, so that nothing outside the kernel depends on the machine.
inline constexpr int kLanes = 16;
struct alignas(64) Lanes : std::array<float, kLanes> {};
struct alignas(64) LaneIndexes : std::array<std::int32_t, kLanes> {};

/// The worth of a choice that is forbidden in a lane. It is finite, so that arithmetic on it gives no NaN.
inline constexpr float kNever = -1e20F;

/// A box in which the turn may end. `payout` gives each hand's outcome there, which is worth
/// `worth[outcome]`.
struct Stop {
  const Payout* payout;
  const Lanes* worth;
};

/// A hand with overrides ignores the stops, and is worth the best `worth + penalty` among them.
/// That is how jokers are told to the kernel. A penalty of kNever rules an override out in one lane.
struct Override {
  HandId hand;
  const Lanes* worth;
  const Lanes* penalty;
};

/// Where the player may stop on one roll.
struct Offers {
  std::vector<Stop> stops;
  std::vector<Override> overrides;
};

/// One way to play on from the first roll. A turn is worth, for each first roll, its best route.
struct Route {
  int rerolls = 0;
  /// By rerolls left: one for each roll, or a single one that serves them all.
  std::span<const Offers> offers;
  /// Further offers, open only after a reroll of all the dice. Indexed by the rerolls left after it; may be
  /// empty.
  std::span<const Offers> thrown = {};
  /// With `thrown`: a lane may reroll all the dice only if one of these worths is above kNever in that lane.
  std::span<const Lanes* const> licences = {};

  const Offers& with(int rerollsLeft) const { return offers[offers.size() == 1 ? 0 : rerollsLeft]; }
};

/// Where the kernel writes a turn's results.
struct Played {
  /// The value before the first roll.
  Lanes* value;
  /// If given, receives lane 0's expectation of every keep: for each route, with one reroll left, then with
  /// two, and so on.
  float* keeps = nullptr;
  /// For a single route with no `thrown`: `value` is then an array, of what the turn would be worth with no
  /// reroll, with one, and so on.
  bool byRerolls = false;
  /// As `keeps`, for every lane.
  Lanes* allKeeps = nullptr;
};

/// `*to = from[offset + lane] + gain`
struct Copy {
  const float* from;
  float gain;
  Lanes* to;
};

/// `out[to][lane] = row[index[lane]] + gain[lane]`
struct Gather {
  static constexpr int kScattered = -1;

  const LaneIndexes* index;
  const Lanes* gain;
  std::uint16_t to;
  /// The start of sixteen consecutive places in the row that include every index, so that one shuffle fetches
  /// them all. kScattered if there are none.
  std::int32_t window;
};

/// The one number of ordinary dice for which `playTwice` saves time. Supporting more would lengthen the build
/// and the download.
inline constexpr int kPairedDice = 5;
inline constexpr int kTwiceLanes = 2 * kLanes;
struct alignas(64) TwiceLanes : std::array<float, kTwiceLanes> {};

/// `from` is a slot's worth in kTwiceLanes lanes. `to` is the place from which the routes read that worth.
struct WideWorth {
  const float* from;
  Lanes* to;
};

/// Bounds on all the worths, lane by lane.
struct WideRange {
  TwiceLanes least;
  TwiceLanes most;
};

struct Vectors;

/// The code for one instruction set. All of them give the same bits.
struct Kernel {
  std::string_view name;
  void (*copy)(std::span<const Copy> copies, std::size_t offset);
  void (*gather)(std::span<const Gather> gathers, const float* row, Lanes* out);
  /// Values the first `lanes` lanes of a turn.
  void (*play)(const PassTables& tables, std::span<const Route> routes, int lanes, const Played& played);
  /// Values one sheet's turn in twice as many lanes, and with five dice in about the same time. It overwrites
  /// each `to`. The price is rounding: a lane's range is cut into some 22,000 parts.
  TwiceLanes (*playTwice)(const PassTables& tables, std::span<const Route> routes,
                          std::span<const WideWorth> worths, const WideRange& range);
  const Vectors* vectors;
};

/// The kernels that this machine can run, fastest first.
std::span<const Kernel> availableKernels();

/// The fastest, unless $YATZ_SIMD names another.
const Kernel& kernel();

}  // namespace yatz
