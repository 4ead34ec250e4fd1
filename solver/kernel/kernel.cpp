// plain_turn.cpp made fast: read that first. Highway compiles this file once for each instruction set.
#include "solver/kernel/kernel.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <utility>

#include "solver/kernel/lattice.hpp"
#include "solver/kernel/targets.hpp"
#include "solver/kernel/vectors.hpp"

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
using Floats = hn::Vec<decltype(kTag)>;

/// For `playTwice`, each lane holds two whole numbers of 16 bits. Three of the largest can still be added up.
constexpr hn::RebindToSigned<decltype(kTag)> kWholeTag;
constexpr int kSummands = 3;
constexpr int kMostWhole = UINT16_MAX / kSummands - 1;

using Pairs = hn::Vec<decltype(kWholeTag)>;

HWY_INLINE Pairs paired(Floats low, Floats high) {
  return hn::Or(hn::NearestInt(low), hn::ShiftLeft<16>(hn::NearestInt(high)));
}

/// Applies `operation` to the 16-bit halves of each lane separately.
template <class Operation>
HWY_INLINE Pairs onHalves(Pairs a, Pairs b, const Operation& operation) {
#if HWY_TARGET == HWY_SCALAR
  const auto half = [&](int shift) {
    const hn::ScalableTag<std::uint16_t> tag;
    const auto of = [&](Pairs both) {
      return hn::Set(tag, static_cast<std::uint16_t>(hn::GetLane(both) >> shift));
    };
    return std::uint32_t{hn::GetLane(operation(of(a), of(b)))} << shift;
  };
  return hn::Set(kWholeTag, static_cast<std::int32_t>(half(0) | half(16)));
#else
  const hn::Repartition<std::uint16_t, decltype(kTag)> tag;
  return hn::BitCast(kWholeTag, operation(hn::BitCast(tag, a), hn::BitCast(tag, b)));
#endif
}

HWY_INLINE Floats larger(Floats a, Floats b) { return hn::Max(a, b); }
HWY_INLINE Pairs larger(Pairs a, Pairs b) {
  return onHalves(a, b, [](auto x, auto y) HWY_ATTR { return hn::Max(x, y); });
}

/// Exactly `(a + b + 1) / 6`, rounded down.
HWY_INLINE Pairs sixthOf(Pairs a, Pairs b) {
  constexpr std::uint32_t kThird = (1 << 17) / 3 + 1;
  return onHalves(onHalves(a, b, [](auto x, auto y) HWY_ATTR { return hn::AverageRound(x, y); }),
                  hn::Set(kWholeTag, static_cast<std::int32_t>(kThird << 16 | kThird)),
                  [](auto x, auto y) HWY_ATTR { return hn::ShiftRight<1>(hn::MulHigh(x, y)); });
}

/// Some instruction sets have 16 registers, and others 32.
constexpr bool kHasManyRegisters = (HWY_TARGET & (HWY_AVX3 | HWY_NEON)) != 0;
constexpr int kAveragesAtOnce = kHasManyRegisters ? 42 : 18;
constexpr int kChoicesAtOnce = kHasManyRegisters ? 80 : 24;

/// Every `steps` steps of an unrolled loop, makes the compiler forget what it has in registers. It would
/// otherwise try to keep more values than fit, and spend its time saving them to the stack.
HWY_INLINE void limitReuse(int step, int steps) {
  if (step % steps == 0) std::atomic_signal_fence(std::memory_order_seq_cst);
}

/// g++ would fetch a value from memory again for each use, where it should hold it in a register.
template <class Vector>
HWY_INLINE Vector held(Vector value) {
#if HWY_COMPILER_GCC_ACTUAL && (HWY_TARGET & (HWY_AVX3 | HWY_AVX2))
  asm("" : "+v"(value.raw));
#endif
  return value;
}

/// How many spare copies of the hands' values a turn needs at once.
constexpr int kAsides = 2;

#include "solver/kernel/tabled_passes.hpp"
#include "solver/kernel/unrolled_passes.hpp"
#include "solver/kernel/vector_loops.hpp"

/// A turn is a few passes over one array, `value_`, which has a vector for each set of dice in the order of
/// KeepId: the keeps, then the hands. `score` fills in the hands; then for each reroll, `average` values the
/// keeps from the hands, and two passes value the hands from the keeps.
template <class Passes>
class Turn : Passes {
 public:
  using Passes::Passes;

