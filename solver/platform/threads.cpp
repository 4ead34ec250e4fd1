#include "solver/platform/threads.hpp"

#ifndef __EMSCRIPTEN__
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>
#endif

#include <array>
#include <chrono>
#include <future>

namespace yatz {

#ifdef __EMSCRIPTEN__
// Threads in a browser need headers that static hosts don't send.
int threadCount(const Context& /*context*/) { return 1; }
#else
int threadCount(const Context& context) {
  if (context.threads == 1) return 1;
  static const int kCores = tbb::info::default_concurrency();
  return context.threads > 0 ? std::min(context.threads, kCores) : kCores;
}
#endif

void parallelFor(const Context& context, std::size_t count,
                 const std::function<void(std::size_t, int)>& body) {
  // Workers draw items from one counter: cheap, and none idles while another holds a backlog.
  std::atomic<std::size_t> next = 0;
  const auto work = [&](int worker) {
    try {
      for (std::size_t item = next++; item < count; item = next++) {
        checkStop(context);
        body(item, worker);
      }
    } catch (...) {
      next = count;
      throw;
    }
  };
  const int threads = count <= 1 ? 1 : threadCount(context);
  if (threads == 1) return work(0);
#ifdef YATZ_PLAIN_THREADS
  // The race checker can't see the locks inside a prebuilt oneTBB, so it watches plain threads do the work.
  std::vector<std::future<void>> workers;
  for (int worker = 0; worker < threads; ++worker)
    workers.push_back(std::async(std::launch::async, work, worker));
  for (std::future<void>& worker : workers) worker.get();
#elif !defined(__EMSCRIPTEN__)
  static thread_local tbb::task_arena arena;
  if (!arena.is_active() || arena.max_concurrency() != threads) {
    arena.terminate();
    arena.initialize(threads);
  }
  arena.execute([&] { tbb::parallel_for(0, threads, work, tbb::simple_partitioner()); });
#endif
}

Context nested(const Context& context) {
  Context inner = context;
  inner.threads = 1;
  inner.progress = nullptr;
  return inner;
}

std::unique_lock<std::timed_mutex> awaitLock(std::timed_mutex& mutex, const Context& context) {
  std::unique_lock lock(mutex, std::defer_lock);
  // Uses the system clock, since race checkers don't understand a wait on the steady one.
  while (!lock.try_lock_until(std::chrono::system_clock::now() + std::chrono::milliseconds(50)))
    checkStop(context);
  return lock;
}

Meter::Meter(const Context& context, Progress::Task task, std::uint64_t total)
    : context_(context), task_(task), total_(std::max<std::uint64_t>(total, 1)) {
  if (context_.progress) context_.progress({task_, 0});
}

void Meter::add(std::uint64_t amount) {
  if (!context_.progress) return;
  constexpr std::uint64_t kReports = 1000;
  const std::uint64_t before = done_.fetch_add(amount);
  if (before * kReports / total_ == (before + amount) * kReports / total_) return;
  const std::lock_guard lock(reporting_);
  context_.progress({task_, static_cast<double>(done_.load()) / static_cast<double>(total_)});
}

}  // namespace yatz
