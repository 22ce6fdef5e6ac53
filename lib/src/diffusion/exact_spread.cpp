#include "oim/diffusion/exact_spread.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace oim {
namespace {

double weight_or_zero(Weights weights, ArcId arc) {
  return arc == kNone ? 0 : weights[arc];
}

}  // namespace

ExactSpread::ExactSpread(const Graph& graph, std::optional<Forest> forest)
    : graph_(&graph),
      forest_(std::move(forest)),
      influence_(graph.node_count()),
      singles_(graph.node_count()),
      from_child_(graph.node_count()),
      siblings_(graph.node_count()),
      is_reached_(graph.node_count()) {}

std::optional<ExactSpread> ExactSpread::for_graph(const Graph& graph) {
  auto forest = as_forest(graph);
  if (!forest && graph.arc_count() > kMaxEnumeratedArcs) return std::nullopt;
  return ExactSpread(graph, std::move(forest));
}

double ExactSpread::cost() const {
  return graph_->node_count() + (forest_ ? 0 : std::exp2(graph_->arc_count()));
}

// The branches at a node of a tree are independent, so the node is missed with the product of the chances
// that each branch misses it. Products over "all other branches" are built from both ends, as a factor may
// be zero.
void ExactSpread::pass_messages(const Forest& forest, Weights weights, std::span<const NodeId> seeds) {
  std::vector<double>& missed = influence_;
  std::ranges::fill(missed, 1.0);
  for (const NodeId seed : seeds) missed[seed] = 0;
  for (std::size_t i = forest.links.size(); i-- > 0;) {
    const Forest::Link& link = forest.links[i];
    from_child_[i] = 1 - weight_or_zero(weights, link.up) * (1 - missed[link.child]);
    siblings_[i] = missed[link.parent];
    missed[link.parent] *= from_child_[i];
  }
  std::vector<double>& missed_from_before = singles_;
  std::ranges::fill(missed_from_before, 1.0);
  for (std::size_t i = 0; i < forest.links.size(); ++i) {
    const Forest::Link& link = forest.links[i];
    const double parent_influenced = 1 - missed_from_before[link.parent] * siblings_[i];
    missed_from_before[link.child] = 1 - weight_or_zero(weights, link.down) * parent_influenced;
    missed_from_before[link.parent] *= from_child_[i];
    missed[link.child] *= missed_from_before[link.child];
  }
  for (double& chance : influence_) chance = 1 - chance;
}

// Branches only on coins that matter: those of arcs from a reached node to one that is not yet reached.
void ExactSpread::enumerate(Weights weights, std::vector<NodeId>& reached, std::size_t next,
                            std::size_t arc_index, double chance) {
  for (; next < reached.size(); ++next, arc_index = 0) {
    const auto arcs = graph_->out().arcs(reached[next]);
    for (; arc_index < arcs.size(); ++arc_index) {
      const NodeId head = graph_->head(arcs[arc_index]);
      const double weight = weights[arcs[arc_index]];
      if (is_reached_[head] || chance * weight == 0) continue;
      influence_[head] += chance * weight;
      is_reached_[head] = true;
      reached.push_back(head);
      enumerate(weights, reached, next, arc_index + 1, chance * weight);
      reached.pop_back();
      is_reached_[head] = false;
      chance *= 1 - weight;
    }
  }
}

std::span<const double> ExactSpread::influence(Weights weights, std::span<const NodeId> seeds) {
  if (forest_) {
    pass_messages(*forest_, weights, seeds);
    return influence_;
  }
  std::ranges::fill(influence_, 0.0);
  is_reached_.assign(is_reached_.size(), false);
  std::vector<NodeId> reached;
  for (const NodeId seed : seeds) {
    if (!is_reached_[seed]) reached.push_back(seed);
    is_reached_[seed] = true;
    influence_[seed] = 1;
  }
  enumerate(weights, reached, 0, 0, 1);
  return influence_;
}

double ExactSpread::spread(Weights weights, std::span<const NodeId> seeds) {
  const auto chances = influence(weights, seeds);
  return std::accumulate(chances.begin(), chances.end(), 0.0);
}

std::span<const double> ExactSpread::single_spreads(Weights weights) {
  if (!forest_) {
    for (NodeId node = 0; node < graph_->node_count(); ++node) singles_[node] = spread(weights, {&node, 1});
    return singles_;
  }
  // Upwards, each node learns its spread within its subtree; downwards, what it reaches through its parent.
  const auto& links = forest_->links;
  std::ranges::fill(singles_, 1.0);
  for (std::size_t i = links.size(); i-- > 0;) {
    from_child_[i] = weight_or_zero(weights, links[i].down) * singles_[links[i].child];
    singles_[links[i].parent] += from_child_[i];
  }
  for (std::size_t i = 0; i < links.size(); ++i) {
    singles_[links[i].child] +=
        weight_or_zero(weights, links[i].up) * (singles_[links[i].parent] - from_child_[i]);
  }
  return singles_;
}

}  // namespace oim
