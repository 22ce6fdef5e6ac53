// VAC2-UCB (Liu, Zuo, Wang, Lui, Hajiesmaili, Wierman and Chen, ICML 2023): ridge regression in which each
// coin is weighted by the inverse of an optimistic variance. The paper's batch size K is E* here. Departures:
// radius_scale, and a floor on the variance, which would otherwise be 0 for a bound of 0.
#include <algorithm>
#include <cmath>

#include "oim/baselines/baselines.hpp"
#include "oim/learner/linear_model.hpp"
#include "oim/theory/complexity.hpp"

namespace oim {
namespace {

// The paper's rho(delta) for delta = 1 / T, with a cover of (4 d^2 K^4 T^4)^d points.
double paper_radius(double dimension, double batch, double rounds) {
  const double log_cover = dimension * (std::log(4 * dimension * dimension) + 4 * std::log(batch * rounds));
  const double log_events = 2 * std::log(rounds) + log_cover;
  return 1 + std::sqrt(4 * batch) +
         4 * std::sqrt(std::log(6.0) + log_events + std::log(std::log(3.0) + log_events));
}

class Vac2Ucb final : public WeightLearner {
 public:
  Vac2Ucb(const Problem& problem, double batch, double radius_scale)
      : WeightLearner(problem.graph),
        model_(problem, 4 * batch),
        radius_(2 * radius_scale *
                paper_radius(static_cast<double>(problem.features->dimension()), batch,
                             static_cast<double>(problem.rounds))),
        lower_(problem.graph.arc_count()),
        upper_(problem.graph.arc_count()) {}

  void estimate(const Turn& /*turn*/, std::span<double> weights) override {
    model_.bounds(-radius_, lower_);
    model_.bounds(radius_, upper_);
    std::ranges::copy(upper_, weights.begin());
  }

  void observe(const Cascade& cascade) override {
    constexpr double kLeastVariance = 1e-3;
    std::vector<double> precisions;
    precisions.reserve(cascade.observations.size());
    for (const Observation& seen : cascade.observations) {
      const double noisiest = std::clamp(0.5, lower_[seen.arc], upper_[seen.arc]);
      precisions.push_back(1 / std::max(kLeastVariance, noisiest * (1 - noisiest)));
    }
    model_.add(cascade.observations, precisions);
  }

 private:
  LinearModel model_;
  double radius_;
  std::vector<double> lower_;
  std::vector<double> upper_;
};

}  // namespace

std::unique_ptr<Learner> make_vac2_ucb(const Problem& problem, double radius_scale) {
  return std::make_unique<Vac2Ucb>(
      problem, std::max<std::size_t>(1, e_star(problem.graph, problem.seed_count)), radius_scale);
}

}  // namespace oim
