// Stands in for service/study/ in the module that a first visit waits for.
#include "service/methods/methods.hpp"

namespace yatz {

std::span<const Method> studyMethods() { return {}; }

}  // namespace yatz
