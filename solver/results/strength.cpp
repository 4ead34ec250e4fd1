#include "solver/results/strength.hpp"

#include "engine/text/text.hpp"

namespace yatz {

Strength strengthCalled(std::string_view name, const std::string& field) {
  for (std::size_t level = 0; level < kStrengthNames.size(); ++level) {
    if (fold(name) == kStrengthNames[level]) return static_cast<Strength>(level);
  }
  throw InputError(field, {Message(ErrorCode::badValue, "error.unknown_value", {{"text", excerpt(name)}}),
                           suggestion(name, {kStrengthNames.begin(), kStrengthNames.end()})});
}

}  // namespace yatz
