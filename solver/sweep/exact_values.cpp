#include "solver/sweep/exact_values.hpp"

namespace yatz {

void ExactValues::appraise(const State& state, int /*score*/, std::span<const Step> steps,
                           std::span<float> worth) const {
  static thread_local std::vector<Index> indexes;
  indexes.resize(steps.size());
  space_->findAll(state, steps, indexes);
  float toCome = 0;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    if (i == 0 || indexes[i] != indexes[i - 1]) toCome = at(indexes[i]);
    worth[i] = toCome + static_cast<float>(steps[i].gain);
  }
}

}  // namespace yatz
