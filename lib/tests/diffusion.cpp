#include <hwy/targets.h>

#include "oim/diffusion/exact_spread.hpp"
#include "oim/diffusion/spread.hpp"
#include "oim/diffusion/world_block.hpp"
#include "oim/learner/count_bounds.hpp"
#include "oim/learner/imlinucb.hpp"
#include "oim/oracle/automatic.hpp"
#include "oim/oracle/coverage.hpp"
#include "oim/random/beta.hpp"
#include "support/support.hpp"

using namespace oim;
using namespace oim::test;

namespace {

// Something from every vector kernel.
std::vector<double> kernel_outputs() {
  const Graph graph = generate_graph("clustered:300,1500");
  const DrawnWeights drawn = draw_weights(graph, "linear:5,0.15");
  const Seeds seeds = make_auto_oracle(graph, 5, {.effort = 0.1})->select(drawn.weights, Key(1));
  ImLinUcb learner({graph, &drawn.linear.value().features}, {.c = 0.5});
  learner.observe(CascadeSimulator(graph, drawn.weights).run(seeds, Key(2)));
  std::vector<double> outputs = weights_in_round(learner, graph, 2);
  outputs.append_range(seeds);
  outputs.push_back(sample_spread(graph, drawn.weights, seeds, 4, Key(3)).spread);
  ReverseSets sets(graph);
  sets.set_weights(drawn.weights);
  sets.restart(Key(4), Roots::kIndependent);
  sets.grow_to(2000);
  outputs.append_range(sets.counts());
  std::vector<double> betas(graph.arc_count());
  draw_betas(0.5, 2, drawn.weights, std::vector<double>(betas.size()), Key(5), betas);
  outputs.append_range(betas);
  compute_count_bounds({1, 0.01, 0.1, 0.01}, drawn.weights, drawn.weights, betas);
  outputs.append_range(betas);
  return outputs;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(diffusion)

BOOST_AUTO_TEST_CASE(a_live_arc_into_an_active_node_is_seen_as_live) {
  const Case triangle = generated("complete:3", "constant:1");
  CascadeSimulator simulator(triangle.graph, triangle.weights);
  const Cascade& cascade = simulator.run(Seeds{0}, Key(1));
  BOOST_TEST(cascade.observations.size() == 6U);
  BOOST_TEST(std::ranges::all_of(cascade.observations, &Observation::live));
}

BOOST_AUTO_TEST_CASE(feedback_is_exactly_the_arcs_that_leave_influenced_nodes) {
  const Case grid = generated("grid:25", "uniform:0,0.8");
  CascadeSimulator simulator(grid.graph, grid.weights);
  for (std::uint64_t round = 0; round < 50; ++round) {
    const Cascade& cascade = simulator.run(Seeds{3, 17}, Key(round));
    std::set<NodeId> reached{3, 17};
    std::set<ArcId> seen;
    for (const auto& [arc, live] : cascade.observations) {
      seen.insert(arc);
      if (live) reached.insert(grid.graph.head(arc));
    }
    BOOST_TEST((reached == std::set(cascade.influenced.begin(), cascade.influenced.end())));
    for (ArcId arc = 0; arc < grid.graph.arc_count(); ++arc)
      BOOST_TEST(seen.contains(arc) == reached.contains(grid.graph.tail(arc)));
  }
}

BOOST_AUTO_TEST_CASE(exact_spread_agrees_with_all_worlds) {
  Stream stream(Key(1));
  for (int trial = 0; trial < 300; ++trial) {
    const Case tiny = trial % 2 == 0 ? random_tiny_case(stream) : random_forest_case(stream);
    const Seeds seeds = stream.distinct(1 + stream.below(2), tiny.graph.node_count());
    ExactSpread exact = ExactSpread::for_graph(tiny.graph).value();
    BOOST_TEST(std::abs(exact.spread(tiny.weights, seeds) - spread_by_all_worlds(tiny, seeds)) < 1e-10);
    BOOST_TEST(std::abs(exact.single_spreads(tiny.weights)[seeds[0]] -
                        spread_by_all_worlds(tiny, {seeds[0]})) < 1e-10);
  }
}

BOOST_AUTO_TEST_CASE(all_three_samplers_agree_with_all_worlds) {
  constexpr std::size_t kSamples = 25'600;
  Stream stream(Key(2));
  for (std::uint64_t trial = 0; trial < 60; ++trial) {
    const Case tiny = random_tiny_case(stream);
    const Seeds seeds = stream.distinct(1 + stream.below(2), tiny.graph.node_count());
    const double truth = spread_by_all_worlds(tiny, seeds);
    const double tolerance =
        2.0 * tiny.graph.node_count() / std::sqrt(kSamples);  // four standard errors at worst
    BOOST_TEST(
        std::abs(
            sample_spread(tiny.graph, tiny.weights, seeds, kSamples / kWorldsPerBlock, Key(trial)).spread -
            truth) < tolerance);

    CascadeSimulator simulator(tiny.graph, tiny.weights);
    std::size_t influenced = 0;
    for (std::size_t round = 0; round < kSamples; ++round)
      influenced += simulator.run(seeds, Key(trial).with(round)).influenced.size();
    BOOST_TEST(std::abs(static_cast<double>(influenced) / kSamples - truth) < tolerance);

    ReverseSets sets(tiny.graph);
    sets.set_weights(tiny.weights);
    sets.restart(Key(trial), trial % 2 == 0 ? Roots::kBalanced : Roots::kIndependent);
    sets.grow_to(kSamples);
    BOOST_TEST(std::abs(static_cast<double>(count_covered(sets, seeds) * tiny.graph.node_count()) / kSamples -
                        truth) < tolerance);
  }
}

BOOST_AUTO_TEST_CASE(a_block_finds_what_a_plain_queue_does_in_and_beyond_the_cache) {
  // The larger graph also has enough arcs for threads to share its coin flips.
  for (const char* spec : {"erdos-renyi:2700,4000", "erdos-renyi:370000,550000"}) {
    const Case random = generated(spec, "uniform:0.2,0.8");
    const Graph& graph = random.graph;
    const Seeds seeds{0, 1, 2, 3, 4, 5, 6, 7};
    WorldBlock block(graph);
    block.draw(random.weights, Key(1));
    block.search_from(seeds);
    std::vector<CoinCode> codes(graph.arc_count());
    flip_coins(random.weights, graph.out().arc, Key(1), codes.data());
    for (const std::size_t world : {0, 100, 255}) {
      std::vector<bool> reached(graph.node_count());
      for (Seeds waiting = seeds; !waiting.empty();) {
        const NodeId node = waiting.back();
        waiting.pop_back();
        if (reached[node]) continue;
        reached[node] = true;
        for (const ArcId arc : graph.out().arcs(node)) {
          if (heads_of(codes[arc]).test(world)) waiting.push_back(graph.head(arc));
        }
      }
      std::vector<bool> found(graph.node_count());
      for (const NodeId node : block.found_nodes()) found[node] = block.found(node).test(world);
      BOOST_TEST((found == reached), spec);
      BOOST_TEST(std::ranges::count(reached, true) > graph.node_count() / 4, spec);
    }
  }
}

BOOST_AUTO_TEST_CASE(reverse_sets_are_right_for_each_form_of_weights) {
  for (const char* weights : {"wc", "uniform:0.3,0.6", "influencers:0.1,0.9,0.02"}) {
    const Case tree = generated("tree:60", weights);
    ReverseSets sets(tree.graph);
    sets.set_weights(tree.weights);
    sets.restart(Key(1), Roots::kIndependent);
    sets.grow_to(600'000);
    ExactSpread exact = ExactSpread::for_graph(tree.graph).value();
    for (NodeId node = 0; const double spread : exact.single_spreads(tree.weights)) {
      const double expected = spread * static_cast<double>(sets.set_count()) / 60;
      BOOST_TEST(std::abs(sets.counts()[node++] - expected) < 4 * std::sqrt(expected), weights);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_block_has_each_coin_with_its_chance_and_two_coins_independently) {
  constexpr std::size_t kBlocks = 4000;
  const std::vector chances{0.0, 1.0, 0.001, 0.3, 0.3};
  const std::vector<std::uint32_t> items{0, 1, 2, 3, 4};
  std::vector<double> heads(chances.size());
  double both = 0;
  for (std::uint64_t block = 0; block < kBlocks; ++block) {
    std::vector<CoinCode> codes(items.size());
    flip_coins(chances, items, Key(block), codes.data());
    for (const std::uint32_t item : items) heads[item] += count_worlds(heads_of(codes[item]));
    both += heads_of(codes[3]).test(7) && heads_of(codes[4]).test(7) ? 1 : 0;
  }
  for (const std::uint32_t item : items)
    BOOST_TEST(std::abs(heads[item] / kBlocks - chances[item] * kWorldsPerBlock) <= (item < 2 ? 0 : 0.03));
  BOOST_TEST(std::abs(both / kBlocks - 0.09) < 0.018);
}

BOOST_AUTO_TEST_CASE(gains_are_what_each_seed_adds_to_those_before_it) {
  for (const char* graph : {"tree:40", "grid:49"}) {
    const Case network = generated(graph, "uniform:0.2,0.7");
    const Seeds seeds{3, 4, 30};
    const SpreadEstimate whole =
        estimate_spread(network.graph, network.weights, seeds, Key(1), {.gains = true});
    double sum = 0;
    for (std::size_t count = 1; count <= seeds.size(); ++count) {
      sum += whole.gains.at(count - 1);
      const auto part =
          estimate_spread(network.graph, network.weights, std::span(seeds).first(count), Key(2));
      BOOST_TEST(std::abs(sum - part.spread) < 0.01 * part.spread);
    }
    BOOST_TEST(std::abs(sum - whole.spread) < 1e-9);
  }
}

BOOST_AUTO_TEST_CASE(many_seeds_on_a_large_forest_get_sampled_gains_and_the_exact_spread) {
  const Case bars = generated("bar:20000", "uniform:0.4,0.6");
  Seeds seeds;
  double truth = 0;
  for (NodeId node = 0; node < 20000; node += 2) {
    seeds.push_back(node);
    truth += 1 + bars.weights[node];
  }
  const SpreadEstimate estimate = estimate_spread(bars.graph, bars.weights, seeds, Key(1), {.gains = true});
  BOOST_TEST((std::abs(estimate.spread - truth) < 1e-6 && estimate.standard_error == 0));
  BOOST_TEST(std::abs(std::accumulate(estimate.gains.begin(), estimate.gains.end(), 0.0) - truth) < 1e-6);
  const double miss = std::abs(estimate.gains.at(7) - 1 - bars.weights[14]);
  BOOST_TEST((miss > 1e-9 && miss < 0.01));
}

BOOST_AUTO_TEST_CASE(the_standard_error_is_honest) {
  const Case tree = generated("tree:200", "uniform:0.3,0.9");
  const Seeds seeds{0, 1, 2};
  const double truth = ExactSpread::for_graph(tree.graph).value().spread(tree.weights, seeds);
  double squares = 0;
  for (std::uint64_t trial = 0; trial < 200; ++trial) {
    const SpreadEstimate estimate = sample_spread(tree.graph, tree.weights, seeds, 32, Key(trial));
    squares += std::pow((estimate.spread - truth) / estimate.standard_error, 2);
  }
  BOOST_TEST(std::abs(squares / 200 - 1) < 0.4);
}

BOOST_AUTO_TEST_CASE(sums_beyond_single_precision_stay_exact) {
  const Case star = generated("star:70001", "constant:1");
  BOOST_TEST(sample_spread(star.graph, star.weights, Seeds{0}, 3, Key(1)).spread == 70001.0);
}

BOOST_AUTO_TEST_CASE(every_vector_target_agrees_with_the_scalar_one) {
  const auto targets = hwy::SupportedAndGeneratedTargets();
  std::vector<std::vector<double>> outputs;
  for (const auto target : targets) {
    hwy::SetSupportedTargetsForTest(target);
    outputs.push_back(kernel_outputs());
  }
  hwy::SetSupportedTargetsForTest(0);
  BOOST_TEST((targets.back() & (HWY_SCALAR | HWY_EMU128)) != 0);
  for (std::size_t index = 0; index < targets.size(); ++index)
    BOOST_TEST(outputs[index] == outputs.back(), hwy::TargetName(targets[index]));
}

BOOST_AUTO_TEST_SUITE_END()
