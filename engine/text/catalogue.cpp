#include "engine/text/catalogue.hpp"

#include <mutex>

#include "engine/text/embedded.hpp"
#include "engine/text/json.hpp"
#include "engine/text/text.hpp"

namespace yatz {

/// data/locales/, which cmake/locales.cmake cuts into `LANGUAGE/CHAPTER.json`.
Bundle localeFiles();

namespace {

struct StoredChapter {
  std::string_view json;
  std::once_flag isParsed;
  Chapter entries;
};
using Locale = std::map<std::string, StoredChapter, std::less<>>;

/// Every language's chapters, by language code.
std::map<std::string, Locale, std::less<>>& locales() {
  static auto all = [] {
    std::map<std::string, Locale, std::less<>> found;
    for (const EmbeddedFile& file : localeFiles()) {
      const std::vector<std::string_view> names = split(file.path, "/.");
      found[std::string(names[0])][std::string(names[1])].json = file.bytes;
    }
    return found;
  }();
  return all;
}

}  // namespace

std::optional<Language> Language::called(std::string_view code) {
  for (const auto& [known, locale] : locales()) {
    if (fold(known) == fold(code)) return Language(known);
  }
  return std::nullopt;
}

std::vector<Language> Language::all() {
  std::vector languages{english};
  for (const auto& [code, locale] : locales()) {
    if (code != english.code()) languages.push_back(Language(code));
  }
  return languages;
}

const Chapter& chapterOf(Language language, std::string_view name) {
  static const Chapter kNone;
  Locale& locale = locales().find(language.code())->second;
  const auto found = locale.find(name);
  if (found == locale.end()) return kNone;
  StoredChapter& chapter = found->second;
  std::call_once(chapter.isParsed, [&] {
    if (chapter.json.empty()) return;
    Json entries = jsonIn(chapter.json).value();
    for (auto& [key, text] : entries.get_ref<Json::object_t&>())
      chapter.entries.emplace(key, std::move(text.get_ref<std::string&>()));
  });
  return chapter.entries;
}

const std::string* entryOf(Language language, std::string_view key) {
  const std::size_t dot = key.find('.');
  const Chapter& chapter = chapterOf(language, key.substr(0, dot));
  const auto found = chapter.find(key.substr(dot + 1));
  // Translation tools write an empty text for one that is not translated yet.
  return found == chapter.end() || found->second.empty() ? nullptr : &found->second;
}

bool hasWording(const MessageKey& key) { return entryOf(Language::english, key.text) != nullptr; }

std::vector<std::string_view> inEveryLanguage(const MessageKey& key) {
  if (!hasWording(key)) throw std::logic_error("no wording for " + key.text);
  std::vector<std::string_view> texts;
  for (const Language language : Language::all()) {
    if (const std::string* text = entryOf(language, key.text)) texts.push_back(*text);
  }
  return texts;
}

std::vector<std::string> languageCodes() {
  std::vector<std::string> codes;
  for (const Language language : Language::all()) codes.emplace_back(language.code());
  return codes;
}

void addLanguage(const std::string& code, std::string_view text) {
  const Json file = parseJson(text, "");
  Locale& locale = locales()[code];
  for (const auto& [name, entries] : JsonView(file, code).members()) {
    StoredChapter& chapter = locale[name];
    // Parse the built-in chapter first, so that its entries stay unless this file replaces them.
    chapterOf(*Language::called(code), name);
    for (const auto& [key, entry] : entries.members()) {
      const std::string& wording = entry.text(limits::kInputBytes);
      if (wording.empty()) continue;
      if (name == "plurals" && !isPluralRule(wording))
        entry.fail(Message(ErrorCode::badValue, "error.plural_rule"));
      chapter.entries[key] = wording;
    }
  }
}

}  // namespace yatz
