#include "cli/invocation/ordered_pool.hpp"

#include <csignal>

namespace yatz {
namespace {

constexpr std::size_t kJobsPerThread = 384;
constexpr std::size_t kMostJobs = 1 << 14;
/// Larger texts give their memory back once they are used.
constexpr std::size_t kKeptBytes = 16 << 10;

/// How far the count is past this number. It may have wrapped round.
std::int32_t lead(std::uint32_t count, std::size_t number) {
  return static_cast<std::int32_t>(count - number);
}

void awaitCount(const std::atomic<std::uint32_t>& counter, std::size_t least) {
  for (std::uint32_t now = counter; lead(now, least) < 0; now = counter) counter.wait(now);
}

}  // namespace

OrderedPool::OrderedPool(int threads, Answer answer)
    : threadCount_(threads),
      answer_(std::move(answer)),
      ring_(std::min(kJobsPerThread * threads, kMostJobs)) {}

OrderedPool::~OrderedPool() {
  {
    const std::lock_guard lock(mutex_);
    isClosing_ = true;
  }
  hasWork_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

bool OrderedPool::isFull() const {
  constexpr std::size_t kMostBytes = 16 << 20;
  return added_ - taken_ == ring_.size() || waitingBytes_ >= kMostBytes;
}

void OrderedPool::add(std::string_view request) {
  waitingBytes_ += request.size();
  job(added_++).request = request;
}

std::span<const std::string_view> OrderedPool::take() {
  for (std::size_t number = taken_ - answers_.size(); number < taken_; ++number) {
    if (job(number).answer.capacity() > kKeptBytes) std::string().swap(job(number).answer);
  }
  answers_.clear();
  while (threads_.size() < std::min(threadCount_, added_ - taken_)) threads_.emplace_back([this] { work(); });
  {
    std::unique_lock lock(mutex_);
    offered_ = added_;
    hasWork_.notify_all();
    // Waking for each answer would cost as much as working it out. `system_clock` is used because race
    // detectors understand waits on it.
    allDone_.wait_until(lock, std::chrono::system_clock::now() + std::chrono::milliseconds(1),
                        [&] { return sleeping_ == threads_.size() && started_ == added_; });
  }
  for (; !isIdle() && job(taken_).isDone.load(std::memory_order_acquire); ++taken_) {
    Job& done = job(taken_);
    if (done.failure && answers_.empty()) std::rethrow_exception(done.failure);
    if (done.failure) break;
    done.isDone.store(false, std::memory_order_relaxed);
    answers_.emplace_back(done.answer);
    waitingBytes_ -= done.request.size();
    if (done.request.size() > kKeptBytes) std::string().swap(done.request);
  }
  return answers_;
}

void OrderedPool::admit(std::size_t number) {
  job(number).admittedAs = number;
  // Advance the count past other admitted jobs too, so that nobody waits for a sleeping thread to do it.
  for (std::uint32_t count = admitted_;; count = admitted_) {
    const std::size_t next = number + lead(count, number);
    if (job(next).admittedAs != next) break;
    admitted_.compare_exchange_strong(count, count + 1);
  }
  admitted_.notify_all();
  awaitCount(admitted_, number + 1);
}

void OrderedPool::answer(std::size_t number) {
  Job& own = job(number);
  const auto awaitTurn = [this, number](bool runsAlone) {
    runsAlone ? awaitCount(ended_, number) : admit(number);
  };
  try {
    // Copied, not moved: freeing what another thread allocated would slow both.
    own.answer = std::string_view(answer_(own.request, awaitTurn));
  } catch (...) {
    own.failure = std::current_exception();
  }
  if (own.admittedAs != number) admit(number);
  ++ended_;
  ended_.notify_all();
  own.isDone.store(true, std::memory_order_release);
}

void OrderedPool::work() {
  // Ctrl-C must reach the thread that may be waiting for input.
  sigset_t all;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, nullptr);

  while (!isClosing_) {
    std::size_t number = started_;
    if (number == offered_) {
      std::unique_lock lock(mutex_);
      ++sleeping_;
      allDone_.notify_one();
      hasWork_.wait(lock, [&] { return isClosing_ || started_ < offered_; });
      --sleeping_;
    } else if (started_.compare_exchange_weak(number, number + 1)) {
      answer(number);
    }
  }
}

}  // namespace yatz
