#include "engine/text/json.hpp"

#include <algorithm>
#include <cmath>

#include "engine/text/json_writer.hpp"
#include "engine/text/spans.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

/// Builds the tree from the parser's events, with the checks that the library's own builder lacks.
class StrictBuilder {
 public:
  StrictBuilder(std::string_view text, Json& result, const std::string& field)
      : text_(text), next_(&result), field_(field) {}

  // NOLINTBEGIN(readability-identifier-naming): the library's names
  bool null() { return add(nullptr); }
  bool boolean(bool value) { return add(value); }
  bool number_integer(Json::number_integer_t value) { return add(value); }
  bool number_unsigned(Json::number_unsigned_t value) { return add(value); }
  bool number_float(Json::number_float_t value, const std::string& /*text*/) { return add(value); }
  bool string(const std::string& value) { return add(value); }
  bool binary(const Json::binary_t& /*value*/) { return false; }  // JSON text has none
  bool start_object(std::size_t /*size*/) {
    // Reserve room for a typical request or sheet: growing would copy every member, since the keys are const.
    constexpr std::size_t kLikelyMembers = 15;
    enter(Json::value_t::object);
    if (open_.size() <= 2) open_.back()->get_ref<Json::object_t&>().reserve(kLikelyMembers);
    return true;
  }
  bool start_array(std::size_t /*size*/) { return enter(Json::value_t::array); }
  bool end_object() { return leave(); }
  bool end_array() { return leave(); }
  bool key(const std::string& name) {
    auto& members = open_.back()->get_ref<Json::object_t&>();
    const auto [member, isNew] = members.emplace(name, nullptr);
    if (!isNew) fail(Message(ErrorCode::repeatedField, "error.json_twice", {{"field", excerpt(name)}}));
    if (std::ssize(members) > limits::kJsonFields)
      fail(Message(ErrorCode::tooLarge, "error.json_keys", {{"limit", limits::kJsonFields}}));
    next_ = &member->second;
    return true;
  }
  [[noreturn]] bool parse_error(std::size_t read, const std::string& /*token*/,
                                const Json::exception& /*error*/) {
    if (read > text_.size()) fail(Message(ErrorCode::badJson, "error.json_syntax_end"));
    const std::string_view before = text_.substr(0, text_.find_last_not_of(" \r\n", read - 1) + 1);
    const std::string_view last = before.substr(before.rfind('\n') + 1);
    constexpr std::size_t kQuoted = 30;
    std::size_t from = last.size() - std::min(last.size(), kQuoted);
    while (from > 0 && (last[from] & 0xC0) == 0x80) --from;  // to the start of a character
    fail(Message(
        ErrorCode::badJson, "error.json_syntax",
        {{"line", 1 + std::count(before.begin(), before.end(), '\n')}, {"text", trim(last.substr(from))}}));
  }
  // NOLINTEND(readability-identifier-naming)

 private:
  Json& nextPlace() {
    const bool isInArray = !open_.empty() && open_.back()->is_array();
    return isInArray ? open_.back()->get_ref<Json::array_t&>().emplace_back() : *next_;
  }
  bool add(Json value) {
    nextPlace() = std::move(value);
    return true;
  }
  bool enter(Json::value_t kind) {
    if (std::ssize(open_) >= limits::kJsonDepth)
      fail(Message(ErrorCode::tooLarge, "error.json_depth", {{"limit", limits::kJsonDepth}}));
    open_.push_back(&(nextPlace() = Json(kind)));
    return true;
  }
  bool leave() {
    open_.pop_back();
    return true;
  }
  [[noreturn]] void fail(const Message& why) const { throw InputError(field_, why); }

  std::string_view text_;
  /// Where a value goes when it is not in an array: the root, or the member last named.
  Json* next_;
  std::vector<Json*> open_;
  const std::string& field_;
};

/// A string escaped for JSON, without its quotes. Most need no escapes, and skip the library's slow set-up.
std::string escaped(const std::string& text) {
  const auto isPlain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  if (allOf(text, isPlain)) return text;
  const std::string quoted = exactJson(text);
  return quoted.substr(1, quoted.size() - 2);
}

JsonWriter& writeTree(JsonWriter& json, const Json& value) {
  if (value.is_number_float()) return json.number(value);
  if (value.is_string()) return json.plain(escaped(value.get_ref<const std::string&>()));
  if (value.type() == Json::value_t::number_integer) return json.whole(value);
  if (!value.is_structured()) return json.raw(exactJson(value));
  json.open(value.is_object() ? '{' : '[');
  for (auto item = value.begin(); item != value.end(); ++item)
    writeTree(value.is_object() ? json.key(escaped(item.key())) : json, *item);
  return json.close(value.is_object() ? '}' : ']');
}

}  // namespace

Json parseJson(std::string_view text, const std::string& field, std::size_t mostBytes) {
  if (text.size() > mostBytes) throw InputError(field, tooLarge(mostBytes));
  Json result;
  StrictBuilder builder(text, result, field);
  Json::sax_parse(text, &builder);
  return result;
}