  HWY_INLINE void play(std::span<const Route> routes, int lane, const Played& played) {
    lane_ = lane;
    keeps_ = lane == 0 ? played.keeps : nullptr;
    allKeeps_ = played.allKeeps;
    // Work relative to a nearby value: small numbers round less, and the error of 1/6 stops adding up.
    base_ = never();
    if constexpr (!kPaired) {
      for (const Route& route : routes) {
        for (const Stop& stop : route.offers.front().stops) base_ = larger(base_, load(*stop.worth));
      }
      if (played.byRerolls) return playEachLength(routes.front(), played.value);
    }
    Vector* const bestRoute = aside(0);
    for (const Route& route : routes) {
      score(route.offers.front());
      for (int reroll = 1; reroll <= route.rerolls; ++reroll) {
        route.thrown.empty() ? average() : averageWithThrown(route, reroll - 1);
        chooseKeeps(route, reroll);
        if constexpr (Passes::kFusesLastChoice) {
          if (reroll == route.rerolls && routes.size() == 1)
            return store(this->template firstRoll<true>(), *played.value);
        }
        chooseForHands();
      }
      for (int hand = 0; &route != routes.data() && hand < hands(); ++hand) raise(hand, bestRoute[hand]);
      if (&route != &routes.back()) std::copy_n(&value_[keeps()], hands(), bestRoute);
    }
    if constexpr (kPaired) {
      const auto means = this->firstRollOfPairs();
      for (const std::size_t half : {0, 1}) hn::Store(means[half], kTag, played.value[half].data() + lane);
    } else {
      store(this->template firstRoll<false>(), *played.value);
    }
  }

 private:
  using Passes::aside, Passes::average, Passes::chooseAmongKeeps, Passes::chooseForHands,
      Passes::spreadTraits;
  using Passes::firstTrait, Passes::hands, Passes::keeps, Passes::kPaired, Passes::traits, Passes::value_;
  using typename Passes::Tag, typename Passes::Vector;

  /// Keeping nothing is the same as starting a shorter turn, so one chain of rerolls values every length.
  HWY_NOINLINE void playEachLength(const Route& route, Lanes* values) {
    score(route.offers.front());
    for (int rerolls = 0;; ++rerolls) {
      average();
      store(value_[0], values[rerolls]);
      if (rerolls == route.rerolls) return;
      chooseKeeps(route, rerolls + 1);
      chooseForHands();
    }
  }

  /// Finds the best keep within each keep, and readies the hands for choosing among them. Where the offers
  /// never change, a hand's last value will do: another reroll can only add to it.
  HWY_INLINE void chooseKeeps(const Route& route, int rerollsLeft) {
    if constexpr (!kPaired) {
      if (keeps_ != nullptr || allKeeps_ != nullptr) reportKeeps();
    }
    chooseAmongKeeps();
    if (route.offers.size() == 1) return;
    const int borrowed = firstTrait() == 0 ? traits() : 0;
    std::copy_n(&value_[0], borrowed, aside(1));
    score(route.offers[rerollsLeft]);
    std::copy_n(aside(1), borrowed, &value_[0]);
  }

  HWY_NOINLINE void reportKeeps() {
    // Use local copies of the members, so that the compiler need not reload them after each store.
    const Vector base = base_;
    if (Lanes* const all = allKeeps_) {
      const int lane = lane_;
      for (int keep = 0; keep < keeps(); ++keep)
        hn::Store(hn::Add(value_[keep], base), kTag, all[keep].data() + lane);
      allKeeps_ += keeps();
    } else {
      float* const first = keeps_;
      for (int keep = 0; keep < keeps(); ++keep) first[keep] = hn::GetLane(value_[keep]) + hn::GetLane(base);
      keeps_ += keeps();
    }
  }

  /// As `average`, but rerolling all the dice also opens the route's `thrown` offers.
  HWY_NOINLINE void averageWithThrown(const Route& route, int rerollsLeft) {
    Vector* const ordinary = aside(1);
    std::copy_n(&value_[keeps()], hands(), ordinary);
    score(route.thrown[rerollsLeft]);
    for (int hand = 0; hand < hands(); ++hand) raise(hand, ordinary[hand]);
    Vector thrown = never();
    if constexpr (kPaired) {
      const auto [low, high] = this->firstRollOfPairs();
      if (!route.licences.empty()) thrown = paired(low, high);
    } else {
      Vector licence = never();
      for (const Lanes* worth : route.licences) licence = larger(licence, load(*worth));
      thrown = hn::IfThenElse(hn::Gt(licence, hn::Set(kTag, kNever / 2)), this->template firstRoll<false>(),
                              never());
    }
    std::copy_n(ordinary, hands(), &value_[keeps()]);
    average();
    value_[0] = thrown;
  }

