// The vector loops that estimates use: for outlooks, and for the network. As in the kernel, every instruction
// set gives the same bits.
#pragma once

#include "solver/kernel/kernel.hpp"

namespace yatz {

/// A state's chances of gaining evenly spaced numbers of points, and its mean points to come.
struct Samples {
  /// `chances` is preceded in memory by this many 1s, and followed by this many 0s.
  static constexpr int kPadding = kTwiceLanes + 3;

  const float* chances = nullptr;
  int first = 0;
  int size = 0;
  float mean = 0;
};

/// How the worth of one slot comes from the samples of one or two states.
struct Blend {
  /// Four weights for each of the two states, applied to four consecutive samples.
  std::array<float, 8> weights;
  /// How far each state's index is below that of the state being solved. Equal if there is only one state.
  std::array<std::int32_t, 2> back;
  /// The offset from a lane's own sample to the first of the four that are weighted.
  std::int32_t shift;
  /// The slot whose worth this is. Only the caller reads it.
  std::uint16_t slot;
  /// Used only for the mean: the second state's share of the mix, and the points that the step adds.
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
  /// The narrow layer's weights, for each unit of the wide layer.
  std::array<Lanes, kWideLayer> narrow;
  Lanes narrowBias;
  /// The weights of the narrow and the wide units in the output.
  Lanes ofNarrow;
  alignas(Lanes) std::array<float, kWideLayer> ofWide;
};

struct Vectors {
  /// Fills one `out` for each blend, and widens the range to hold them. Lane 0 gets sample `first`. With
  /// `withMean`, the last lane gets the mean in place of a sample.
  void (*blend)(std::span<const Blend> blends, const Samples* here, int first, bool withMean, TwiceLanes* out,
                WideRange& range);
  void (*ring)(std::span<const Bell> bells);
  /// Sets the wide layer `to` to `from` plus the terms, and returns the network's output for it.
  float (*think)(const float* from, std::span<const Term> terms, float* to, const LaterLayers& later);
};

/// For the instruction set of `kernel()`.
inline const Vectors& vectors() { return *kernel().vectors; }

}  // namespace yatz
