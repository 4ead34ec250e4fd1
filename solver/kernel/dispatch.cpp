#include <cstdlib>

#include "engine/text/text.hpp"
#include "solver/kernel/kernel.hpp"

namespace yatz {

const Kernel& kernel() {
  static const Kernel& chosen = []() -> const Kernel& {
    const char* wanted = std::getenv("YATZ_SIMD");
    std::vector<std::string> names;
    for (const Kernel& candidate : availableKernels()) {
      if (wanted == nullptr || *wanted == '\0' || candidate.name == wanted) return candidate;
      names.emplace_back(candidate.name);
    }
    throw InputError("YATZ_SIMD", Message("error.simd", {{"text", excerpt(wanted)}, {"names", names}}));
  }();
  return chosen;
}

}  // namespace yatz
