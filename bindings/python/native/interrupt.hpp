#pragma once

#include "bindings/session/session.hpp"

namespace yatz {

/// While it exists, Ctrl-C stops a job as well as reaching Python. Python's own handler only notes a signal
/// for later, and a thread to watch for that would cost more than most calls do. One may exist at a time.
class StopOnInterrupt {
 public:
  explicit StopOnInterrupt(Session::Job& job);
  StopOnInterrupt(const StopOnInterrupt&) = delete;
  StopOnInterrupt& operator=(const StopOnInterrupt&) = delete;
  ~StopOnInterrupt();

  bool happened() const;

 private:
  bool isHooked_ = false;
};

}  // namespace yatz
