// The vector loops of estimates. As in the kernel, every instruction set gives the same bits.
#pragma once

#include "solver/kernel/kernel.hpp"

namespace yatz {

/// A state's chances at evenly spaced needs, and its mean.
struct Samples {
  /// So many 1s stand before the chances, and so many 0s after them.
  static constexpr int kPadding = kTwiceLanes + 3;

  const float* chances = nullptr;
  int first = 0;
  int size = 0;
  float mean = 0;
};

/// How the worth of one slot comes from the samples of one or two states.
struct Blend {
  /// For each state, those of four samples in a row.
  std::array<float, 8> weights;
  /// How far before the state being solved they are. If both are equal, there is only one.
  std::array<std::int32_t, 2> back;
  /// From a lane's own sample to the first of the four.
  std::int32_t shift;
  /// For the caller.
  std::uint16_t slot;
  /// For the mean: the second state's share, and the points on top.
  float share;
  float gain;
};

/// `to[lane]` is the chance that `z + lean * (z * z - 1)` is over `first + lane * step`, for a standard
/// normal `z`.
struct Bell {
  float first;
  float step;
  float lean;
  Lanes* to;
};

/// The sizes of a network's two layers.
inline constexpr int kWideLayer = 128;
inline constexpr int kNarrowLayer = kLanes;

/// One input's weights in the wide layer, and by how much that input has changed.
struct Term {
  const float* weights;
  float amount;
};

/// A network's weights after its wide layer.
struct LaterLayers {
  /// By wide unit.
  std::array<Lanes, kWideLayer> narrow;
  Lanes narrowBias;
  /// In the output.
  Lanes ofNarrow;
  alignas(Lanes) std::array<float, kWideLayer> ofWide;
};

struct Vectors {
  /// Fills one `out` for each blend, and widens the range to hold them. Lane 0 gets sample `first`. With
  /// `withMean`, the last lane gets the mean in place of a sample.
  void (*blend)(std::span<const Blend> blends, const Samples* here, int first, bool withMean, TwiceLanes* out,
                WideRange& range);
  void (*ring)(std::span<const Bell> bells);
  /// Sets the wide layer `to` to `from` and the terms, and returns the network's output for it.
  float (*think)(const float* from, std::span<const Term> terms, float* to, const LaterLayers& later);
};

/// For the instruction set of `kernel()`.
const Vectors& vectors();

}  // namespace yatz
