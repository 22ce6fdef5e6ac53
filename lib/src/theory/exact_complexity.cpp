// The sum under C*'s root adds up over weak components. So each component gets a table of its best sum for
// every number of seeds, and a knapsack shares the seeds out. A seed can lower the sum, so none may be left
// over.
#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <numeric>
#include <tuple>

#include "oim/diffusion/exact_spread.hpp"
#include "oim/theory/complexity.hpp"
#include "oim/theory/relevance.hpp"
#include "theory/forest_relevance.hpp"

namespace oim {
namespace {

constexpr double kImpossible = -std::numeric_limits<double>::infinity();
constexpr double kMostSteps = 2e8;
constexpr NodeId kLargestComplete = 512;

using BestBySeedCount = std::vector<double>;

struct Component {
  NodeId node_count = 0;
  std::vector<Arc> arcs;
  std::vector<double> weights;
};

// Nodes keep their order, and so do arcs.
std::vector<Component> split_components(const Graph& graph, Weights weights) {
  const Components parts = weak_components(graph);
  std::vector<Component> components(parts.count);
  std::vector<NodeId> local(graph.node_count());
  for (NodeId node = 0; node < graph.node_count(); ++node)
    local[node] = components[parts.part_of[node]].node_count++;
  for (ArcId arc = 0; arc < graph.arc_count(); ++arc) {
    Component& component = components[parts.part_of[graph.tail(arc)]];
    component.arcs.push_back({local[graph.tail(arc)], local[graph.head(arc)]});
    component.weights.push_back(weights[arc]);
  }
  return components;
}

// The Reed-Frost chain: influenced nodes take their turn one by one.
double complete_graph_spread(NodeId nodes, double weight, std::size_t seed_count) {
  std::vector<double> chance(nodes + 1);  // of each number of influenced nodes, while the cascade lasts
  chance[seed_count] = 1;
  double spread = 0;
  for (NodeId turns = 1; turns <= nodes; ++turns) {
    std::vector<double> next(nodes + 1);
    for (NodeId count = turns; count <= nodes; ++count) {
      const double left = nodes - count;
      double log_term = left * std::log1p(-weight);
      for (NodeId won = 0; won <= nodes - count && chance[count] > 0; ++won) {
        next[count + won] += chance[count] * std::exp(log_term);
        log_term += std::log((left - won) / (won + 1) * weight / (1 - weight));
      }
    }
    spread += turns * std::exchange(next[turns], 0);
    chance = std::move(next);
  }
  return spread;
}

// An arc between non-seeds is relevant to every non-seed but its tail, and an arc from a seed to all of them.
double complete_graph_sum(NodeId nodes, double weight, std::size_t seed_count) {
  const auto seeds = static_cast<double>(seed_count);
  const double others = nodes - seeds;
  const double influenced = weight >= 1 ? others : complete_graph_spread(nodes, weight, seed_count) - seeds;
  return seeds * std::pow(others, 3) + influenced * std::pow(others - 1, 3);
}

// Leaves of one node with the same weights are interchangeable; every other node is a class of its own.
std::vector<Seeds> twin_classes(const Graph& graph, Weights weights) {
  std::map<std::tuple<NodeId, double, double>, Seeds> by_shape;
  for (NodeId node = 0; node < graph.node_count(); ++node) {
    const auto out = graph.out().arcs(node);
    const auto in = graph.in().arcs(node);
    const bool leaf = out.size() == 1 && in.size() == 1 && graph.head(out[0]) == graph.tail(in[0]);
    by_shape[leaf ? std::tuple(graph.head(out[0]), weights[out[0]], weights[in[0]])
                  : std::tuple(node, -1.0, -1.0)]
        .push_back(node);
  }
  std::vector<Seeds> classes;
  for (auto& [shape, nodes] : by_shape) classes.push_back(std::move(nodes));
  return classes;
}

double count_seed_sets(const std::vector<Seeds>& classes, std::size_t most) {
  std::vector<double> ways(most + 1);
  ways[0] = 1;
  for (const Seeds& twins : classes) {
    for (std::size_t size = most; size > 0; --size) {
      for (std::size_t taken = 1; taken <= std::min(size, twins.size()); ++taken)
        ways[size] += ways[size - taken];
    }
    if (ways[most] > kMostSteps) break;
  }
  return std::accumulate(ways.begin(), ways.end(), 0.0);
}

struct SeedSetSearch {
  const Graph& graph;
  Weights weights;
  std::optional<Forest> forest;
  ExactSpread spread;
  std::vector<Seeds> classes;
  std::size_t least;
  BestBySeedCount best;
  Seeds seeds;

