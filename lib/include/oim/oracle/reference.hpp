#pragma once

#include "oim/oracle/oracle.hpp"

namespace oim {

/// The seeds that regret is measured against; the paper's S_opt where `optimal` is set.
struct ReferenceSet {
  Seeds seeds;
  bool optimal = false;
};

/// The optimum if the exact oracle can find it. Otherwise the default oracle's search with a far larger
/// sample, restarts, and a race of each doubtful seed against its rivals.
ReferenceSet find_reference_set(const Graph& graph, Weights weights, std::size_t seed_count, Key key);

}  // namespace oim