std::optional<Json> jsonIn(std::string_view text) {
  Json json = Json::parse(text, nullptr, false);
  return json.is_discarded() ? std::nullopt : std::optional(std::move(json));
}

std::string dumpJson(const Json& value) {
  JsonWriter json;
  writeTree(json, value);
  return json.finish();
}

std::string exactJson(const Json& value) {
  // A fast path, since a request's id is usually such a number.
  if (value.is_number_unsigned()) return std::to_string(value.get<Json::number_unsigned_t>());
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string asciiJson(const Json& value) { return value.dump(-1, ' ', true, Json::error_handler_t::replace); }

std::string pathOf(const Error& error) {
  std::vector<std::string> steps;
  for (const Message& part : error.parts()) {
    if (const Value* path = part.find(Value::Kind::path)) steps.push_back(path->text);
  }
  return join(steps, ".");
}

void JsonView::refuseField(const std::string& key, const std::vector<std::string>& known) const {
  const std::vector why{Message(ErrorCode::unknownField, "error.json_unknown", {{"field", excerpt(key)}}),
                        suggestion(key, known)};
  if (field_.empty()) throw InputError(excerpt(key), why);
  fail(why);
}

JsonView JsonView::member(std::string_view key, const Json& value) const {
  if (field_.empty()) return JsonView(value, std::string(key));
  return JsonView(value, field_, path_ + (path_.empty() ? "" : ".") + std::string(key));
}

const Json* JsonView::lookUp(std::string_view key) const {
  if (!value_->is_object()) return nullptr;
  for (const auto& [name, item] : value_->get_ref<const Json::object_t&>()) {
    if (name == key && !item.is_null()) return &item;
  }
  return nullptr;
}

JsonView JsonView::require(std::string_view key) const {
  if (auto item = find(key)) return *item;
  fail(Message(ErrorCode::missingField, "error.json_missing", {{"field", key}}));
}

std::vector<JsonView> JsonView::list(std::string_view key) const {
  const auto given = find(key);
  if (!given) return {};
  return given->json().is_array() ? given->items(0, SIZE_MAX) : std::vector{*given};
}

const Json::object_t& JsonView::object() const {
  if (!value_->is_object()) fail(Message(ErrorCode::badValue, "error.json_object", {{"text", quoted()}}));
  return value_->get_ref<const Json::object_t&>();
}

std::vector<std::pair<std::string, JsonView>> JsonView::members() const {
  std::vector<std::pair<std::string, JsonView>> all;
  for (const auto& [name, item] : object()) all.emplace_back(name, member(name, item));
  return all;
}

std::uint64_t JsonView::whole64() const {
  if (value_->is_number_unsigned()) return value_->get<std::uint64_t>();
  fail(notWhole(quoted(), 0, UINT64_MAX));
}

int JsonView::whole(int least, int most) const {
  if (value_->is_number()) {
    const auto number = value_->get<double>();
    if (number >= least && number <= most && number == std::floor(number)) return static_cast<int>(number);
  }
  fail(notWhole(quoted(), least, most));
}

double JsonView::number(int least, int most) const {
  if (!value_->is_number() || *value_ < least || *value_ > most)
    fail(
        Message(ErrorCode::badValue, "error.number", {{"text", quoted()}, {"least", least}, {"most", most}}));
  return value_->get<double>();
}

bool JsonView::flag() const {
  if (!value_->is_boolean()) fail(Message(ErrorCode::badValue, "error.json_flag", {{"text", quoted()}}));
  return value_->get<bool>();
}

const std::string& JsonView::text(std::size_t longest) const {
  if (!value_->is_string()) fail(Message(ErrorCode::badValue, "error.json_text", {{"text", quoted()}}));
  const auto& text = value_->get_ref<const std::string&>();
  if (text.size() > longest)
    fail(Message(ErrorCode::tooLarge, "error.too_long", {{"text", excerpt(text)}, {"limit", longest}}));
  return text;
}

std::vector<JsonView> JsonView::items(std::size_t least, std::size_t most) const {
  if (!value_->is_array()) fail(Message(ErrorCode::badValue, "error.json_list", {{"text", quoted()}}));
  if (value_->size() < least || value_->size() > most)
    fail(Message(ErrorCode::badValue, "error.json_count",
                 {{"count", value_->size()}, {"least", least}, {"most", most}}));
  std::vector<JsonView> items;
  for (const Json& item : *value_)
    items.emplace_back(item, field_, path_ + "[" + std::to_string(items.size()) + "]");
  return items;
}

std::size_t JsonView::choice(std::span<const std::string_view> names) const {
  const std::string& name = text(limits::kNameBytes);
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (fold(name) == fold(names[i])) return i;
  }
  fail({Message(ErrorCode::badValue, "error.unknown_value", {{"text", excerpt(name)}}),
        suggestion(name, {names.begin(), names.end()})});
}

void JsonView::fail(std::vector<Message> why) const {
  if (!path_.empty()) why.insert(why.begin(), atPlace({Value::Kind::path, path_}));
  throw InputError(field_.empty() ? "request" : field_, std::move(why));
}

std::string JsonView::quoted() const { return excerpt(exactJson(*value_)); }

}  // namespace yatz
