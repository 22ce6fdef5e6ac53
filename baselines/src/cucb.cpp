// CUCB with probabilistically triggered arms (Chen, Wang, Yuan and Wang, JMLR 2016).
#include <algorithm>
#include <cmath>

#include "oim/baselines/baselines.hpp"

namespace oim {
namespace {

class Cucb final : public CountingLearner {
 public:
  Cucb(const Problem& problem, double radius_scale)
      : CountingLearner(problem.graph), radius_scale_(radius_scale) {}

  void estimate(const Turn& turn, std::span<double> weights) override {
    const double reach = radius_scale_ * std::sqrt(1.5 * std::log(turn.round));
    for (std::size_t arc = 0; arc < weights.size(); ++arc) {
      const double share = 1 / std::max(1.0, times_seen(arc));
      const double bound = std::min(1.0, times_live(arc) * share + reach * std::sqrt(share));
      weights[arc] = times_seen(arc) == 0 ? 1 : bound;
    }
  }

 private:
  double radius_scale_;
};

}  // namespace

std::unique_ptr<Learner> make_cucb(const Problem& problem, double radius_scale) {
  return std::make_unique<Cucb>(problem, radius_scale);
}

}  // namespace oim
