// The default oracle over many rounds: its quality under learners, and the size of its samples.
#include "oim/core/running_mean.hpp"
#include "oim/learner/count_bounds.hpp"
#include "oim/learner/imlinucb.hpp"
#include "oim/oracle/automatic.hpp"
#include "support/support.hpp"

using namespace oim;
using namespace oim::test;

namespace {

/// Answers as the warm oracle, and keeps the quality of each answer.
class JudgedOracle final : public Oracle {
 public:
  using Oracle::Oracle;

  Seeds select(Weights weights, Key key) override {
    Seeds seeds = warm_.select(weights, key);
    const Seeds cold = SamplingOracle(graph(), seed_count()).select(weights, key.with("cold"));
    qualities.push_back(spread_of(graph(), weights, seeds) / spread_of(graph(), weights, cold));
    return seeds;
  }
  std::uint64_t work() const override { return 0; }

  std::vector<double> qualities;

 private:
  SamplingOracle warm_{graph(), seed_count()};
};

}  // namespace

BOOST_AUTO_TEST_SUITE(warm_rounds)

BOOST_AUTO_TEST_CASE(few_seeds_keep_their_quality_while_a_learner_takes_large_cascades_apart) {
  const Case network = generated("communities:600,30,5,40", "uniform:0,0.5");
  TabularImLinUcb learner({network.graph, nullptr, 4, 40}, {0.5});
  JudgedOracle oracle(network.graph, 4);
  CascadeSimulator simulator(network.graph, network.weights);
  for (std::size_t round = 1; round <= 40; ++round)
    learner.observe(simulator.run(learner.choose({round, Key(round), oracle}), Key(round).with("coins")));
  BOOST_TEST(std::ranges::min(oracle.qualities) > 0.97);
}

BOOST_AUTO_TEST_CASE(warm_answers_keep_their_quality_under_counting_learners) {
  const Case network = generated("clustered:150,600", "uniform:0,0.2");
  const Graph& graph = network.graph;
  // CUCB, whose weights start at 1; a tuned bound; and plain means, which start at 0.
  for (const CountBound bound :
       {CountBound{.plain = 9, .unseen = 1}, {.prior_coins = 1, .plain = 0.01}, {}}) {
    SamplingOracle oracle(graph, 5);
    CascadeSimulator simulator(graph, network.weights);
    std::vector<double> seen(graph.arc_count());
    std::vector<double> live = seen;
    std::vector<double> weights = seen;
    RunningMean quality;
    for (std::size_t round = 1; round <= 800; ++round) {
      compute_count_bounds(bound, seen, live, weights);
      const Seeds seeds = oracle.select(weights, Key(round));
      if (round % 20 == 0) {
        const Seeds best = SamplingOracle(graph, 5, {.effort = 2}).select(weights, Key(round).with("best"));
        const double ratio = spread_of(graph, weights, seeds) / spread_of(graph, weights, best);
        BOOST_TEST(ratio > 0.97, "round " << round);
        quality.add(ratio);
      }
      for (const auto [arc, is_live] : simulator.run(seeds, Key(round).with("coins")).observations) {
        seen[arc] += 1;
        live[arc] += is_live ? 1 : 0;
      }
    }
    BOOST_TEST(quality.mean() > 0.995);
    BOOST_TEST(oracle.samples_drawn() < 200U);
  }
}

BOOST_AUTO_TEST_CASE(a_sample_is_drawn_larger_after_one_that_lasted) {
  const Case network = generated("erdos-renyi:20000,60000", "constant:0.05");
  const auto work_of_second_sample = [&](bool warm) {
    SamplingOracle oracle(network.graph, 20, {.warm = warm});
    std::uint64_t before = 0;
    for (std::uint64_t call = 0; oracle.samples_drawn() < 2; ++call) {
      before = oracle.work();
      oracle.select(network.weights, Key(call));
    }
    return oracle.work() - before;
  };
  BOOST_TEST(work_of_second_sample(true) > work_of_second_sample(false) * 3 / 2);
}

BOOST_AUTO_TEST_SUITE_END()
