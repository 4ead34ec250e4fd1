#include "engine/text/message.hpp"

#include <algorithm>
#include <stdexcept>

#include "engine/text/catalogue.hpp"
#include "engine/text/spans.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

const Value* valueNamed(std::span<const Value> values, std::string_view name) {
  return firstOf(values, [&](const Value& one) { return one.name == name; });
}

class Wording {
 public:
  Wording(Language language, Reader reader) : language_(language), reader_(reader) {}

  std::string of(const Value& value) const {
    switch (value.kind) {
      case Value::Kind::number:
      case Value::Kind::amount: return number(value);
      case Value::Kind::message:
        return filled(entry(value.text, valueNamed(value.items, "count")), value.items);
      case Value::Kind::list: return list(value.items);
      case Value::Kind::game: return reader_ == Reader::terminal ? value.text : of(value.items.front());
      default: return value.items.empty() ? value.text : of(value.items.front());
    }
  }

 private:
  /// The most fitting form in the reader's language, or else in English.
  const std::string& entry(const std::string& key, const Value* count = nullptr) const {
    for (const Language language : {language_, Language::english}) {
      std::vector<std::string> plurals;
      if (count != nullptr) plurals = {"_" + std::string(pluralCategory(language, count->text)), "_other"};
      plurals.emplace_back();
      for (const std::string& stem : {reader_ == Reader::screen ? key + "_screen" : key, key}) {
        for (const std::string& plural : plurals) {
          if (const std::string* text = entryOf(language, stem + plural)) return *text;
        }
      }
    }
    throw std::logic_error("no wording for " + key);
  }

  /// Fills an entry's placeholders. Values are not scanned for placeholders, so a user's text stays as it is.
  std::string filled(std::string_view rest, std::span<const Value> values) const {
    std::string text;
    bool isQuoting = false;
    while (!rest.empty()) {
      const std::size_t end = rest.starts_with("{{") ? rest.find("}}") : std::string_view::npos;
      if (end != std::string_view::npos) {
        // `{{box, id}}` asks for the id in place of the name, and `{{gain, points}}` for a number with its
        // unit.
        const std::vector<std::string_view> asked = split(rest.substr(2, end - 2), ",");
        const Value* value = valueNamed(values, asked.front());
        text += value == nullptr       ? std::string(rest.substr(0, end + 2))
                : asked.size() == 1    ? of(*value)
                : asked[1] == "points" ? of(Message("number.points", {{"count", *value}}))
                                       : value->text;
        rest.remove_prefix(end + 2);
        continue;
      }
      const bool isQuote = rest.front() == '`' && reader_ == Reader::screen;
      isQuoting = isQuoting != isQuote;
      isQuote ? text += entry(isQuoting ? "language.open_quote" : "language.close_quote")
              : text += rest.front();
      rest.remove_prefix(1);
    }
    return text;
  }

  std::string number(const Value& value) const {
    std::string text = value.text;
    if (const std::size_t stop = text.find('.'); stop != std::string::npos)
      text.replace(stop, 1, entry("number.decimal"));
    for (auto place = std::ssize(text) - 3; place > 0 && value.kind == Value::Kind::amount; place -= 3)
      text.insert(place, entry("number.group"));
    return text;
  }

  std::string list(std::span<const Value> items) const {
    std::vector<std::string> texts;
    for (const Value& item : items) texts.push_back(of(item));
    return join(texts);
  }

  Language language_;
  Reader reader_;
};

}  // namespace

std::string worded(const Value& value, Language language, Reader reader) {
  return Wording(language, reader).of(value);
}

std::string sentences(std::span<const Message> parts, Language language, Reader reader) {
  const bool isList =
      std::count_if(parts.begin(), parts.end(), [](const Message& part) { return part.line > 0; }) > 1;
  std::string text;
  for (const Message& part : parts) {
    // A screen marks the field itself, and has no use for the path to it.
    if (reader == Reader::screen && part.find(Value::Kind::path) != nullptr) continue;
    if (!text.empty()) text += isList && (part.line > 0 || part.isAfterword) ? '\n' : ' ';
    // Errors quote what the user wrote, and end up on terminals.
    text += printable(worded(part, language, reader));
  }
  return text;
}

}  // namespace yatz
