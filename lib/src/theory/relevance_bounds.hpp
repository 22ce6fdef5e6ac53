#pragma once

#include <span>
#include <vector>

#include "oim/graph/graph.hpp"
#include "oim/random/stream.hpp"

namespace oim {

/// For each arc, a number that N(S, e) does not exceed for any `seed_count` seeds.
std::vector<std::uint32_t> relevance_ceilings(const Graph& graph, std::size_t seed_count);

/// For each arc, a number of nodes that it is relevant to under these seeds, each shown by a path. On a graph
/// too large to do all arcs, those whose tail has the highest `priority` come first, and the rest get 0.
std::vector<std::uint32_t> relevance_floors(const Graph& graph, std::span<const NodeId> seeds,
                                            std::span<const double> priority, Key key);

}  // namespace oim
