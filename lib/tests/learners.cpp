#include <Eigen/Core>
#include <Eigen/LU>

#include "oim/diffusion/spread.hpp"
#include "oim/learner/imlinucb.hpp"
#include "oim/online/trial.hpp"
#include "oim/oracle/automatic.hpp"
#include "support/support.hpp"

using namespace oim;
using namespace oim::test;

namespace {

class Scripted final : public Learner {
 public:
  explicit Scripted(std::function<Seeds(const Turn&)> rule) : rule_(std::move(rule)) {}

  Seeds choose(const Turn& turn) override { return rule_(turn); }
  void observe(const Cascade& /*cascade*/) override {}

 private:
  std::function<Seeds(const Turn&)> rule_;
};

TrialResult play(const Environment& environment, const Seeds& seeds, std::size_t rounds,
                 std::uint64_t rng_seed = 1) {
  Scripted learner([&](const Turn&) { return seeds; });
  RecordingOracle oracle(environment.graph, environment.reference.size());
  return run_trial(environment, learner, oracle, rounds, Key(rng_seed));
}

}  // namespace

BOOST_AUTO_TEST_SUITE(learners)

BOOST_AUTO_TEST_CASE(imlinucb_agrees_with_the_formulas_arc_by_arc) {
  const Graph graph = generate_graph("clustered:60,250");
  const DrawnWeights truth = draw_weights(graph, "linear:5,0.15");
  const Features& features = truth.linear.value().features;
  const auto x = [&](ArcId arc) {
    return Eigen::VectorXd::NullaryExpr(5, [&](Eigen::Index i) { return features.at(arc, i); }).eval();
  };
  ImLinUcb learner({graph, &features}, {.c = 0.7, .sigma = 0.5});
  Eigen::MatrixXd gram = Eigen::MatrixXd::Identity(5, 5);
  Eigen::VectorXd response = Eigen::VectorXd::Zero(5);
  CascadeSimulator simulator(graph, truth.weights);
  for (NodeId round = 1; round <= 20; ++round) {
    const std::vector<double> bounds = weights_in_round(learner, graph, round);
    const Eigen::MatrixXd inverse = gram.inverse();
    for (ArcId arc = 0; arc < graph.arc_count(); ++arc) {
      const double expected =
          x(arc).dot(inverse * response) / 0.25 + 0.7 * std::sqrt(x(arc).dot(inverse * x(arc)));
      BOOST_TEST(std::abs(bounds[arc] - std::clamp(expected, 0.0, 1.0)) < 1e-5);
    }
    const Cascade& cascade = simulator.run(Seeds{round}, Key(round));
    learner.observe(cascade);
    for (const auto& [arc, live] : cascade.observations) {
      gram += x(arc) * x(arc).transpose() / 0.25;
      if (live) response += x(arc);
    }
  }
}

BOOST_AUTO_TEST_CASE(tabular_agrees_with_identity_features) {
  const Case ray = generated("ray:8", "uniform:0.2,0.8");
  Features identity(14, 14);
  for (ArcId arc = 0; arc < 14; ++arc) identity.at(arc, arc) = 1;
  const Problem problem{ray.graph, &identity, 1, 100, std::sqrt(14)};
  for (const UcbOptions& options : {UcbOptions{.c = 0.6, .sigma = 0.7}, UcbOptions{}}) {
    ImLinUcb general(problem, options);
    TabularImLinUcb tabular(problem, options);
    CascadeSimulator simulator(ray.graph, ray.weights);
    for (NodeId round = 1; round <= 3000; ++round) {
      const Cascade& cascade = simulator.run(Seeds{round % 3}, Key(round));
      general.observe(cascade);
      tabular.observe(cascade);
    }
    const std::vector<double> expected = weights_in_round(general, ray.graph, 3001);
    BOOST_TEST(std::ranges::min(expected) < 1);
    BOOST_TEST(weights_in_round(tabular, ray.graph, 3001) == expected,
               boost::test_tools::tolerance(1e-5) << boost::test_tools::per_element());
  }
}

