#include "solver/platform/stages.hpp"

#include <algorithm>
#include <numeric>

namespace yatz {

Stages::Stages(const Context& context, Progress::Task task, std::vector<double> weights)
    : context_(context), task_(task), ends_(std::move(weights)) {
  std::partial_sum(ends_.begin(), ends_.end(), ends_.begin());
  const double total = ends_.back();
  // Only `finish` says that all is done.
  constexpr double kNearlyAll = 0.999;
  for (double& end : ends_) end *= kNearlyAll / total;
}

Context Stages::next() {
  const double from = begun_ == 0 ? 0 : ends_.at(begun_ - 1);
  const double to = ends_.at(begun_++);
  report(from);
  Context step = context_;
  if (context_.progress)
    step.progress = [this, from, to](const Progress& own) { report(from + own.done * (to - from)); };
  return step;
}

void Stages::report(double done) {
  // Never report a fall: a step may do several pieces of work, each of which counts from 0 to 1.
  if (done <= reported_ || !context_.progress) return;
  reported_ = done;
  context_.progress({task_, done});
}

}  // namespace yatz
