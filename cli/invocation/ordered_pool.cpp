#include "cli/invocation/ordered_pool.hpp"

#include <csignal>

namespace yatz {
namespace {

constexpr std::size_t kJobsPerThread = 384;
constexpr std::size_t kMostJobs = 1 << 14;
/// Larger texts give their memory back once they are used.
constexpr std::size_t kKeptBytes = 16 << 10;

void awaitCount(const std::atomic<std::uint32_t>& counter, std::uint32_t count) {
  for (std::uint32_t now = counter; now != count; now = counter) counter.wait(now);
}

void raiseCount(std::atomic<std::uint32_t>& counter) {
  ++counter;
  counter.notify_all();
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
    // Waking for each answer would cost as much as working it out. Race checkers understand this clock.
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

void OrderedPool::answer(std::size_t number) {
  Job& own = job(number);
  struct {
    std::uint32_t earlier;
    bool isAdmitted = false;
  } turn{static_cast<std::uint32_t>(number)};
  const auto awaitTurn = [this, &turn](bool runsAlone) {
    awaitCount(admitted_, turn.earlier);
    turn.isAdmitted = !runsAlone;
    runsAlone ? awaitCount(ended_, turn.earlier) : raiseCount(admitted_);
  };
  try {
    // Copied, not moved: freeing what another thread allocated would slow both.
    own.answer = std::string_view(answer_(own.request, awaitTurn));
  } catch (...) {
    own.failure = std::current_exception();
  }
  if (!turn.isAdmitted) awaitTurn(false);
  raiseCount(ended_);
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
