#pragma once

#include <memory>

#include "oim/oracle/oracle.hpp"

namespace oim {

struct AutoOptions {
  double effort = 1;  ///< multiplies the sample
  bool warm = true;   ///< keep the last sample's gains, and repair them, while the weights barely move
};

/// The default oracle: exact where that is cheap, and otherwise greedy on a sample whose kind and size follow
/// from the weights. Only the exact case has a guarantee.
std::unique_ptr<Oracle> make_auto_oracle(const Graph& graph, std::size_t seed_count,
                                         const AutoOptions& options = {});

/// The seeds that regret is measured against; the paper's S_opt where `optimal` is set.
struct ReferenceSet {
  Seeds seeds;
  bool optimal = false;
};

/// The optimum if the exact oracle can find it. Otherwise greedy at `effort`, improved by swaps.
ReferenceSet find_reference_set(const Graph& graph, Weights weights, std::size_t seed_count, double effort,
                                Key key);

}  // namespace oim
