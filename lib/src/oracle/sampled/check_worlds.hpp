#pragma once

#include <array>
#include <span>

#include "oim/diffusion/world_block.hpp"
#include "oracle/sampled/drift.hpp"

namespace oim {

/// Checks warm answers by simulation, in one block of worlds whose coins keep their thresholds.
///
/// A large cascade may hang on a few arcs far from any seed, where the model of drift does not look. So an
/// answer's reach under the new weights is held against that of the cold seeds under the old ones.
class CheckWorlds {
 public:
  CheckWorlds(const Graph& graph, Weights old_weights, Seeds cold_seeds, Key key);

  /// Whether the answer reaches about what `drift`, which is up to date for `weights`, leads us to expect.
  /// `exchanged` is what the cold seeds that it lacks were worth.
  bool confirm(const Seeds& answer, double exchanged, Weights weights, const Drift& drift);

  /// The arcs of the first search.
  std::uint64_t cost() const { return cost_; }

  std::uint64_t work() const { return worlds_.work(); }

 private:
  double reach(std::span<const NodeId> seeds);

  WorldBlock worlds_;
  Seeds cold_seeds_;
  Key key_;
  double old_reach_;
  std::uint64_t cost_;
  Seeds checked_;  ///< the last answer that was simulated, and the drift at that time
  std::array<double, 3> checked_drift_{};
};

}  // namespace oim
