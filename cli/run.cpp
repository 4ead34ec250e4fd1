#include "cli/run.hpp"

#include <algorithm>
#include <csignal>
#include <cstdlib>

#include "cli/commands/commands.hpp"
#include "cli/invocation/input.hpp"
#include "cli/terminal/output.hpp"
#include "engine/text/catalogue.hpp"
#include "engine/text/spans.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

enum ExitStatus { kDone = 0, kFailed = 1, kBadInput = 2 };

using Arguments = std::vector<std::string>;

std::stop_source& stopSource() {
  static std::stop_source source;
  return source;
}

/// The first Ctrl-C asks the work to stop, and breaks into any read; the second ends the program.
void handleSignals() {
  stopSource();
  struct sigaction action {};
  action.sa_handler = [](int /*signal*/) { stopSource().request_stop(); };
  action.sa_flags = static_cast<int>(SA_RESETHAND);
  for (const int signal : {SIGINT, SIGTERM}) sigaction(signal, &action, nullptr);
  // Both are reported as failed writes instead.
  for (const int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, SIG_IGN);
}

Language localeLanguage() {
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const char* value = std::getenv(name);
    if (value == nullptr || *value == '\0') continue;
    // `pt_BR.UTF-8` is `pt-BR`, or else `pt`.
    const std::string_view locale = split(value, ".@").front();
    return Language::called(locale).value_or(
        Language::called(split(locale, "_-").front()).value_or(Language()));
  }
  return {};
}

Language languageCalled(const Setting& name) {
  if (const auto language = Language::called(name.value)) return *language;
  throw InputError("", {atPlace(name.source),
                        Message(ErrorCode::badValue, "error.unknown_value", {{"text", excerpt(name.value)}}),
                        Message("error.choose_from", {{"names", languageCodes()}})});
}

/// Read ahead of the other flags, so that their errors are in the right language.
Language chosenLanguage(const Arguments& words) {
  for (std::size_t i = 0; i < words.size(); ++i) {
    const bool apart = words[i] == "--lang" && i + 1 < words.size();
    if (!apart && !words[i].starts_with("--lang=")) continue;
    return languageCalled({apart ? words[i + 1] : words[i].substr(words[i].find('=') + 1), "--lang"});
  }
  const std::optional<Setting> usual = usualLanguage();
  return usual ? languageCalled(*usual) : localeLanguage();
}

/// Takes out the command's name, which may follow flags that every command has. Dice, or a flag of `advise`,
/// imply `advise`.
std::optional<Command> takeCommand(Arguments& words) {
  const std::vector<Flag> common = Command{}.allFlags();
  auto word = words.begin();
  for (; word != words.end(); ++word) {
    auto* flag =
        firstOf(common, [&](const Flag& known) { return word->starts_with("--" + std::string(known.name)); });
    if (flag == nullptr) break;
    if (!flag->value.empty() && word->find('=') == std::string::npos && word + 1 != words.end()) ++word;
  }
  if (word == words.end()) return std::nullopt;
  std::vector<std::string> names;
  for (Command& command : allCommands()) {
    names.emplace_back(command.name);
    if (command.name != *word) continue;
    words.erase(word);
    return std::move(command);
  }
  Command advise = allCommands().front();
  const auto isIt = [&](const Flag& flag) {
    return word->substr(0, word->find('=')) == "--" + std::string(flag.name);
  };
  if (word->find_first_of("0123456789[{\xE2") == 0 || anyOf(advise.flags, isIt)) return advise;
  throw InputError("",
                   {Message("error.command_unknown", {{"text", excerpt(*word)}}), suggestion(*word, names)});
}

/// A request's field as the user knows it on the command line.
std::string placeOf(std::string field, const std::optional<Command>& command, const Arguments& words) {
  std::replace(field.begin(), field.end(), '_', '-');
  if (field == "opponents") field = "against";
  if (field == "rolls-left" && std::find(words.begin(), words.end(), "--roll") != words.end()) field = "roll";
  for (const Flag& flag : command ? command->allFlags() : std::vector<Flag>()) {
    if (flag.name == field) return "--" + field;
  }
  return field;
}

}  // namespace

int run(Arguments words, Team& team) {
  handleSignals();
  Language language = localeLanguage();
  std::optional<Command> command;

  words = withLongFlags(words);
  try {
    addOwnLanguages();
    language = chosenLanguage(words);
    if (std::find(words.begin(), words.end(), "--version") != words.end())
      return printLine("yatz " YATZ_VERSION), kDone;
    if (!words.empty() && words.front() == "help") words.front() = "--help";
    command = takeCommand(words);
    if (!command) return print(guide(Words(language))), kDone;
    if (std::find(words.begin(), words.end(), "--help") != words.end())
      return print(helpFor(Words(language), *command)), kDone;
    Invocation invocation(Options(command->name, command->allFlags(), words), language,
                          stopSource().get_token(), team);
    command->run(invocation);
    return kDone;
  } catch (const InputError& error) {
    const std::string place =
        error.field().starts_with("YATZ_") ? error.field() : placeOf(error.field(), command, words);
    const InputError placed = place.empty() ? error : error.within(atPlace(place));
    complain(Words(language).sentences(placed.parts()));
    return kBadInput;
  } catch (const Error& error) {
    complain(error.text(language));
  } catch (const std::bad_alloc&) {
    complain(Message(ErrorCode::outOfMemory, "error.out_of_memory").text(language));
  } catch (const std::exception& error) {
    complain(Message("error.unexpected", {{"reason", error.what()}}).text(language));
  } catch (const OutputClosed&) {
  }
  return kFailed;
}

}  // namespace yatz