BOOST_AUTO_TEST_CASE(feedback_on_one_arc_moves_an_unseen_arc_with_the_same_features) {
  const Graph graph = generate_graph("bar:4");
  const Features features = Features::constant(4);
  ImLinUcb learner({graph, &features}, {.c = 0.5});
  BOOST_TEST(weights_in_round(learner, graph, 1)[3] == 0.5);
  learner.observe({1, {0}, {{0, false}}});
  BOOST_TEST(std::abs(weights_in_round(learner, graph, 2)[3] - 0.5 / std::sqrt(2)) < 1e-6);
}

BOOST_AUTO_TEST_CASE(regret_is_exact_on_a_forest) {
  const Case star = generated("star:8", "constant:0.5");
  const TrialResult result = play({star.graph, star.weights, {0}}, {3}, 4000);
  BOOST_TEST(result.regret.back() == 4000 * (4.5 - 3));
  BOOST_TEST(std::abs(result.realized_regret.back() / 4000 - 1.5) < 0.15);
  BOOST_TEST(play({star.graph, star.weights, {0}}, {0}, 100).realized_regret.back() == 0);
}

BOOST_AUTO_TEST_CASE(sampled_regret_has_the_planned_error) {
  const Case network = generated("clustered:100,400", "uniform:0,0.2");
  const Seeds reference{0, 1, 2};
  const Seeds other{50, 60, 70};
  const auto spread = [&](const Seeds& seeds) {
    return sample_spread(network.graph, network.weights, seeds, 4000, Key(7)).spread;
  };
  const double best = spread(reference);
  const double loss = best - spread(other);
  const Environment environment{network.graph, network.weights, reference, 0.003};
  for (const std::size_t rounds : {7, 500}) {
    double squares = 0;
    for (std::uint64_t run = 0; run < 30; ++run)
      squares += std::pow(
          play(environment, other, rounds, run).regret.back() / static_cast<double>(rounds) - loss, 2);
    BOOST_TEST(std::sqrt(squares / 30) < 1.3 * 0.003 * best);
    BOOST_TEST(squares > 0);
  }
}

BOOST_AUTO_TEST_CASE(sampled_regret_has_that_error_for_seeds_far_noisier_than_the_reference) {
  // Node 0 reaches 60 leaves for sure, node 61 reaches 61 nodes or none, and a triangle rules out exact
  // spreads.
  std::vector<Arc> arcs{{61, 62}, {123, 124}, {124, 125}, {125, 123}};
  for (NodeId leaf = 1; leaf <= 60; ++leaf) arcs.insert(arcs.end(), {{0, leaf}, {62, 62 + leaf}});
  const Graph graph(126, arcs);
  std::vector weights(graph.arc_count(), 1.0);
  weights[graph.find_arc(61, 62).value()] = 0.3;
  const Environment environment{graph, weights, {0}, 0.002};
  constexpr std::size_t kRounds = 300;
  Scripted learner([](const Turn& turn) { return Seeds{turn.key.uniform(0) < 0.5 ? 61U : 0U}; });
  RecordingOracle oracle(graph, 1);
  double squares = 0;
  for (std::uint64_t run = 0; run < 30; ++run) {
    double truth = 0;
    for (std::size_t round = 1; round <= kRounds; ++round)
      truth += Key(run).with("learner").with(round).uniform(0) < 0.5 ? 61 - (1 + 0.3 * 61) : 0;
    squares += std::pow(run_trial(environment, learner, oracle, kRounds, Key(run)).regret.back() - truth, 2);
  }
  BOOST_TEST(std::sqrt(squares / 30) < 1.3 * 0.002 * 61 * kRounds);
}

