// The parts of the default oracle, each against a slow way that shares no code with it.
#include "oim/core/running_mean.hpp"
#include "oim/core/subsets.hpp"
#include "oim/diffusion/exact_spread.hpp"
#include "oim/diffusion/spread.hpp"
#include "oim/learner/count_bounds.hpp"
#include "oim/oracle/automatic.hpp"
#include "oim/oracle/exact.hpp"
#include "oim/oracle/reference.hpp"
#include "oracle/sampled/giant_coverage.hpp"
#include "oracle/sampled/race.hpp"
#include "support/support.hpp"

using namespace oim;
using namespace oim::test;

namespace {

double spread_of(const Graph& graph, Weights weights, const Seeds& seeds) {
  return sample_spread(graph, weights, seeds, 128, Key(99)).spread;
}

std::vector<Arc> clique(NodeId first, NodeId size) {
  std::vector<Arc> arcs;
  for (NodeId pair = 0; pair < size * size; ++pair)
    arcs.push_back({first + pair / size, first + pair % size});
  return arcs;
}

// The quality of a warm answer once `change` has altered the weights, against a cold one.
double quality_after(const Graph& graph, std::vector<double> weights, std::size_t seed_count,
                     const std::function<void(std::vector<double>&, const Seeds&)>& change) {
  SamplingOracle oracle(graph, seed_count);
  oracle.select(weights, Key(1));
  change(weights, oracle.select(weights, Key(2)));
  return spread_of(graph, weights, oracle.select(weights, Key(3))) /
         spread_of(graph, weights, SamplingOracle(graph, seed_count).select(weights, Key(4)));
}

void make_certain(std::vector<double>& weights, const Seeds& /*seeds*/) {
  std::ranges::fill(weights, 1);
}

}  // namespace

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
    return std::ranges::count(sample.giants().giants(), node, &GiantSets::Giant::hub) > 0;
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

