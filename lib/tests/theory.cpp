#include "oim/audit/audit.hpp"
#include "oim/core/subsets.hpp"
#include "oim/theory/bound.hpp"
#include "oim/theory/complexity.hpp"
#include "oim/theory/relevance.hpp"
#include "support/support.hpp"

using namespace oim;
using namespace oim::test;

namespace {

// By another route than the library's: some set of nodes holds a path from a seed to the tail, and the other
// non-seeds hold one from the head to the node.
std::uint32_t relevance_by_partitions(const Graph& graph, const Seeds& seeds, ArcId arc) {
  const auto reach = [&](std::uint32_t from, std::uint32_t within) {
    for (NodeId pass = 0; pass < graph.node_count(); ++pass) {
      for (ArcId step = 0; step < graph.arc_count(); ++step)
        from |= (from >> graph.tail(step) & 1) << graph.head(step) & within;
    }
    return from;
  };
  std::uint32_t seed_bits = 0;
  for (const NodeId seed : seeds) seed_bits |= 1U << seed;
  const std::uint32_t head = 1U << graph.head(arc);
  std::uint32_t relevant = 0;
  for (std::uint32_t before = 0; before < 1U << graph.node_count(); ++before) {
    if ((before & seed_bits) == seed_bits && (before & head) == 0 &&
        (reach(seed_bits, before) >> graph.tail(arc) & 1) != 0)
      relevant |= reach(head, ~before);
  }
  return std::popcount(relevant);
}

double c_star_by_brute_force(const Case& tiny, std::size_t seed_count) {
  double best = 0;
  for_each_subset(tiny.graph.node_count(), seed_count, [&](const Seeds& seeds) {
    const std::vector<double> influence = influence_by_all_worlds(tiny, seeds);
    double sum = 0;
    for (ArcId arc = 0; arc < tiny.graph.arc_count(); ++arc)
      sum += std::pow(relevance_by_partitions(tiny.graph, seeds, arc), 2) * influence[tiny.graph.tail(arc)];
    best = std::max(best, sum);
  });
  return std::sqrt(best);
}

bool is_exactly(const Case& network, std::size_t seed_count, double square) {
  const Complexity found = c_star(network.graph, network.weights, seed_count, Key(1));
  return found.exact && std::abs(found.high * found.high / square - 1) < 1e-9;
}

bool audit_holds(const AuditOptions& options, std::string_view step) {
  return std::ranges::all_of(audit_proof(options, Key(1)),
                             [&](const AuditStep& found) { return found.step != step || found.holds(); });
}

}  // namespace

BOOST_AUTO_TEST_SUITE(theory)

BOOST_AUTO_TEST_CASE(c_star_equals_brute_force_and_the_interval_holds_it) {
  Stream stream(Key(1));
  int too_high = 0;
  for (std::uint64_t trial = 0; trial < 400; ++trial) {
    const Case tiny = trial % 4 == 0 ? random_forest_case(stream) : random_tiny_case(stream);
    const std::size_t seed_count = 1 + stream.below(std::min(3U, tiny.graph.node_count()));
    const double truth = c_star_by_brute_force(tiny, seed_count);
    BOOST_TEST(std::abs(exact_c_star(tiny.graph, tiny.weights, seed_count).value() - truth) < 1e-9);
    const Complexity interval = c_star_interval(tiny.graph, tiny.weights, seed_count, Key(trial));
    BOOST_TEST(interval.high > truth - 1e-9);
    too_high += interval.low > truth + 1e-9 ? 1 : 0;
  }
  BOOST_TEST(too_high <= 3);  // at a risk of 0.001 each, more than 3 of 400 has a chance under 0.001
}

BOOST_AUTO_TEST_CASE(the_closed_forms_hold) {
  BOOST_TEST(is_exactly(generated("star:8", "constant:0.8"), 1, 49 + 6 * 0.8));
  BOOST_TEST(
      is_exactly(generated("star:200", "constant:0.5"), 10, 10 * 190 * 190 + 189 * (1 - std::pow(0.5, 10))));
  BOOST_TEST(is_exactly(generated("bar:100", "constant:0.3"), 7, 7));
  BOOST_TEST(
      is_exactly(generated("complete:40", "constant:1"), 3, 3 * std::pow(37, 3) + 37 * std::pow(36, 3)));
  const Case small = generated("complete:4", "constant:0.3");
  for (const std::size_t seed_count : {1, 2, 3})
    BOOST_TEST(is_exactly(small, seed_count, std::pow(c_star_by_brute_force(small, seed_count), 2)));
}