  void score() {
    const auto counts = forest ? forest_relevance(graph, *forest, seeds) : relevance_counts(graph, seeds);
    const auto influence = spread.influence(weights, seeds);
    double sum = 0;
    for (ArcId arc = 0; arc < graph.arc_count(); ++arc)
      sum += influence[graph.tail(arc)] * counts[arc] * counts[arc];
    best[seeds.size()] = std::max(best[seeds.size()], sum);
  }

  void extend_from(std::size_t first_class) {
    if (seeds.size() >= least) score();
    const std::size_t size = seeds.size();
    for (std::size_t index = first_class; index < classes.size() && size + 1 < best.size(); ++index) {
      for (const NodeId twin :
           std::span(classes[index]).first(std::min(classes[index].size(), best.size() - 1 - size))) {
        seeds.push_back(twin);
        extend_from(index + 1);
      }
      seeds.resize(size);
    }
  }
};

std::optional<BestBySeedCount> solve_component(const Component& component, std::size_t least,
                                               std::size_t most, double& steps_left) {
  const NodeId nodes = component.node_count;
  BestBySeedCount best(most + 1, kImpossible);
  best[0] = 0;
  const bool one_weight =
      std::ranges::adjacent_find(component.weights, std::not_equal_to()) == component.weights.end();
  if (component.arcs.size() == std::size_t{nodes} * (nodes - 1) && one_weight && nodes <= kLargestComplete) {
    const double weight = nodes == 1 ? 1 : component.weights[0];
    for (std::size_t count = std::max<std::size_t>(least, 1); count <= most; ++count)
      best[count] = complete_graph_sum(nodes, weight, count);
    return best;
  }
  const Graph graph(nodes, component.arcs);
  auto forest = as_forest(graph);
  if (forest && most == 1)
    return BestBySeedCount{0, std::ranges::max(single_seed_relevance(graph, *forest, component.weights))};
  auto spread = ExactSpread::for_graph(graph);
  if (!spread) return std::nullopt;
  auto classes = twin_classes(graph, component.weights);
  // Enumeration flips at most one coin of a link, so the root of its bound is a fair price.
  steps_left -= count_seed_sets(classes, most) * (forest ? 8.0 * nodes : 16 * std::sqrt(spread->cost()));
  if (steps_left < 0) return std::nullopt;
  SeedSetSearch search{
      graph, component.weights, std::move(forest), std::move(*spread), std::move(classes), least, best, {}};
  search.extend_from(0);
  return search.best;
}

}  // namespace

std::optional<double> exact_c_star(const Graph& graph, Weights weights, std::size_t seed_count) {
  double steps_left = kMostSteps;
  BestBySeedCount shared(seed_count + 1, kImpossible);
  shared[0] = 0;
  for (const Component& component : split_components(graph, weights)) {
    const std::size_t elsewhere = graph.node_count() - component.node_count;
    const auto best = solve_component(component, seed_count - std::min(seed_count, elsewhere),
                                      std::min<std::size_t>(seed_count, component.node_count), steps_left);
    if (!best) return std::nullopt;
    for (std::size_t total = seed_count; total > 0; --total) {
      for (std::size_t here = 1; here <= std::min(total, best->size() - 1); ++here) {
        shared[total] = std::max(shared[total], shared[total - here] + (*best)[here]);
      }
    }
  }
  return std::sqrt(shared[seed_count]);
}

}  // namespace oim
