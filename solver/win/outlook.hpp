// Estimates the chance of getting any number of points, for every state that can follow a root.
#pragma once

#include "engine/rules/state.hpp"
#include "solver/win/curve.hpp"

namespace yatz {

class Outlook {
 public:
  Outlook() = default;
  Outlook(const Outlook&) = delete;
  Outlook& operator=(const Outlook&) = delete;
  virtual ~Outlook() = default;

  /// For a state with `mean` points to come, under best-average play.
  virtual void findCurve(const State& state, float mean, Curve& curve) const = 0;
  /// The outlook's data, as the blocks of a file for the cache.
  virtual std::vector<std::string> blocks() const = 0;
  virtual std::size_t bytes() const = 0;
};

using SharedOutlook = std::shared_ptr<const Outlook>;

}  // namespace yatz
