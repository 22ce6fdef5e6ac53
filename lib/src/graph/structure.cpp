#include "oim/graph/structure.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace oim {
namespace {

// Gives a new part to all unlabelled nodes that `start` reaches, and reports each step as found(from, to).
template <class Found>
void flood(const Graph& graph, std::initializer_list<Direction> directions, NodeId start, Components& parts,
           Found found) {
  if (parts.part_of[start] != kNone) return;
  std::vector<NodeId> open{start};
  parts.part_of[start] = parts.count;
  while (!open.empty()) {
    const NodeId node = open.back();
    open.pop_back();
    for (const Direction direction : directions) {
      for (const NodeId next : graph.along(direction).neighbours(node)) {
        if (parts.part_of[next] != kNone) continue;
        parts.part_of[next] = parts.count;
        open.push_back(next);
        found(node, next);
      }
    }
  }
  ++parts.count;
}

std::vector<NodeId> finishing_order(const Graph& graph) {
  std::vector<NodeId> finished;
  std::vector<bool> seen(graph.node_count());
  std::vector<std::pair<NodeId, ArcId>> path;
  const auto enter = [&](NodeId node) {
    if (seen[node]) return;
    seen[node] = true;
    path.emplace_back(node, graph.out().first[node]);
  };
  for (NodeId root = 0; root < graph.node_count(); ++root) {
    for (enter(root); !path.empty();) {
      auto& [node, arc] = path.back();
      if (arc < graph.out().first[node + 1]) {
        enter(graph.head(arc++));
      } else {
        finished.push_back(node);
        path.pop_back();
      }
    }
  }
  return finished;
}

}  // namespace

// By union and find, which reads the arcs in order. Each part's root is its first node.
Components weak_components(const Graph& graph) {
  std::vector<NodeId> parent(std::from_range, std::views::iota(NodeId{0}, graph.node_count()));
  const auto root_of = [&](NodeId node) {
    while (parent[node] != node) node = parent[node] = parent[parent[node]];
    return node;
  };
  for (ArcId arc = 0; arc < graph.arc_count(); ++arc) {
    if (parent[graph.tail(arc)] == parent[graph.head(arc)]) continue;
    const auto [first, second] = std::ranges::minmax({root_of(graph.tail(arc)), root_of(graph.head(arc))});
    parent[second] = first;
  }
  Components parts{std::vector<NodeId>(graph.node_count())};
  for (NodeId node = 0; node < graph.node_count(); ++node)
    parts.part_of[node] = parent[node] == node ? parts.count++ : parts.part_of[parent[node]];
  return parts;
}

Components strong_components(const Graph& graph) {  // Kosaraju's algorithm
  Components parts{std::vector(graph.node_count(), kNone)};
  const std::vector<NodeId> finished = finishing_order(graph);
  for (const NodeId node : std::views::reverse(finished)) {
    flood(graph, {Direction::kBackward}, node, parts, [](NodeId, NodeId) {});
  }
  return parts;
}

bool is_symmetric(const Graph& graph) {
  return graph.out().first == graph.in().first && graph.out().neighbour == graph.in().neighbour;
}

Graph symmetrised(const Graph& graph) {
  std::vector<Arc> arcs;
  for (ArcId arc = 0; arc < graph.arc_count(); ++arc) arcs.push_back({graph.tail(arc), graph.head(arc)});
  return {graph.node_count(), both_ways(std::move(arcs))};
}

std::optional<Forest> as_forest(const Graph& graph) {
  if (graph.arc_count() >= 2 * graph.node_count()) return std::nullopt;
  Forest forest{graph.node_count(), {}};
  ArcId tree_arcs = 0;
  const auto add_link = [&](NodeId parent, NodeId child) {
    const auto down = graph.find_arc(parent, child);
    const auto up = graph.find_arc(child, parent);
    forest.links.push_back({child, parent, down.value_or(kNone), up.value_or(kNone)});
    tree_arcs += down && up ? 2 : 1;
  };
  Components trees{std::vector(graph.node_count(), kNone)};
  for (NodeId node = 0; node < graph.node_count(); ++node)
    flood(graph, {Direction::kForward, Direction::kBackward}, node, trees, add_link);
  if (tree_arcs != graph.arc_count()) return std::nullopt;
  return forest;
}

}  // namespace oim
