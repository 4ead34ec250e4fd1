#include "solver/store/store.hpp"

#include <algorithm>

namespace yatz {

std::shared_ptr<Shelf> Store::shelf(const Rules& rules) {
  const std::lock_guard lock(mutex_);
  const auto found = std::find_if(shelves_.begin(), shelves_.end(), [&](const std::shared_ptr<Shelf>& shelf) {
    return &shelf->rules() == rules.get() || shelf->rules().derived().meaning == rules->derived().meaning;
  });
  if (found == shelves_.begin() && found != shelves_.end()) return *found;
  if (found == shelves_.end()) {
    shelves_.push_front(std::make_shared<Shelf>(rules));
  } else {
    shelves_.splice(shelves_.begin(), shelves_, found);
  }
  shrink();
  return shelves_.front();
}

void Store::pin(const Rules& rules) {
  std::shared_ptr<Shelf> kept = shelf(rules);
  const std::lock_guard lock(mutex_);
  pinned_.push_back(std::move(kept));
}

void Store::shrink() {
  constexpr std::size_t kMostShelves = 64;
  std::uint64_t total = 0;
  std::size_t count = 0;
  shelves_.remove_if([&](const std::shared_ptr<Shelf>& shelf) {
    total += shelf->bytes();
    // Dropping a shelf that is in use, or pinned, would free nothing.
    return ++count > 1 && (total > mostBytes_ || count > kMostShelves) && shelf.use_count() == 1;
  });
}

}  // namespace yatz