BOOST_AUTO_TEST_CASE(sampled_regret_has_that_error_where_a_large_cascade_is_rare) {
  // Node 0 reaches 60 leaves for sure, and node 61 seldom reaches node 0. The other arcs only make the graph
  // large, and so the pilot small.
  constexpr NodeId kNodes = 200;
  std::vector<Arc> arcs{{61, 0}};
  for (NodeId leaf = 1; leaf <= 60; ++leaf) arcs.push_back({0, leaf});
  for (NodeId tail = 62; tail < kNodes; ++tail) {
    for (NodeId head = 62; head < kNodes; ++head) arcs.push_back({tail, head});
  }
  const Graph graph(kNodes, arcs);
  std::vector weights(graph.arc_count(), 0.0);
  std::ranges::fill_n(weights.begin(), 60, 1.0);
  for (const double chance : {0.0005, 0.002, 0.008}) {
    weights[graph.find_arc(61, 0).value()] = chance;
    const Environment environment{graph, weights, {0}};
    double squares = 0;
    for (std::uint64_t run = 0; run < 200; ++run) {
      const double loss = RegretMeter(environment, 1, Key(run)).losses(std::vector<Seeds>{{61}})[0];
      squares += std::pow(loss - (60 - 61 * chance), 2);
    }
    BOOST_TEST(std::sqrt(squares / 200) < 1.15 * environment.regret_error * 61, chance);
  }
}

BOOST_AUTO_TEST_CASE(sampled_regret_stays_with_the_round_that_caused_it) {
  const Case network = generated("clustered:100,400", "uniform:0,0.2");
  Scripted learner([](const Turn& turn) { return turn.round % 100 == 0 ? Seeds{98, 99} : Seeds{1, 0}; });
  RecordingOracle oracle(network.graph, 2);
  const TrialResult result =
      run_trial({network.graph, network.weights, {0, 1}}, learner, oracle, 600, Key(1));
  const std::vector<std::size_t> stops = checkpoints(600);
  for (std::size_t stop = 1; stop < stops.size(); ++stop)
    BOOST_TEST((result.regret[stop] != result.regret[stop - 1]) == (stops[stop] % 100 == 0), stops[stop]);
}

BOOST_AUTO_TEST_CASE(the_harness_rejects_bad_seeds_and_bad_weights) {
  const Case star = generated("star:4", "constant:0.5");
  const Environment environment{star.graph, star.weights, {0, 1}};
  for (const Seeds& seeds : {Seeds{2, 2}, Seeds{1}, Seeds{1, 4}, Seeds{}})
    BOOST_CHECK_THROW(play(environment, seeds, 1), std::logic_error);
  for (const double weight : {1.5, -0.1, std::nan("")}) {
    Scripted learner([&](const Turn& turn) { return turn.oracle.select(std::vector(6, weight), turn.key); });
    BOOST_CHECK_THROW(run_trial(environment, learner, *make_auto_oracle(star.graph, 2), 1, Key(1)),
                      std::logic_error);
  }
}

BOOST_AUTO_TEST_CASE(what_a_learner_throws_gets_its_round) {
  const Case star = generated("star:4", "constant:0.5");
  Scripted learner(
      [](const Turn& turn) { return turn.round < 3 ? Seeds{0} : throw std::runtime_error("no luck"); });
  BOOST_CHECK_EXCEPTION(
      run_trial({star.graph, star.weights, {0}}, learner, *make_auto_oracle(star.graph, 1), 5, Key(1)),
      LearnerFailure,
      [](const LearnerFailure& error) { return error.what() == std::string("round 3: no luck"); });
}

BOOST_AUTO_TEST_CASE(sampled_regret_needs_an_error_between_zero_and_one) {
  const Case network = generated("clustered:60,200", "wc");
  for (const double error : {0.0, 64.0, std::nan("")})
    BOOST_CHECK_THROW(play({network.graph, network.weights, {0}, error}, {1}, 1), InputError);
}

BOOST_AUTO_TEST_CASE(checkpoints_are_few_ascending_and_end_at_the_horizon) {
  for (const std::size_t rounds : {1, 2, 250, 251, 5000, 12345, 1'000'000'000}) {
    const auto points = checkpoints(rounds);
    BOOST_TEST(points.size() <= 275U);
    BOOST_TEST((std::ranges::adjacent_find(points, std::greater_equal()) == points.end()));
    BOOST_TEST(points.back() == rounds);
  }
}

BOOST_AUTO_TEST_SUITE_END()
