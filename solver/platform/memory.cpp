#include "solver/platform/memory.hpp"

#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>
#include <algorithm>
#include <fstream>

#include <cmath>
#include "engine/text/text.hpp"
#include "solver/platform/cgroup.hpp"

namespace yatz {
namespace {

#ifdef __EMSCRIPTEN__
/// A browser does not report its free memory, so this is the limit to which the module's memory may grow.
std::uint64_t freeMemory() { return 2'000'000'000; }
#else
std::optional<std::uint64_t> numberIn(const char* path, std::string_view after) {
  std::ifstream file(path);
  for (std::string word; file >> word && word != after;) {
  }
  std::uint64_t number = 0;
  return file >> number ? std::optional(number) : std::nullopt;
}

std::uint64_t freeMemory() {
  std::uint64_t bytes = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
  if (const auto kilobytes = numberIn("/proc/meminfo", "MemAvailable:")) bytes = *kilobytes * 1024;
  bytes = std::min(bytes, cgroupMemoryLimit().value_or(bytes));
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    if (rlimit limit{}; getrlimit(resource, &limit) == 0)
      bytes = std::min<std::uint64_t>(bytes, limit.rlim_cur);
  }
  return bytes;
}
#endif

}  // namespace

std::uint64_t memoryBudget(const Context& context) {
  return context.memoryBytes > 0 ? std::min(context.memoryBytes, freeMemory()) : freeMemory();
}

bool fitsMemory(const Context& context, double bytes) {
  // Asking the system takes longer than a small solve.
  constexpr double kAlwaysThere = 8e6;
  if (bytes < kAlwaysThere && context.memoryBytes == 0) return true;
  return bytes <= static_cast<double>(bytes < kAlwaysThere ? context.memoryBytes : memoryBudget(context));
}

void requireMemory(const Context& context, double states, double bytes) {
  if (fitsMemory(context, bytes)) return;
  const auto budget = static_cast<double>(memoryBudget(context));
  const Value count = states < 1e12 ? asAmount(std::llround(states)) : asRoughly(states);
  throw InputError("rules",
                   Message(ErrorCode::outOfMemory, "error.memory",
                           {{"states", count}, {"needed", asBytes(bytes)}, {"available", asBytes(budget)}}));
}

void* allocateBlock(std::size_t bytes, std::size_t alignment) {
  constexpr std::size_t kHugePage = 2 << 20;
  if (bytes >= kHugePage / 2) alignment = kHugePage;
  bytes = (bytes + alignment - 1) / alignment * alignment;
  void* memory = std::aligned_alloc(alignment, bytes);
  if (memory == nullptr) throw std::bad_alloc();
#if defined(MADV_HUGEPAGE) && !defined(__EMSCRIPTEN__)
  if (alignment == kHugePage) madvise(memory, bytes, MADV_HUGEPAGE);
#endif
  return memory;
}

}  // namespace yatz