  HWY_INLINE void store(Vector value, Lanes& to) const {
    hn::Store(hn::Add(value, base_), kTag, to.data() + lane_);
  }
  HWY_INLINE static Vector never() { return hn::BitCast(Tag(), hn::Set(kTag, kPaired ? 0 : kNever)); }
  HWY_INLINE static Vector load(const float* from) { return hn::BitCast(Tag(), hn::Load(kTag, from)); }
  HWY_INLINE Vector load(const Lanes& lanes) const { return load(lanes.data() + lane_); }
  HWY_INLINE static Vector less(Vector worth, Vector base) { return kPaired ? worth : hn::Sub(worth, base); }
  HWY_INLINE void raise(int hand, Vector to) { value_[keeps() + hand] = larger(value_[keeps() + hand], to); }

  template <class Id>
  HWY_INLINE void raiseAll(Vector* HWY_RESTRICT values, const std::vector<Payout::Entry<Id>>& entries,
                           const Lanes* worth) const {
    const Vector base = base_;
    const float* const first = worth->data() + lane_;
    for (const auto& [target, outcome] : entries) {
      Vector& value = values[indexOf(target)];
      value = larger(less(load(first + outcome * kLanes), base), value);
    }
  }

  /// Gives each hand the worth of its best stop.
  HWY_NOINLINE void score(const Offers& offers) {
    Vector floor = never();
    for (const auto& [payout, worth] : offers.stops) {
      if (payout->hasFloor) floor = larger(floor, less(load(*worth), base_));
    }
    std::fill_n(&value_[firstTrait()], traits(), floor);
    for (const auto& [payout, worth] : offers.stops) raiseAll(&value_[firstTrait()], payout->traits, worth);
    spreadTraits();
    for (const auto& [payout, worth] : offers.stops) raiseAll(&value_[keeps()], payout->hands, worth);
    for (const Override& special : offers.overrides) value_[keeps() + indexOf(special.hand)] = never();
    for (const auto& [hand, worth, penalty] : offers.overrides)
      raise(indexOf(hand), hn::Add(less(load(*worth), base_), load(*penalty)));
  }

  Vector base_;
  float* keeps_ = nullptr;
  Lanes* allKeeps_ = nullptr;
  int lane_ = 0;
};

template <int kDice>
HWY_NOINLINE void playWith(std::span<const Route> routes, int lanes, const Played& played) {
  Turn<UnrolledPasses<kDice>> turn;
  for (int lane = 0; lane < lanes; lane += kWidth) turn.play(routes, lane, played);
}

void play(const PassTables& tables, std::span<const Route> routes, int lanes, const Played& played) {
  if (tables.isUnrolled()) {
    constexpr int kLeast = kLeastUnrolledDice;
    constexpr std::array kByDice{playWith<kLeast>, playWith<std::max(kLeast, 4)>, playWith<5>, playWith<6>};
    return kByDice.at(tables.dice - kMinDice)(routes, lanes, played);
  }
  Turn<TabledPasses> turn(tables);
  for (int lane = 0; lane < lanes; lane += kWidth) turn.play(routes, lane, played);
}

/// Plays the turn in 16-bit integers, scaling each lane's range of worths to run from 0 to `kMostWhole`.
HWY_INLINE void playPaired(std::span<const Route> routes, std::span<const WideWorth> worths,
                           const WideRange& range, int lane, TwiceLanes& played) {
  const auto load = [&](const float* from, std::size_t half) {
    return hn::LoadU(kTag, from + half * kLanes + lane);
  };
  const std::array least{load(range.least.data(), 0), load(range.least.data(), 1)};
  const auto scaleOf = [&](std::size_t half) {
    return hn::Div(hn::Set(kTag, kMostWhole),
                   hn::Max(hn::Sub(load(range.most.data(), half), least[half]), hn::Set(kTag, 1e-9F)));
  };
  const std::array scale{scaleOf(0), scaleOf(1)};
  for (const WideWorth worth : worths) {
    const auto whole = [&](std::size_t half) {
      return hn::Mul(hn::Sub(load(worth.from, half), least[half]), scale[half]);
    };
    hn::Store(hn::BitCast(kTag, paired(whole(0), whole(1))), kTag, worth.to->data() + lane);
  }
  Turn<UnrolledPasses<kPairedDice, true>> turn;
  std::array<Lanes, 2> means;
  turn.play(routes, lane, {means.data()});
  for (const std::size_t half : {0, 1}) {
    const Floats mean = hn::Div(hn::Load(kTag, means[half].data() + lane), scale[half]);
    hn::Store(hn::Add(mean, least[half]), kTag, &played[half * kLanes + lane]);
  }
}

