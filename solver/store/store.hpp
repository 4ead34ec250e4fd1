// What has been solved so far, in memory of bounded size. All of it is safe to share between threads.
#pragma once

#include <list>
#include <map>
#include <mutex>

#include "solver/store/cache.hpp"
#include "solver/sweep/state_space.hpp"
#include "solver/work.hpp"

namespace yatz {

/// Everything held for one game. Rulesets that mean the same share a shelf.
class Shelf {
 public:
  explicit Shelf(const Rules& rules) : game_(std::make_shared<const Game>(rules)) {}

  const std::shared_ptr<const Game>& game() const { return game_; }
  const Ruleset& rules() const { return game_->rules(); }
  /// The states that follow from the empty sheet.
  SharedSpace wholeSpace();
  SharedSpace spaceFrom(const State& root) {
    return root == State{} ? wholeSpace() : std::make_shared<const StateSpace>(game_, root);
  }

  /// The item of this kind, or null. An item has `bytes()`, and a kind always has the same type.
  template <class Item>
  std::shared_ptr<const Item> held(const std::string& kind) const {
    const std::lock_guard lock(mutex_);
    const auto found = items_.find(kind);
    return found == items_.end() ? nullptr : std::static_pointer_cast<const Item>(found->second.item);
  }

  template <class Item>
  void hold(const std::string& kind, std::shared_ptr<const Item> item) {
    const std::lock_guard lock(mutex_);
    items_[kind] = heldFor(std::move(item));
  }

  /// The item of this kind, made if need be. Threads that want the same item wait for the first.
  template <class Item, class Make>
  std::shared_ptr<const Item> obtain(const std::string& kind, const Context& context, const Make& make) {
    if (auto item = held<Item>(kind)) return item;
    const std::unique_lock making = lockFor(kind, context);
    if (auto item = held<Item>(kind)) return item;
    std::shared_ptr<const Item> item = make();
    if (item) hold(kind, item);
    return item;
  }

  /// A recent endgame of this kind from whose root the state can follow, or null.
  template <class Item>
  std::shared_ptr<const Item> endgame(const std::string& kind, const State& state) {
    const std::lock_guard lock(mutex_);
    std::list<Held>& recent = endgames_[kind];
    for (auto held = recent.begin(); held != recent.end(); ++held) {
      auto item = std::static_pointer_cast<const Item>(held->item);
      if (item->space().find(state) == StateSpace::kAbsent) continue;
      recent.splice(recent.begin(), recent, held);
      return item;
    }
    return nullptr;
  }

  template <class Item>
  void holdEndgame(const std::string& kind, std::shared_ptr<const Item> item, double cost) {
    const std::lock_guard lock(mutex_);
    spent_[kind] += cost;
    std::list<Held>& recent = endgames_[kind];
    recent.push_front(heldFor(std::move(item)));
    if (recent.size() > kEndgames) recent.pop_back();
  }

  /// Waits for a lock of this name, unless the context is stopped first.
  std::unique_lock<std::timed_mutex> lockFor(const std::string& kind, const Context& context);

  /// What the endgames of this kind have cost so far.
  double spentOnEndgames(const std::string& kind) const;
  std::size_t bytes() const;

  /// Set to measure an estimate on a game that could be solved whole.
  std::atomic<bool> prefersEstimate = false;

 private:
  static constexpr std::size_t kEndgames = 8;

  struct Held {
    std::shared_ptr<const void> item;
    std::size_t (*bytes)(const void*) = nullptr;
  };
  template <class Item>
  static Held heldFor(std::shared_ptr<const Item> item) {
    return {std::move(item),
            [](const void* held) -> std::size_t { return static_cast<const Item*>(held)->bytes(); }};
  }

  std::shared_ptr<const Game> game_;
  mutable std::mutex mutex_;
  std::map<std::string, Held> items_;
  std::map<std::string, std::timed_mutex> making_;
  std::map<std::string, double> spent_;
  /// The most recently used first. Each kind has its own list, so that an endgame in steady use always stays.
  std::map<std::string, std::list<Held>> endgames_;
};

class Store {
 public:
  Store(Cache cache, std::uint64_t mostBytes) : cache_(std::move(cache)), mostBytes_(mostBytes) {}

  const Cache& cache() const { return cache_; }

  /// A table for the whole game, from memory or from the cache; null if neither has it.
  template <class Item>
  std::shared_ptr<const Item> stored(Shelf& shelf, const std::string& kind, const Context& context) const {
    return shelf.obtain<Item>(kind, context, [&] {
      return cache_.load(shelf.rules(), kind, context, [&](BlockFile file) {
        return std::make_shared<const Item>(shelf.wholeSpace(), std::move(file));
      });
    });
  }

  /// The same, solved and cached if need be.
  template <class Item, class Solve>
  std::shared_ptr<const Item> solved(Shelf& shelf, const std::string& kind, const Context& context,
                                     const Solve& solve) const {
    if (auto table = stored<Item>(shelf, kind, context)) return table;
    // A lock of its own, so that looking for the table never waits for a solve.
    const auto solving = shelf.lockFor("solving " + kind, context);
    if (auto table = stored<Item>(shelf, kind, context)) return table;
    std::shared_ptr<const Item> table = solve();
    cache_.keep(table->file(), kind, context);
    shelf.hold(kind, table);
    return table;
  }

  /// Drops the games unused for longest once there is too much; whoever still uses one keeps it alive.
  std::shared_ptr<Shelf> shelf(const Rules& rules);
  /// Keeps a game's shelf for good.
  void pin(const Rules& rules);

 private:
  void shrink();

  Cache cache_;
  std::uint64_t mostBytes_;
  std::mutex mutex_;
  std::list<std::shared_ptr<Shelf>> shelves_;  // the most recently used first
  std::vector<std::shared_ptr<Shelf>> pinned_;
};

}  // namespace yatz
