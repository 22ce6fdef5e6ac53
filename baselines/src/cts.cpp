// Combinatorial Thompson sampling (Wang and Chen, ICML 2018; with triggered arms, Huyuk and Tekin, AISTATS
// 2019). The papers' prior is Beta(1, 1). Their analysis assumes an exact oracle.
#include "oim/baselines/baselines.hpp"
#include "oim/random/beta.hpp"

namespace oim {
namespace {

class Cts final : public CountingLearner {
 public:
  Cts(const Problem& problem, const BetaPrior& prior) : CountingLearner(problem.graph), prior_(prior) {}

  void estimate(const Turn& turn, std::span<double> weights) override {
    draw_betas(prior_.alpha, prior_.beta, times_seen(), times_live(), turn.key.with("posterior"), weights);
  }

 private:
  BetaPrior prior_;
};

}  // namespace

std::unique_ptr<Learner> make_cts(const Problem& problem, const BetaPrior& prior) {
  return std::make_unique<Cts>(problem, prior);
}

}  // namespace oim
