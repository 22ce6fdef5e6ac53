// BCUCB-T (Liu, Zuo, Wang, Joe-Wong, Lui and Chen, NeurIPS 2022): CUCB with an empirical Bernstein radius,
// sqrt(6 V ln t / N) + 9 ln t / N. radius_scale is our addition.
#include <algorithm>
#include <cmath>

#include "oim/baselines/baselines.hpp"

namespace oim {
namespace {

class BcucbT final : public CountingLearner {
 public:
  BcucbT(const Problem& problem, double radius_scale)
      : CountingLearner(problem.graph), radius_scale_(radius_scale) {}

  void estimate(const Turn& turn, std::span<double> weights) override {
    const double log_round = std::log(turn.round);
    const double scale = radius_scale_;
    for (std::size_t arc = 0; arc < weights.size(); ++arc) {
      const double share = 1 / std::max(1.0, times_seen(arc));
      const double mean = std::min(1.0, times_live(arc) * share);
      const double radius = std::sqrt(6 * mean * (1 - mean) * log_round * share) + 9 * log_round * share;
      const double bound = std::min(1.0, mean + scale * radius);
      weights[arc] = times_seen(arc) == 0 ? 1 : bound;
    }
  }

 private:
  double radius_scale_;
};

}  // namespace

std::unique_ptr<Learner> make_bcucb_t(const Problem& problem, double radius_scale) {
  return std::make_unique<BcucbT>(problem, radius_scale);
}

}  // namespace oim
