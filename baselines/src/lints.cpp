// CombLinTS (Wen, Kveton and Ashkan, ICML 2015): Thompson sampling with a Gaussian posterior on theta.
// Departure: the sampled weights are clipped to [0, 1], as an oracle needs probabilities.
#include <cmath>

#include "oim/baselines/baselines.hpp"
#include "oim/learner/linear_model.hpp"

namespace oim {
namespace {

class LinTs final : public WeightLearner {
 public:
  LinTs(const Problem& problem, const LinTsOptions& options)
      : WeightLearner(problem.graph),
        model_(problem, std::pow(options.prior_scale, -2)),
        precision_(std::pow(options.sigma, -2)) {}

  void estimate(const Turn& turn, std::span<double> weights) override {
    model_.sample(turn.key.with("posterior"), weights);
  }
  void observe(const Cascade& cascade) override { model_.add(cascade.observations, precision_); }

 private:
  LinearModel model_;
  double precision_;
};

}  // namespace

std::unique_ptr<Learner> make_lints(const Problem& problem, const LinTsOptions& options) {
  return std::make_unique<LinTs>(problem, options);
}

}  // namespace oim
