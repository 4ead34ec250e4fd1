// Part of kernel.cpp, which includes it once for each instruction set.

/// The passes for any dice, as their tables list them. They add in the same order as the unrolled ones.
class TabledPasses {
 public:
  static constexpr bool kPaired = false;
  static constexpr bool kFusesLastChoice = false;
  using Tag = decltype(kTag);
  using Vector = Floats;

  explicit TabledPasses(const PassTables& tables) : tables_(tables) {
    static thread_local std::vector<Lanes> room;
    room.resize(std::max<std::size_t>(room.size(), tables.size + kAsides * tables.hands));
    value_ = reinterpret_cast<Vector*>(room.data());
  }

 protected:
  int keeps() const { return tables_.keeps; }
  int hands() const { return tables_.hands; }
  int firstTrait() const { return keeps() + hands(); }
  int traits() const { return tables_.traits; }
  HWY_INLINE Vector* aside(int nth) const { return value_ + tables_.size + nth * hands(); }

  HWY_INLINE void spreadTraits() { run<false>(tables_.spread); }
  HWY_INLINE void average() { run<true>(tables_.average); }
  HWY_INLINE void chooseAmongKeeps() { run<false>(tables_.chooseKeeps); }
  HWY_INLINE void chooseForHands() { run<false>(tables_.chooseHands); }

  template <bool kChoosing>
  HWY_NOINLINE Vector firstRoll() const {
    static_assert(!kChoosing);
    const Vector zero = hn::Zero(kTag);
    std::array sums{zero, zero, zero, zero};
    const int first = keeps();
    const int end = first + hands();
    for (int four = first / 4 * 4; four < end; four += 4) {
      YATZ_UNROLL
      for (int i = 0; i < 4; ++i) {
        if (four + i >= first && four + i < end)
          sums[i] =
              hn::Add(sums[i], hn::Mul(value_[four + i], hn::Set(kTag, tables_.orderings[four + i - first])));
      }
    }
    return hn::Mul(hn::Add(hn::Add(sums[0], sums[1]), hn::Add(sums[2], sums[3])),
                   hn::Set(kTag, 1.0F / static_cast<float>(tables_.outcomes)));
  }

  Vector* value_;

 private:
  /// Gives each value the mean of its operands if `kIsMean`, and otherwise the largest.
  template <bool kIsMean>
  HWY_NOINLINE void run(const Pass& pass) {
    const std::uint16_t* places = pass.places.data();
    for (const Pass::Run& some : pass.runs) {
      // The commonest numbers of operands get a loop of their own.
      const int operands = some.operands;
      if constexpr (kIsMean) {
        operands == kFaces ? combine<true, kFaces>(some, places) : combine<true, 0>(some, places);
      } else {
        operands == 4   ? combine<false, 4>(some, places)
        : operands == 5 ? combine<false, 5>(some, places)
        : operands == 6 ? combine<false, 6>(some, places)
                        : combine<false, 0>(some, places);
      }
      places += static_cast<std::ptrdiff_t>(some.length) * (operands + 1);
    }
  }

  template <bool kIsMean, int kOperands>
  HWY_INLINE void combine(Pass::Run some, const std::uint16_t* HWY_RESTRICT places) {
    const int operands = kOperands > 0 ? kOperands : some.operands;
    Vector* const values = value_;
    const Vector share = hn::Set(kTag, 1.0F / static_cast<float>(operands));
    const auto both = [](Vector a, Vector b) HWY_ATTR { return kIsMean ? hn::Add(a, b) : hn::Max(a, b); };
    for (int left = some.length; left > 0; --left, places += operands + 1) {
      Vector result = values[places[1]];
      if (operands > 1) result = both(result, values[places[2]]);
#pragma GCC unroll 2
      for (int i = 3; i < operands; i += 2)
        result = both(result, both(values[places[i]], values[places[i + 1]]));
      if (operands > 1 && operands % 2 == 1) result = both(result, values[places[operands]]);
      values[places[0]] = kIsMean ? hn::Mul(result, share) : result;
    }
  }

  const PassTables& tables_;
};
