#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "oim/diffusion/exact_spread.hpp"
#include "oim/diffusion/scratch_blocks.hpp"
#include "oim/graph/graph.hpp"

namespace oim {

/// The hidden side of a problem, which only the harness sees. The graph and the weights must outlive it.
struct Environment {
  const Graph& graph;
  Weights weights;
  Seeds reference;  ///< the seeds that regret is measured against

  /// Where regret is sampled: the standard error of a run's total, as a share of the reference's total
  /// spread.
  double regret_error = 0.0005;
};

/// Measures f(reference) - f(seeds) for the rounds of a run, a stretch of them at a time.
///
/// Each world of a block serves one round of the stretch, so a block costs two searches however often the
/// seeds change. Both sets meet the same worlds, and no world is used twice, so the errors cancel. A pilot on
/// the stretch's own seeds decides how many blocks it gets.
class RegretMeter {
 public:
  static constexpr std::size_t kLongestStretch = kWorldsPerBlock;

  RegretMeter(const Environment& environment, std::size_t rounds, Key key);

  /// The loss in each of the next rounds. Each round's seeds are sorted.
  std::vector<double> losses(std::span<const Seeds> stretch);

 private:
  /// Of one block.
  struct Spreads {
    PerWorld reference;
    PerWorld played;
  };

  double exact_spread(const Seeds& seeds);
  std::vector<Spreads> sample(const NodesInWorlds& starts, std::size_t block_count, Key key);
  double largest_cascade_share();  ///< of the reference's spread
  std::size_t plan_blocks(const NodesInWorlds& starts, std::size_t stretch, Key key);

  const Environment& environment_;
  std::size_t rounds_;
  Key key_;
  std::size_t measured_ = 0;
  std::optional<ExactSpread> exact_;
  std::map<Seeds, double> known_;  ///< exact spreads
  std::optional<double> largest_cascade_share_;
  ScratchBlocks scratch_;
};

}  // namespace oim
