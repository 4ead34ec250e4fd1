#include "engine/text/schema.hpp"

#include <algorithm>

#include "engine/text/embedded.hpp"
#include "engine/text/spans.hpp"

namespace yatz {

/// The schema's definitions, one embedded file each, made by cmake/schema.cmake.
Bundle schemaParts();

namespace {

using JsonType = Json::value_t;

/// All numbers count as one type.
JsonType typeOf(const Json& value) { return value.is_number() ? JsonType::number_float : value.type(); }

JsonType typeCalled(const Json& name) {
  for (const JsonType type :
       {JsonType::null, JsonType::boolean, JsonType::string, JsonType::array, JsonType::object}) {
    if (name == Json(type).type_name()) return type;
  }
  return JsonType::number_float;
}

}  // namespace

void Schema::include(std::string_view name) { add(jsonIn(findFile(schemaParts(), name).value()).value()); }

void Schema::add(const Json& keywords) {
  if (keywords.contains("x-own-reader")) return;
  const auto addTo = [](std::unique_ptr<Schema>& part, const Json& more) {
    (part = std::make_unique<Schema>(Schema()))->add(more);
  };
  for (const auto& [key, value] : keywords.get_ref<const Json::object_t&>()) {
    if (key == "$ref") include(value.get<std::string>());
    if (key == "minimum") least_ = value;
    if (key == "maximum") most_ = value;
    if (key == "minItems") leastItems_ = value;
    if (key == "maxItems") mostItems_ = value;
    if (key == "maxLength") mostBytes_ = value;
    if (key == "items") addTo(items_, value);
    if (key == "additionalProperties" || key == "unevaluatedProperties")
      value == false ? void(isClosed_ = true) : addTo(others_, value);
    if (key.starts_with("x-")) annotations_.push_back(key);
    // A single value counts as a list of one.
    for (auto item = value.begin(); item != value.end(); ++item) {
      if (key == "type") types_.push_back(typeCalled(*item));
      if (key == "type" && *item == "integer") isWhole_ = true;
      if (key == "enum") choices_.push_back(*item);
      if (key == "required") required_.push_back(*item);
      if (key == "allOf") add(*item);
      if (key == "anyOf") branches_.emplace_back(Schema()).add(*item);
      if (key != "properties") continue;
      if (field(item.key()) == nullptr) fields_.emplace_back(Schema()).name_ = item.key();
      fields_[field(item.key()) - fields_.data()].add(*item);
    }
  }
}

const Schema* Schema::field(std::string_view name) const {
  return firstOf(fields_, [&](const Schema& one) { return one.name_ == name; });
}

std::vector<std::string> Schema::fieldNames() const {
  std::vector<std::string> names;
  names.reserve(fields_.size());
  for (const Schema& one : fields_) names.push_back(one.name_);
  return names;
}

bool Schema::marks(std::string_view annotation, const Json& value) const {
  return std::count(annotations_.begin(), annotations_.end(), annotation) > 0 ||
         anyOf(fields_, [&](const Schema& flag) {
           return !flag.annotations_.empty() && flag.marks(annotation) && value.contains(flag.name_) &&
                  value[flag.name_] == true;
         });
}

bool Schema::hasTypeOf(const Json& value) const {
  const auto takesIt = [&](const Schema& branch) { return branch.hasTypeOf(value); };
  if (!branches_.empty()) return anyOf(branches_, takesIt);
  return types_.empty() || std::find(types_.begin(), types_.end(), typeOf(value)) != types_.end();
}

/// Picks the `anyOf` branch for a value by its type; or, where the branches are objects, by the value of
/// their first required field.
const Schema& Schema::branchFor(const JsonView& value) const {
  const Schema& first = branches_.front();
  if (first.required_.empty() || !value.json().is_object()) {
    auto* found = firstOf(branches_, [&](const Schema& branch) { return branch.hasTypeOf(value.json()); });
    return found == nullptr ? first : *found;
  }
  std::vector<std::string_view> choices;
  std::vector<const Schema*> owners;
  for (const Schema& branch : branches_) {
    for (const std::string& choice : branch.field(first.required_.front())->choices_) {
      choices.emplace_back(choice);
      owners.push_back(&branch);
    }
  }
  return *owners[value.require(first.required_.front()).choice(choices)];
}

void Schema::checkObject(const JsonView& value) const {
  for (const auto& [name, member] : value.object()) {
    const Schema* known = field(name);
    if (known == nullptr && isClosed_) value.refuseField(name, fieldNames());
    if (known == nullptr) known = others_.get();
    if (known != nullptr && !member.is_null()) known->check(value.member(name, member));
  }
  for (const std::string& name : required_) value.require(name);
}

void Schema::check(const JsonView& value) const {
  if (!branches_.empty()) return branchFor(value).check(value);
  if (!choices_.empty()) value.choice(std::vector<std::string_view>(choices_.begin(), choices_.end()));
  if (types_.empty()) return;
  // A value of the wrong type is checked as the first allowed type, which gives the error.
  const JsonType type = hasTypeOf(value.json()) ? typeOf(value.json()) : types_.front();
  if (type == JsonType::string) value.text(mostBytes_);
  if (type == JsonType::boolean) value.flag();
  if (type == JsonType::object) checkObject(value);
  if (type == JsonType::array) {
    for (const JsonView& item : value.items(leastItems_, mostItems_)) {
      if (items_) items_->check(item);
    }
  }
  if (type != JsonType::number_float) return;
  if (most_ > INT_MAX) return void(value.whole64());
  const auto least = static_cast<int>(least_), most = static_cast<int>(most_);
  isWhole_ ? value.whole(least, most) : value.number(least, most);
}

void checkFormat(const JsonView& file, int known) {
  if (const auto format = file.find("format"); format && format->json() != known)
    format->fail(
        Message(ErrorCode::newerFormat, "error.format", {{"found", format->quoted()}, {"known", known}}));
}

}  // namespace yatz
