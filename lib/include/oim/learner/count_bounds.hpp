#pragma once

#include <span>

namespace oim {

/// A confidence bound for an arc that was live s times in N: with n = N + prior_coins and p = s / n, it is
///
///   min(1, p + sqrt((plain + bernstein p (1 - p)) / n) + linear / n).
struct CountBound {
  double prior_coins = 0;
  double plain = 0;
  double bernstein = 0;
  double linear = 0;
  double unseen = 0;  ///< the bound where n is 0
};

/// The bound of every arc, on vectors.
void compute_count_bounds(const CountBound& bound, std::span<const double> seen, std::span<const double> live,
                          std::span<double> weights);

}  // namespace oim
