#pragma once

#include <optional>
#include <span>
#include <vector>

#include "oim/graph/graph.hpp"
#include "oim/random/stream.hpp"

namespace oim {

/// A graph in which each cycle of certain arcs has shrunk to one node. Spreads are the same if a node counts
/// for its members, and reverse-reachable sets stay small when an optimistic learner sets every weight to 1.
struct Condensation {
  Graph graph;
  std::vector<double> weights;
  std::vector<NodeId> part_of;  ///< by original node

  /// A random member of each of `parts`, and random other nodes to make up `seed_count`.
  Seeds expand(std::span<const NodeId> parts, std::size_t seed_count, Key key) const;
};

/// Empty if there is no such cycle.
std::optional<Condensation> condense_certain_cycles(const Graph& graph, Weights weights);

}  // namespace oim
