// plain_turn.cpp made fast: read that first. Highway compiles this file once for each instruction set.
#include "solver/kernel/kernel.hpp"

#include <algorithm>
#include <atomic>

#include "solver/kernel/lattice.hpp"
#include "solver/kernel/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solver/kernel/kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// Unrolling doubles the speed and takes most of the time to compile, so only releases do it, and only for
// the instruction sets of this decade's machines.
#undef YATZ_UNROLL
#if defined(NDEBUG) && (HWY_TARGET & (HWY_AVX3 | HWY_AVX2 | HWY_NEON | HWY_WASM))
#define YATZ_UNROLL _Pragma("GCC unroll 1024")
#else
#define YATZ_UNROLL
#endif

HWY_BEFORE_NAMESPACE();
namespace yatz::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
constexpr hn::ScalableTag<float> kTag;
constexpr int kWidth = hn::MaxLanes(kTag);
static_assert(kLanes % kWidth == 0);
using Vector = hn::Vec<decltype(kTag)>;

/// Every `steps` steps of an unrolled loop, makes the compiler forget what it has in registers. It would
/// otherwise try to keep more values than fit, and spend its time saving them to the stack.
HWY_INLINE void limitReuse(int step, int steps) {
  if (step % steps == 0) std::atomic_signal_fence(std::memory_order_seq_cst);
}

constexpr const LatticeNode& nodeOf(int set) { return kLattice[static_cast<KeepId>(set)]; }

/// A turn is a few passes over one array, `value_`, which has a vector for each set of dice in the order of
/// KeepId: the keeps, then the hands. `score` fills in the hands; then for each reroll, `average` values the
/// keeps from the hands, and `choose` values the hands from the keeps. The array is small enough for the
/// first-level cache, and unrolling the passes turns each lookup in kLattice into a fixed address.
template <int kDice>
class Turn {
 public:
  HWY_INLINE void play(std::span<const Route> routes, int lane, const Played& played) {
    lane_ = lane;
    keeps_ = lane == 0 ? played.keeps : nullptr;
    allKeeps_ = played.allKeeps;
    // Work relative to a nearby value: small numbers round less, and the error of 1/6 stops adding up.
    base_ = hn::Set(kTag, kNever);
    for (const Route& route : routes) {
      for (const Stop& stop : route.offers.front().stops) base_ = hn::Max(base_, load(*stop.worth));
    }
    if (played.byRerolls) return playEachLength(routes.front(), played.value);
    Hands bestRoute;
    for (const Route& route : routes) {
      score(route.offers.front());
      for (int reroll = 1; reroll <= route.rerolls; ++reroll) {
        route.thrown.empty() ? average() : averageWithThrown(route, reroll - 1);
        chooseKeeps(route, reroll);
        // Six dice overflow the cache, so there it pays not to store the first roll's choices.
        if (kDice == kMaxDice && reroll == route.rerolls && routes.size() == 1)
          return store(firstRoll<true>(), *played.value);
        choose<kKeepCount, kSetCount>();
      }
      for (int hand = 0; &route != routes.data() && hand < kHandCount; ++hand) raise(hand, bestRoute[hand]);
      if (&route != &routes.back()) std::copy_n(&value_[kKeepCount], kHandCount, bestRoute.begin());
    }
    store(firstRoll<false>(), *played.value);
  }

 private:
  static constexpr int kKeepCount = keepsBelow(kDice);
  static constexpr int kHandCount = handCount(kDice);
  static constexpr int kSetCount = kKeepCount + kHandCount;
  /// Traits borrow the keeps' part of the array, where that is large enough.
  static constexpr int kFirstTrait = traitCount(kDice) <= kKeepCount ? 0 : kSetCount;
  using Hands = std::array<Vector, kHandCount>;

  /// Keeping nothing is the same as starting a shorter turn, so one chain of rerolls values every length.
  HWY_NOINLINE void playEachLength(const Route& route, Lanes* values) {
    score(route.offers.front());
    for (int rerolls = 0;; ++rerolls) {
      average();
      store(value_[0], values[rerolls]);
      if (rerolls == route.rerolls) return;
      chooseKeeps(route, rerolls + 1);
      choose<kKeepCount, kSetCount>();
    }
  }

  /// Finds the best keep within each keep, and readies the hands for choosing among them. Where the offers
  /// never change, a hand's last value will do: another reroll can only add to it.
  HWY_INLINE void chooseKeeps(const Route& route, int rerollsLeft) {
    if (keeps_ != nullptr || allKeeps_ != nullptr) reportKeeps();
    choose<1, kKeepCount>();
    if (route.offers.size() == 1) return;
    std::array<Vector, traitCount(kDice)> borrowed;
    std::copy_n(value_.begin(), borrowed.size(), borrowed.begin());
    score(route.offers[rerollsLeft]);
    if (kFirstTrait == 0) std::copy(borrowed.begin(), borrowed.end(), value_.begin());
  }

