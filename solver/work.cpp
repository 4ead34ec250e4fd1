#include "solver/work.hpp"

#include <fmt/core.h>
#include <sys/resource.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>
#include <unistd.h>

#include <array>
#include <fstream>
#include <future>

namespace yatz {
namespace {

std::optional<std::uint64_t> numberIn(const char* path, std::string_view after = "") {
  std::ifstream file(path);
  for (std::string word; !after.empty() && file >> word && word != after;) {
  }
  std::uint64_t number = 0;
  return file >> number ? std::optional(number) : std::nullopt;
}

std::uint64_t freeMemory() {
  std::uint64_t bytes = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
  if (const auto kilobytes = numberIn("/proc/meminfo", "MemAvailable:")) bytes = *kilobytes * 1024;
  for (const char* cap : {"/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"}) {
    bytes = std::min(bytes, numberIn(cap).value_or(bytes));
  }
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    if (rlimit limit{}; getrlimit(resource, &limit) == 0)
      bytes = std::min<std::uint64_t>(bytes, limit.rlim_cur);
  }
  return bytes;
}

}  // namespace

int threadCount(const Context& context) {
  if (context.threads == 1) return 1;
  static const int kCores = tbb::info::default_concurrency();
  return context.threads > 0 ? std::min(context.threads, kCores) : kCores;
}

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
#ifdef __SANITIZE_THREAD__
  // The race checker can't see the locks inside a prebuilt oneTBB, so it watches plain threads do the work.
  std::vector<std::future<void>> workers;
  for (int worker = 0; worker < threads; ++worker)
    workers.push_back(std::async(std::launch::async, work, worker));
  for (std::future<void>& worker : workers) worker.get();
#else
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

std::uint64_t memoryBudget(const Context& context) {
  return context.memoryBytes > 0 ? std::min(context.memoryBytes, freeMemory()) : freeMemory();
}

void requireMemory(const Context& context, double states, double bytes) {
  constexpr double kAlwaysThere = 8e6;
  if (bytes < kAlwaysThere && (context.memoryBytes == 0 || bytes <= static_cast<double>(context.memoryBytes)))
    return;
  const auto budget = static_cast<double>(memoryBudget(context));
  if (bytes <= budget) return;
  const std::string count = states < 1e12 ? fmt::format("{:.0f}", states) : fmt::format("{:.1e}", states);
  throw InputError("rules", Message("error.memory", count, byteSize(bytes), byteSize(budget)));
}

std::string byteSize(double bytes) {
  constexpr std::array kUnits{"B", "KB", "MB", "GB", "TB"};
  std::size_t unit = 0;
  for (; bytes >= 999.5 && unit + 1 < kUnits.size(); ++unit) bytes /= 1000;
  return fmt::format("{:.3g} {}", bytes, kUnits[unit]);
}

}  // namespace yatz
