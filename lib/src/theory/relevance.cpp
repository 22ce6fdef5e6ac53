#include "oim/theory/relevance.hpp"

#include <algorithm>

#include "theory/forest_relevance.hpp"

namespace oim {
namespace {

struct PathWalk {
  const Graph& graph;
  std::vector<bool> blocked;
  std::vector<ArcId> path;
  std::vector<std::vector<bool>> relevant;

  void extend_from(NodeId node) {
    for (const ArcId arc : graph.out().arcs(node)) {
      const NodeId head = graph.head(arc);
      if (blocked[head]) continue;
      blocked[head] = true;
      path.push_back(arc);
      for (const ArcId on_path : path) relevant[on_path][head] = true;
      extend_from(head);
      path.pop_back();
      blocked[head] = false;
    }
  }
};

/// Solves value(a -> b) = rule(arc, b, the sum of value(b -> c) over all c other than a) on a forest, leaves
/// first and then roots first. With Direction::kBackward, the sum is over the arcs c -> a with c other than
/// b, and the rule gets a.
template <class Rule>
std::vector<double> pass_along_arcs(const Graph& graph, const Forest& forest, Direction direction,
                                    Rule rule) {
  std::vector<double> values(graph.arc_count());
  std::vector<double> sums(graph.node_count());
  const bool forward = direction == Direction::kForward;
  for (std::size_t index = forest.links.size(); index-- > 0;) {
    const Forest::Link& link = forest.links[index];
    const ArcId arc = forward ? link.down : link.up;
    if (arc != kNone) sums[link.parent] += values[arc] = rule(arc, link.child, sums[link.child]);
  }
  for (const Forest::Link& link : forest.links) {
    const ArcId arc = forward ? link.up : link.down;
    const ArcId opposite = forward ? link.down : link.up;
    const double others = sums[link.parent] - (opposite == kNone ? 0 : values[opposite]);
    if (arc != kNone) sums[link.child] += values[arc] = rule(arc, link.parent, others);
  }
  return values;
}

}  // namespace

std::vector<std::uint32_t> forest_relevance(const Graph& graph, const Forest& forest,
                                            std::span<const NodeId> seeds) {
  std::vector<bool> is_seed(graph.node_count());
  for (const NodeId seed : seeds) is_seed[seed] = true;
  const auto beyond =
      pass_along_arcs(graph, forest, Direction::kForward,
                      [&](ArcId, NodeId head, double further) { return is_seed[head] ? 0 : 1 + further; });
  const auto seeds_behind =
      pass_along_arcs(graph, forest, Direction::kBackward,
                      [&](ArcId, NodeId tail, double further) { return is_seed[tail] ? 1 : further; });
  std::vector<std::uint32_t> counts(graph.arc_count());
  for (ArcId arc = 0; arc < counts.size(); ++arc)
    counts[arc] = seeds_behind[arc] > 0 ? static_cast<std::uint32_t>(beyond[arc]) : 0;
  return counts;
}

std::vector<double> single_seed_relevance(const Graph& graph, const Forest& forest, Weights weights) {
  const auto beyond = pass_along_arcs(graph, forest, Direction::kForward,
                                      [](ArcId, NodeId, double further) { return 1 + further; });
  const auto by_arc = pass_along_arcs(
      graph, forest, Direction::kForward,
      [&](ArcId arc, NodeId, double further) { return beyond[arc] * beyond[arc] + weights[arc] * further; });
  std::vector<double> sums(graph.node_count());
  for (ArcId arc = 0; arc < graph.arc_count(); ++arc) sums[graph.tail(arc)] += by_arc[arc];
  return sums;
}

std::vector<std::vector<bool>> relevant_nodes(const Graph& graph, std::span<const NodeId> seeds) {
  const std::vector<bool> none(graph.node_count());
  PathWalk walk{graph, none, {}, {graph.arc_count(), none}};
  for (const NodeId seed : seeds) walk.blocked[seed] = true;
  for (const NodeId seed : seeds) walk.extend_from(seed);
  return std::move(walk.relevant);
}

std::vector<std::uint32_t> relevance_counts(const Graph& graph, std::span<const NodeId> seeds) {
  if (const auto forest = as_forest(graph)) return forest_relevance(graph, *forest, seeds);
  std::vector<std::uint32_t> counts;
  for (const auto& nodes : relevant_nodes(graph, seeds))
    counts.push_back(static_cast<std::uint32_t>(std::count(nodes.begin(), nodes.end(), true)));
  return counts;
}

}  // namespace oim
