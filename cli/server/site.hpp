#pragma once

#include <chrono>
#include <mutex>

#include "cli/server/http.hpp"
#include "service/service.hpp"
#include "yatz/context.hpp"

namespace yatz {

/// The solves that requests have under way: how far each has got, and how many there may be.
class Jobs {
 public:
  static constexpr int kMostLong = 3;
  /// A solve counts as long after this time. Quicker ones, such as most endgames, are never refused.
  static constexpr std::chrono::milliseconds kLongAfter{500};

  /// One request's work. It costs nothing until it reports progress, as only a solve does.
  class Job {
   public:
    /// The client chooses the name, to ask for progress by.
    Job(Jobs& jobs, std::string_view name) : jobs_(jobs), name_(name) {}
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    ~Job();

    /// Throws HttpRefusal, which ends the solve, if it becomes long while `kMostLong` others are.
    void report(const Progress& progress);

   private:
    friend Jobs;
    Jobs& jobs_;
    std::string_view name_;
    Progress progress_;
    std::optional<std::chrono::steady_clock::time_point> started_;
    bool isLong_ = false;
  };

  std::optional<Progress> progressOf(std::string_view name) const;

 private:
  mutable std::mutex mutex_;
  std::vector<const Job*> solving_;
};

/// `service` gives the rules and the language for requests that name none.
HttpResponse answerHttp(const Call& service, Jobs& jobs, const HttpRequest& request, bool isLoopback);

}  // namespace yatz
