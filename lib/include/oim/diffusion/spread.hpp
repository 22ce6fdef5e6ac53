#pragma once

#include <cstddef>
#include <span>

#include "oim/graph/graph.hpp"
#include "oim/random/stream.hpp"

namespace oim {

struct SpreadEstimate {
  double spread = 0;
  double standard_error = 0;  ///< 0 when exact
  std::size_t worlds = 0;     ///< 0 when exact
};

/// The mean spread over `block_count` blocks of 256 worlds. Blocks are independent, and the standard error
/// comes from their means, so it needs at least two.
SpreadEstimate sample_spread(const Graph& graph, Weights weights, std::span<const NodeId> seeds,
                             std::size_t block_count, Key key);

/// Exact on forests and tiny graphs; elsewhere sampled to a standard error of about `relative_error` times
/// the spread.
SpreadEstimate estimate_spread(const Graph& graph, Weights weights, std::span<const NodeId> seeds, Key key,
                               double relative_error = 1e-3);

}  // namespace oim
