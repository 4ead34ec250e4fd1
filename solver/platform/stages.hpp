// One estimate of progress for work that has several steps.
#pragma once

#include <vector>

#include "yatz/context.hpp"

namespace yatz {

class Stages {
 public:
  /// `weights` has each step's rough relative duration. The context must outlive this.
  Stages(const Context& context, Progress::Task task, std::vector<double> weights);
  Stages(const Stages&) = delete;
  Stages& operator=(const Stages&) = delete;

  /// Ends the step before, and gives the context for the next. That context is valid until `next` is called
  /// again.
  Context next();
  void finish() { report(1); }

 private:
  void report(double done);

  const Context& context_;
  Progress::Task task_;
  /// Where each step ends, from 0 to 1.
  std::vector<double> ends_;
  std::size_t begun_ = 0;
  double reported_ = 0;
};

}  // namespace yatz
