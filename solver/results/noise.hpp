#pragma once

namespace yatz {

/// Chances closer than this are within the error of an exact value, or of an estimate.
constexpr double chanceNoise(bool exact) { return exact ? 0.0002 : 0.002; }

}  // namespace yatz
