#include <map>
#include <memory>

#include "oim/core/parallel.hpp"
#include "oim/core/subsets.hpp"
#include "oim/diffusion/spread.hpp"
#include "oim/learner/imlinucb.hpp"
#include "oim/oracle/automatic.hpp"
#include "oim/oracle/celf.hpp"
#include "oim/oracle/certified.hpp"
#include "oim/oracle/coverage.hpp"
#include "oim/oracle/degree_discount.hpp"
#include "oim/oracle/exact.hpp"
#include "oim/oracle/reference.hpp"
#include "support/support.hpp"

using namespace oim;
using namespace oim::test;

namespace {

std::vector<std::unique_ptr<Oracle>> sampling_oracles(const Graph& graph, std::size_t seed_count) {
  using Method = CertifiedOracle::Method;
  std::vector<std::unique_ptr<Oracle>> oracles;
  oracles.push_back(std::make_unique<SamplingOracle>(graph, seed_count));
  oracles.push_back(std::make_unique<Celf>(graph, seed_count, 1024));
  for (const Method method : {Method::kTimPlus, Method::kImm, Method::kOpimC})
    oracles.push_back(std::make_unique<CertifiedOracle>(graph, seed_count, method, 0.15));
  return oracles;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(oracles)

BOOST_AUTO_TEST_CASE(exact_is_optimal_and_the_others_keep_their_guarantee) {
  Stream stream(Key(1));
  for (std::uint64_t trial = 0; trial < 80; ++trial) {
    const Case tiny = trial % 2 == 0 ? random_tiny_case(stream) : random_forest_case(stream);
    const std::size_t seed_count = 1 + stream.below(2);
    double best = 0;
    for_each_subset(tiny.graph.node_count(), seed_count,
                    [&](const Seeds& seeds) { best = std::max(best, spread_by_all_worlds(tiny, seeds)); });
    BOOST_TEST(spread_by_all_worlds(
                   tiny, ExactOracle(tiny.graph, seed_count).select(tiny.weights, Key(trial))) > best - 1e-9);
    for (const auto& oracle : sampling_oracles(tiny.graph, seed_count)) {
      const Seeds seeds = oracle->select(tiny.weights, Key(trial));
      BOOST_TEST(are_distinct_nodes(seeds, seed_count, tiny.graph));
      BOOST_TEST(spread_by_all_worlds(tiny, seeds) > 0.72 * best);  // greedy has 3/4 for two seeds
    }
  }
}

// Ten stars of 100 nodes with certain arcs, so the best two seeds reach 200, and a fifth of all sets. The
// sizes are worked out from the papers' theorems, with l = 1.
BOOST_AUTO_TEST_CASE(certified_oracles_draw_the_sets_that_their_proofs_need) {
  std::vector<Arc> arcs;
  for (NodeId node = 0; node < 1000; ++node) arcs.push_back({node / 100 * 100, node});
  const Graph graph(1000, arcs);
  const std::vector weights(graph.arc_count(), 1.0);
  constexpr double kEpsilon = 0.05;
  const auto sets = [&](CertifiedOracle::Method method) {
    CertifiedOracle oracle(graph, 2, method, kEpsilon);
    oracle.select(weights, Key(1));
    return static_cast<double>(oracle.sample_size());
  };
  const double log_pairs = std::log(1000.0 * 999 / 2);
  const double share = 1 - std::exp(-1.0);

  // Both divide by a lower bound on the best spread, which lies a factor of 1 + epsilon' below an estimate.
  const double tim = (8 + 2 * kEpsilon) * 1000 * (std::log(3000.0) + log_pairs + std::log(2.0)) /
                     (kEpsilon * kEpsilon) / 200;
  BOOST_TEST(sets(CertifiedOracle::Method::kTimPlus) == tim * (1 + 5 * std::cbrt(kEpsilon * kEpsilon / 3)),
             boost::test_tools::tolerance(0.05));
  const double root = share * std::sqrt(std::log(4000.0)) + std::sqrt(share * (log_pairs + std::log(4000.0)));
  const double imm = 2 * 1000 * root * root / (kEpsilon * kEpsilon) / 200;
  BOOST_TEST(sets(CertifiedOracle::Method::kImm) == imm * (1 + std::sqrt(2.0) * kEpsilon),
             boost::test_tools::tolerance(0.03));

  // OPIM-C doubles its sample until its two bounds are close enough, for 18 tries that may each fail.
  const double log_failure = std::log(3.0 * 18 * 1000);
  const auto is_enough = [&](double count) {
    const double low = std::pow(std::sqrt(count / 5 + 2 * log_failure / 9) - std::sqrt(log_failure / 2), 2) -
                       log_failure / 18;
    const double high = std::pow(std::sqrt(count / 5 + log_failure / 2) + std::sqrt(log_failure / 2), 2);
    return low / high >= share - kEpsilon;
  };
  const double opim = sets(CertifiedOracle::Method::kOpimC);
  BOOST_TEST(is_enough(opim));
  BOOST_TEST(!is_enough(opim / 4));
}

BOOST_AUTO_TEST_CASE(the_work_of_a_warm_call_includes_its_check_by_simulation) {
  Case network = generated("erdos-renyi:2000,8000", "constant:0.3");  // one giant
  SamplingOracle oracle(network.graph, 10);
  for (const std::uint64_t call : {1, 2}) oracle.select(network.weights, Key(call));
  const std::uint64_t before = oracle.work();
  network.weights[0] = 0.4;
  oracle.select(network.weights, Key(3));
  BOOST_TEST(oracle.samples_drawn() == 1U);
  BOOST_TEST(oracle.work() - before > 3 * network.graph.arc_count());  // the model's passes count 2
}

BOOST_AUTO_TEST_CASE(lazy_coverage_agrees_with_a_plain_greedy) {
  const Case network = generated("clustered:400,1200", "wc");
  ReverseSets sets(network.graph);
  sets.set_weights(network.weights);
  sets.restart(Key(1), Roots::kIndependent);
  sets.grow_to(1024);
  Seeds chosen;
  std::size_t covered = 0;
  for (const Pick& pick : cover_greedily(sets, 25, Key(1))) {
    std::size_t best = 0;
    chosen.push_back(0);
    for (chosen.back() = 0; chosen.back() < network.graph.node_count(); ++chosen.back())
      best = std::max(best, count_covered(sets, chosen));
    chosen.back() = pick.node;
    BOOST_TEST(count_covered(sets, chosen) == best);
    BOOST_TEST(pick.gain == static_cast<double>(best - std::exchange(covered, best)));
  }
}

BOOST_AUTO_TEST_CASE(seeds_stay_distinct_when_all_gains_are_zero) {
  for (const char* weights : {"constant:1", "constant:0"}) {
    const Case network = generated("grid:36", weights);
    for (const std::size_t seed_count : {5, 36}) {
      auto oracles = sampling_oracles(network.graph, seed_count);
      oracles.push_back(std::make_unique<DegreeDiscount>(network.graph, seed_count));
      for (const auto& oracle : oracles)
        BOOST_TEST(are_distinct_nodes(oracle->select(network.weights, Key(1)), seed_count, network.graph));
    }
  }
}

BOOST_AUTO_TEST_CASE(ties_are_broken_uniformly_and_afresh) {
  for (const char* spec : {"star:8", "complete:8"}) {
    const Case network = generated(spec, "constant:1");
    for (const auto& oracle : sampling_oracles(network.graph, 1)) {
      std::map<NodeId, int> picks;
      for (std::uint64_t round = 0; round < 400; ++round)
        ++picks[oracle->select(network.weights, Key(round))[0]];
      for (NodeId node = 0; node < 8; ++node) BOOST_TEST(std::abs(picks[node] - 50) < 28);
    }
  }
}

BOOST_AUTO_TEST_CASE(certain_weights_take_little_work) {
  const Case network = generated("clustered:3000,12000", "constant:1");
  for (const auto& oracle : sampling_oracles(network.graph, 10)) {
    if (dynamic_cast<Celf*>(oracle.get()) != nullptr) continue;
    oracle->select(network.weights, Key(1));
    BOOST_TEST(oracle->work() < 5'000'000U);
  }
}

BOOST_AUTO_TEST_CASE(a_giant_that_few_roots_meet_is_still_contracted) {
  // Every node reaches node 0, but only one root in 500 is reached from there.
  constexpr NodeId kNodes = 100'000;
  std::vector<Arc> arcs;
  for (NodeId node = 1; node < kNodes; ++node) arcs.push_back({node, 0});
  for (NodeId node = 1; node <= 200; ++node) arcs.push_back({0, node});
  const Graph graph(kNodes, arcs);
  const std::vector weights(graph.arc_count(), 0.9);
  for (std::uint64_t call = 0; call < 3; ++call) {
    const auto oracle = make_auto_oracle(graph, 3, {.effort = 0.1});
    BOOST_TEST(spread_of(graph, weights, oracle->select(weights, Key(call))) > 180);
    BOOST_TEST(oracle->work() < 60'000'000U);
  }
}

BOOST_AUTO_TEST_CASE(auto_is_as_good_as_a_long_celf_with_small_and_giant_cascades) {
  for (const char* weights : {"wc", "uniform:0,0.1", "uniform:0,0.5", "trivalency"}) {
    const Case network = generated("clustered:300,1500", weights);
    const double best = spread_of(network.graph, network.weights,
                                  Celf(network.graph, 8, 4096).select(network.weights, Key(1)));
    BOOST_TEST(spread_of(network.graph, network.weights,
                         make_auto_oracle(network.graph, 8)->select(network.weights, Key(2))) > 0.99 * best,
               weights);
    BOOST_TEST(spread_of(network.graph, network.weights,
                         find_reference_set(network.graph, network.weights, 8, Key(3)).seeds) > 0.996 * best,
               weights);
  }
}

BOOST_AUTO_TEST_CASE(the_warm_path_keeps_the_quality_of_a_cold_one_and_saves_work) {
  const Graph graph = generate_graph("clustered:150,600");
  const DrawnWeights truth = draw_weights(graph, "linear:3,0.08");
  ImLinUcb learner({graph, &truth.linear.value().features, 4, 1000}, {.c = 2});
  const auto warm = make_auto_oracle(graph, 4);
  const auto cold = make_auto_oracle(graph, 4, {.warm = false});
  CascadeSimulator simulator(graph, truth.weights);
  std::size_t cold_calls = 0;
  double ratios = 0;
  for (std::size_t round = 1; round <= 1000; ++round) {
    const std::vector<double> weights = weights_in_round(learner, graph, round);
    const Seeds seeds = warm->select(weights, Key(round));
    if (round < 10 || round % 50 == 0) {
      const double ratio = spread_of(graph, weights, seeds) /
                           spread_of(graph, weights, cold->select(weights, Key(round).with("cold")));
      BOOST_TEST(ratio > 0.98, "round " << round);  // two cold calls can differ by 1.6% here
      ratios += ratio;
      ++cold_calls;
    }
    learner.observe(simulator.run(seeds, Key(round).with("coins")));
  }
  BOOST_TEST(ratios / static_cast<double>(cold_calls) > 0.997);
  BOOST_TEST(2 * warm->work() / 1000 < cold->work() / cold_calls);
}

BOOST_AUTO_TEST_CASE(the_warm_path_notices_one_node_that_changes) {
  Case network = generated("grid:400", "constant:0.2");
  for (const ArcId arc : network.graph.out().arcs(50)) network.weights[arc] = 0.4;
  const auto oracle = make_auto_oracle(network.graph, 1);
  BOOST_TEST(oracle->select(network.weights, Key(1))[0] == 50U);
  for (const ArcId arc : network.graph.out().arcs(250)) network.weights[arc] = 0.5;
  BOOST_TEST(oracle->select(network.weights, Key(2))[0] == 250U);
}

BOOST_AUTO_TEST_CASE(the_warm_path_notices_that_its_seed_has_lost_the_giant) {
  // A clique, and the path 40 -> 41 -> 0 into it.
  std::vector<Arc> arcs{{40, 41}, {41, 0}};
  for (NodeId pair = 0; pair < 40 * 40; ++pair) arcs.push_back({pair / 40, pair % 40});
  const Graph graph(42, arcs);
  std::vector weights(graph.arc_count(), 0.5);
  const ArcId bridge = graph.find_arc(41, 0).value();
  weights[graph.find_arc(40, 41).value()] = weights[bridge] = 1;
  const auto oracle = make_auto_oracle(graph, 1);
  BOOST_TEST(oracle->select(weights, Key(1))[0] == 40U);
  weights[bridge] = 0.8;
  BOOST_TEST(oracle->select(weights, Key(2))[0] < 40U);
}

BOOST_AUTO_TEST_CASE(answers_do_not_depend_on_the_thread_count) {
  for (const char* weights : {"wc", "constant:0.15"}) {
    const Case network = generated("clustered:6000,24000", weights);
    std::vector<Seeds> answers;
    for (const std::size_t threads : {1, 3}) {
      with_threads(threads, [&] {
        answers.push_back(
            make_auto_oracle(network.graph, 20, {.effort = 2})->select(network.weights, Key(1)));
      });
    }
    BOOST_TEST(answers[0] == answers[1]);
  }
}

BOOST_AUTO_TEST_CASE(degree_discount_avoids_the_neighbour_of_a_seed) {
  const Graph graph(9, both_ways({{0, 1}, {0, 2}, {0, 3}, {0, 4}, {1, 2}, {1, 5}, {6, 7}, {6, 8}}));
  BOOST_TEST(DegreeDiscount(graph, 2).select(std::vector(graph.arc_count(), 0.3), Key(1)) == (Seeds{0, 6}));
}

BOOST_AUTO_TEST_CASE(impossible_requests_are_refused) {
  const Graph graph = generate_graph("grid:100");
  BOOST_TEST(contains(refusal([&] { make_auto_oracle(graph, 101); }), "100 nodes"));
  BOOST_TEST(contains(refusal([&] { const ExactOracle oracle(graph, 1); }), "forest"));
}

BOOST_AUTO_TEST_SUITE_END()
