// Epsilon-greedy, as used for influence maximization by Vaswani, Lakshmanan and Schmidt (2015).

#include "oim/baselines/baselines.hpp"
#include "oim/learner/count_bounds.hpp"

namespace oim {
namespace {

class EpsilonGreedy final : public CountingLearner {
 public:
  EpsilonGreedy(const Problem& problem, const EpsilonGreedyOptions& options)
      : CountingLearner(problem.graph), explorer_(make_random(problem)), options_(options) {}

  Seeds choose(const Turn& turn) override {
    const double epsilon =
        options_.decay > 0 ? options_.decay / static_cast<double>(turn.round) : options_.epsilon;
    return turn.key.with("explore").uniform(0) < epsilon ? explorer_->choose(turn)
                                                         : CountingLearner::choose(turn);
  }

  void estimate(const Turn& /*turn*/, std::span<double> weights) override {
    compute_count_bounds({}, times_seen(), times_live(), weights);
  }

 private:
  std::unique_ptr<Learner> explorer_;
  EpsilonGreedyOptions options_;
};

}  // namespace

std::unique_ptr<Learner> make_epsilon_greedy(const Problem& problem, const EpsilonGreedyOptions& options) {
  return std::make_unique<EpsilonGreedy>(problem, options);
}

}  // namespace oim