  HWY_NOINLINE void reportKeeps() {
    // Copies, which the compiler knows that no store can change.
    const Vector base = base_;
    if (Lanes* const all = allKeeps_) {
      const int lane = lane_;
      for (int keep = 0; keep < kKeepCount; ++keep)
        hn::Store(hn::Add(value_[keep], base), kTag, all[keep].data() + lane);
      allKeeps_ += kKeepCount;
    } else {
      float* const first = keeps_;
      for (int keep = 0; keep < kKeepCount; ++keep)
        first[keep] = hn::GetLane(value_[keep]) + hn::GetLane(base);
      keeps_ += kKeepCount;
    }
  }

  /// `average`, where keeping nothing leads to better hands than any other keep does.
  HWY_NOINLINE void averageWithThrown(const Route& route, int rerollsLeft) {
    Hands ordinary;
    std::copy_n(&value_[kKeepCount], kHandCount, ordinary.begin());
    score(route.thrown[rerollsLeft]);
    for (int hand = 0; hand < kHandCount; ++hand) raise(hand, ordinary[hand]);
    const Vector thrown = firstRoll<false>();
    std::copy(ordinary.begin(), ordinary.end(), &value_[kKeepCount]);
    average();
    const Vector never = hn::Set(kTag, kNever);
    Vector licence = never;
    for (const Lanes* worth : route.licences) licence = hn::Max(licence, load(*worth));
    value_[0] = hn::IfThenElse(hn::Gt(licence, hn::Set(kTag, kNever / 2)), thrown, never);
  }

  HWY_INLINE void store(Vector value, Lanes& to) const {
    hn::Store(hn::Add(value, base_), kTag, to.data() + lane_);
  }
  HWY_INLINE Vector load(const Lanes& lanes) const { return hn::Load(kTag, lanes.data() + lane_); }
  HWY_INLINE Vector of(KeepId set) const { return value_[indexOf(set)]; }
  HWY_INLINE Vector of(Trait trait) const { return value_[kFirstTrait + indexOf(trait)]; }
  HWY_INLINE void raise(int hand, Vector to) {
    value_[kKeepCount + hand] = hn::Max(value_[kKeepCount + hand], to);
  }

  template <class Id>
  HWY_INLINE void raiseAll(Vector* HWY_RESTRICT values, const std::vector<Payout::Entry<Id>>& entries,
                           const Lanes* worth) const {
    const Vector base = base_;
    const float* const first = worth->data() + lane_;
    for (const auto [target, outcome] : entries) {
      Vector& value = values[indexOf(target)];
      value = hn::Max(value, hn::Sub(hn::Load(kTag, first + outcome * kLanes), base));
    }
  }

  /// Gives each hand the worth of its best stop.
  HWY_NOINLINE void score(const Offers& offers) {
    const Vector never = hn::Set(kTag, kNever);
    Vector floor = never;
    for (const auto& [payout, worth] : offers.stops) {
      if (payout->hasFloor) floor = hn::Max(floor, hn::Sub(load(*worth), base_));
    }
    std::fill_n(&value_[kFirstTrait], traitCount(kDice), floor);
    for (const auto& [payout, worth] : offers.stops) raiseAll(&value_[kFirstTrait], payout->traits, worth);
    spreadTraits();
    for (const auto& [payout, worth] : offers.stops) raiseAll(&value_[kKeepCount], payout->hands, worth);
    for (const Override& special : offers.overrides) value_[kKeepCount + indexOf(special.hand)] = never;
    for (const auto& [hand, worth, penalty] : offers.overrides)
      raise(indexOf(hand), hn::Add(hn::Sub(load(*worth), base_), load(*penalty)));
  }

  /// Gives each hand the best worth among its seven traits. Many hands have the same counts of faces 1 to 3,
  /// or of 4 to 6; grouping the maxima that way lets the compiler work each group out once.
  HWY_NOINLINE void spreadTraits() {
    YATZ_UNROLL
    for (int hand = kKeepCount; hand < kSetCount; ++hand) {
      const Vector low = hn::Max(hn::Max(byCount(hand, 1), byCount(hand, 2)), byCount(hand, 3));
      const Vector high = hn::Max(byCount(hand, 4), hn::Max(byCount(hand, 5), byCount(hand, 6)));
      value_[hand] = hn::Max(hn::Max(low, high), of(sumTrait(kDice, nodeOf(hand).sum)));
    }
  }
  HWY_INLINE Vector byCount(int hand, int face) const {
    return of(countTrait(face, nodeOf(hand).counts[face - 1]));
  }

  /// A keep is worth the mean of its six children: roll the missing dice one at a time.
  HWY_NOINLINE void average() {
    YATZ_UNROLL
    for (int keep = kKeepCount - 1; keep >= 0; --keep) {
      const auto& child = kChildren[static_cast<KeepId>(keep)];
      const Vector sum =
          hn::Add(hn::Add(hn::Add(of(child[0]), of(child[1])), hn::Add(of(child[2]), of(child[3]))),
                  hn::Add(of(child[4]), of(child[5])));
      value_[keep] = hn::Mul(sum, hn::Set(kTag, 1.0F / kFaces));
      limitReuse(keep, 12);
    }
  }

