#include "bindings/session/session.hpp"

#include <pthread.h>

#include <utility>

#include "engine/notation/ruleset_json.hpp"
#include "service/methods/fields.hpp"

namespace yatz {

/// Every job of the process.
struct Session::Registry {
  std::mutex mutex;
  std::vector<Job*> jobs;
  bool mayHaveWorkers = false;
  /// oneTBB can't start its workers again in a forked child, and they may have held its locks.
  bool lostWorkers = false;

  /// Stops the jobs of one session, or with null of all. Returns whether there were any.
  bool stop(const Session* session) {
    const std::lock_guard lock(mutex);
    bool found = false;
    for (Job* job : jobs) {
      if (session != nullptr && &job->session_ != session) continue;
      job->stop();
      found = true;
    }
    return found;
  }

  /// Polls, because a condition variable with waiters would not survive a fork.
  void end(const Session* session) {
    while (stop(session)) std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }

  /// Runs in a forked child. The parent's other threads don't exist there, so their jobs would never end or
  /// release their locks: forget the jobs, and leak their advisors.
  void resumeInChild() {
    // NOLINTNEXTLINE(bugprone-unused-return-value): an advisor that is locked can't even be destroyed
    for (Job* job : jobs) job->session_.advisor_.release();
    jobs.clear();
    lostWorkers = mayHaveWorkers;
    mutex.unlock();
  }
};

Session::Registry& Session::registry() {
  // Never destroyed, since a host may close a session while it exits.
  static Registry& only = *new Registry;
  [[maybe_unused]] static const int kWatchesForks =
      pthread_atfork([] { only.mutex.lock(); }, [] { only.mutex.unlock(); }, [] { only.resumeInChild(); });
  return only;
}

Session::Session(std::string_view options) : storage_(AdvisorOptions::fromEnvironment()) {
  const Json json = parseJson(options, "options");
  const JsonView given(json, json.is_object() ? "" : "options");
  Schema("options").check(given);
  const auto rules = given.find("rules");
  rules_ = rules ? readRulesField(*rules) : Ruleset::builtIn("yahtzee");
  if (const auto lang = given.find("lang")) language_ = readLanguage(*lang);
  budgets_.threads = given.get("threads", budgets_.threads);
  budgets_.solvesTargetTable = budgets_.solvesLongGame = given.get("exact", false);
  budgets_.endgameStates = given.get<std::uint64_t>("endgame_states");
  if (const auto cache = given.find("cache")) {
    storage_.cacheFolder = cache->json() == false ? "" : cache->text();
    // The system would cut the path short at a NUL byte, and use another folder.
    if (storage_.cacheFolder.native().find('\0') != std::string::npos)
      cache->fail(Message(ErrorCode::badValue, "error.json_path", {{"text", cache->quoted()}}));
  }
  // The host may change its working folder.
  if (!storage_.cacheFolder.empty()) storage_.cacheFolder = std::filesystem::absolute(storage_.cacheFolder);
}

Session::~Session() { registry().end(this); }

void Session::cancel() { registry().stop(this); }

void Session::endAllJobs() { registry().end(nullptr); }

Session::Job::Job(Session& session, Watcher watcher)
    : session_(session), context_(session.budgets_), watcher_(std::move(watcher)) {
  if (watcher_) context_.progress = [this](const Progress& progress) { report(progress); };
  context_.stop = stop_.get_token();
  context_.warn = [this](const Message& message) { warn(message); };
  Registry& all = registry();
  const std::lock_guard lock(all.mutex);
  if (all.lostWorkers) context_.threads = 1;
  if (context_.threads != 1) all.mayHaveWorkers = true;
  if (!session.advisor_) session.advisor_ = std::make_unique<Advisor>(session.storage_);
  all.jobs.push_back(this);
}

Session::Job::~Job() {
  // Send the final report, which `report` drops if another thread did the last of the work.
  if (reported_ && last_.done < 1 && !stop_.stop_requested()) report({last_.task, 1});
  const std::lock_guard lock(registry().mutex);
  std::erase(registry().jobs, this);
}

Response Session::Job::respond(std::string_view method, std::string_view request) const try {
  return yatz::respond({*session_.advisor_, session_.rules_, Words(session_.language_), context_}, request,
                       method);
} catch (const std::exception&) {
  return failure(session_.language_);
}

Response Session::Job::run(std::string_view rules, const std::function<void(const Call&)>& work) const try {
  const Json json = parseJson(rules, "rules");
  const Rules chosen = json.is_null() ? session_.rules_ : readRulesField(JsonView(json, "rules"));
  work({*session_.advisor_, chosen, Words(session_.language_), context_});
  return {};
} catch (const std::exception&) {
  return failure(session_.language_);
}

void Session::Job::report(const Progress& progress) {
  constexpr std::chrono::milliseconds kQuiet(500);
  constexpr std::chrono::milliseconds kEvery(200);
  if (std::this_thread::get_id() != caller_) return;
  const Clock::time_point now = Clock::now();
  const Progress last = std::exchange(last_, progress);
  if (progress.task != last.task || progress.done < last.done) {
    started_ = now;
    reported_.reset();
  }
  const bool isDue = reported_ ? progress.done >= 1 || now - *reported_ > kEvery
                               : progress.done < 1 && now - started_ > kQuiet;
  if (!isDue || progress.done <= 0) return;
  reported_ = now;
  const double elapsed = std::chrono::duration<double>(now - started_).count();
  watcher_(Words(session_.language_).task(progress.task), progress.done, elapsed / progress.done - elapsed);
}

void Session::Job::warn(const Message& message) {
  const std::lock_guard lock(warning_);
  warnings_.push_back(message.text(session_.language_));
}

}  // namespace yatz
