// The parts of the default oracle, each against a slow way that shares no code with it.
#include "oim/core/running_mean.hpp"
#include "oim/core/subsets.hpp"
#include "oim/diffusion/exact_spread.hpp"
#include "oim/diffusion/spread.hpp"
#include "oim/oracle/automatic.hpp"
#include "oim/oracle/exact.hpp"
#include "oim/oracle/reference.hpp"
#include "oracle/sampled/cold_solver.hpp"
#include "oracle/sampled/giant_coverage.hpp"
#include "oracle/sampled/race.hpp"
#include "oracle/sampled/rivals.hpp"
#include "support/support.hpp"

using namespace oim;
using namespace oim::test;

BOOST_AUTO_TEST_SUITE(sampling_oracle)

BOOST_AUTO_TEST_CASE(the_sampled_path_comes_close_to_brute_force_on_tiny_graphs) {
  Stream stream(Key(1));
  RunningMean quality;
  for (std::uint64_t trial = 0; trial < 150; ++trial) {
    const Case tiny = random_tiny_case(stream);
    const std::size_t seed_count = 1 + stream.below(2);
    double best = 0;
    for_each_subset(tiny.graph.node_count(), seed_count,
                    [&](const Seeds& seeds) { best = std::max(best, spread_by_all_worlds(tiny, seeds)); });
    const double found =
        spread_by_all_worlds(tiny, SamplingOracle(tiny.graph, seed_count).select(tiny.weights, Key(trial)));
    BOOST_TEST(found > 0.97 * best, "trial " << trial);
    quality.add(found / best);
  }
  BOOST_TEST(quality.mean() > 0.998);
}

BOOST_AUTO_TEST_CASE(the_sampled_path_comes_close_to_brute_force_on_trees_with_large_cascades) {
  for (const auto& [graph, weights, seed_count] : {std::tuple("tree:1500", "uniform:0.9,1", 1),
                                                   {"ray:900", "constant:0.95", 1},
                                                   {"line:120", "uniform:0.93,1", 2},
                                                   {"tree:120", "uniform:0.7,1", 2}}) {
    const Case tree = generated(graph, weights);
    ExactSpread exact = ExactSpread::for_graph(tree.graph).value();
    const double best =
        exact.spread(tree.weights, ExactOracle(tree.graph, seed_count).select(tree.weights, Key(1)));
    RunningMean quality;
    for (std::uint64_t call = 0; call < 8; ++call) {
      const double found =
          exact.spread(tree.weights, SamplingOracle(tree.graph, seed_count).select(tree.weights, Key(call)));
      BOOST_TEST(found > 0.97 * best, graph);
      quality.add(found / best);
    }
    BOOST_TEST(quality.mean() > 0.99, graph);
  }
}

