// From format 1 to format 2.
#include <algorithm>

#include "engine/record/format.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

/// The fields that a comment stood for. None if it is a person's own, or is damaged.
std::vector<FieldLine> fieldsInComment(int line, std::string_view comment) {
  constexpr std::string_view kSeed = "# yatz play --seed ";
  constexpr std::string_view kMatch = "# yatz match: ";
  const auto holdsOnly = [](std::string_view text, std::string_view characters) {
    return !text.empty() && text.find_first_not_of(characters) == std::string_view::npos;
  };
  if (comment.starts_with(kSeed)) {
    const std::string_view seed = split(comment.substr(kSeed.size()), " ").front();
    const std::string value = std::string(seed).append(comment.ends_with(" --real-dice") ? kRealDice : "");
    return holdsOnly(seed, "0123456789") ? std::vector{FieldLine{line, Field::seed, {}, value}}
                                         : std::vector<FieldLine>();
  }
  if (comment.starts_with(kMatch)) {
    const Json json = jsonIn(comment.substr(kMatch.size())).value_or(nullptr);
    std::vector<FieldLine> fields;
    if (json.contains("seats")) fields.push_back({line, Field::seats, {}, exactJson(json["seats"])});
    if (json.contains("for"))
      fields.push_back({line, Field::history, {}, std::string(comment.substr(kMatch.size()))});
    return fields;
  }
  const std::optional<FieldLine> field = fieldIn(line, trim(comment.substr(1)), kRecordFormat);
  if (field && field->field == Field::date && isDate(field->value)) return {*field};
  if (field && field->field == Field::helped && holdsOnly(field->value, "0123456789. ")) return {*field};
  return {};
}

}  // namespace

Rules asInFormat1(const Rules& rules) {
  const bool hasGainedRule = rules->name() == "generala" || rules->name() == "triple-yahtzee";
  return hasGainedRule ? Ruleset::builtIn(rules->name() + "-plain") : rules;
}

Headers migrated(Headers headers) {
  std::erase_if(headers.comments, [&](const std::pair<int, std::string>& comment) {
    const std::vector<FieldLine> fields = fieldsInComment(comment.first, comment.second);
    // If the field is already there, as for a second seed or date, the comment stays a comment.
    if (fields.empty() || (!isOfPlayer(fields[0].field) && headers.find(fields[0].field) != nullptr))
      return false;
    headers.fields.insert(headers.fields.end(), fields.begin(), fields.end());
    return true;
  });
  return headers;
}

}  // namespace yatz
