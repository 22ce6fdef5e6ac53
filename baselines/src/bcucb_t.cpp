// BCUCB-T (Liu, Zuo, Wang, Joe-Wong, Lui and Chen, NeurIPS 2022): CUCB with an empirical Bernstein radius,
// sqrt(6 V ln t / N) + 9 ln t / N. radius_scale is our addition.
#include <cmath>

#include "oim/baselines/baselines.hpp"
#include "oim/learner/count_bounds.hpp"

namespace oim {
namespace {

class BcucbT final : public CountingLearner {
 public:
  BcucbT(const Problem& problem, double radius_scale)
      : CountingLearner(problem.graph), radius_scale_(radius_scale) {}

  void estimate(const Turn& turn, std::span<double> weights) override {
    const double log_round = std::log(turn.round);
    compute_count_bounds({.bernstein = radius_scale_ * radius_scale_ * 6 * log_round,
                          .linear = radius_scale_ * 9 * log_round,
                          .unseen = 1},
                         times_seen(), times_live(), weights);
  }

 private:
  double radius_scale_;
};

}  // namespace

std::unique_ptr<Learner> make_bcucb_t(const Problem& problem, double radius_scale) {
  return std::make_unique<BcucbT>(problem, radius_scale);
}

}  // namespace oim
