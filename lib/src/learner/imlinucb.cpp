#include "oim/learner/imlinucb.hpp"

#include <algorithm>
#include <cmath>

#include "oim/theory/bound.hpp"

namespace oim {

ImLinUcb::ImLinUcb(const Problem& problem, const UcbOptions& options)
    : WeightLearner(problem.graph),
      model_(problem, 1),
      radius_(options.c ? *options.c
                        : Theorem::for_linear(problem.graph, problem.seed_count,
                                              problem.features->dimension(), problem.norm_bound)
                              .radius(static_cast<double>(problem.rounds))),
      sigma_(options.sigma) {}

TabularImLinUcb::TabularImLinUcb(const Problem& problem, const UcbOptions& options)
    : CountingLearner(problem.graph),
      radius_(options.c ? *options.c
                        : Theorem::for_tabular(problem.graph, problem.seed_count)
                              .radius(static_cast<double>(problem.rounds))),
      sigma_(options.sigma) {}

void TabularImLinUcb::estimate(const Turn& /*turn*/, std::span<double> weights) {
  const double variance = sigma_ * sigma_;
  const double reach = radius_ * sigma_;
  for (std::size_t arc = 0; arc < weights.size(); ++arc) {
    const double share = 1 / (times_seen(arc) + variance);
    weights[arc] = std::min(1.0, times_live(arc) * share + reach * std::sqrt(share));
  }
}

}  // namespace oim
