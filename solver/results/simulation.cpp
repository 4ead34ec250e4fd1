#include "solver/results/simulation.hpp"

#include <cmath>

namespace yatz {

void Tally::add(double value) {
  const double step = value - mean_;
  mean_ += step / ++count_;
  squares_ += step * (value - mean_);
}

double Tally::sd() const { return count_ > 1 ? std::sqrt(squares_ / (count_ - 1)) : 0; }

double Tally::standardError() const { return count_ > 1 ? sd() / std::sqrt(count_) : 0; }

}  // namespace yatz
