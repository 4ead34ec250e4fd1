#include "service/methods/levels.hpp"

#include "engine/text/catalogue.hpp"
#include "engine/text/limits.hpp"
#include "solver/play/strength.hpp"

namespace yatz {

std::string levelNamed(std::string_view typed, const std::string& field) {
  if (const std::optional<int> average = parseWhole(typed)) return std::to_string(*average);
  for (const std::string_view name : kStrengthNames) {
    for (const std::string_view word : inEveryLanguage(MessageKey("play.level", name))) {
      if (fold(typed) == fold(word)) return std::string(name);
    }
  }
  throw InputError(field, {Message(ErrorCode::badValue, "error.unknown_value", {{"text", excerpt(typed)}}),
                           suggestion(typed, {kStrengthNames.begin(), kStrengthNames.end()})});
}

std::string levelIn(const JsonView& field) {
  if (!field.json().is_number())
    return field.reading([&] { return levelNamed(field.text(limits::kNameBytes), ""); });
  return std::to_string(std::lround(std::clamp<double>(field.number(), -limits::kScore, limits::kScore)));
}

Strength strengthCalled(const Call& call, const Rules& rules, const std::string& name,
                        const std::string& field) {
  return strengthFor(call.advisor.store(), rules, name, field, call.context);
}

Message asLevel(const std::string& name) {
  return parseWhole(name) ? Message("play.of_average", {{"points", name}})
                          : Message(MessageKey("play.level", name));
}

}  // namespace yatz
