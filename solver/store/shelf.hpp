// What has been worked out for one game, held in memory. Safe to share between threads.
#pragma once

#include <atomic>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <typeindex>

#include "solver/platform/threads.hpp"
#include "solver/sweep/state_space.hpp"

namespace yatz {

/// Names a place on a shelf by the type that it holds. An Item has `bytes()`.
template <class Item>
struct Key {
  /// Tells apart several items of one type.
  std::uint64_t variant = 0;
};

/// Rulesets that mean the same share a shelf.
class Shelf {
 public:
  explicit Shelf(const Rules& rules) : game_(std::make_shared<const Game>(rules)) {}

  const std::shared_ptr<const Game>& game() const { return game_; }
  const Ruleset& rules() const { return game_->rules(); }
  /// The states that follow from the empty sheet.
  SharedSpace wholeSpace();
  SharedSpace spaceFrom(const State& root) {
    return root == game_->start() ? wholeSpace() : std::make_shared<const StateSpace>(game_, root);
  }

  /// Null if there is none.
  template <class Item>
  std::shared_ptr<const Item> held(Key<Item> key) {
    const std::lock_guard lock(mutex_);
    return placeOf(key).item;
  }

  template <class Item>
  void hold(Key<Item> key, std::type_identity_t<std::shared_ptr<const Item>> item) {
    const std::lock_guard lock(mutex_);
    placeOf(key).item = std::move(item);
  }

  /// The item, made if need be; `make` may give null. Threads that want the same item wait for the first.
  template <class Item, class Make>
  std::shared_ptr<const Item> obtain(Key<Item> key, const Context& context, const Make& make) {
    if (auto item = held(key)) return item;
    const std::unique_lock making = awaitLock(locksOf(key).making, context);
    if (auto item = held(key)) return item;
    std::shared_ptr<const Item> item = make();
    if (item) hold(key, item);
    return item;
  }

  /// For a long solve. This is not the lock that `obtain` takes, so that looking for a table never waits.
  template <class Item>
  std::unique_lock<std::timed_mutex> lockForSolving(Key<Item> key, const Context& context) {
    return awaitLock(locksOf(key).solving, context);
  }

  /// A recent endgame that `serves`, or null.
  template <class Item, class Serves>
  std::shared_ptr<const Item> recent(Key<Item> key, const Serves& serves) {
    const std::lock_guard lock(mutex_);
    auto& items = placeOf(key).endgames;
    for (auto item = items.begin(); item != items.end(); ++item) {
      if (!serves(**item)) continue;
      items.splice(items.begin(), items, item);
      return items.front();
    }
    return nullptr;
  }

  /// A held endgame that includes this state, or null. The Item must have `space()`.
  template <class Item>
  std::shared_ptr<const Item> endgame(Key<Item> key, const State& state) {
    return recent(key, [&](const Item& item) { return item.space().find(state) != StateSpace::kAbsent; });
  }

  template <class Item>
  void holdEndgame(Key<Item> key, std::type_identity_t<std::shared_ptr<const Item>> item, double cost) {
    const std::lock_guard lock(mutex_);
    PlaceFor<Item>& place = placeOf(key);
    place.spent += cost;
    place.endgames.push_front(std::move(item));
    if (place.endgames.size() > kEndgames) place.endgames.pop_back();
  }

  /// The sum of the costs given to `holdEndgame`.
  template <class Item>
  double spentOnEndgames(Key<Item> key) {
    const std::lock_guard lock(mutex_);
    return placeOf(key).spent;
  }

  std::size_t bytes() const;

  /// Use an estimate even if the game could be solved whole, to measure weights or their absence.
  std::atomic<bool> prefersEstimate = false;

 private:
  static constexpr std::size_t kEndgames = 8;

  struct Place {
    virtual ~Place() = default;
    virtual std::size_t bytes() const = 0;

    std::timed_mutex making;
    std::timed_mutex solving;
    double spent = 0;
  };

  template <class Item>
  struct PlaceFor final : Place {
    std::size_t bytes() const override {
      std::size_t total = item ? item->bytes() : 0;
      for (const auto& endgame : endgames) total += endgame->bytes();
      return total;
    }

    std::shared_ptr<const Item> item;
    /// The most recently used first.
    std::list<std::shared_ptr<const Item>> endgames;
  };

  /// The caller holds `mutex_`.
  template <class Item>
  PlaceFor<Item>& placeOf(Key<Item> key) {
    std::unique_ptr<Place>& place = places_[{typeid(Item), key.variant}];
    if (!place) place = std::make_unique<PlaceFor<Item>>();
    return static_cast<PlaceFor<Item>&>(*place);
  }

  template <class Item>
  Place& locksOf(Key<Item> key) {
    const std::lock_guard lock(mutex_);
    return placeOf(key);
  }

  std::shared_ptr<const Game> game_;
  mutable std::mutex mutex_;
  std::map<std::pair<std::type_index, std::uint64_t>, std::unique_ptr<Place>> places_;
};

}  // namespace yatz
