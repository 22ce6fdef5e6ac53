// Combinatorial Thompson sampling (Wang and Chen, ICML 2018; with triggered arms, Huyuk and Tekin, AISTATS
// 2019). The papers' prior is Beta(1, 1). Their analysis assumes an exact oracle.
#include "oim/baselines/baselines.hpp"

namespace oim {
namespace {

class Cts final : public CountingLearner {
 public:
  Cts(const Problem& problem, const BetaPrior& prior) : CountingLearner(problem.graph), prior_(prior) {}

  void estimate(const Turn& turn, std::span<double> weights) override {
    Stream stream(turn.key.with("posterior"));
    for (std::size_t arc = 0; arc < weights.size(); ++arc) {
      weights[arc] =
          stream.beta(prior_.alpha + times_live(arc), prior_.beta + (times_seen(arc) - times_live(arc)));
    }
  }

 private:
  BetaPrior prior_;
};

}  // namespace

std::unique_ptr<Learner> make_cts(const Problem& problem, const BetaPrior& prior) {
  return std::make_unique<Cts>(problem, prior);
}

}  // namespace oim
