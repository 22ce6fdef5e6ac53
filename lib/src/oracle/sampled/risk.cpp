// A rejected swap's true advantage is taken as normal around its estimate, and its mean loss is the mean of
// the positive part. Each seed is set against one challenger only. Where gains are spread smoothly, the best
// matching of all seeds and challengers loses twice as much as those pairs, and hence the factor 2.
#include "oracle/sampled/risk.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace oim {
namespace {

double mean_excess(double lead, double error) {
  if (lead >= 4 * error) return 0;
  const double scaled = lead / (error * std::numbers::sqrt2);
  return error * std::exp(-scaled * scaled) * std::numbers::inv_sqrtpi / std::numbers::sqrt2 -
         lead * std::erfc(scaled) / 2;
}

}  // namespace

Risk assess(std::span<const Doubts> doubts, Growth growth) {
  Risk risk;
  for (const Doubts& of_seed : doubts) {
    double loss = 0;
    for (const auto& [lead, variance] : of_seed) {
      const double error = std::sqrt(variance.sets / growth.sets + variance.worlds / growth.worlds);
      loss = std::max(loss, mean_excess(lead, error));
      risk.worst = std::max(risk.worst, 3 * error - lead);
    }
    risk.mean += 2 * loss;
  }
  return risk;
}

std::vector<Doubts> sampling_doubts(const SampledSpread& spread, std::span<const Challenges> challenges) {
  return doubts_from(challenges, [&](const Swap& swap) { return spread.variance(swap.offer, swap.place); });
}

}  // namespace oim
