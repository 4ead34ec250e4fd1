#include "cli/play/line_editor.hpp"

#include <histedit.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <clocale>
#include <cwchar>
#include <memory>

#include "cli/terminal/grid.hpp"
#include "engine/text/spans.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

std::string foldedByWord(std::string_view line) {
  std::vector<std::string> folded;
  for (const std::string_view word : words(line)) folded.push_back(fold(word));
  return join(folded, " ") + (!folded.empty() && line.ends_with(' ') ? " " : "");
}

std::vector<std::string> completionsOf(const std::string& typed, const std::vector<std::string>& lines) {
  std::vector<std::string> matches;
  for (const std::string& line : lines) {
    const std::string folded = foldedByWord(line);
    if (folded.starts_with(typed) && !(folded == typed && line.ends_with(' '))) matches.push_back(line);
  }
  const std::vector<std::string> all = matches;
  std::erase_if(matches, [&](const std::string& line) {
    return anyOf(all, [&](const std::string& stem) {
      return stem.ends_with(' ') && stem != line && line.starts_with(stem);
    });
  });
  return matches;
}

struct Editing {
  std::FILE* screen = nullptr;
  std::stop_token stop;
  std::unique_ptr<History, decltype(&history_end)> past{history_init(), history_end};
  std::unique_ptr<EditLine, decltype(&el_end)> editor{el_init("yatz", stdin, screen, stderr), el_end};
  std::string prompt = {};
  std::vector<std::string> completions = {};

  static Editing& of(EditLine* editor) {
    void* editing = nullptr;
    el_get(editor, EL_CLIENTDATA, &editing);
    return *static_cast<Editing*>(editing);
  }

  static char* promptOf(EditLine* editor) { return of(editor).prompt.data(); }

  /// Waits for a key, with a timeout, for two reasons. A Ctrl-C just before the wait would not interrupt it.
  /// And after Ctrl-Z the shell returns the terminal in its own mode, which must be set again.
  bool awaitKey() const {
    constexpr int kMilliseconds = 200;
    termios wanted{};
    tcgetattr(STDIN_FILENO, &wanted);
    for (pollfd keys{STDIN_FILENO, POLLIN, 0}; !stop.stop_requested();) {
      if (poll(&keys, 1, kMilliseconds) > 0) return true;
      if (termios now{}; tcgetattr(STDIN_FILENO, &now) != 0 || now.c_lflag == wanted.c_lflag) continue;
      tcsetattr(STDIN_FILENO, TCSANOW, &wanted);
      el_set(editor.get(), EL_REFRESH);
    }
    return false;
  }

  static int readKey(EditLine* editor, wchar_t* key) {
    std::mbstate_t partial{};
    for (char byte = 0; of(editor).awaitKey() && ::read(STDIN_FILENO, &byte, 1) == 1;) {
      const std::size_t used = std::mbrtowc(key, &byte, 1, &partial);
      if (used <= 1) return 1;
      if (used == static_cast<std::size_t>(-1)) partial = {};
    }
    return -1;
  }

  static unsigned char complete(EditLine* editor, int /*key*/) {
    const Editing& self = of(editor);
    const LineInfo* line = el_line(editor);
    const std::string typed = foldedByWord({line->buffer, line->cursor});
    const std::vector<std::string> matches = completionsOf(typed, self.completions);
    if (matches.empty()) return CC_ERROR;
    const std::string& first = matches.front();
    auto end = first.end();
    for (const std::string& match : matches)
      end = std::mismatch(first.begin(), end, match.begin(), match.end()).first;
    while (end != first.end() && (*end & 0xC0) == 0x80) --end;  // not within a character
    const std::string shared(first.begin(), end);
    if (matches.size() > 1 && foldedByWord(shared).size() <= typed.size()) {
      std::fputs(('\n' + wrapped(matches, "   ") + '\n').c_str(), self.screen);
      return CC_REDISPLAY;
    }
    const LineInfoW* wide = el_wline(editor);
    el_deletestr(editor, static_cast<int>(wide->cursor - wide->buffer));
    el_insertstr(editor, shared.c_str());
    return CC_REFRESH;
  }
};

}  // namespace

LineEditor editLines(std::FILE* screen, std::stop_token stop) {
  constexpr int kLinesRemembered = 200;
  // yatz reads and writes UTF-8, whatever the locale.
  if (std::setlocale(LC_CTYPE, "C.UTF-8") == nullptr) std::setlocale(LC_CTYPE, "");
  const std::shared_ptr<Editing> editing(new Editing{screen, std::move(stop)});
  EditLine* editor = editing->editor.get();
  History* past = editing->past.get();
  if (editor == nullptr || past == nullptr) throw std::bad_alloc();
  HistEvent event{};
  history(past, &event, H_SETSIZE, kLinesRemembered);
  history(past, &event, H_SETUNIQUE, 1);
  el_set(editor, EL_CLIENTDATA, editing.get());
  el_set(editor, EL_EDITOR, "emacs");
  el_set(editor, EL_HIST, history, past);
  el_set(editor, EL_PROMPT, &Editing::promptOf);
  el_set(editor, EL_GETCFN, &Editing::readKey);
  // The narrow form of this call leaks copies of its strings.
  el_wset(editor, EL_ADDFN, L"complete", L"", &Editing::complete);
  el_set(editor, EL_BIND, "^I", "complete", nullptr);
  el_set(editor, EL_BIND, "^W", "ed-delete-prev-word", nullptr);
  el_set(editor, EL_BIND, "\\e[3~", "ed-delete-next-char", nullptr);

  return [=](std::string prompt, std::vector<std::string> completions) -> std::optional<std::string> {
    editing->prompt = std::move(prompt);
    editing->completions = std::move(completions);
    el_resize(editor);
    // Keys typed as soon as the prompt shows must find the terminal ready for them.
    el_set(editor, EL_PREP_TERM, 1);
    int length = 0;
    const char* typed = el_gets(editor, &length);
    std::fflush(screen);
    if (typed == nullptr || length <= 0 || editing->stop.stop_requested()) return std::nullopt;
    std::string line(trim(typed));
    if (HistEvent entered{}; !line.empty()) history(past, &entered, H_ENTER, line.c_str());
    return line;
  };
}

}  // namespace yatz
