#include "cli/invocation/options.hpp"

#include <fmt/format.h>

#include <charconv>
#include <concepts>
#include <sstream>

#include "engine/text/spans.hpp"
#include "engine/text/text.hpp"

namespace yatz {

namespace {

struct ShortFlag {
  char letter;
  std::string_view name;
  bool takesValue;
};

constexpr auto kShortFlags = std::to_array<ShortFlag>({{'r', "rules", true},
                                                       {'s', "sheet", true},
                                                       {'o', "open", true},
                                                       {'u', "upper", true},
                                                       {'S', "score", true},
                                                       {'n', "roll", true},
                                                       {'t', "target", true},
                                                       {'a', "against", true},
                                                       {'m', "move", true},
                                                       {'l', "lang", true},
                                                       {'e', "explain", false},
                                                       {'j', "json", false},
                                                       {'h', "help", false}});

/// The long flags for a word such as `-ej`; empty unless every letter is a short flag.
std::vector<std::string> speltOut(std::string_view word) {
  std::vector<std::string> words;
  for (word.remove_prefix(1); !word.empty();) {
    auto* flag = firstOf(kShortFlags, [&](const ShortFlag& known) { return known.letter == word.front(); });
    if (flag == nullptr) return {};
    word.remove_prefix(1);
    words.push_back("--" + std::string(flag->name));
    if (!flag->takesValue || word.empty()) continue;
    // Take `-rules` for a mistyped `--rules`, not for `-r ules`.
    if (word.find_first_of("=0123456789") != 0) return {};
    words.emplace_back(word.substr(word.starts_with('=') ? 1 : 0));
    break;
  }
  return words;
}

template <std::integral Number>
std::optional<Number> numberIn(std::string_view text, Number least, Number most) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size() || number < least || number > most)
    return std::nullopt;
  return number;
}

template <class Number>
std::optional<Number> wholeIn(const std::optional<std::string>& text, const std::string& flag, Number least,
                              Number most) {
  if (!text) return std::nullopt;
  if (const auto number = numberIn(trim(*text), least, most)) return number;
  throw InputError(flag, notWhole("`" + excerpt(*text) + "`", least, most));
}

}  // namespace

char shortFormOf(std::string_view flag) {
  auto* found = firstOf(kShortFlags, [&](const ShortFlag& known) { return known.name == flag; });
  return found == nullptr ? '\0' : found->letter;
}

std::vector<std::string> withLongFlags(const std::vector<std::string>& words) {
  std::vector<std::string> all;
  bool isPastFlags = false;
  for (const std::string& word : words) {
    isPastFlags = isPastFlags || word == "--";
    const std::vector<std::string> spelt =
        word.starts_with('-') && !isPastFlags ? speltOut(word) : std::vector<std::string>();
    if (spelt.empty()) all.push_back(word);
    all.insert(all.end(), spelt.begin(), spelt.end());
  }
  return all;
}

Options::Options(std::string_view command, std::span<const Flag> flags, const std::vector<std::string>& words)
    : command_(command) {
  std::vector<std::string> names;
  for (const Flag& flag : flags) names.push_back("--" + std::string(flag.name));
  const auto flagsEnd = std::find(words.begin(), words.end(), "--");
  for (auto word = words.begin(); word != flagsEnd; ++word) {
    // `-` is standard input, and `-5` a number.
    if (!word->starts_with("--") &&
        !(word->starts_with('-') && std::isalpha(static_cast<unsigned char>((*word)[1])) != 0)) {
      arguments_.push_back(*word);
      continue;
    }
    const std::string typed = word->substr(0, word->find('='));
    const auto known = std::find(names.begin(), names.end(), typed);
    if (known == names.end())
      throw InputError("", {Message("error.flag_unknown", {{"flag", excerpt(typed)}, {"command", command}}),
                            suggestion(typed, names)});
    const Flag& flag = flags[known - names.begin()];
    const std::string name(flag.name);
    const bool isJoined = typed != *word;
    if (has(name) && !flag.repeats) throw InputError(name, Message("error.flag_twice"));
    if (flag.value.empty() && isJoined) throw InputError(name, Message("error.flag_no_value"));
    const bool isLacking =
        isJoined ? word->size() == typed.size() + 1
                 : !flag.value.empty() &&
                       (++word == flagsEnd || std::count(names.begin(), names.end(), *word) > 0);
    if (isLacking) throw InputError(name, Message("error.flag_value"));
    values_[name].push_back(isJoined ? word->substr(typed.size() + 1) : flag.value.empty() ? "" : *word);
  }
  if (flagsEnd != words.end()) arguments_.insert(arguments_.end(), flagsEnd + 1, words.end());
}

std::vector<std::string> Options::texts(const std::string& flag) const {
  return has(flag) ? values_.at(flag) : std::vector<std::string>();
}

std::optional<std::string> Options::text(const std::string& flag) const {
  return has(flag) ? std::optional(values_.at(flag).front()) : std::nullopt;
}

Json Options::fields(std::initializer_list<const char*> flags) const {
  Json request = Json::object();
  for (const std::string flag : flags) {
    if (!has(flag)) continue;
    std::string field = flag;
    std::replace(field.begin(), field.end(), '-', '_');
    const std::string typed(trim(*text(flag)));
    const auto number = numberIn<std::uint64_t>(typed, 0, UINT64_MAX);
    request[field] = number ? Json(*number) : Json(typed);
  }
  return request;
}

std::optional<int> Options::whole(const std::string& flag, int least, int most) const {
  return wholeIn(text(flag), flag, least, most);
}

std::optional<std::uint64_t> Options::count(const std::string& flag, std::uint64_t least,
                                            std::uint64_t most) const {
  return wholeIn(text(flag), flag, least, most);
}

std::optional<double> Options::number(const std::string& flag, double least, double most) const {
  if (!has(flag)) return std::nullopt;
  std::string written(trim(*text(flag)));
  std::replace(written.begin(), written.end(), ',', '.');
  // Through a stream, since Apple's from_chars reads only integers.
  std::istringstream stream(written);
  if (double value = 0; stream >> value && stream.eof() && value >= least && value <= most) return value;
  throw InputError(flag, Message(ErrorCode::badValue, "error.number",
                                 {{"text", excerpt(*text(flag))},
                                  {"least", fmt::format("{}", least)},
                                  {"most", fmt::format("{}", most)}}));
}

const std::vector<std::string>& Options::arguments(std::size_t most) const {
  if (arguments_.size() > most)
    throw InputError(
        "", Message("error.argument_extra", {{"text", excerpt(arguments_[most])}, {"command", command_}}));
  return arguments_;
}

std::size_t Options::action(const std::vector<std::string>& choices) const {
  if (arguments_.empty())
    throw InputError("", Message("error.argument_missing", {{"command", command_}, {"names", choices}}));
  const auto found = std::find(choices.begin(), choices.end(), arguments_.front());
  if (found != choices.end()) return found - choices.begin();
  throw InputError(
      "", {Message("error.command_unknown", {{"text", command_ + " " + excerpt(arguments_.front())}}),
           suggestion(arguments_.front(), choices)});
}

void Options::forbid(const std::string& flag, std::initializer_list<const char*> others) const {
  for (const char* other : others) {
    if (has(flag) && has(other)) throw InputError(flag, Message("error.flag_clash", {{"flag", other}}));
  }
}

void Options::onlyWith(std::initializer_list<const char*> flags, std::string_view what) const {
  for (const char* flag : flags) {
    if (has(flag)) throw InputError(flag, Message("error.flag_only", {{"what", what}}));
  }
}

}  // namespace yatz
