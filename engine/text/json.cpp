#include "engine/text/json.hpp"

#include <cmath>

#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

/// The library's own tree builder, with the checks that it lacks.
class StrictBuilder : public nlohmann::detail::json_sax_dom_parser<Json> {
 public:
  using Base = nlohmann::detail::json_sax_dom_parser<Json>;
  StrictBuilder(Json& result, const std::string& field) : Base(result), field_(field) {}

  // NOLINTBEGIN(readability-identifier-naming): the library's names
  bool start_object(std::size_t size) { return enter() && Base::start_object(size); }
  bool start_array(std::size_t size) { return enter() && Base::start_array(size); }
  bool end_object() { return leave() && Base::end_object(); }
  bool end_array() { return leave() && Base::end_array(); }
  bool key(std::string& name) {
    const auto first = keys_.begin() + static_cast<std::ptrdiff_t>(firstKeys_.back());
    if (std::find(first, keys_.end(), name) != keys_.end()) fail(Message("error.json_twice", excerpt(name)));
    if (keys_.end() - first >= limits::kJsonFields) fail(Message("error.json_keys", limits::kJsonFields));
    keys_.push_back(name);
    return Base::key(name);
  }
  [[noreturn]] bool parse_error(std::size_t /*at*/, const std::string& /*token*/,
                                const Json::exception& error) {
    // The library's text reads "[id] parse error at line L, column C: cause; last read: ...".
    std::string_view cause = error.what();
    cause = cause.substr(cause.find("] ") + 2);
    if (cause.starts_with("parse error at ")) cause.remove_prefix(std::string_view("parse error at ").size());
    fail(Message("error.json_syntax", firstBytes(cause.substr(0, cause.find("; last read")), 200)));
  }
  // NOLINTEND(readability-identifier-naming)

 private:
  bool enter() {
    if (std::ssize(firstKeys_) >= limits::kJsonDepth) fail(Message("error.json_depth", limits::kJsonDepth));
    firstKeys_.push_back(keys_.size());
    return true;
  }
  bool leave() {
    keys_.resize(firstKeys_.back());
    firstKeys_.pop_back();
    return true;
  }
  [[noreturn]] void fail(const Message& why) const { throw InputError(field_, why); }

  const std::string& field_;
  std::vector<std::string> keys_;
  std::vector<std::size_t> firstKeys_;
};

}  // namespace

Json parseJson(std::string_view text, const std::string& field) {
  if (text.size() > limits::kInputBytes)
    throw InputError(field, Message("error.too_large", limits::kInputBytes));
  Json result;
  StrictBuilder builder(result, field);
  Json::sax_parse(text, &builder);
  return result;
}

std::string dumpJson(const Json& value, int indent) {
  return value.dump(indent, ' ', false, Json::error_handler_t::replace);
}

void JsonView::allowOnly(std::initializer_list<std::string_view> keys) const {
  if (!value_->is_object()) fail(Message("error.json_object", quoted()));
  for (auto item = value_->begin(); item != value_->end(); ++item) {
    if (std::find(keys.begin(), keys.end(), item.key()) != keys.end()) continue;
    std::vector why{Message("error.json_unknown", excerpt(item.key()))};
    if (keys.size() > 0) why.push_back(suggestion(item.key(), {keys.begin(), keys.end()}));
    if (field_.empty()) throw InputError(excerpt(item.key()), why);
    fail(why);
  }
}

JsonView JsonView::member(std::string_view key, const Json& value) const {
  if (field_.empty()) return JsonView(value, std::string(key));
  return JsonView(value, field_, path_ + (path_.empty() ? "" : ".") + std::string(key));
}

std::optional<JsonView> JsonView::find(std::string_view key) const {
  const auto item = value_->find(key);
  if (item == value_->end() || item->is_null()) return std::nullopt;
  return member(key, *item);
}

JsonView JsonView::require(std::string_view key) const {
  if (auto item = find(key)) return *item;
  fail(Message("error.json_missing", key));
}

int JsonView::whole(int least, int most) const {
  if (value_->is_number()) {
    const auto number = value_->get<double>();
    if (number >= least && number <= most && number == std::floor(number)) return static_cast<int>(number);
  }
  fail(Message("error.whole", quoted(), least, most));
}

double JsonView::number(int least, int most) const {
  if (!value_->is_number() || *value_ < least || *value_ > most)
    fail(Message("error.number", quoted(), least, most));
  return value_->get<double>();
}

bool JsonView::flag() const {
  if (!value_->is_boolean()) fail(Message("error.json_flag", quoted()));
  return value_->get<bool>();
}

std::string JsonView::text(std::size_t longest) const {
  if (!value_->is_string()) fail(Message("error.json_text", quoted()));
  const auto& text = value_->get_ref<const std::string&>();
  if (text.size() > longest) fail(Message("error.too_long", excerpt(text), longest));
  return text;
}

std::vector<JsonView> JsonView::items(std::size_t least, std::size_t most) const {
  if (!value_->is_array()) fail(Message("error.json_list", quoted()));
  if (value_->size() < least || value_->size() > most)
    fail(Message("error.json_count", value_->size(), least, most));
  std::vector<JsonView> items;
  for (const Json& item : *value_)
    items.emplace_back(item, field_, path_ + "[" + std::to_string(items.size()) + "]");
  return items;
}

std::size_t JsonView::choice(std::span<const std::string_view> names) const {
  const std::string name = text(limits::kNameBytes);
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (fold(name) == names[i]) return i;
  }
  fail({Message("error.unknown_value", excerpt(name)), suggestion(name, {names.begin(), names.end()})});
}

void JsonView::fail(std::vector<Message> why) const {
  if (!path_.empty()) why.insert(why.begin(), Message("error.at", path_));
  throw InputError(field_.empty() ? "request" : field_, std::move(why));
}

std::string JsonView::quoted() const { return excerpt(dumpJson(*value_)); }

}  // namespace yatz