BOOST_AUTO_TEST_CASE(giants_and_ordinary_sets_add_up_to_the_spread_whichever_nodes_are_hubs) {
  Stream stream(Key(2));
  for (std::uint64_t trial = 0; trial < 40; ++trial) {
    const Case tiny = random_tiny_case(stream);
    const NodeId nodes = tiny.graph.node_count();
    GiantSets giants(tiny.graph);
    giants.restart(tiny.weights, Key(trial));
    const Seeds hubs = stream.distinct(2, nodes);
    giants.add_hubs(hubs);
    giants.grow_to(100);
    ReverseSets sets(tiny.graph);
    sets.set_weights(tiny.weights);
    sets.restart(Key(trial).with("sets"), Roots::kBalanced, {giants.reached()});
    sets.grow_to(51'200);
    GiantCoverage coverage(giants);
    coverage.restart();
    for (NodeId node = 0; node < nodes; ++node) {
      const double estimate = coverage.beyond(node, 1) + sets.counts()[node] * nodes / 51'200.0;
      BOOST_TEST(std::abs(estimate - spread_by_all_worlds(tiny, {node})) < 0.012 * nodes);
    }
  }
}

BOOST_AUTO_TEST_CASE(sets_with_a_sentinel_are_right_for_seeds_that_include_it) {
  Stream stream(Key(3));
  for (std::uint64_t trial = 0; trial < 40; ++trial) {
    const Case tiny = random_tiny_case(stream);
    const Seeds seeds = stream.distinct(2, tiny.graph.node_count());
    ReverseSets sets(tiny.graph);
    sets.set_weights(tiny.weights);
    sets.restart(Key(trial), Roots::kBalanced, {.sentinel = seeds[0]});
    sets.grow_to(51'200);
    const double estimate =
        static_cast<double>(count_covered(sets, seeds) * tiny.graph.node_count()) / 51'200;
    BOOST_TEST(std::abs(estimate - spread_by_all_worlds(tiny, seeds)) < 0.009 * tiny.graph.node_count());
    BOOST_TEST(std::accumulate(sets.counts().begin(), sets.counts().end(), std::size_t{0}) ==
               sets.entry_count());
  }
}

BOOST_AUTO_TEST_CASE(an_offer_is_what_its_swap_then_changes) {
  const Case network = generated("communities:200,50,8,10", "uniform:0,0.5");
  SpreadSample sample(network.graph, 1e7);
  sample.draw(network.weights, Key(1));
  sample.grow({4, 3});
  BOOST_TEST_REQUIRE(sample.giants().hub_count() > 1U);
  SampledSpread spread(sample, 6);
  spread.take_greedily(Key(1));
  const auto is_hub = [&](NodeId node) {
    return std::ranges::contains(sample.giants().giants(), node, &GiantSets::Giant::hub);
  };
  Stream stream(Key(4));
  for (int swap = 0; swap < 200; ++swap) {
    const NodeId node = stream.below(200);
    const std::size_t place = stream.below(6);
    if (spread.is_seed(node) || is_hub(node)) continue;
    const Offer offer = spread.offer_for(node, place);
    const Share shared = offer.twin == place ? offer.shared : Share{};
    const double brought = offer.fresh.sets + offer.fresh.giants + shared.sets + shared.giants;
    const double expected = spread.total() + brought - spread.owned(place).sets - spread.owned(place).giants;
    const bool had_credit = is_hub(spread.seeds()[place]);
    spread.replace(place, node);
    if (!had_credit) BOOST_TEST(std::abs(spread.total() - expected) < 1e-9);
    BOOST_TEST(std::abs(spread.owned(place).sets + spread.owned(place).giants - brought) < 1e-9);
    BOOST_TEST(spread.coverage().met_count() == count_covered(sample.sets(), spread.seeds()));
  }
}

BOOST_AUTO_TEST_CASE(a_member_of_one_seeds_giant_is_a_rival_of_another_seed) {
  // A clique of 300, with a dead arc to node 300, which has 200 leaves.
  std::vector<Arc> arcs = clique(0, 300);
  arcs.push_back({7, 300});
  for (NodeId leaf = 301; leaf < 501; ++leaf) arcs.push_back({300, leaf});
  const Graph graph(501, arcs);
  std::vector weights(graph.arc_count(), 1.0);
  std::fill_n(weights.begin(), graph.out().first[300], 0.05);
  weights[graph.find_arc(7, 300).value()] = 0;
  ColdSolver solver(graph, 2, 1, 1);
  const SampledSpread& spread = solver.solve(weights, Key(1), 1);
  BOOST_TEST_REQUIRE(!spread.sample().giants().empty());
  BOOST_TEST_REQUIRE(spread.seeds().back() == 300U);
  BOOST_TEST(rival_chances(spread).back() > 0.9F);
}

BOOST_AUTO_TEST_CASE(a_race_finds_the_best_seed_that_a_small_sample_misses) {
  std::vector<Arc> arcs;
  for (NodeId leaf = 10; leaf < 410; ++leaf) arcs.push_back({leaf % 10, leaf});
  Case stars{Graph(410, arcs), std::vector(400, 0.9)};
  for (const ArcId arc : stars.graph.out().arcs(7)) stars.weights[arc] = 0.91;
  std::size_t missed = 0;
  for (std::uint64_t call = 0; call < 10; ++call) {
    SpreadSample sample(stars.graph, 1e7);
    sample.draw(stars.weights, Key(call));
    SampledSpread spread(sample, 1);
    spread.take_greedily(Key(call));
    missed += spread.seeds()[0] == 7 ? 0 : 1;
    SwapSearch search(spread, Key(call));
    race_doubtful_seeds(spread, search, search.survey(), {0.001, 0.01}, 1e8, Key(call));
    BOOST_TEST(spread.seeds()[0] == 7U);
  }
  BOOST_TEST(missed > 0U);
}

BOOST_AUTO_TEST_CASE(a_hub_does_not_win_over_a_node_that_reaches_most_of_its_cascade_and_more) {
  // Nodes 0 and 1 point at the same 300 leaves, and 1 at 30 more. Every leaf has 20 other weak parents.
  std::vector<Arc> arcs;
  for (NodeId leaf = 22; leaf < 352; ++leaf) {
    for (NodeId parent = leaf < 322 ? 0 : 1; parent < 22; ++parent) arcs.push_back({parent, leaf});
  }
  const Graph graph(352, arcs);
  std::vector weights(graph.arc_count(), 0.6);
  for (const ArcId arc : graph.out().arcs(0)) weights[arc] = 1;
  for (const ArcId arc : graph.out().arcs(1)) weights[arc] = 0.97;
  for (std::uint64_t call = 0; call < 5; ++call)
    BOOST_TEST(SamplingOracle(graph, 1).select(weights, Key(call))[0] == 1U);
  BOOST_TEST(find_reference_set(graph, weights, 1, Key(1)).seeds[0] == 1U);
}

BOOST_AUTO_TEST_CASE(restarts_replace_one_central_seed_by_two) {
  // Node 0 reaches three fifths of each of two groups, which nodes 1 and 2 reach whole. Node 3 has its own.
  std::vector<Arc> arcs;
  for (NodeId leaf = 4; leaf < 234; ++leaf) {
    arcs.push_back({leaf < 104 ? 1U : leaf < 204 ? 2U : 3U, leaf});
    if (leaf < 204 && leaf % 5 < 3) arcs.push_back({0, leaf});
  }
  const Graph graph(234, arcs);
  const std::vector weights(graph.arc_count(), 0.9);
  BOOST_TEST(std::ranges::is_permutation(find_reference_set(graph, weights, 2, Key(1)).seeds, Seeds{1, 2}));
  BOOST_TEST(std::ranges::is_permutation(SamplingOracle(graph, 2).select(weights, Key(1)), Seeds{1, 2}));
}

BOOST_AUTO_TEST_CASE(any_effort_gives_distinct_seeds) {
  for (const char* weights : {"wc", "constant:0.4"}) {
    const Case network = generated("clustered:300,1500", weights);
    for (const double effort : {1e-300, 1e-3, 3.0}) {
      SamplingOracle oracle(network.graph, 7, {effort});
      for (std::uint64_t call = 0; call < 3; ++call)
        BOOST_TEST(are_distinct_nodes(oracle.select(network.weights, Key(call)), 7, network.graph));
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()