BOOST_AUTO_TEST_CASE(the_reference_set_replaces_one_central_seed_by_two) {
  // Node 0 reaches three fifths of each of two groups, which nodes 1 and 2 reach whole. Node 3 has its own.
  std::vector<Arc> arcs;
  for (NodeId leaf = 4; leaf < 234; ++leaf) {
    arcs.push_back({leaf < 104 ? 1U : leaf < 204 ? 2U : 3U, leaf});
    if (leaf < 204 && leaf % 5 < 3) arcs.push_back({0, leaf});
  }
  const Graph graph(234, arcs);
  const Seeds seeds = find_reference_set(graph, std::vector(graph.arc_count(), 0.9), 2, Key(1)).seeds;
  BOOST_TEST(std::ranges::is_permutation(seeds, Seeds{1, 2}));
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

BOOST_AUTO_TEST_CASE(a_warm_call_notices_a_bridge_far_from_every_seed) {
  // Two cliques, the path 60 -> ... -> 65 from the first into the second, and node 66 with ten leaves.
  std::vector<Arc> arcs = clique(0, 30);
  std::ranges::copy(clique(30, 30), std::back_inserter(arcs));
  arcs.insert(arcs.end(), {{0, 60}, {60, 61}, {61, 62}, {62, 63}, {63, 64}, {64, 65}, {65, 30}});
  for (NodeId leaf = 67; leaf < 77; ++leaf) arcs.push_back({66, leaf});
  const Graph graph(77, arcs);
  std::vector weights(graph.arc_count(), 1.0);
  SamplingOracle oracle(graph, 2);
  for (std::uint64_t call = 0; call < 3; ++call)
    BOOST_TEST(spread_of(graph, weights, oracle.select(weights, Key(call))) == 77);
  BOOST_TEST(oracle.samples_drawn() == 1U);
  weights[graph.find_arc(62, 63).value()] = 0.3;
  BOOST_TEST(spread_of(graph, weights, oracle.select(weights, Key(3))) == 66);
}

BOOST_AUTO_TEST_CASE(a_warm_call_notices_small_changes_that_add_up_along_a_chain) {
  std::vector<Arc> arcs;
  for (NodeId node = 1; node < 100; ++node) arcs.push_back({node - 1, node});
  for (NodeId leaf = 101; leaf < 180; ++leaf) arcs.push_back({100, leaf});
  const Graph graph(180, arcs);
  std::vector weights(graph.arc_count(), 1.0);
  SamplingOracle oracle(graph, 1);
  for (std::uint64_t call = 0; call < 3; ++call) BOOST_TEST(oracle.select(weights, Key(call))[0] == 0U);
  std::fill_n(weights.begin(), 99, 0.992);
  BOOST_TEST(oracle.select(weights, Key(3))[0] == 100U);
}

BOOST_AUTO_TEST_CASE(a_warm_call_finds_a_node_that_had_no_sets_at_all) {
  Case network = generated("clustered:4000,12000", "wc");
  const std::vector<double> known = network.weights;
  const NodeId hub = SamplingOracle(network.graph, 1).select(known, Key(1))[0];
  for (const ArcId arc : network.graph.out().arcs(hub)) network.weights[arc] = 0;
  SamplingOracle oracle(network.graph, 30);
  BOOST_TEST(std::ranges::count(oracle.select(network.weights, Key(1)), hub) == 0);
  BOOST_TEST(std::ranges::count(oracle.select(known, Key(2)), hub) == 1);
}

BOOST_AUTO_TEST_CASE(a_warm_call_finds_a_new_cascade_away_from_the_seeds) {
  std::vector<Arc> arcs;
  for (NodeId node = 1; node < 300; ++node) arcs.push_back({node - 1, node});
  for (NodeId leaf = 310; leaf < 710; ++leaf) arcs.push_back({300 + leaf % 10, leaf});
  const Graph graph(710, arcs);
  std::vector weights(graph.arc_count(), 0.5);
  std::fill_n(weights.begin(), 299, 0.1);
  BOOST_TEST(quality_after(graph, weights, 5,
                           [](auto& moved, const Seeds&) { std::fill_n(moved.begin(), 299, 1); }) > 0.97);
}

BOOST_AUTO_TEST_CASE(a_warm_call_notices_a_new_arc_into_a_seed) {
  std::vector<Arc> arcs{{1, 0}};
  for (NodeId leaf = 2; leaf < 132; ++leaf) arcs.push_back({leaf < 102 ? 0U : 1U, leaf});
  const Graph graph(132, arcs);
  const ArcId link = graph.find_arc(1, 0).value();
  std::vector weights(graph.arc_count(), 1.0);
  weights[link] = 0;
  BOOST_TEST(quality_after(graph, weights, 1, [&](auto& moved, const Seeds&) { moved[link] = 1; }) > 0.97);
}

BOOST_AUTO_TEST_CASE(a_warm_call_notices_a_cut_far_behind_one_of_many_equal_seeds) {
  // Forty brooms, each a handle of five arcs and thirty leaves.
  std::vector<Arc> arcs;
  for (NodeId node = 0; node < 40 * 36; ++node) {
    if (node % 36 > 0) arcs.push_back({node % 36 <= 5 ? node - 1 : node - node % 36 + 5, node});
  }
  const Graph graph(40 * 36, arcs);
  const auto cut = [&](auto& moved, const Seeds& seeds) {
    moved[graph.out().first[seeds[0] / 36 * 36 + 3]] = 0;
  };
  BOOST_TEST(quality_after(graph, std::vector(graph.arc_count(), 1.0), 12, cut) > 0.97);
}

BOOST_AUTO_TEST_CASE(a_warm_call_takes_one_node_for_a_gain_that_several_share) {
  // Twenty stars of 30 leaves, and nodes 620 to 622, each with 10 leaves and an arc to node 623, which
  // has 25.
  std::vector<Arc> arcs{{620, 623}, {621, 623}, {622, 623}};
  for (NodeId leaf = 20; leaf < 620; ++leaf) arcs.push_back({leaf % 20, leaf});
  for (NodeId leaf = 624; leaf < 679; ++leaf) arcs.push_back({leaf < 654 ? 620 + leaf % 3 : 623, leaf});
  const Graph graph(679, arcs);
  std::vector weights(graph.arc_count(), 1.0);
  for (const ArcId arc : graph.in().arcs(623)) weights[arc] = 0;
  BOOST_TEST(quality_after(graph, weights, 20, make_certain) > 0.99);
}

BOOST_AUTO_TEST_CASE(a_warm_call_notices_a_weaker_arc_into_a_seed) {
  // Twelve stars of 30 leaves. Node 372 has an arc to the first centre, and ten leaves of its own.
  std::vector<Arc> arcs{{372, 0}};
  for (NodeId leaf = 12; leaf < 383; ++leaf) arcs.push_back({leaf < 372 ? leaf % 12 : 372, leaf});
  const Graph graph(383, arcs);
  const auto set_arcs_of_372 = [&](std::vector<double>& weights, double to_centre, double to_leaves) {
    for (const ArcId arc : graph.out().arcs(372)) weights[arc] = graph.head(arc) == 0 ? to_centre : to_leaves;
  };
  std::vector weights(graph.arc_count(), 1.0);
  set_arcs_of_372(weights, 0.85, 0.2);
  const auto shift = [&](auto& moved, const Seeds&) { set_arcs_of_372(moved, 0.3, 0.6); };
  BOOST_TEST(quality_after(graph, weights, 12, shift) > 0.99);
}

BOOST_AUTO_TEST_CASE(a_warm_call_notices_a_small_loss_that_one_spare_seed_would_mend) {
  // A clique of 30 feeds 270 leaves, and by one arc node 300, which has 14 leaves. The rest stand alone.
  std::vector<Arc> arcs = clique(0, 30);
  for (NodeId leaf = 30; leaf < 315; ++leaf) arcs.push_back({leaf > 300 ? 300 : leaf % 30, leaf});
  const Graph graph(320, arcs);
  const auto weaken = [&](auto& moved, const Seeds&) { moved[graph.find_arc(0, 300).value()] = 0.65; };
  BOOST_TEST(quality_after(graph, std::vector(graph.arc_count(), 1.0), 2, weaken) > 0.995);
}

BOOST_AUTO_TEST_CASE(a_warm_call_notices_that_a_chain_which_every_seed_covered_is_no_longer_certain) {
  const Case line = generated("line:1000", "constant:1");
  BOOST_TEST(quality_after(line.graph, line.weights, 8,
                           [](auto& moved, const Seeds&) { std::ranges::fill(moved, 0.994); }) > 0.97);
}

BOOST_AUTO_TEST_CASE(a_warm_call_notices_a_chain_away_from_the_seeds_that_grows_slowly_or_by_one_arc) {
  // A chain of 180 nodes, whose arcs come first, and five stars of 100 leaves.
  std::vector<Arc> arcs;
  for (NodeId node = 1; node < 180; ++node) arcs.push_back({node - 1, node});
  for (NodeId leaf = 185; leaf < 685; ++leaf) arcs.push_back({180 + leaf % 5, leaf});
  const Graph graph(685, arcs);
  std::vector weights(graph.arc_count(), 1.0);
  weights[89] = 0;
  BOOST_TEST(quality_after(graph, weights, 3, make_certain) > 0.97);
  std::fill_n(weights.begin(), 179, 0.9);
  BOOST_TEST(quality_after(graph, weights, 3, make_certain) > 0.97);
}

BOOST_AUTO_TEST_SUITE_END()
