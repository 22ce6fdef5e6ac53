#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <vector>

#include "oim/diffusion/exact_spread.hpp"
#include "oim/diffusion/world_block.hpp"
#include "oim/graph/graph.hpp"

namespace oim {

/// The hidden side of a problem, which only the harness sees. The graph and the weights must outlive it.
struct Environment {
  const Graph& graph;
  Weights weights;
  Seeds reference;  ///< the seeds that regret is measured against
  std::size_t regret_blocks =
      0;  ///< blocks of 256 worlds that one run's regret is sampled on; 0 if it is exact
};

/// The regret_blocks that give a run's total regret a standard error of `relative_error` times the
/// reference's total spread, from a pilot sample.
std::size_t plan_regret_blocks(const Graph& graph, Weights weights, const Seeds& reference,
                               double relative_error, Key key);

/// Measures f(reference) - f(seeds), round by round.
///
/// A run's blocks are dealt out over its rounds in order, and both sets meet the same worlds. No block is
/// used again after its stretch of rounds, so the errors cancel.
class RegretMeter {
 public:
  RegretMeter(const Environment& environment, std::size_t rounds, Key key);

  /// `seeds` are sorted, and `round` counts from 1.
  double loss(const Seeds& seeds, std::size_t round);

 private:
  double spread(const Seeds& seeds);

  const Environment& environment_;
  std::size_t rounds_;
  Key key_;
  std::optional<ExactSpread> exact_;
  std::optional<WorldBlock> block_;
  std::optional<std::size_t> block_index_;
  std::map<Seeds, double> known_;  ///< spreads, exact or in the current block
};

}  // namespace oim
