#include <boost/math/special_functions/beta.hpp>
#include "features/walker.hpp"

#include "oim/features/node2vec.hpp"
#include "oim/graph/structure.hpp"
#include "oim/random/beta.hpp"
#include "support/support.hpp"

using namespace oim;
using namespace oim::test;

BOOST_AUTO_TEST_SUITE(graphs)

BOOST_AUTO_TEST_CASE(generators_have_the_stated_sizes) {
  for (const auto& [spec, arcs] : {std::pair("bar:7", 6U),
                                   {"star:8", 14U},
                                   {"ray:10", 18U},
                                   {"grid:9", 24U},
                                   {"line:5", 8U},
                                   {"tree:30", 58U},
                                   {"complete:5", 20U},
                                   {"erdos-renyi:20,30", 60U},
                                   {"clustered:333,2519", 5038U},
                                   {"communities:60,10,4,0", 240U},
                                   {"citations:50,3", 141U}}) {
    BOOST_TEST(generate_graph(spec).arc_count() == arcs, spec);
  }
  BOOST_TEST(as_forest(generate_graph("tree:30")).has_value());
  BOOST_TEST(strong_components(generate_graph("citations:50,3")).count == 50U);
  BOOST_TEST(weak_components(generate_graph("communities:60,10,8,0")).count == 6U);
  BOOST_TEST(contains(refusal([] { generate_graph("communities:61,10,4,0"); }), "multiple"));
  BOOST_TEST(generate_graph("ray:12").out().degree(0) == 4U);
  BOOST_TEST(contains(refusal([] { generate_graph("grid:10"); }), "square"));
  BOOST_TEST(contains(refusal([] { generate_graph("stra:8"); }), "Did you mean 'star'"));
}

BOOST_AUTO_TEST_CASE(strong_components_agree_with_mutual_reach) {
  Stream stream(Key(1));
  for (int trial = 0; trial < 100; ++trial) {
    Case tiny = random_tiny_case(stream);
    std::ranges::fill(tiny.weights, 1);
    const Components parts = strong_components(tiny.graph);
    for (ArcId arc = 0; arc < tiny.graph.arc_count(); ++arc) {
      const bool returns = influence_by_all_worlds(tiny, {tiny.graph.head(arc)})[tiny.graph.tail(arc)] > 0;
      BOOST_TEST(returns == (parts.part_of[tiny.graph.tail(arc)] == parts.part_of[tiny.graph.head(arc)]));
    }
  }
}

BOOST_AUTO_TEST_CASE(weighted_cascade_copes_with_a_node_without_in_arcs) {
  const Graph graph(4, std::vector<Arc>{{0, 2}, {1, 2}, {2, 3}});
  BOOST_TEST(draw_weights(graph, "wc").weights == (std::vector{0.5, 0.5, 1.0}));
}

BOOST_AUTO_TEST_CASE(linear_weights_are_exactly_linear) {
  const Graph graph = generate_graph("erdos-renyi:50,300");
  const DrawnWeights drawn = draw_weights(graph, "linear:6,0.1");
  const LinearTruth& truth = drawn.linear.value();
  for (ArcId arc = 0; arc < graph.arc_count(); ++arc) {
    double product = 0;
    for (std::size_t i = 0; i < 6; ++i) product += truth.features.at(arc, i) * truth.theta[i];
    BOOST_TEST(std::abs(product - drawn.weights[arc]) < 1e-12);
    BOOST_TEST(std::abs(truth.features.norm(arc) - 1) < 1e-6);
  }
  BOOST_TEST(std::abs(std::accumulate(drawn.weights.begin(), drawn.weights.end(), 0.0) - 60) < 1e-9);
  BOOST_TEST(contains(refusal([&] { draw_weights(graph, "linear:6,0.9"); }), "exceed 1"));
  BOOST_TEST(contains(refusal([&] { draw_weights(graph, "constant:1.5"); }), "outside [0, 1]"));
}

BOOST_AUTO_TEST_CASE(theta_is_random_and_its_norm_bound_tells_nothing) {
  const Graph graph = generate_graph("erdos-renyi:50,300");
  std::set<std::ptrdiff_t> largest;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    const LinearTruth truth = draw_weights(graph, "linear:4", Key(seed)).linear.value();
    largest.insert(std::ranges::max_element(truth.theta) - truth.theta.begin());
    BOOST_TEST(truth.norm_bound() == 1);
    BOOST_TEST(std::ranges::max(draw_weights(graph, "linear:4,0.65", Key(seed)).weights) <= 1);
  }
  BOOST_TEST(largest.size() == 4U);
  BOOST_TEST((LinearTruth{Features(1, 2), {0.9, 0.9}}.norm_bound() == 2));
}

