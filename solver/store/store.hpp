// Every game's shelf, in memory of bounded size, and the cache behind them. Safe to share between threads.
#pragma once

#include <list>
#include <memory>
#include <mutex>

#include "solver/store/cache.hpp"
#include "solver/store/shelf.hpp"

namespace yatz {

/// The key of a whole game's table, which is kept in the cache too.
template <class Item>
struct TableKey : Key<Item> {
  /// Part of the file's name.
  std::string kind;
};

class Store {
 public:
  Store(Cache cache, std::uint64_t mostBytes) : cache_(std::move(cache)), mostBytes_(mostBytes) {}

  const Cache& cache() const { return cache_; }

  /// A table from memory or from the cache; null if neither has it.
  template <class Item>
  std::shared_ptr<const Item> stored(Shelf& shelf, const TableKey<Item>& key, const Context& context) const {
    return shelf.obtain(key, context, [&] {
      return cache_.load(shelf.rules(), key.kind, context, [&](BlockFile file) {
        return std::make_shared<const Item>(shelf.wholeSpace(), std::move(file));
      });
    });
  }

  /// As `stored`, but solves and caches the table if it is missing.
  template <class Item, class Solve>
  std::shared_ptr<const Item> solved(Shelf& shelf, const TableKey<Item>& key, const Context& context,
                                     const Solve& solve) const {
    if (auto table = stored(shelf, key, context)) return table;
    const auto solving = shelf.lockForSolving(key, context);
    if (auto table = stored(shelf, key, context)) return table;
    std::shared_ptr<const Item> table = solve();
    cache_.keep(table->file(), key.kind, context);
    shelf.hold(key, table);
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
