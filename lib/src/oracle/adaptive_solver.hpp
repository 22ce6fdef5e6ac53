#pragma once

#include <cstdint>
#include <vector>

#include "oim/diffusion/reverse_sets.hpp"
#include "oim/oracle/automatic.hpp"
#include "oim/oracle/greedy.hpp"
#include "oim/oracle/world_sample.hpp"
#include "oracle/giants.hpp"

namespace oim {

struct Solution {
  std::vector<Pick> picks;   ///< gains are expected numbers of nodes
  std::vector<Pick> others;  ///< for a warm oracle, every other node, with a bound on what it would add
  double expected_loss = 0;  ///< of spread, through sampling noise
  bool met_tie = false;
};

/// Greedy seed selection on a sample whose kind and size follow from the weights. The method is described in
/// adaptive_solver.cpp.
class AdaptiveSolver {
 public:
  AdaptiveSolver(const Graph& graph, std::size_t seed_count, const AutoOptions& options);

  /// `weights` must outlive the next call to search_locally().
  Solution solve(Weights weights, Key key);

  /// Improves the seeds by swaps and restarts, on the sample of the last solve().
  Seeds search_locally(const Seeds& start, Key key);

  std::uint64_t work() const { return sets_.work() + worlds_.work(); }

 private:
  void contract_giants(Weights weights, Key key);
  Solution select(Key key);
  /// False if memory ran short first.
  bool grow_within_memory(double count);
  std::size_t block_count() const;

  const Graph& graph_;
  std::size_t seed_count_;
  double effort_;
  bool list_others_;
  double tolerated_loss_;
  ReverseSets sets_;
  WorldSample worlds_;
  Giants giants_;
};

}  // namespace oim
