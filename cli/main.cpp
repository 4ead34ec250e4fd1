#include <algorithm>
#include <csignal>
#include <cstdlib>

#include "cli/commands/help.hpp"
#include "cli/terminal/output.hpp"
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
    if (value != nullptr && *value != '\0')
      return std::string_view(value).starts_with("fr") ? Language::french : Language::english;
  }
  return Language::english;
}

/// Read ahead of the other flags, so that their errors are in the right language.
Language chosenLanguage(const Arguments& words) {
  for (std::size_t i = 0; i < words.size(); ++i) {
    const bool apart = words[i] == "--lang" && i + 1 < words.size();
    if (!apart && !words[i].starts_with("--lang=")) continue;
    const std::string name = apart ? words[i + 1] : words[i].substr(words[i].find('=') + 1);
    if (fold(name) == "en") return Language::english;
    if (fold(name) == "fr") return Language::french;
    throw InputError("--lang",
                     {Message("error.unknown_value", excerpt(name)), Message("error.choose_from", "en, fr")});
  }
  return localeLanguage();
}

/// Takes out the command's name, which may follow flags that every command has.
std::optional<Command> takeCommand(Arguments& words) {
  const std::vector<Flag> common = Command{}.allFlags();
  auto word = words.begin();
  for (; word != words.end(); ++word) {
    const auto flag = std::find_if(common.begin(), common.end(), [&](const Flag& known) {
      return word->starts_with("--" + std::string(known.name));
    });
    if (flag == common.end()) break;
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
  const bool isDice = word->find_first_not_of("123456") == std::string::npos && !word->empty();
  throw InputError("", {Message("error.command_unknown", excerpt(*word)),
                        isDice ? Message("error.did_you_mean", "yatz advise " + excerpt(*word))
                               : suggestion(*word, names)});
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

int run(Arguments words) {
  Language language = localeLanguage();
  std::optional<Command> command;
  try {
    language = chosenLanguage(words);
    if (std::find(words.begin(), words.end(), "--version") != words.end())
      return printLine("yatz " YATZ_VERSION), kDone;
    if (!words.empty() && words.front() == "help") words.front() = "--help";
    std::replace(words.begin(), words.end(), std::string("-h"), std::string("--help"));
    command = takeCommand(words);
    if (!command) return print(guide(Words(language))), kDone;
    if (std::find(words.begin(), words.end(), "--help") != words.end())
      return print(helpFor(Words(language), *command)), kDone;
    Invocation invocation(Options(command->name, command->allFlags(), words), language,
                          stopSource().get_token());
    command->run(invocation);
    return kDone;
  } catch (const InputError& error) {
    const std::string place =
        error.field().starts_with("YATZ_") ? error.field() : placeOf(error.field(), command, words);
    complain((place.empty() ? error : error.within(Message("error.at", place))).text(language));
    return kBadInput;
  } catch (const Error& error) {
    complain(error.text(language));
  } catch (const std::bad_alloc&) {
    complain(Message("error.out_of_memory").text(language));
  } catch (const std::exception& error) {
    complain(Message("error.unexpected", error.what()).text(language));
  } catch (const OutputClosed&) {
  }
  return kFailed;
}

}  // namespace
}  // namespace yatz

int main(int count, char** words) {
  yatz::handleSignals();
  return yatz::run({words + std::min(count, 1), words + count});
}
