#pragma once

#include <chrono>
#include <mutex>

#include "service/words/words.hpp"
#include "yatz/context.hpp"

namespace yatz {

/// Shows long work on standard error, with the time left. Quick work shows nothing. When that is not a
/// terminal, only training prints, a line every 10%, since its rising average is worth keeping.
class ProgressBar {
 public:
  explicit ProgressBar(Words words);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { clear(); }

  void show(const Progress& progress);
  void clear();

 private:
  using Clock = std::chrono::steady_clock;
  std::string details(const Progress& progress) const;

  Words words_;
  bool onTerminal_;
  std::mutex mutex_;
  Progress last_{Progress::Task::solving, 1};
  Clock::time_point started_;
  Clock::time_point drawn_;
  bool visible_ = false;
};

}  // namespace yatz
