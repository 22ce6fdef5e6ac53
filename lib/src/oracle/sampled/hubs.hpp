#pragma once

#include <span>
#include <vector>

#include "oim/diffusion/reverse_sets.hpp"

namespace oim {

using NodeSet = std::vector<NodeId>;

/// Appends those of a batch's sets in `slots` that are not small.
void append_heavy_sets(const SetBatch& batch, const WorldMask& slots, std::vector<NodeSet>& heavy);

/// Up to `most` nodes that each lie at the heart of a group of the sets, the heaviest first.
///
/// The whole sample will have `growth` times as many such sets. A group counts only if sampling it set by set
/// would then cost more than searching its nodes in a few blocks of worlds.
std::vector<NodeId> find_hubs(const Graph& graph, Weights weights, std::vector<NodeSet> sets, double growth,
                              std::size_t most, Key key);

}  // namespace oim