TwiceLanes playTwice(const PassTables& tables, std::span<const Route> routes,
                     std::span<const WideWorth> worths, const WideRange& range) {
  TwiceLanes played;
  const bool isPaired = tables.isUnrolled() && tables.dice == kPairedDice;
  for (int lane = 0; isPaired && lane < kLanes; lane += kWidth)
    playPaired(routes, worths, range, lane, played);
  for (std::size_t half = 0; !isPaired && half < 2; ++half) {
    for (const auto& [from, to] : worths) std::copy_n(from + half * kLanes, kLanes, to->begin());
    Lanes value;
    play(tables, routes, kLanes, {&value});
    std::copy(value.begin(), value.end(), &played[half * kLanes]);
  }
  return played;
}

void copy(std::span<const Copy> copies, std::size_t offset) {
  for (const Copy& each : copies) {
    const float* const from = each.from + offset;
    float* const to = each.to->data();
    const Floats gain = hn::Set(kTag, each.gain);
    for (int lane = 0; lane < kLanes; lane += kWidth)
      hn::Store(hn::Add(hn::LoadU(kTag, from + lane), gain), kTag, to + lane);
  }
}

void gather(std::span<const Gather> gathers, const float* row, Lanes* out) {
  for (int lane = 0; lane < kLanes; lane += kWidth) {
    const LaneIndexes* fetched = nullptr;
    Floats values = hn::Zero(kTag);
    for (const auto& [index, gains, to, window] : gathers) {
      if (index != fetched) {
        const auto places = hn::Load(kWholeTag, index->data() + lane);
        if (kWidth == kLanes && window != Gather::kScattered) {
          const auto within = hn::IndicesFromVec(kTag, hn::Sub(places, hn::Set(kWholeTag, window)));
          values = hn::TableLookupLanes(hn::LoadU(kTag, row + window), within);
        } else {
          values = hn::GatherIndex(kTag, row, places);
        }
      }
      fetched = index;
      hn::Store(hn::Add(values, hn::Load(kTag, gains->data() + lane)), kTag, out[to].data() + lane);
    }
  }
}

}  // namespace yatz::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace yatz {

#if HWY_TARGETS & HWY_AVX3
/// A few lanes, as in advice on one sheet, take half the time in vectors of half the width.
static void playAvx512(const PassTables& tables, std::span<const Route> routes, int lanes,
                       const Played& played) {
#if HWY_TARGETS & HWY_AVX2
  if (lanes <= N_AVX2::kWidth) return N_AVX2::play(tables, routes, lanes, played);
#endif
  N_AVX3::play(tables, routes, lanes, played);
}
#endif

std::span<const Kernel> availableKernels() {
  static const std::vector<Kernel> kKernels = [] {
    std::vector<Kernel> kernels;
#if HWY_TARGETS & HWY_AVX3
    if (hasAvx512())
      kernels.push_back(
          {"avx512", N_AVX3::copy, N_AVX3::gather, playAvx512, N_AVX3::playTwice, &N_AVX3::loops::kLoops});
#endif
#if HWY_TARGETS & HWY_AVX2
    if (hasAvx2())
      kernels.push_back(
          {"avx2", N_AVX2::copy, N_AVX2::gather, N_AVX2::play, N_AVX2::playTwice, &N_AVX2::loops::kLoops});
#endif
#if HWY_TARGETS & HWY_SSE4
    if (hasSse4())
      kernels.push_back(
          {"sse4", N_SSE4::copy, N_SSE4::gather, N_SSE4::play, N_SSE4::playTwice, &N_SSE4::loops::kLoops});
#endif
    kernels.push_back({HWY_STATIC_TARGET == HWY_NEON ? "neon" : "portable", HWY_STATIC_DISPATCH(copy),
                       HWY_STATIC_DISPATCH(gather), HWY_STATIC_DISPATCH(play), HWY_STATIC_DISPATCH(playTwice),
                       &HWY_STATIC_DISPATCH(loops::kLoops)});
    return kernels;
  }();
  return kKernels;
}

}  // namespace yatz
#endif
