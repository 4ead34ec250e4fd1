#include "solver/store/shelf.hpp"

namespace yatz {

SharedSpace Shelf::wholeSpace() {
  return obtain(Key<StateSpace>(), Context(),
                [&] { return std::make_shared<const StateSpace>(game_, game_->start()); });
}

std::size_t Shelf::bytes() const {
  const std::lock_guard lock(mutex_);
  std::size_t total = 0;
  for (const auto& [key, place] : places_) total += place->bytes();
  return total;
}

}  // namespace yatz
