#include "study/statistics.hpp"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <limits>
#include <numeric>

#include "oim/core/running_mean.hpp"

namespace oim::bench {
namespace {

constexpr double kUnknown = std::numeric_limits<double>::quiet_NaN();

}  // namespace

double Estimate::margin() const {
  return freedom > 0 ? error * quantile(boost::math::students_t(freedom), 0.975) : kUnknown;
}

double Estimate::least_significant(double level) const {
  return freedom > 0 && level < 0.5 ? error * quantile(complement(boost::math::students_t(freedom), level))
                                    : 0;
}

double Estimate::p_above_zero() const {
  if (freedom > 0 && error > 0) return cdf(boost::math::students_t(freedom), -value / error);
  return value > 0 ? 0 : 1;
}

Estimate mean_of(std::span<const double> values) {
  RunningMean mean;
  for (const double value : values) mean.add(value);
  return {values.empty() ? kUnknown : mean.mean(), mean.standard_error(),
          static_cast<double>(values.size()) - 1};
}

Estimate paired_difference(std::span<const double> left, std::span<const double> right) {
  std::vector<double> differences;
  std::ranges::transform(left, right, std::back_inserter(differences), std::minus());
  return mean_of(differences);
}

Estimate unpaired_difference(std::span<const double> left, std::span<const double> right) {
  const Estimate first = mean_of(left);
  const Estimate second = mean_of(right);
  const double error = std::hypot(first.error, second.error);
  const double freedom = std::pow(error, 4) / (std::pow(first.error, 4) / first.freedom +
                                               std::pow(second.error, 4) / second.freedom);
  return {first.value - second.value, error, error == 0 ? first.freedom + second.freedom : freedom};
}

Estimate log_log_slope(std::span<const double> xs, std::span<const double> ys) {
  const auto centred_logs = [](std::span<const double> values) {
    std::vector<double> logs;
    for (const double value : values) logs.push_back(std::log(value));
    const double mean = mean_of(logs).value;
    for (double& log : logs) log -= mean;
    return logs;
  };
  const std::vector<double> x = centred_logs(xs);
  const std::vector<double> y = centred_logs(ys);
  const double spread = std::inner_product(x.begin(), x.end(), x.begin(), 0.0);
  const double slope = std::inner_product(x.begin(), x.end(), y.begin(), 0.0) / spread;
  double squares = 0;
  for (std::size_t i = 0; i < x.size(); ++i) squares += std::pow(y[i] - slope * x[i], 2);
  const double freedom = static_cast<double>(x.size()) - 2;
  return {slope, std::sqrt(squares / freedom / spread), freedom};
}

std::vector<double> holm_adjusted(std::span<const double> p_values) {
  std::vector<std::size_t> order(p_values.size());
  std::ranges::iota(order, 0);
  std::ranges::sort(order, {}, [&](std::size_t index) { return p_values[index]; });
  std::vector<double> adjusted(p_values.size());
  double running = 0;
  for (std::size_t rank = 0; rank < order.size(); ++rank) {
    running = std::max(running, static_cast<double>(order.size() - rank) * p_values[order[rank]]);
    adjusted[order[rank]] = std::min(1.0, running);
  }
  return adjusted;
}

}  // namespace oim::bench
