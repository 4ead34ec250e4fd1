#include "cli/play/quiz_file.hpp"

#include <cstdlib>

#include "cli/invocation/input.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/schema.hpp"
#include "service/storage.hpp"

namespace yatz {
namespace {

constexpr int kQuizFormat = 1;

std::filesystem::path usualQuizFile() {
  const char* state = std::getenv("XDG_STATE_HOME");
  const char* home = std::getenv("HOME");
  if (state != nullptr && state[0] == '/') return std::filesystem::path(state) / "yatz/quiz.json";
  return home == nullptr || home[0] == 0 ? "" : std::filesystem::path(home) / ".local/state/yatz/quiz.json";
}

}  // namespace

QuizFile::QuizFile(Invocation& call, std::string player) : call_(call), player_(std::move(player)) {
  call.options.forbid("no-save", {"save"});
  if (const std::optional<std::string> named = call.options.text("save")) {
    if (*named == "-") throw InputError("save", Message("error.output_dash"));
    checkWritable(path_ = *named);
  } else if (!call.options.has("no-save") && !call.options.has("seed")) {
    path_ = usualQuizFile();
  }
  read();
}

Json QuizFile::read() {
  std::error_code none;
  if (!std::filesystem::is_regular_file(path_, none) || std::filesystem::is_empty(path_, none))
    return {{"format", kQuizFormat}, {"quizzes", Json::object()}};
  try {
    Json file = parseJson(readText(path_.string(), "save", "", limits::kHistoryBytes), "save");
    const JsonView view(file, "save");
    if (!file.is_object() || !file.contains("quizzes")) view.fail(Message("learn.not_a_quiz"));
    checkFormat(view, kQuizFormat);
    static const Schema kSchema("quiz-file");
    kSchema.check(view);
    if (const auto own = view.require("quizzes").find(player_)) misses_ = readMisses(call_.service(), *own);
    return file;
  } catch (const InputError& error) {
    throw error.at("save").within(atPlace(path_.string()));
  }
}

void QuizFile::note(const Question& question, const Move& move, bool isRight) {
  if (path_.empty() || (isRight && misses_.empty())) return noteAnswer(misses_, question, move, isRight);
  std::error_code none;
  std::filesystem::create_directories(path_.parent_path(), none);
  // Another quiz may be running.
  const FolderLock lock(path_);
  Json file = read();
  noteAnswer(misses_, question, move, isRight);
  file["quizzes"][player_] = {{"misses", missesJson(misses_)}};
  writeFile(path_, dumpJson(file) + '\n');
}

}  // namespace yatz
