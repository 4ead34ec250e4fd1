#include "engine/text/spans.hpp"

#include <numeric>

namespace yatz {

std::vector<std::size_t> stableOrder(std::size_t count,
                                     const std::function<bool(std::size_t, std::size_t)>& isBefore) {
  std::vector<std::size_t> order(count);
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) { return isBefore(a, b); });
  return order;
}

}  // namespace yatz
