#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "oim/diffusion/world_block.hpp"
#include "oracle/sampled/drift.hpp"

namespace oim {

/// The cold seeds after some swaps.
struct Proposal {
  Seeds seeds;
  std::vector<double> stakes;  ///< what the model thinks that each is worth
  double exchanged = 0;        ///< what the cold seeds that it lacks were worth
  double gained = 0;           ///< by the swaps, if the model is right
};

/// Which changes of the reach are harmless, as shares of it.
struct Tolerance {
  double surprise = 0;   ///< either way
  double predicted = 0;  ///< on top of that, in its own direction
};

/// Checks warm answers by simulation, in one block of worlds whose coins keep their thresholds.
///
/// A large cascade may hang on a few arcs far from any seed, where the model of drift does not look. So an
/// answer's reach under the new weights is held against that of the cold seeds under the old ones.
class CheckWorlds {
 public:
  CheckWorlds(const Graph& graph, Weights old_weights, Seeds cold_seeds, Key key);

  /// The proposal's seeds, less the swaps that do not pay. Empty if their reach has changed beyond the
  /// tolerance. `drift` is up to date for `weights`.
  std::optional<Seeds> confirm(Proposal proposal, Weights weights, const Drift& drift, Tolerance tolerance);

  /// The arcs of the first search.
  std::uint64_t cost() const { return cost_; }

  std::uint64_t work() const { return worlds_.work(); }

 private:
  double settle_kept_seeds(const Seeds& seeds);
  double settle_new_seeds(Proposal& proposal);
  double gain_from_lost_nodes();
  double reach(std::span<const NodeId> seeds);

  WorldBlock worlds_;
  Seeds cold_seeds_;
  Key key_;
  double old_reach_;
  std::vector<std::pair<NodeId, int>> old_worlds_;  ///< in how many the cold seeds reached a node
  std::uint64_t cost_;
  Seeds checked_;  ///< the last answer that was simulated, and the drift at that time
  std::array<double, 3> checked_drift_{};
};

}  // namespace oim
