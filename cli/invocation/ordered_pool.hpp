// Answers requests on several threads, and gives the answers back in the order of the requests.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace yatz {

/// One thread adds and takes; the pool's own threads answer. They start with the first request.
class OrderedPool {
 public:
  using Answer = std::function<std::string(std::string_view)>;

  OrderedPool(int threads, Answer answer) : threadCount_(threads), answer_(std::move(answer)) {}
  OrderedPool(const OrderedPool&) = delete;
  OrderedPool& operator=(const OrderedPool&) = delete;
  /// Waits for the answers under way, and drops the rest.
  ~OrderedPool();

  /// Whether every answer has been taken.
  bool isIdle() const { return waiting_ == 0; }
  /// Enough is waiting to keep every thread busy; more would only take memory.
  bool isFull() const;
  void add(std::string_view request);
  /// Waits until all is answered, or for a millisecond. Appends the answers that are next in order, if any.
  /// Throws what an answer threw, once those before it are taken.
  void take(std::string& answers);

 private:
  struct Job {
    /// The request, and then its answer.
    std::string text;
    std::size_t requestBytes;
    bool isDone = false;
    std::exception_ptr failure = nullptr;
  };

  void work();

  int threadCount_;
  Answer answer_;
  // Only the adding thread touches these.
  std::vector<std::thread> threads_;
  std::size_t waiting_ = 0;
  std::size_t waitingBytes_ = 0;

  std::mutex mutex_;
  std::condition_variable hasWork_;
  std::condition_variable allDone_;
  std::deque<Job> jobs_;
  /// How many of the jobs a thread has taken up, and how many are not done.
  std::size_t started_ = 0;
  std::size_t undone_ = 0;
  bool isClosing_ = false;
};

}  // namespace yatz
