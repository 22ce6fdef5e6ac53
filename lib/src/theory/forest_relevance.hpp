#pragma once

#include <span>
#include <vector>

#include "oim/graph/structure.hpp"

namespace oim {

/// N(S, e) for each arc.
std::vector<std::uint32_t> forest_relevance(const Graph& graph, const Forest& forest,
                                            std::span<const NodeId> seeds);

/// The sum of N(S, e)^2 P(S, e) with each node as the only seed.
std::vector<double> single_seed_relevance(const Graph& graph, const Forest& forest, Weights weights);

}  // namespace oim
