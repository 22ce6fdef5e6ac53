#pragma once

#include <cstddef>
#include <functional>
#include <limits>
#include <span>
#include <vector>

#include "oim/graph/graph.hpp"
#include "oim/random/stream.hpp"

namespace oim {

struct SpreadEstimate {
  double spread = 0;
  double standard_error = 0;  ///< 0 when exact
  std::size_t worlds = 0;     ///< 0 when exact
  std::vector<double> gains;  ///< on request: what each seed adds to those before it
};

/// The mean spread over `block_count` blocks of 256 worlds. Blocks are independent, and the standard error
/// comes from their means, so it needs at least two.
SpreadEstimate sample_spread(const Graph& graph, Weights weights, std::span<const NodeId> seeds,
                             std::size_t block_count, Key key);

struct SpreadOptions {
  double relative_error = 1e-3;  ///< the standard error to aim for, as a share of the spread

  /// Sampling ends early after about this many arcs, each for a whole block. A billion take about two
  /// seconds.
  double most_work = std::numeric_limits<double>::infinity();

  bool gains = false;
  std::function<void(double)> on_progress;  ///< hears the share that is done
};

/// Exact on forests and tiny graphs, and sampled elsewhere.
SpreadEstimate estimate_spread(const Graph& graph, Weights weights, std::span<const NodeId> seeds, Key key,
                               const SpreadOptions& options = {});

}  // namespace oim
