// How much memory work may take, and large blocks of it.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <memory>

#include "yatz/context.hpp"

namespace yatz {

std::uint64_t memoryBudget(const Context& context);
bool fitsMemory(const Context& context, double bytes);

/// Throws InputError, with the sizes, if work on this many states won't fit.
void requireMemory(const Context& context, double states, double bytes);

struct FreeBlock {
  void operator()(void* memory) const { std::free(memory); }
};

/// Uninitialised, and on huge pages where they pay: page faults would cost more than a small solve.
/// FreeBlock releases it. Throws std::bad_alloc.
void* allocateBlock(std::size_t bytes, std::size_t alignment);

}  // namespace yatz
