// Answers requests on several threads, and gives the answers back in the order of the requests.
#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <span>
#include <string>
#include <thread>
#include <vector>

namespace yatz {

/// One thread adds and takes; the pool's own threads answer. They start with the first request.
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): threads keep off each other's cache lines
class OrderedPool {
 public:
  /// `Answer` calls this once it has parsed its request. It blocks until every earlier job that runs alone
  /// has ended; or, with `runsAlone`, until every earlier job has.
  using AwaitTurn = std::function<void(bool runsAlone)>;
  using Answer = std::function<std::string(std::string_view, const AwaitTurn&)>;

  OrderedPool(int threads, Answer answer);
  OrderedPool(const OrderedPool&) = delete;
  OrderedPool& operator=(const OrderedPool&) = delete;
  /// Waits for the answers under way, and drops the rest.
  ~OrderedPool();

  /// Whether every answer has been taken.
  bool isIdle() const { return taken_ == added_; }
  /// Enough is waiting to keep every thread busy; more would only take memory.
  bool isFull() const;
  /// The pool must not be full. Work on the request starts by the next `take`.
  void add(std::string_view request);
  /// Waits until all is answered, or for a millisecond. Returns the answers that are next in order, if any;
  /// they last until the next call of either function. Throws what an answer threw, once those before it are
  /// taken.
  std::span<const std::string_view> take();

 private:
  struct alignas(64) Job {
    std::string request;
    std::string answer;
    std::exception_ptr failure;
    std::atomic<bool> isDone = false;
    /// Set to the job's number once later jobs need not wait for it.
    std::atomic<std::size_t> admittedAs = SIZE_MAX;
  };

  Job& job(std::size_t number) { return ring_[number % ring_.size()]; }
  void work();
  void answer(std::size_t number);
  /// Lets later jobs start without waiting for this one, then waits for all earlier jobs to do the same.
  void admit(std::size_t number);

  std::size_t threadCount_;
  Answer answer_;
  /// Jobs are reused, which spares the adding thread from allocating.
  std::vector<Job> ring_;

  // Only the adding thread touches these.
  alignas(64) std::vector<std::thread> threads_;
  std::vector<std::string_view> answers_;
  std::size_t added_ = 0;
  std::size_t taken_ = 0;
  std::size_t waitingBytes_ = 0;

  /// The lock is only for sleeping and waking.
  alignas(64) std::mutex mutex_;
  std::condition_variable hasWork_;
  std::condition_variable allDone_;
  std::atomic<std::size_t> offered_ = 0;
  std::atomic<bool> isClosing_ = false;
  std::size_t sleeping_ = 0;
  alignas(64) std::atomic<std::size_t> started_ = 0;
  /// How many jobs no longer hold up the next, and how many have ended. Both are 32 bits wide, the size on
  /// which a thread can wait directly (a futex).
  std::atomic<std::uint32_t> admitted_ = 0;
  std::atomic<std::uint32_t> ended_ = 0;
};

}  // namespace yatz
