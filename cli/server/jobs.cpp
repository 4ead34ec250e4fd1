#include "cli/server/site.hpp"

#include <algorithm>

namespace yatz {

Jobs::Job::~Job() {
  if (!started_) return;
  const std::lock_guard lock(jobs_.mutex_);
  std::erase(jobs_.solving_, this);
}

void Jobs::Job::report(const Progress& progress) {
  const auto now = std::chrono::steady_clock::now();
  const std::lock_guard lock(jobs_.mutex_);
  progress_ = progress;
  if (!started_) {
    started_ = now;
    jobs_.solving_.push_back(this);
  }
  if (isLong_ || now - *started_ < kLongAfter) return;
  // Waiting instead could deadlock: a solve holds its table's lock, which a running one may need next.
  if (std::count_if(jobs_.solving_.begin(), jobs_.solving_.end(),
                    [](const Job* job) { return job->isLong_; }) >= kMostLong)
    throw HttpRefusal(HttpStatus::busy, Message(ErrorCode::busy, "server.busy", {{"count", kMostLong}}));
  isLong_ = true;
}

std::optional<Progress> Jobs::progressOf(std::string_view name) const {
  const std::lock_guard lock(mutex_);
  for (const Job* job : solving_) {
    if (!name.empty() && job->name_ == name) return job->progress_;
  }
  return std::nullopt;
}

}  // namespace yatz
