#include "cli/terminal/progress_bar.hpp"

#include <unistd.h>

#include <utility>

#include "cli/terminal/grid.hpp"
#include "cli/terminal/output.hpp"

namespace yatz {
namespace {

constexpr const char* kEraseLine = "\r\x1b[K";

Message duration(double seconds) {
  const auto whole = static_cast<long>(seconds) + 1;
  return whole < 100 ? Message("number.seconds", {{"number", whole}})
                     : Message("number.minutes", {{"number", (whole + 30) / 60}});
}

}  // namespace

ProgressBar::ProgressBar(Words words) : words_(words), onTerminal_(isTerminal(STDERR_FILENO)) {}

std::string ProgressBar::details(const Progress& progress) const {
  const double elapsed = std::chrono::duration<double>(Clock::now() - started_).count();
  std::string text = words_("number.percent", {{"number", static_cast<int>(100 * progress.done)}});
  if (progress.done > 0 && progress.done < 1)
    text += ", " + words_("work.left", {{"time", duration(elapsed / progress.done - elapsed)}});
  if (progress.average) text += ", " + words_("work.average", {{"points", asDecimal(*progress.average, 1)}});
  return text;
}

void ProgressBar::show(const Progress& progress) {
  using std::chrono::milliseconds;
  constexpr int kWidth = 20;
  const std::lock_guard lock(mutex_);
  const Clock::time_point now = Clock::now();
  const Progress last = std::exchange(last_, progress);
  const bool isNew = progress.task != last.task || progress.done < last.done;
  if (isNew) started_ = now;
  std::string text;
  if (progress.average && !isNew && static_cast<int>(progress.done * 10) > static_cast<int>(last.done * 10)) {
    text = (onTerminal_ ? kEraseLine : "") + words_.task(progress.task) + " " + details(progress) + "\n";
    visible_ = false;
  } else if (progress.done >= 1) {
    if (std::exchange(visible_, false)) text = kEraseLine;
  } else if (onTerminal_ && now - started_ > milliseconds(250) && now - drawn_ > milliseconds(100)) {
    const int filled = static_cast<int>(progress.done * kWidth);
    text = kEraseLine + words_.task(progress.task) + " " + repeated("█", filled) +
           repeated("░", kWidth - filled) + " " + details(progress);
    drawn_ = now;
    visible_ = true;
  }
  if (!text.empty()) std::fputs(text.c_str(), stderr);
}

void ProgressBar::clear() {
  const std::lock_guard lock(mutex_);
  if (std::exchange(visible_, false)) std::fputs(kEraseLine, stderr);
}

}  // namespace yatz
