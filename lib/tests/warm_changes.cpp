// Changes of the weights that are built to mislead a warm call of the default oracle.
#include "oim/oracle/automatic.hpp"
#include "support/support.hpp"

using namespace oim;
using namespace oim::test;

namespace {

// The quality of a warm answer once `change` has altered the weights, against a cold one.
double quality_after(const Graph& graph, std::vector<double> weights, std::size_t seed_count,
                     const std::function<void(std::vector<double>&, const Seeds&)>& change) {
  SamplingOracle oracle(graph, seed_count);
  oracle.select(weights, Key(1));
  change(weights, oracle.select(weights, Key(2)));
  return spread_of(graph, weights, oracle.select(weights, Key(3))) /
         spread_of(graph, weights, SamplingOracle(graph, seed_count).select(weights, Key(4)));
}

// The same once one arc has risen from 0 to `weight`.
double quality_after_new_arc(const Graph& graph, std::vector<double> weights, std::size_t seed_count, Arc arc,
                             double weight) {
  const auto [tail, head] = arc;
  const ArcId link = graph.find_arc(tail, head).value();
  weights[link] = 0;
  return quality_after(graph, std::move(weights), seed_count,
                       [&](auto& moved, const Seeds&) { moved[link] = weight; });
}

// The chain's nodes and arcs come first, and then the stars' centres.
Graph chain_and_stars(NodeId chain_length, NodeId star_count, NodeId leaves_each) {
  const NodeId first_leaf = chain_length + star_count;
  const NodeId node_count = first_leaf + star_count * leaves_each;
  std::vector<Arc> arcs;
  for (NodeId node = 1; node < chain_length; ++node) arcs.push_back({node - 1, node});
  for (NodeId leaf = first_leaf; leaf < node_count; ++leaf)
    arcs.push_back({chain_length + leaf % star_count, leaf});
  return {node_count, arcs};
}

// The arcs of each copy are numbered together, in the motif's order.
Graph copies_of(const Graph& motif, NodeId count) {
  std::vector<Arc> arcs;
  for (NodeId first = 0; first < count * motif.node_count(); first += motif.node_count()) {
    for (ArcId arc = 0; arc < motif.arc_count(); ++arc)
      arcs.push_back({first + motif.tail(arc), first + motif.head(arc)});
  }
  return {count * motif.node_count(), arcs};
}

// Node i has leaves[i] leaves, and `links` join such nodes. All arcs are certain but the links, which move in
// each of 200 copies at once. No single copy then matters much.
double quality_after_many_links_move(const std::vector<NodeId>& leaves, std::vector<Arc> links,
                                     std::size_t seeds_each, double from, double to) {
  constexpr NodeId kCopies = 200;
  auto node_count = static_cast<NodeId>(leaves.size());
  for (NodeId centre = 0; centre < leaves.size(); ++centre) {
    for (NodeId leaf = 0; leaf < leaves[centre]; ++leaf) links.push_back({centre, node_count++});
  }
  const Graph graph = copies_of({node_count, links}, kCopies);
  const auto with_links_at = [&](double weight) {
    std::vector<double> weights(graph.arc_count());
    for (ArcId arc = 0; arc < weights.size(); ++arc)
      weights[arc] = graph.head(arc) % node_count < leaves.size() ? weight : 1;
    return weights;
  };
  return quality_after(graph, with_links_at(from), kCopies * seeds_each,
                       [&](auto& moved, const Seeds&) { moved = with_links_at(to); });
}

void make_certain(std::vector<double>& weights, const Seeds& /*seeds*/) {
  std::ranges::fill(weights, 1);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(warm_changes)

BOOST_AUTO_TEST_CASE(a_warm_call_notices_a_bridge_far_from_every_seed) {
  // Two cliques, the path 60 -> ... -> 65 from the first into the second, and node 66 with ten leaves.
  std::vector<Arc> arcs = clique(0, 30);
  arcs.append_range(clique(30, 30));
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
  const Graph graph = chain_and_stars(100, 1, 79);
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
  BOOST_TEST(!std::ranges::contains(oracle.select(network.weights, Key(1)), hub));
  BOOST_TEST(std::ranges::count(oracle.select(known, Key(2)), hub) == 1);
}

BOOST_AUTO_TEST_CASE(a_warm_call_finds_a_new_cascade_away_from_the_seeds) {
  const Graph graph = chain_and_stars(300, 10, 40);
  std::vector weights(graph.arc_count(), 0.5);
  std::fill_n(weights.begin(), 299, 0.1);
  BOOST_TEST(quality_after(graph, weights, 5,
                           [](auto& moved, const Seeds&) { std::fill_n(moved.begin(), 299, 1); }) > 0.97);
}

BOOST_AUTO_TEST_CASE(a_warm_call_notices_a_new_arc_into_a_seed) {
  std::vector<Arc> arcs{{1, 0}};
  for (NodeId leaf = 2; leaf < 132; ++leaf) arcs.push_back({leaf < 102 ? 0U : 1U, leaf});
  const Graph graph(132, arcs);
  std::vector weights(graph.arc_count(), 1.0);
  BOOST_TEST(quality_after_new_arc(graph, weights, 1, {1, 0}, 1) > 0.97);
}

BOOST_AUTO_TEST_CASE(a_warm_call_drops_a_seed_that_another_has_come_to_reach) {
  // Three stars of 30 leaves, the last of them weaker. Node 0 or its leaf 3 gets an arc to node 1.
  for (const NodeId tail : {0, 3}) {
    std::vector<Arc> arcs{{tail, 1}};
    for (NodeId leaf = 3; leaf < 93; ++leaf) arcs.push_back({leaf % 3, leaf});
    const Graph graph(93, arcs);
    std::vector weights(graph.arc_count(), 1.0);
    for (const ArcId arc : graph.out().arcs(2)) weights[arc] = 0.8;
    BOOST_TEST(quality_after_new_arc(graph, weights, 2, {tail, 1}, 0.4) > 0.97);
  }
}

BOOST_AUTO_TEST_CASE(a_warm_call_adds_up_what_happens_at_many_small_seeds) {
  BOOST_TEST(quality_after_many_links_move({3, 3, 12, 4, 4, 4}, {{0, 2}, {1, 2}}, 5, 1, 0) > 0.97,
             "a cascade that two seeds shared is cut off");
  BOOST_TEST(quality_after_many_links_move({12, 8, 3}, {{0, 1}}, 2, 1, 0) > 0.97,
             "a seed loses a cascade that beats the weakest seed");
  BOOST_TEST(quality_after_many_links_move({0, 4}, {{0, 1}}, 1, 0.6, 1) > 0.97,
             "a node comes to reach a seed");
}

BOOST_AUTO_TEST_CASE(a_warm_call_finds_a_better_seed_far_upstream_of_a_new_arc) {
  // Node 0 has 50 leaves. Node 1 has 40, and the path 1 -> 2 -> 3 -> 4, whose end gets an arc to node 0.
  std::vector<Arc> arcs{{1, 2}, {2, 3}, {3, 4}, {4, 0}};
  for (NodeId leaf = 5; leaf < 95; ++leaf) arcs.push_back({leaf < 55 ? 0U : 1U, leaf});
  const Graph graph(95, arcs);
  std::vector weights(graph.arc_count(), 1.0);
  BOOST_TEST(quality_after_new_arc(graph, weights, 1, {4, 0}, 0.4) > 0.97);
}

BOOST_AUTO_TEST_CASE(a_warm_call_keeps_a_spare_seed_that_is_needed_again) {
  // Node 0 reaches all others, so the other seeds are spare until their arcs fail.
  std::vector<Arc> arcs;
  for (NodeId leaf = 1; leaf < 25; ++leaf) arcs.push_back({0, leaf});
  const Graph graph(25, arcs);
  std::vector weights(graph.arc_count(), 1.0);
  SamplingOracle oracle(graph, 8);
  const NodeId spare = oracle.select(weights, Key(0)).back();
  weights[graph.find_arc(0, spare).value()] = 0;
  for (std::uint64_t call = 1; call < 10; ++call)
    BOOST_TEST(spread_of(graph, weights, oracle.select(weights, Key(call))) == 25);
}

BOOST_AUTO_TEST_CASE(a_warm_call_notices_a_change_in_what_several_seeds_covered) {
  const Case line = generated("line:7", "constant:1");
  const auto keep_one_arc_between_seeds = [&](auto& moved, const Seeds& seeds) {
    std::ranges::fill(moved, 0);
    for (const NodeId seed : seeds) {
      if (seed == 0 || !std::ranges::contains(seeds, seed - 1)) continue;
      moved[line.graph.find_arc(seed - 1, seed).value()] = 0.8;
      break;
    }
  };
  BOOST_TEST(quality_after(line.graph, line.weights, 5, keep_one_arc_between_seeds) > 0.97);
}

BOOST_AUTO_TEST_CASE(a_warm_call_notices_that_a_cascade_which_both_seeds_reached_is_cut_off) {
  // Nodes 0 and 1 each have an arc to node 2, which has 17 leaves.
  std::vector<Arc> arcs{{0, 2}, {1, 2}};
  for (NodeId leaf = 3; leaf < 20; ++leaf) arcs.push_back({2, leaf});
  const Graph graph(20, arcs);
  const auto cut = [](auto& moved, const Seeds&) { moved[0] = moved[1] = 0; };
  BOOST_TEST(quality_after(graph, std::vector(graph.arc_count(), 1.0), 2, cut) > 0.97);
}

BOOST_AUTO_TEST_CASE(a_warm_call_gives_a_spare_seed_to_a_node_that_comes_uncovered) {
  // Six cliques of four nodes, and 16 seeds. A node that two seeds cover loses its arcs.
  std::vector<Arc> arcs;
  for (NodeId first = 0; first < 24; first += 4) arcs.append_range(clique(first, 4));
  const Graph graph(24, arcs);
  SamplingOracle oracle(graph, 16);
  std::vector weights(graph.arc_count(), 1.0);
  const Seeds seeds = oracle.select(weights, Key(0));
  const auto is_covered_twice = [&](NodeId node) {
    return !std::ranges::contains(seeds, node) &&
           std::ranges::count(seeds, node / 4, [](NodeId seed) { return seed / 4; }) >= 2;
  };
  NodeId node = 0;
  while (!is_covered_twice(node)) ++node;
  for (const ArcId arc : graph.in().arcs(node)) weights[arc] = 0;
  for (std::uint64_t call = 1; call < 10; ++call)
    BOOST_TEST(spread_of(graph, weights, oracle.select(weights, Key(call))) == 24);
}

BOOST_AUTO_TEST_CASE(spare_seeds_get_a_new_sample_from_a_fall_of_a_fifth_on_however_it_is_rounded) {
  const Case star = generated("star:200", "constant:1");
  const auto samples_after_fall_to = [&](double weight) {
    SamplingOracle oracle(star.graph, 8);
    std::vector<double> weights = star.weights;
    oracle.select(weights, Key(0));
    weights[0] = weight;
    oracle.select(weights, Key(1));
    return oracle.samples_drawn();
  };
  BOOST_TEST(samples_after_fall_to(0.81) == 1U);
  BOOST_TEST(samples_after_fall_to(0.8) == 2U);
}

BOOST_AUTO_TEST_CASE(a_spare_seed_stays_where_it_has_slowly_come_to_be_needed) {
  // Node 0 has 20 leaves and an arc into a clique of 10, where the spare seed may or may not stand.
  std::vector<Arc> arcs = clique(1, 10);
  for (NodeId head = 10; head < 31; ++head) arcs.push_back({0, head});
  const Graph graph(31, arcs);
  for (std::uint64_t run = 0; run < 10; ++run) {
    SamplingOracle oracle(graph, 2);
    std::vector weights(graph.arc_count(), 1.0);
    double& bridge = weights[graph.find_arc(0, 10).value()];
    for (std::uint64_t call = 0; call < 12; ++call) {
      const Seeds seeds = oracle.select(weights, Key(run).with(call));
      if (call > 3) BOOST_TEST(spread_of(graph, weights, seeds) == 31);
      bridge = std::max(0.5, bridge - 0.125);
    }
  }
}

BOOST_AUTO_TEST_CASE(warm_answers_follow_random_changes_of_the_arcs_into_seeds) {
  for (std::uint64_t draw = 0; draw < 40; ++draw) {
    const Key key(draw);
    const Case network = generated(draw % 2 == 0 ? "erdos-renyi:60,70" : "clustered:60,90", "uniform:0,0.6");
    const Adjacency& in = network.graph.in();
    const auto strengthen = [&](auto& moved, const Seeds& seeds) {
      for (const NodeId seed : seeds) {
        const auto index = static_cast<std::uint32_t>(key.uniform(seed) * in.degree(seed));
        if (in.degree(seed) > 0) moved[in.arc[in.first[seed] + index]] += 0.4;
      }
    };
    BOOST_TEST(quality_after(network.graph, network.weights, 1 + draw / 2 % 5, strengthen) > 0.97,
               "draw " << draw);
  }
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
  const Graph graph = chain_and_stars(180, 5, 100);
  std::vector weights(graph.arc_count(), 1.0);
  weights[89] = 0;
  BOOST_TEST(quality_after(graph, weights, 3, make_certain) > 0.97);
  std::fill_n(weights.begin(), 179, 0.9);
  BOOST_TEST(quality_after(graph, weights, 3, make_certain) > 0.97);
}

BOOST_AUTO_TEST_SUITE_END()