BOOST_AUTO_TEST_CASE(the_interval_is_tight_around_known_values) {
  for (const auto& [graph, weights] : {std::pair("complete:30", "constant:0.02"),
                                       {"complete:30", "constant:0.2"},
                                       {"star:30", "constant:0.5"}}) {
    const Case network = generated(graph, weights);
    const double truth = exact_c_star(network.graph, network.weights, 2).value();
    const Complexity interval = c_star_interval(network.graph, network.weights, 2, Key(1));
    BOOST_TEST((interval.low <= truth && truth <= interval.high && interval.high < 1.25 * interval.low),
               graph << " " << interval.low << " " << truth << " " << interval.high);
  }
}

BOOST_AUTO_TEST_CASE(relevance_needs_a_simple_path) {
  const Graph star = generate_graph("star:5");
  const auto counts = relevance_counts(star, Seeds{1});
  BOOST_TEST(counts[star.find_arc(1, 0).value()] == 4U);
  BOOST_TEST(counts[star.find_arc(2, 0).value()] == 0U);
}

BOOST_AUTO_TEST_CASE(e_star_takes_the_components_with_most_arcs) {
  const Graph graph(9, std::vector<Arc>{{0, 1}, {1, 0}, {1, 2}, {2, 0}, {3, 4}, {3, 5}, {3, 6}, {7, 8}});
  BOOST_TEST(e_star(graph, 1) == 4U);
  BOOST_TEST(e_star(graph, 2) == 7U);
  BOOST_TEST(e_star(graph, 9) == 8U);
}

BOOST_AUTO_TEST_CASE(the_bound_follows_the_formulas, *boost::unit_test::tolerance(1e-9)) {
  const Graph star = generate_graph("star:8");
  const Theorem tabular = Theorem::for_tabular(star, 1);
  const double radius = std::sqrt(14 * std::log(10001) + 2 * std::log(80000)) + std::sqrt(14);
  BOOST_TEST(tabular.radius(1e4) == radius);
  BOOST_TEST(tabular.regret_bound(1e4, radius, 7) ==
             1 + 2 * radius * 7 * std::sqrt(1e4 * 14 * std::log2(10001)));
  BOOST_TEST(Theorem::for_linear(star, 1, 2, 1).regret_bound(100, 3, 7, {0.5, 0.5}) ==
             1 + 4 * 2 * 3 * 7 * std::sqrt(2 * 100 * 14 * std::log2(701)));
  const double horizon = tabular.informative_from(7).value();
  BOOST_TEST(tabular.regret_bound(horizon, tabular.radius(horizon), 7) < 7 * horizon);
  BOOST_TEST(tabular.regret_bound(horizon - 2, tabular.radius(horizon - 2), 7) > 7 * (horizon - 2));
}

BOOST_AUTO_TEST_CASE(the_audit_passes_and_can_fail) {
  const AuditOptions quick{.graphs = 100, .runs = 20, .rounds = 150};
  BOOST_TEST(std::ranges::all_of(audit_proof(quick, Key(1)), &AuditStep::holds));
  const auto scaled = [&](double radius_scale, double claim_scale) {
    return AuditOptions{quick.graphs, quick.runs, quick.rounds, radius_scale, claim_scale};
  };
  BOOST_TEST(!audit_holds(scaled(0.05, 1), "Lemma 2"));
  BOOST_TEST(!audit_holds(scaled(1, 0.999), "Theorem 3"));
  BOOST_TEST(!audit_holds(scaled(1, 0.1), "Lemma 1"));
  BOOST_TEST(!audit_holds(scaled(1, 0.001), "Theorem 2"));
}

BOOST_AUTO_TEST_SUITE_END()
