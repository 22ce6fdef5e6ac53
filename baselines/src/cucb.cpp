// CUCB with probabilistically triggered arms (Chen, Wang, Yuan and Wang, JMLR 2016).
#include <cmath>

#include "oim/baselines/baselines.hpp"
#include "oim/learner/count_bounds.hpp"

namespace oim {
namespace {

class Cucb final : public CountingLearner {
 public:
  Cucb(const Problem& problem, double radius_scale)
      : CountingLearner(problem.graph), radius_scale_(radius_scale) {}

  void estimate(const Turn& turn, std::span<double> weights) override {
    compute_count_bounds({.plain = radius_scale_ * radius_scale_ * 1.5 * std::log(turn.round), .unseen = 1},
                         times_seen(), times_live(), weights);
  }

 private:
  double radius_scale_;
};

}  // namespace

std::unique_ptr<Learner> make_cucb(const Problem& problem, double radius_scale) {
  return std::make_unique<Cucb>(problem, radius_scale);
}

}  // namespace oim
