#include "cli/invocation/ordered_pool.hpp"

#include <csignal>

namespace yatz {

OrderedPool::~OrderedPool() {
  {
    const std::lock_guard lock(mutex_);
    isClosing_ = true;
  }
  hasWork_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

bool OrderedPool::isFull() const {
  constexpr std::size_t kJobsPerThread = 512;
  constexpr std::size_t kMostBytes = 16 << 20;
  return waiting_ >= kJobsPerThread * threadCount_ || waitingBytes_ >= kMostBytes;
}

void OrderedPool::add(std::string_view request) {
  ++waiting_;
  waitingBytes_ += request.size();
  {
    const std::lock_guard lock(mutex_);
    jobs_.push_back({std::string(request), request.size()});
    ++undone_;
  }
  if (std::ssize(threads_) < threadCount_) threads_.emplace_back([this] { work(); });
  hasWork_.notify_one();
}

void OrderedPool::take(std::string& answers) {
  std::vector<Job> done;
  {
    std::unique_lock lock(mutex_);
    // Waking for each answer would cost as much as working it out. Race checkers understand this clock.
    allDone_.wait_until(lock, std::chrono::system_clock::now() + std::chrono::milliseconds(1),
                        [&] { return undone_ == 0; });
    for (; !jobs_.empty() && jobs_.front().isDone; jobs_.pop_front(), --started_) {
      if (jobs_.front().failure && done.empty()) std::rethrow_exception(jobs_.front().failure);
      if (jobs_.front().failure) break;
      done.push_back(std::move(jobs_.front()));
    }
  }
  for (const Job& job : done) {
    answers += job.text;
    --waiting_;
    waitingBytes_ -= job.requestBytes;
  }
}

void OrderedPool::work() {
  // Ctrl-C must reach the thread that may be waiting for input.
  sigset_t all;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, nullptr);

  std::unique_lock lock(mutex_);
  while (true) {
    hasWork_.wait(lock, [&] { return isClosing_ || started_ < jobs_.size(); });
    if (isClosing_) return;
    // A deque leaves its items where they are as others come and go.
    Job& job = jobs_[started_++];
    lock.unlock();
    try {
      job.text = answer_(job.text);
    } catch (...) {
      job.failure = std::current_exception();
    }
    lock.lock();
    job.isDone = true;
    if (--undone_ == 0) allDone_.notify_one();
  }
}

}  // namespace yatz
