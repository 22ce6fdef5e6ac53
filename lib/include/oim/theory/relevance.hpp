#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "oim/graph/graph.hpp"

namespace oim {

/// relevant[arc][node]: whether the arc lies on a simple path from a seed to the node that meets no other
/// seed. It walks all such paths, so it is for forests and tiny graphs.
std::vector<std::vector<bool>> relevant_nodes(const Graph& graph, std::span<const NodeId> seeds);

/// The paper's N(S, e) for each arc: in linear time on a forest, and otherwise through relevant_nodes().
std::vector<std::uint32_t> relevance_counts(const Graph& graph, std::span<const NodeId> seeds);

}  // namespace oim
