#include "solver/store/store.hpp"

#include <algorithm>

namespace yatz {

SharedSpace Shelf::wholeSpace() {
  return obtain<StateSpace>("space", Context(),
                            [&] { return std::make_shared<const StateSpace>(game_, State{}); });
}

std::unique_lock<std::timed_mutex> Shelf::lockFor(const std::string& kind, const Context& context) {
  std::unique_lock lock(mutex_);
  std::unique_lock making(making_[kind], std::defer_lock);
  lock.unlock();
  // Race checkers understand a wait on this clock, and not on the steady one.
  while (!making.try_lock_until(std::chrono::system_clock::now() + std::chrono::milliseconds(50)))
    checkStop(context);
  return making;
}

double Shelf::spentOnEndgames(const std::string& kind) const {
  const std::lock_guard lock(mutex_);
  const auto found = spent_.find(kind);
  return found == spent_.end() ? 0 : found->second;
}

std::size_t Shelf::bytes() const {
  const std::lock_guard lock(mutex_);
  std::size_t total = 0;
  for (const auto& [kind, held] : items_) total += held.bytes(held.item.get());
  for (const auto& [kind, recent] : endgames_) {
    for (const Held& held : recent) total += held.bytes(held.item.get());
  }
  return total;
}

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
