#pragma once

#include <cmath>
#include <cstddef>

namespace oim {

/// The mean of a stream of numbers and its standard error, after Welford (1962).
class RunningMean {
 public:
  void add(double value) {
    const double step = value - mean_;
    mean_ += step / static_cast<double>(++count_);
    squares_ += step * (value - mean_);
  }

  std::size_t count() const { return count_; }
  double mean() const { return mean_; }

  /// Of one number. Both are NaN before the second number.
  double variance() const { return count_ < 2 ? NAN : squares_ / static_cast<double>(count_ - 1); }
  double standard_error() const { return std::sqrt(variance() / static_cast<double>(count_)); }

 private:
  std::size_t count_ = 0;
  double mean_ = 0;
  double squares_ = 0;
};

}  // namespace oim
