// Each update rule on a case small enough to work out by hand.
#include "oim/baselines/baselines.hpp"

#include "../src/empirical_bayes/model.hpp"
#include "oim/online/trial.hpp"
#include "oim/oracle/automatic.hpp"
#include "support/support.hpp"

using namespace oim;
using namespace oim::test;

namespace {

/// Two links. Arc 0 is the only one that is ever seen.
struct TwoLinks {
  Graph graph = generate_graph("bar:4");
  Features features = Features::constant(4);
  Problem problem{graph, &features, 1, 100};

  static void show(Learner& learner, int live, int dead) {
    for (int round = 0; round < live + dead; ++round) learner.observe({1, {0}, {{0, round < live}}});
  }

  std::pair<double, double> mean_and_deviation(Learner& learner, ArcId arc) const {
    double sum = 0;
    double squares = 0;
    for (std::uint64_t draw = 0; draw < 20000; ++draw) {
      const double weight = weights_in_round(learner, graph, 2, draw)[arc];
      sum += weight / 20000;
      squares += weight * weight / 20000;
    }
    return {sum, std::sqrt(squares - sum * sum)};
  }
};

// The mean error of the weights that empirical-bayes believes after random play, as a share of the mean
// weight.
double belief_error(const Graph& graph, const DrawnWeights& truth, std::size_t rounds) {
  const auto learner =
      make_empirical_bayes({graph, truth.linear ? &truth.linear->features : nullptr, 5, rounds});
  CascadeSimulator simulator(graph, truth.weights);
  for (std::size_t round = 1; round <= rounds; ++round)
    learner->observe(
        simulator.run(Stream(Key(round)).distinct(5, graph.node_count()), Key(round).with("coins")));
  const std::vector<double> believed = weights_in_round(*learner, graph, rounds + 1);
  double error = 0;
  for (ArcId arc = 0; arc < graph.arc_count(); ++arc) error += std::abs(believed[arc] - truth.weights[arc]);
  return error / std::accumulate(truth.weights.begin(), truth.weights.end(), 0.0);
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(baselines, TwoLinks, *boost::unit_test::tolerance(1e-5))

BOOST_AUTO_TEST_CASE(cucb_gives_unseen_arcs_one_and_refreshes_all_arcs) {
  const auto learner = make_cucb(problem, 0.5);
  show(*learner, 10, 30);
  for (const std::size_t round : {41, 1000}) {
    const auto weights = weights_in_round(*learner, graph, round);
    BOOST_TEST(weights[0] == 0.25 + 0.5 * std::sqrt(3 * std::log(round) / 80));
    BOOST_TEST(weights[1] == 1.0);
  }
}

BOOST_AUTO_TEST_CASE(bcucb_t_uses_the_empirical_variance) {
  const auto learner = make_bcucb_t(problem);
  show(*learner, 100, 300);
  const auto weights = weights_in_round(*learner, graph, 401);
  BOOST_TEST(weights[0] == 0.25 + std::sqrt(6 * 0.1875 * std::log(401) / 400) + 9 * std::log(401) / 400);
  BOOST_TEST(weights[1] == 1.0);
}

BOOST_AUTO_TEST_CASE(vac2_ucb_weights_a_coin_by_its_optimistic_variance) {
  const double events =
      100 * 100 * 4 * std::pow(2 * 100, 4);  // T / delta times the cover, for d = 1 and K = 2
  const double radius =
      0.01 * 2 * (1 + std::sqrt(8) + 4 * std::sqrt(std::log(6 * events * std::log(3 * events))));
  const auto learner = make_vac2_ucb(problem, 0.01);
  const double first = radius / std::sqrt(8);
  BOOST_TEST(weights_in_round(*learner, graph, 1)[3] == first);
  show(*learner, 1, 0);
  const double precision = 1 / (first * (1 - first));
  BOOST_TEST(weights_in_round(*learner, graph, 2)[3] ==
             precision / (8 + precision) + radius / std::sqrt(8 + precision));
}

BOOST_AUTO_TEST_CASE(epsilon_greedy_uses_means_and_explores_at_its_rate) {
  const auto greedy = make_epsilon_greedy(problem, {.epsilon = 0});
  show(*greedy, 1, 3);
  BOOST_TEST(weights_in_round(*greedy, graph, 5) == (std::vector{0.25, 0.0, 0.0, 0.0}));
  for (const EpsilonGreedyOptions& options :
       {EpsilonGreedyOptions{.epsilon = 0.2}, EpsilonGreedyOptions{.decay = 10}}) {
    const auto learner = make_epsilon_greedy(problem, options);
    int explored = 0;
    for (std::uint64_t draw = 0; draw < 5000; ++draw)
      explored += weights_in_round(*learner, graph, 50, draw).empty() ? 1 : 0;
    BOOST_TEST(std::abs(explored - 1000) < 100);
  }
}

BOOST_AUTO_TEST_CASE(cts_draws_from_the_beta_posterior, *boost::unit_test::tolerance(0.02)) {
  const auto learner = make_cts(problem, {2, 3});
  show(*learner, 3, 12);
  const auto [mean, deviation] = mean_and_deviation(*learner, 0);
  BOOST_TEST(mean == 0.25);
  BOOST_TEST(deviation == std::sqrt(0.25 * 0.75 / 21));
  BOOST_TEST(mean_and_deviation(*learner, 1).first == 0.4);
}

BOOST_AUTO_TEST_CASE(lints_draws_from_the_gaussian_posterior, *boost::unit_test::tolerance(0.02)) {
  const auto learner = make_lints(problem, {.prior_scale = 0.25, .sigma = 0.5});
  show(*learner, 12, 12);
  const auto [mean, deviation] = mean_and_deviation(*learner, 3);
  BOOST_TEST(mean == 48.0 / (16 + 96));
  BOOST_TEST(deviation == 1 / std::sqrt(16 + 96));
}

BOOST_AUTO_TEST_CASE(imfb_alternates_two_ridge_regressions) {
  const auto learner = make_imfb(problem, {.dimension = 1, .alpha = 0.1, .ridge = 3, .q = 0.5});
  weights_in_round(*learner, graph, 1);  // every vector starts as 1
  show(*learner, 1, 0);
  BOOST_TEST(weights_in_round(*learner, graph, 2)[0] ==
             0.25 * 0.25 + 0.1 * 2 * 0.25 / std::sqrt(4) + 2 * std::pow(0.5, 4));
  show(*learner, 1, 0);
  const double factor = 1.25 / 4.0625;
  BOOST_TEST(weights_in_round(*learner, graph, 3)[0] ==
             factor * factor + 0.1 * 2 * factor / std::sqrt(4.0625) + 2 * std::pow(0.5, 6));
}

BOOST_AUTO_TEST_CASE(dilinucb_credits_each_seed_with_its_own_reach) {
  const Graph chain(5, std::vector<Arc>{{0, 1}, {1, 2}, {3, 4}});
  const Cascade cascade{3, {0, 1, 3, 2, 4}, {{0, true}, {1, true}, {2, true}}};
  RecordingOracle unused(chain, 2);
  const auto greedy = make_dilinucb({chain, nullptr, 2}, {.c = 0, .ridge = 1});
  greedy->observe(cascade);
  BOOST_TEST(greedy->choose({2, Key(1), unused}) == (Seeds{0, 3}));  // node 1 adds nothing to node 0

  // Node 0 is worth 3/2 + 5 c / sqrt(2) and an unplayed node 5 c, so they break even at c = 1.024, if
  // unclipped. Clipped at 1, node 0 has 3 + 2 c / sqrt(2) from c = 0.71 on, and they break even at c = 0.837.
  for (const auto& [c, explores] : {std::pair(0.82, false), {0.85, true}}) {
    const auto learner = make_dilinucb({chain, nullptr, 1}, {.c = c, .ridge = 1});
    learner->observe(cascade);
    BOOST_TEST((learner->choose({2, Key(1), unused})[0] != 0) == explores);
  }
}

BOOST_AUTO_TEST_CASE(empirical_bayes_updates_a_gamma_prior_for_the_arc_and_levels_for_its_tail) {
  bayes::Model model(problem);
  model.base[0] = 0.1;
  model.tail_effects[0].mean = 2;
  model.luck_variance = 0.25;
  model.seen[0] = 30;
  model.live[0] = 3;
  BOOST_TEST(bayes::after_coins(static_cast<float>(model.prior_mean(0)), 0.25F, 30, 3) ==
             (4.0 + 3) / (4 / 0.2 + 30));

  // Negative binomial with the shape 4: the mean is 3 at the level 1, and 12 at the level 4.
  const bayes::LevelChances likelihood = model.summarise(0).likelihood();
  const auto at = [&](double level) {
    return likelihood[std::ranges::find(bayes::kLevels, level) - bayes::kLevels.begin()];
  };
  BOOST_TEST(at(4) / at(1) ==
             std::pow(12.0 / 16, 3) * std::pow(4.0 / 16, 4) / (std::pow(3.0 / 7, 3) * std::pow(4.0 / 7, 4)));
}

BOOST_AUTO_TEST_CASE(empirical_bayes_finds_whichever_structure_the_weights_have) {
  const Graph network = generate_graph("clustered:300,2000");
  // An arc is seen a handful of times, so its own counts would be wrong by more than its weight.
  for (const auto& [weights, error] : {std::pair("constant:0.05", 0.1),
                                       {"wc", 0.1},
                                       {"linear:4", 0.15},
                                       {"influencers:0.1,0.3,0.01", 0.5}}) {
    BOOST_TEST(belief_error(network, draw_weights(network, weights), 300) < error,
               weights << ": " << belief_error(network, draw_weights(network, weights), 300));
  }
}

BOOST_AUTO_TEST_CASE(empirical_bayes_explores_its_way_to_a_hidden_influencer) {
  Case grid = generated("grid:49", "constant:0.02");
  for (const ArcId arc : grid.graph.out().arcs(16)) grid.weights[arc] = 0.8;
  // When it first tries the node is a matter of luck, so one run says little.
  constexpr std::uint64_t kRuns = 60;
  double regret = 0;
  for (std::uint64_t run = 1; run <= kRuns; ++run) {
    const auto learner = make_empirical_bayes({grid.graph, nullptr, 1, 400});
    const auto oracle = make_auto_oracle(grid.graph, 1, {.effort = 0.1});
    regret += run_trial({grid.graph, grid.weights, {16}}, *learner, *oracle, 400, Key(run)).regret.back();
  }
  BOOST_TEST(regret / kRuns < 0.25 * 400 * 3.2);
}

BOOST_AUTO_TEST_CASE(max_degree_takes_the_hubs_and_draws_among_ties) {
  const Graph star = generate_graph("star:4");
  const auto learner = make_max_degree({star, nullptr, 2});
  RecordingOracle unused(star, 2);
  std::set<Seeds> picks;
  for (std::uint64_t round = 1; round <= 50; ++round)
    picks.insert(learner->choose({round, Key(round), unused}));
  BOOST_TEST((picks == std::set<Seeds>{{0, 1}, {0, 2}, {0, 3}}));
}

BOOST_AUTO_TEST_SUITE_END()
