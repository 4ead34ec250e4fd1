// Doing long work under a Context: on several threads, with progress, until it is stopped.
#pragma once

#include <atomic>
#include <mutex>

#include "yatz/context.hpp"

namespace yatz {

int threadCount(const Context& context);

/// Calls `body(item, worker)` for each item below `count`. No two calls at once share a worker, which is
/// below `threadCount`. Throws Interrupted once the context is stopped.
void parallelFor(const Context& context, std::size_t count,
                 const std::function<void(std::size_t, int)>& body);

/// For work inside a `parallelFor`: one thread, and nothing to report.
Context nested(const Context& context);

inline void checkStop(const Context& context) {
  if (context.stop.stop_requested()) throw Interrupted();
}

/// Waits for a lock. Throws Interrupted if the context is stopped first.
std::unique_lock<std::timed_mutex> awaitLock(std::timed_mutex& mutex, const Context& context);

/// Counts finished work from any thread, and reports each thousandth of it.
class Meter {
 public:
  Meter(const Context& context, Progress::Task task, std::uint64_t total);
  void add(std::uint64_t amount = 1);

 private:
  const Context& context_;
  Progress::Task task_;
  std::uint64_t total_;
  std::atomic<std::uint64_t> done_ = 0;
  std::mutex reporting_;
};

}  // namespace yatz