  /// A set is worth the best keep within it: itself, or the best within one of its parents.
  HWY_INLINE Vector bestWithin(int set) const {
    Vector best = value_[set];
    YATZ_UNROLL
    for (int i = 0; i < kFaces; ++i) {
      if (i < nodeOf(set).parentCount) best = hn::Max(best, of(nodeOf(set).parents[i]));
    }
    return best;
  }

  template <int kFirst, int kEnd>
  HWY_NOINLINE void choose() {
    YATZ_UNROLL
    for (int set = kFirst; set < kEnd; ++set) {
      value_[set] = bestWithin(set);
      limitReuse(set, 24);
    }
  }

  /// The mean over the first roll. With `kChoosing`, it does the last `choose` of the hands on the way.
  template <bool kChoosing>
  HWY_NOINLINE Vector firstRoll() const {
    // Four sums, so that an addition need not wait for the one before.
    const Vector zero = hn::Zero(kTag);
    std::array sums{zero, zero, zero, zero};
    YATZ_UNROLL
    for (int hand = kKeepCount; hand < kSetCount; ++hand) {
      Vector& sum = sums[hand % sums.size()];
      sum = hn::Add(
          sum, hn::Mul(kChoosing ? bestWithin(hand) : value_[hand], hn::Set(kTag, nodeOf(hand).orderings)));
      limitReuse(hand, 24);
    }
    return hn::Mul(hn::Add(hn::Add(sums[0], sums[1]), hn::Add(sums[2], sums[3])),
                   hn::Set(kTag, 1.0F / outcomesOfRolling(kDice)));
  }

  std::array<Vector, std::max(kSetCount, kFirstTrait + traitCount(kDice))> value_;
  Vector base_;
  float* keeps_;
  Lanes* allKeeps_;
  int lane_;
};

template <int kDice>
HWY_NOINLINE void playWith(std::span<const Route> routes, int lanes, const Played& played) {
  Turn<kDice> turn;
  for (int lane = 0; lane < lanes; lane += kWidth) turn.play(routes, lane, played);
}

void play(int dice, std::span<const Route> routes, int lanes, const Played& played) {
  constexpr std::array kByDice{playWith<3>, playWith<4>, playWith<5>, playWith<6>};
  kByDice.at(dice - kMinDice)(routes, lanes, played);
}

void copy(std::span<const Copy> copies, std::size_t offset) {
  for (const auto [from, gain, to] : copies) {
    for (int lane = 0; lane < kLanes; lane += kWidth) {
      hn::Store(hn::Add(hn::LoadU(kTag, from + offset + lane), hn::Set(kTag, gain)), kTag, to->data() + lane);
    }
  }
}

void gather(std::span<const Gather> gathers, const float* row, float gain, Lanes* out) {
  const hn::RebindToSigned<decltype(kTag)> indexTag;
  for (int lane = 0; lane < kLanes; lane += kWidth) {
    const LaneIndexes* fetched = nullptr;
    Vector values = hn::Zero(kTag);
    for (const auto [index, gains, to] : gathers) {
      if (index != fetched) values = hn::GatherIndex(kTag, row, hn::Load(indexTag, index->data() + lane));
      fetched = index;
      const Vector total = hn::Add(hn::Load(kTag, gains->data() + lane), hn::Set(kTag, gain));
      hn::Store(hn::Add(values, total), kTag, out[to].data() + lane);
    }
  }
}

}  // namespace yatz::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace yatz {

#if HWY_TARGETS & HWY_AVX3
/// A few lanes, as in advice on one sheet, take half the time in vectors of half the width.
static void playAvx512(int dice, std::span<const Route> routes, int lanes, const Played& played) {
#if HWY_TARGETS & HWY_AVX2
  if (lanes <= N_AVX2::kWidth) return N_AVX2::play(dice, routes, lanes, played);
#endif
  N_AVX3::play(dice, routes, lanes, played);
}
#endif

std::span<const Kernel> availableKernels() {
  static const std::vector<Kernel> kKernels = [] {
    std::vector<Kernel> kernels;
#if HWY_TARGETS & HWY_AVX3
    if (hasAvx512()) kernels.push_back({"avx512", N_AVX3::copy, N_AVX3::gather, playAvx512});
#endif
#if HWY_TARGETS & HWY_AVX2
    if (hasAvx2()) kernels.push_back({"avx2", N_AVX2::copy, N_AVX2::gather, N_AVX2::play});
#endif
#if HWY_TARGETS & HWY_SSE4
    if (hasSse4()) kernels.push_back({"sse4", N_SSE4::copy, N_SSE4::gather, N_SSE4::play});
#endif
    kernels.push_back({HWY_STATIC_TARGET == HWY_NEON ? "neon" : "portable", HWY_STATIC_DISPATCH(copy),
                       HWY_STATIC_DISPATCH(gather), HWY_STATIC_DISPATCH(play)});
    return kernels;
  }();
  return kKernels;
}

}  // namespace yatz
#endif
