// Part of kernel.cpp, which includes it once for each instruction set: the loops that vectors.hpp declares.

namespace loops {

using Vector = Floats;

HWY_INLINE Vector all(float value) { return hn::Set(kTag, value); }
HWY_INLINE Vector times(const float* from, float factor) {
  return hn::Mul(hn::LoadU(kTag, from), all(factor));
}

HWY_INLINE Vector cubic(const float* from, const float* weights) {
  return hn::Add(hn::Add(times(from, weights[0]), times(from + 1, weights[1])),
                 hn::Add(times(from + 2, weights[2]), times(from + 3, weights[3])));
}

void blend(std::span<const Blend> blends, const Samples* here, int first, bool withMean, TwiceLanes* out,
           WideRange& range) {
  constexpr std::size_t kVectors = kTwiceLanes / kWidth;
  std::array<Vector, kVectors> least;
  std::array<Vector, kVectors> most;
  for (std::size_t i = 0; i < kVectors; ++i) {
    least[i] = hn::Load(kTag, &range.least[i * kWidth]);
    most[i] = hn::Load(kTag, &range.most[i * kWidth]);
  }
  const auto holdsSample = hn::FirstN(kTag, withMean ? kWidth - 1 : kWidth);
  for (const Blend& one : blends) {
    const Samples& low = here[-one.back[0]];
    const Samples& high = here[-one.back[1]];
    std::array<Vector, kVectors> sums;
    const auto addFrom = [&](const Samples& samples, const float* weights, bool isFirst) HWY_ATTR {
      const float* const from =
          samples.chances + std::clamp(first + one.shift - samples.first, -Samples::kPadding, samples.size);
      HWY_UNROLL(4)
      for (std::size_t i = 0; i < kVectors; ++i)
        sums[i] =
            isFirst ? cubic(from + i * kWidth, weights) : hn::Add(sums[i], cubic(from + i * kWidth, weights));
    };
    addFrom(low, one.weights.data(), true);
    if (&high != &low) addFrom(high, &one.weights[4], false);
    sums.back() = hn::IfThenElse(holdsSample, sums.back(),
                                 all(one.gain + low.mean + one.share * (high.mean - low.mean)));
    HWY_UNROLL(4)
    for (std::size_t i = 0; i < kVectors; ++i) {
      hn::Store(sums[i], kTag, &(*out)[i * kWidth]);
      least[i] = hn::Min(least[i], sums[i]);
      most[i] = hn::Max(most[i], sums[i]);
    }
    ++out;
  }
  for (std::size_t i = 0; i < kVectors; ++i) {
    hn::Store(least[i], kTag, &range.least[i * kWidth]);
    hn::Store(most[i], kTag, &range.most[i * kWidth]);
  }
}

/// Formula 26.2.19 of Abramowitz and Stegun, which errs by under 0.0000002.
HWY_INLINE Vector normalTail(Vector z) {
  const Vector size = hn::Min(hn::Abs(z), all(8));
  Vector sum = all(0.0000053830F);
  for (const float term : {0.0000488906F, 0.0000380036F, 0.0032776263F, 0.0211410061F, 0.0498673470F, 1.0F})
    sum = hn::Add(hn::Mul(sum, size), all(term));
  for (int i = 0; i < 4; ++i) sum = hn::Mul(sum, sum);
  const Vector tail = hn::Div(all(0.5F), sum);
  return hn::IfThenElse(hn::Gt(z, all(0)), tail, hn::Sub(all(1), tail));
}

void ring(std::span<const Bell> bells) {
  for (const auto& [first, step, lean, to] : bells) {
    for (int lane = 0; lane < kLanes; lane += kWidth) {
      const Vector x =
          hn::Add(hn::Mul(hn::Iota(kTag, static_cast<float>(lane)), all(step)), all(first + lean));
      const Vector root = hn::Sqrt(hn::Max(hn::Add(hn::Mul(x, all(4 * lean)), all(1)), all(0)));
      hn::Store(normalTail(hn::Div(hn::Add(x, x), hn::Add(root, all(1)))), kTag, to->data() + lane);
    }
  }
}

float think(const float* from, std::span<const Term> terms, float* to, const LaterLayers& later) {
  // Sums are kept for each of kLanes lanes, so that they round alike in vectors of any width.
  constexpr int kParts = kLanes / kWidth;
  constexpr int kAtOnce = 8;
  alignas(Lanes) std::array<float, kWideLayer> active;
  std::array<Vector, kParts> output;
  output.fill(all(0));
  std::array<std::uint64_t, kWideLayer / 64> isActive{};
  HWY_UNROLL(2)
  for (int first = 0; first < kWideLayer; first += kAtOnce * kWidth) {
    std::array<Vector, kAtOnce> sums;
    HWY_UNROLL(8)
    for (int i = 0; i < kAtOnce; ++i) sums[i] = hn::LoadU(kTag, from + first + i * kWidth);
    for (const auto [weights, amount] : terms) {
      HWY_UNROLL(8)
      for (int i = 0; i < kAtOnce; ++i)
        sums[i] = hn::Add(sums[i], times(weights + first + i * kWidth, amount));
    }
    HWY_UNROLL(8)
    for (int i = 0; i < kAtOnce; ++i) {
      const int unit = first + i * kWidth;
      hn::StoreU(sums[i], kTag, to + unit);
      const Vector positive = hn::Max(sums[i], all(0));
      hn::Store(positive, kTag, &active[unit]);
      Vector& sum = output[unit / kWidth % kParts];
      sum = hn::Add(sum, hn::Mul(positive, hn::Load(kTag, &later.ofWide[unit])));
      std::uint64_t bits = 0;
      hn::StoreMaskBits(kTag, hn::Gt(sums[i], all(0)), reinterpret_cast<std::uint8_t*>(&bits));
      isActive[unit / 64] |= bits << unit % 64;
    }
  }
  // Most wide units are 0, and are skipped. Each half of the layer has its own sum, so that an addition need
  // not wait for the one before.
  std::array<std::array<Vector, kParts>, isActive.size()> narrow;
  for (auto& sum : narrow) sum.fill(all(0));
  constexpr std::uint64_t kLastUnit = std::uint64_t{1} << 63;
  while ((isActive[0] | isActive[1]) != 0) {
    HWY_UNROLL(2)
    for (std::size_t half = 0; half < isActive.size(); ++half) {
      const std::size_t unit = half * 64 + std::countr_zero(isActive[half] | kLastUnit);
      const float amount = active[unit] * static_cast<float>(isActive[half] != 0);
      isActive[half] &= isActive[half] - 1;
      HWY_UNROLL(4)
      for (int i = 0; i < kParts; ++i)
        narrow[half][i] = hn::Add(narrow[half][i], times(&later.narrow[unit][i * kWidth], amount));
    }
  }
  Lanes parts;
  for (int i = 0; i < kParts; ++i) {
    const Vector unit =
        hn::Add(hn::Add(narrow[0][i], narrow[1][i]), hn::Load(kTag, &later.narrowBias[i * kWidth]));
    hn::Store(hn::Add(output[i], hn::Mul(hn::Max(unit, all(0)), hn::Load(kTag, &later.ofNarrow[i * kWidth]))),
              kTag, &parts[i * kWidth]);
  }
  HWY_UNROLL(4)
  for (int half = kLanes / 2; half > 0; half /= 2) {
    for (int i = 0; i < half; ++i) parts[i] += parts[i + half];
  }
  return parts[0];
}

constexpr Vectors kLoops{blend, ring, think};

}  // namespace loops
