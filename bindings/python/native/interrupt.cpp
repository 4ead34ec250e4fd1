#include "bindings/python/native/interrupt.hpp"

#include <atomic>
#include <csignal>
#include <thread>

namespace yatz {
namespace {

struct sigaction hostAction;
std::atomic<Session::Job*> watchedJob = nullptr;
std::atomic<bool> wasInterrupted = false;
/// The handler may run on any thread, so the destructor waits for this to reach 0 before the job goes.
std::atomic<int> handlersRunning = 0;

void onInterrupt(int signal, siginfo_t* info, void* context) {
  ++handlersRunning;
  // Call the previous handler first, so that Python knows of the signal by the time that the job ends.
  if ((hostAction.sa_flags & SA_SIGINFO) != 0) {
    hostAction.sa_sigaction(signal, info, context);
  } else {
    hostAction.sa_handler(signal);
  }
  if (Session::Job* job = watchedJob) {
    wasInterrupted = true;
    job->stop();
  }
  --handlersRunning;
}

}  // namespace

StopOnInterrupt::StopOnInterrupt(Session::Job& job) {
  wasInterrupted = false;
  struct sigaction action {};
  sigaction(SIGINT, nullptr, &action);
  if (action.sa_handler == SIG_IGN || action.sa_handler == SIG_DFL) return;
  // Our handler is already installed if this process was forked during a call. Don't make it call itself.
  if (action.sa_sigaction != onInterrupt) hostAction = action;
  watchedJob = &job;
  action.sa_sigaction = onInterrupt;
  action.sa_flags |= SA_SIGINFO;
  sigaction(SIGINT, &action, nullptr);
  isHooked_ = true;
}

StopOnInterrupt::~StopOnInterrupt() {
  if (!isHooked_) return;
  sigaction(SIGINT, &hostAction, nullptr);
  watchedJob = nullptr;
  while (handlersRunning > 0) std::this_thread::yield();
}

bool StopOnInterrupt::happened() const { return isHooked_ && wasInterrupted; }

}  // namespace yatz
