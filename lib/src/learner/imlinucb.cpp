#include "oim/learner/imlinucb.hpp"

#include "oim/learner/count_bounds.hpp"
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
  const double reach = radius_ * sigma_;
  compute_count_bounds({.prior_coins = sigma_ * sigma_, .plain = reach * reach}, times_seen(), times_live(),
                       weights);
}

}  // namespace oim
