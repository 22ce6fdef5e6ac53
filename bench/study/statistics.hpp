#pragma once

#include <span>
#include <vector>

namespace oim::bench {

/// A value with its standard error. From one run the error is unknown, and all that depends on it is NaN.
struct Estimate {
  double value = 0;
  double error = 0;
  double freedom = 0;  ///< the degrees of freedom of `error`

  /// Half the width of the 95% Student interval.
  double margin() const;
  double low() const { return value - margin(); }
  double high() const { return value + margin(); }

  /// The least value whose one-sided p-value would be under `level`; 0 without an error.
  double least_significant(double level) const;

  /// The one-sided p-value against a true value of 0 or less. Without an error, the sign decides.
  double p_above_zero() const;
};

Estimate mean_of(std::span<const double> values);

/// `left` minus `right`, run by run.
Estimate paired_difference(std::span<const double> left, std::span<const double> right);

/// The same for independent samples, after Welch.
Estimate unpaired_difference(std::span<const double> left, std::span<const double> right);

/// The least-squares slope of ln y on ln x. Its error comes from the scatter about the line. NaN unless all
/// values are positive.
Estimate log_log_slope(std::span<const double> xs, std::span<const double> ys);

/// Holm's adjustment of p-values for testing them all.
std::vector<double> holm_adjusted(std::span<const double> p_values);

}  // namespace oim::bench