// From 0 to 1, whose other neighbours are 2, which 0 has too, and 200 more. So most tries can be rejected.
BOOST_AUTO_TEST_CASE(node2vec_steps_by_its_biases_however_extreme) {
  std::vector<Arc> arcs{{0, 1}, {0, 2}};
  for (NodeId node = 2; node < 203; ++node) arcs.push_back({1, node});
  const Graph links(203, both_ways(arcs));
  for (const auto& [p, q] : {std::pair(0.5, 2.0), {1.0, 200.0}, {0.005, 1.0}, {1e12, 1e12}, {1e-320, 1.0}}) {
    Stream stream(Key(1));
    Walker walker(links, {.return_p = p, .in_out_q = q, .walk_length = 3}, stream);
    std::vector<double> visits(203);
    std::vector<NodeId> walk;
    for (int count = 0; count < 20'000; count += walk[1] == 1 ? 1 : 0) {
      walker.walk_from(0, walk);
      if (walk[1] == 1) visits[walk[2]] += 1.0 / 20'000;
    }
    const double total = 1 + p + 200 * p / q;  // of the biases 1/p, 1 and 1/q, times p
    BOOST_TEST(std::abs(visits[0] - 1 / total) < 0.015, p << " " << q);
    BOOST_TEST(std::abs(visits[2] - p / total) < 0.015, p << " " << q);
  }
  // A leaf has no way but back, however unlikely that is.
  BOOST_TEST(node2vec(generate_graph("star:8"), {2, 1e12, 1}, Key(1)).size() == 16U);
}

BOOST_AUTO_TEST_CASE(node2vec_is_seeded_and_separates_two_cliques) {
  std::vector<Arc> links{{0, 8}};
  for (NodeId first = 0; first < 16; ++first) {
    for (NodeId second = first / 8 * 8; second < first; ++second) links.push_back({first, second});
  }
  const Graph graph(16, both_ways(links));
  const std::vector<float> vectors = node2vec(graph, {.dimension = 4}, Key(1));
  BOOST_TEST(vectors == node2vec(graph, {.dimension = 4}, Key(1)));
  BOOST_TEST(vectors != node2vec(graph, {.dimension = 4}, Key(2)));
  const auto distance = [&](std::size_t first, std::size_t second) {
    double sum = 0;
    for (std::size_t i = 0; i < 4; ++i) sum += std::abs(vectors[4 * first + i] - vectors[4 * second + i]);
    return sum;
  };
  for (std::size_t node = 2; node < 8; ++node) BOOST_TEST(2 * distance(1, node) < distance(1, node + 8));
}

BOOST_AUTO_TEST_CASE(beta_variates_have_the_right_mean_even_for_tiny_shapes) {
  Stream stream(Key(1));
  for (const auto& [alpha, beta] : {std::pair(2.0, 6.0), {0.5, 3.0}, {1e-4, 3e-4}}) {
    double sum = 0;
    for (int draw = 0; draw < 20000; ++draw) sum += stream.beta(alpha, beta);
    BOOST_TEST(std::abs(sum / 20000 - alpha / (alpha + beta)) < 0.012);
  }
}

BOOST_AUTO_TEST_CASE(vectorised_beta_draws_follow_the_distribution_function) {
  constexpr std::size_t kDraws = 50'001;
  for (const auto& [alpha, beta] :
       {std::pair(1.0, 1.0), {1, 20}, {0.3, 0.6}, {2.5, 0.8}, {40, 900}, {3e5, 7e5}}) {
    std::vector<double> draws(kDraws);
    draw_betas(alpha / 2, beta, std::vector(kDraws, alpha / 2), std::vector(kDraws, alpha / 2), Key(1),
               draws);
    std::ranges::sort(draws);
    double distance = 0;  // Kolmogorov's; 1.95 / sqrt(n) is its 99.9% point
    for (std::size_t i = 0; i < kDraws; i += 50)
      distance = std::max(
          distance, std::abs(boost::math::ibeta(alpha, beta, draws[i]) - static_cast<double>(i) / kDraws));
    BOOST_TEST(distance < 1.95 / std::sqrt(kDraws), alpha << ", " << beta);
  }
  std::vector<double> draws(1000);
  draw_betas(1e-6, 1e-6, std::vector<double>(1000), std::vector<double>(1000), Key(1), draws);
  BOOST_TEST(std::ranges::all_of(draws, [](double draw) { return draw >= 0 && draw <= 1; }));
}

BOOST_AUTO_TEST_SUITE_END()
