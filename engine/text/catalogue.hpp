// The wording of every language, from data/locales/. docs/maintainers/translating.md describes the files.
#pragma once

#include <map>

#include "yatz/message.hpp"

namespace yatz {

/// The entries whose keys begin `NAME.`, by the rest of the key.
using Chapter = std::map<std::string, std::string, std::less<>>;

/// A chapter of one language, with no fallback to English. It is parsed on first use, since most runs need
/// only two or three chapters.
const Chapter& chapterOf(Language language, std::string_view name);
/// Null if that language's own file lacks it.
const std::string* entryOf(Language language, std::string_view key);

/// Whether English has an entry for the key. For keys built from a game's data, which may have none.
bool hasWording(const MessageKey& key);
/// The entry in every language that has it, for reading what people type.
std::vector<std::string_view> inEveryLanguage(const MessageKey& key);
std::vector<std::string> languageCodes();

/// Adds a language from its file's text, or replaces one. Call it before any other use of the catalogue.
/// Throws InputError.
void addLanguage(const std::string& code, std::string_view text);

/// Whether a rule such as `i = 1 and v = 0` holds for a number as it is written, with a full stop.
bool pluralRuleHolds(std::string_view rule, std::string_view digits);
/// Checks a rule's syntax. Without this check, a mistyped rule would silently match no number.
bool isPluralRule(std::string_view rule);

/// `zero`, `one`, `two`, `few`, `many` or `other`.
std::string_view pluralCategory(Language language, std::string_view digits);

}  // namespace yatz
