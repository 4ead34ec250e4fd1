// The table of methods. The static site builds it a second time, for a small module with only the methods
// that a scorepad needs.
#include "service/methods/methods.hpp"

namespace yatz {

#ifndef YATZ_SMALL_MODULE
#define YATZ_SMALL_MODULE false
#endif
#define YATZ_METHOD(name, needsLargeModule)         \
  {#name,                                           \
   []() -> const Schema& {                          \
     static const Schema kSchema(#name "-request"); \
     return kSchema;                                \
   },                                               \
   (needsLargeModule) && YATZ_SMALL_MODULE ? nullptr : method::name},

std::span<const Method> allMethods() {
  static constexpr auto kMethods = std::to_array<Method>({
#include <yatz_methods.inc>
  });
  return kMethods;
}
#undef YATZ_METHOD

}  // namespace yatz
