#include "oim/theory/complexity.hpp"
#include "oim/core/running_mean.hpp"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <numeric>

#include "oim/diffusion/reverse_sets.hpp"
#include "oim/graph/structure.hpp"
#include "oim/oracle/coverage.hpp"
#include "oim/oracle/oracle.hpp"
#include "theory/relaxation.hpp"
#include "theory/relevance_bounds.hpp"

namespace oim {
namespace {

constexpr double kRisk = 1e-3;  // that a sampled low end is too high

// An arc back to its tail's only in-neighbour is relevant only when the tail is a seed.
std::vector<NodeValue> ceiling_values(const Graph& graph, std::size_t seed_count) {
  const auto ceilings = relevance_ceilings(graph, seed_count);
  std::vector<NodeValue> values(graph.node_count());
  for (ArcId arc = 0; arc < graph.arc_count(); ++arc) {
    const auto before = graph.in().neighbours(graph.tail(arc));
    const bool dead_end = before.empty() || (before.size() == 1 && before[0] == graph.head(arc));
    NodeValue& value = values[graph.tail(arc)];
    (dead_end ? value.seeded : value.influenced) += std::pow(ceilings[arc], 2);
  }
  return values;
}

// Influence maximisation in which nodes count by their value: roots are drawn in proportion to it.
Seeds most_valuable_seeds(const Graph& graph, Weights weights, std::span<const NodeValue> values,
                          std::size_t seed_count, Key key) {
  double total = 0;
  for (const NodeValue& value : values) total += value.influenced;
  std::vector<NodeId> roots;
  for (NodeId node = 0; node < graph.node_count() && total > 0; ++node) {
    roots.insert(roots.end(),
                 static_cast<std::size_t>(16 * values[node].influenced / total * graph.node_count() +
                                          key.uniform(node)),
                 node);
  }
  ReverseSets sets(graph);
  sets.set_weights(weights);
  sets.restart(key, Roots::kBalanced, {.root_choices = roots});
  const std::size_t enough_work = std::min<std::size_t>(2000 * std::size_t{graph.arc_count() + 1}, 1 << 25);
  do {
    sets.grow_to(2 * sets.set_count() + 1);
  } while (sets.work() < enough_work);
  return nodes_of(cover_greedily(sets, seed_count, key));
}

// When cascades reach everyone, the best seeds are those that are least in the way: ones with a single way
// out.
Seeds least_obstructive_seeds(const Graph& graph, std::span<const NodeValue> values, std::size_t seed_count) {
  Seeds nodes(graph.node_count());
  std::ranges::iota(nodes, 0);
  std::ranges::stable_sort(nodes, std::greater(), [&](NodeId node) {
    return (values[node].influenced + values[node].seeded) /
           std::pow(std::max(1U, graph.out().degree(node)), 2);
  });
  nodes.resize(seed_count);
  return nodes;
}

/// The sum of N(S, e)^2 P(S, e) for one seed set, with floors for N and sampled P.
class SeedSetSum {
 public:
  SeedSetSum(const Graph& graph, Weights weights, Seeds seeds, Key key)
      : graph_(graph), weights_(weights), seeds_(std::move(seeds)), values_(graph.node_count()) {
    WorldBlock block(graph);
    const std::vector<std::uint32_t> counts = influenced_worlds(block, key.with("priority"));
    const auto floors =
        relevance_floors(graph, seeds_, std::vector<double>(counts.begin(), counts.end()), key);
    for (ArcId arc = 0; arc < graph.arc_count(); ++arc) values_[graph.tail(arc)] += std::pow(floors[arc], 2);
  }

  /// Too high with probability about kRisk, unless every weight is 0 or 1.
  double lower_bound(std::size_t block_count, Key key) const {
    WorldBlock block(graph_);
    RunningMean means;
    for (std::size_t index = 0; index < block_count; ++index) {
      const auto counts = influenced_worlds(block, key.with(index));
      means.add(std::inner_product(values_.begin(), values_.end(), counts.begin(), 0.0) / kWorldsPerBlock);
      if (is_certain(weights_)) return means.mean();
    }
    const auto count = static_cast<double>(block_count);
    const double margin = quantile(boost::math::students_t(count - 1), 1 - kRisk) * means.standard_error();
    const double unseen_share =
        -std::log(kRisk) / (count * kWorldsPerBlock);  // of worlds, which no variance shows
    return std::max(0.0, means.mean() * (1 - unseen_share) - margin);
  }

  static bool is_certain(Weights weights) {
    return std::ranges::all_of(weights, [](double weight) { return weight == 0 || weight == 1; });
  }

 private:
  std::vector<std::uint32_t> influenced_worlds(WorldBlock& block, Key key) const {
    std::vector<std::uint32_t> counts(graph_.node_count());
    block.draw(weights_, key);
    block.search_from(seeds_);
    for (const NodeId node : block.found_nodes()) counts[node] = count_worlds(block.found(node));
    return counts;
  }

  const Graph& graph_;
  Weights weights_;
  Seeds seeds_;
  std::vector<double> values_;
};

}  // namespace

Complexity c_star_interval(const Graph& graph, Weights weights, std::size_t seed_count, Key key) {
  check_seed_count(graph, seed_count);
  const std::vector<NodeValue> values = ceiling_values(graph, seed_count);
  const SeedSetSum central(graph, weights,
                           most_valuable_seeds(graph, weights, values, seed_count, key.with("seeds")), key);
  const SeedSetSum outlying(graph, weights, least_obstructive_seeds(graph, values, seed_count), key);
  const std::size_t blocks = std::clamp<std::size_t>(50'000'000 / (graph.arc_count() + 1), 16, 256);
  const bool central_wins = central.lower_bound(blocks / 2, key.with("pilot")) >=
                            outlying.lower_bound(blocks / 2, key.with("pilot"));
  const double high = std::sqrt(bound_expected_value(graph, weights, values, seed_count));
  const double low = std::sqrt((central_wins ? central : outlying).lower_bound(blocks, key.with("final")));
  return {.low = std::min(low, high),
          .high = high,
          .confidence = SeedSetSum::is_certain(weights) ? 1 : 1 - kRisk};
}

Complexity c_star(const Graph& graph, Weights weights, std::size_t seed_count, Key key) {
  check_seed_count(graph, seed_count);
  if (const auto exact = exact_c_star(graph, weights, seed_count))
    return {.low = *exact, .high = *exact, .exact = true};
  return c_star_interval(graph, weights, seed_count, key);
}

Complexity c_g(const Graph& graph, std::size_t seed_count, Key key) {
  return c_star(graph, std::vector<double>(graph.arc_count(), 1), seed_count, key);
}

double c_star_high(const Graph& graph, Weights weights, std::size_t seed_count) {
  check_seed_count(graph, seed_count);
  if (const auto exact = exact_c_star(graph, weights, seed_count)) return *exact;
  return std::sqrt(bound_expected_value(graph, weights, ceiling_values(graph, seed_count), seed_count));
}

std::size_t e_star(const Graph& graph, std::size_t seed_count) {
  const Components parts = weak_components(graph);
  std::vector<std::size_t> arcs(parts.count);
  for (NodeId node = 0; node < graph.node_count(); ++node)
    arcs[parts.part_of[node]] += graph.out().degree(node);
  std::ranges::sort(arcs, std::greater());
  arcs.resize(std::min(arcs.size(), seed_count));
  return std::accumulate(arcs.begin(), arcs.end(), std::size_t{0});
}

}  // namespace oim
