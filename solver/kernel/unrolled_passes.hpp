// Part of kernel.cpp, which includes it once for each instruction set.

constexpr const LatticeNode& nodeOf(int set) { return kLattice[static_cast<KeepId>(set)]; }

/// The passes for ordinary dice. Their array is small enough for the first-level cache, and unrolling turns
/// each lookup in kLattice into a fixed address.
template <int kDice, bool kIsPaired = false>
class UnrolledPasses {
 public:
  static constexpr bool kPaired = kIsPaired;
  /// Six dice overflow the cache, so there it pays not to store the first roll's choices.
  static constexpr bool kFusesLastChoice = kDice == kMaxDice;
  using Tag = std::conditional_t<kPaired, decltype(kWholeTag), decltype(kTag)>;
  using Vector = hn::Vec<std::remove_const_t<Tag>>;

 protected:
  static constexpr Cup kCup{kDice};
  static constexpr int kKeepCount = keepsBelow(kDice);
  static constexpr int kHandCount = handCount(kDice);
  static constexpr int kSetCount = kKeepCount + kHandCount;
  /// Traits borrow the keeps' part of the array, where that is large enough.
  static constexpr int kFirstTrait = traitCount(kCup) <= kKeepCount ? 0 : kSetCount;

  static constexpr int keeps() { return kKeepCount; }
  static constexpr int hands() { return kHandCount; }
  static constexpr int firstTrait() { return kFirstTrait; }
  static constexpr int traits() { return traitCount(kCup); }
  /// Room for a copy of the hands.
  HWY_INLINE Vector* aside(int nth) { return asides_[nth].data(); }

  HWY_INLINE Vector of(KeepId set) const { return value_[indexOf(set)]; }
  HWY_INLINE Vector of(Trait trait) const { return value_[kFirstTrait + indexOf(trait)]; }
  HWY_INLINE void chooseAmongKeeps() { choose<1, kKeepCount>(); }
  HWY_INLINE void chooseForHands() { choose<kKeepCount, kSetCount>(); }

  /// Gives each hand the best worth among its seven traits. Many hands have the same counts of faces 1 to 3,
  /// or of 4 to 6; grouping the maxima that way lets the compiler work each group out once.
  HWY_NOINLINE void spreadTraits() {
    // Backwards, since the last hands are the ones that the turn before left in the cache.
    YATZ_UNROLL
    for (int hand = kSetCount - 1; hand >= kKeepCount; --hand) {
      const Vector low = larger(larger(byCount(hand, 1), byCount(hand, 2)), byCount(hand, 3));
      const Vector high = larger(byCount(hand, 4), larger(byCount(hand, 5), byCount(hand, 6)));
      value_[hand] = larger(larger(low, high), of(sumTrait(kCup, nodeOf(hand).sum)));
    }
  }
  HWY_INLINE Vector byCount(int hand, int face) const {
    return of(countTrait(kCup, face, nodeOf(hand).counts[face - 1]));
  }

  /// A keep is worth the mean of its six children: roll the missing dice one at a time.
  HWY_NOINLINE void average() {
    YATZ_UNROLL
    for (int keep = kKeepCount - 1; keep >= 0; --keep) {
      const auto child = [&](int nth) HWY_ATTR __attribute__((always_inline)) {
        const Vector value = of(kChildren[static_cast<KeepId>(keep)][nth]);
        return kSharesChild<kAveragesAtOnce>[keep][nth] ? held(value) : value;
      };
      const Vector first = hn::Add(child(0), child(1));
      const Vector last = hn::Add(child(4), child(5));
      if constexpr (kPaired) {
        // An exact half rounds up for odd KeepIds and down for even ones, so that no bias builds up.
        const Vector rounding = hn::Set(kWholeTag, (1 + keep % 2) * 0x10001);
        value_[keep] = sixthOf(hn::Add(first, hn::Add(child(2), rounding)), hn::Add(last, child(3)));
      } else {
        const Vector sum = hn::Add(hn::Add(first, hn::Add(child(2), child(3))), last);
        value_[keep] = hn::Mul(sum, hn::Set(kTag, 1.0F / kFaces));
      }
      limitReuse(keep, kAveragesAtOnce);
    }
  }

  /// A set is worth the best keep within it: itself, or the best within one of its parents.
  HWY_INLINE Vector bestWithin(int set) const {
    Vector best = value_[set];
    YATZ_UNROLL
    for (int i = 0; i < kFaces; ++i) {
      if (i < nodeOf(set).parentCount) best = larger(best, of(nodeOf(set).parents[i]));
    }
    return best;
  }

  template <int kFirst, int kEnd>
  HWY_NOINLINE void choose() {
    YATZ_UNROLL
    for (int set = kFirst; set < kEnd; ++set) {
      value_[set] = bestWithin(set);
      limitReuse(set, kChoicesAtOnce);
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
      limitReuse(hand, kChoicesAtOnce);
    }
    return hn::Mul(hn::Add(hn::Add(sums[0], sums[1]), hn::Add(sums[2], sums[3])),
                   hn::Set(kTag, 1.0F / outcomesOfRolling(kDice)));
  }

  /// As `firstRoll`, for both 16-bit halves of each lane. Equally likely hands are first added as integers,
  /// up to three at a time.
  HWY_NOINLINE std::array<Floats, 2> firstRollOfPairs() const {
    std::array sums{hn::Zero(kTag), hn::Zero(kTag)};
    Vector run = hn::Zero(Tag());
    YATZ_UNROLL
    for (int i = 0; i < kHandCount; ++i) {
      const int hand = kHandsByChance<kDice>[i];
      const float orderings = nodeOf(hand).orderings;
      run = hn::Add(run, value_[hand]);
      if (i % kSummands != kSummands - 1 && i + 1 < kHandCount &&
          nodeOf(kHandsByChance<kDice>[i + 1]).orderings == orderings)
        continue;
      const Pairs both = std::exchange(run, hn::Zero(Tag()));
      const auto mask = hn::Set(kWholeTag, UINT16_MAX);
      const Floats chance = hn::Set(kTag, orderings / outcomesOfRolling(kDice));
      sums[0] = hn::Add(sums[0], hn::Mul(hn::ConvertTo(kTag, hn::And(both, mask)), chance));
      sums[1] =
          hn::Add(sums[1], hn::Mul(hn::ConvertTo(kTag, hn::And(hn::ShiftRight<16>(both), mask)), chance));
    }
    return sums;
  }

  std::array<Vector, std::max(kSetCount, kFirstTrait + traitCount(kCup))> value_;
  std::array<std::array<Vector, kHandCount>, kAsides> asides_;
};
