// The service as a guest in another program, whose threads call it, cancel it, fork and exit when they like.
// The C library and the Python module both stand on this.
#pragma once

#include <chrono>
#include <mutex>
#include <thread>

#include "service/service.hpp"

namespace yatz {

/// Options, and the tables solved so far. Safe to share between threads.
class Session {
 public:
  class Job;
  /// Called during long work with its name for people, the share done, and an estimate of the seconds left.
  using Watcher = std::function<void(const std::string& task, double done, double secondsLeft)>;

  /// `options` is a JSON object, as docs/c.md describes. Throws InputError.
  explicit Session(std::string_view options);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  /// Cancels the jobs under way, and waits for them to end.
  ~Session();

  /// Stops the jobs under way, and no later one.
  void cancel();
  /// Cancels and waits for the jobs of every session, so that none runs while the process exits.
  static void endAllJobs();

 private:
  struct Registry;
  static Registry& registry();

  Rules rules_;
  Language language_ = Language::english;
  Context budgets_;
  AdvisorOptions storage_;
  /// Made by the first job, under the registry's lock.
  std::unique_ptr<Advisor> advisor_;
};

/// One call. It can be cancelled for as long as it exists.
class Session::Job {
 public:
  /// The watcher is called on this thread alone.
  explicit Job(Session& session, Watcher watcher = nullptr);
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  ~Job();

  /// Takes no lock, so a signal handler may call it.
  void stop() { stop_.request_stop(); }

  /// With an empty `method`, the request names its own.
  Response respond(std::string_view method, std::string_view request) const;
  /// Runs work that is not a method, for a request's `rules` as JSON. The reply holds only a failure.
  Response run(std::string_view rules, const std::function<void(const Call&)>& work) const;

  /// What went wrong without failing the work, such as a cache that can't be written.
  const std::vector<std::string>& warnings() const { return warnings_; }

 private:
  friend class Session;

  using Clock = std::chrono::steady_clock;

  void warn(const Message& message);
  void report(const Progress& progress);

  Session& session_;
  std::stop_source stop_;
  Context context_;
  std::mutex warning_;
  std::vector<std::string> warnings_;
  Watcher watcher_;
  std::thread::id caller_ = std::this_thread::get_id();
  /// The current task, when it began, and when it was last reported to the watcher, if at all.
  Progress last_{Progress::Task::solving, 1};
  Clock::time_point started_;
  std::optional<Clock::time_point> reported_;
};

}  // namespace yatz
