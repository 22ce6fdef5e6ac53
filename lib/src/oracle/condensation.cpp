#include "oracle/condensation.hpp"

#include <numeric>

#include "oim/graph/structure.hpp"

namespace oim {

std::optional<Condensation> condense_certain_cycles(const Graph& graph, Weights weights) {
  std::vector<Arc> arcs;
  for (ArcId arc = 0; arc < graph.arc_count(); ++arc) {
    if (weights[arc] >= 1) arcs.push_back({graph.tail(arc), graph.head(arc)});
  }
  if (arcs.empty()) return std::nullopt;
  Components cycles = strong_components(Graph(graph.node_count(), arcs));
  if (cycles.count == graph.node_count()) return std::nullopt;

  arcs.resize(graph.arc_count());
  for (ArcId arc = 0; arc < graph.arc_count(); ++arc) {
    arcs[arc] = {cycles.part_of[graph.tail(arc)], cycles.part_of[graph.head(arc)]};
  }
  Condensation condensed{Graph(cycles.count, arcs), {}, std::move(cycles.part_of)};
  condensed.weights.resize(condensed.graph.arc_count());
  for (ArcId arc = 0; arc < graph.arc_count(); ++arc) {
    if (const auto merged = condensed.graph.find_arc(arcs[arc].tail, arcs[arc].head)) {
      condensed.weights[*merged] += (1 - condensed.weights[*merged]) * weights[arc];
    }
  }
  return condensed;
}

Seeds Condensation::expand(std::span<const NodeId> parts, std::size_t seed_count, Key key) const {
  std::vector<bool> wanted(graph.node_count());
  for (const NodeId part : parts) wanted[part] = true;
  std::vector<NodeId> order(part_of.size());
  std::ranges::iota(order, 0);
  Stream(key).shuffle(std::span(order));
  Seeds seeds;
  std::size_t spare = seed_count - parts.size();
  for (const NodeId node : order) {
    if (wanted[part_of[node]]) {
      wanted[part_of[node]] = false;
      seeds.push_back(node);
    } else if (spare > 0) {
      --spare;
      seeds.push_back(node);
    }
  }
  return seeds;
}

}  // namespace oim
