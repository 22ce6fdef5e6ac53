#include "oim/learner/count_bounds.hpp"

#include <algorithm>
#include <cmath>

#include "oim/core/parallel.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "learner/count_bounds.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace oim::HWY_NAMESPACE {

// A plain loop, which the compiler turns into each target's vector code.
void bound_counts(CountBound bound, const double* seen, const double* live, std::span<double> weights) {
  for (std::size_t arc = 0; arc < weights.size(); ++arc) {
    const double coins = seen[arc] + bound.prior_coins;
    const double share = 1 / (coins > 0 ? coins : 1);
    const double mean = live[arc] * share;
    const double spread = bound.plain + bound.bernstein * mean * (1 - mean);
    const double value = mean + std::sqrt(spread > 0 ? spread * share : 0) + bound.linear * share;
    weights[arc] = coins > 0 ? (value < 1 ? value : 1) : bound.unseen;
  }
}

}  // namespace oim::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace oim {

HWY_EXPORT(bound_counts);

void compute_count_bounds(const CountBound& bound, std::span<const double> seen, std::span<const double> live,
                          std::span<double> weights) {
  parallel_ranges(weights.size(), 1 << 17, [&](std::size_t begin, std::size_t end) {
    HWY_DYNAMIC_DISPATCH(bound_counts)
    (bound, &seen[begin], &live[begin], weights.subspan(begin, end - begin));
  });
}

}  // namespace oim
#endif
