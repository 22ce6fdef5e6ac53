#pragma once

#include <map>

#include "oim/diffusion/scratch_blocks.hpp"

namespace oim::bench {

/// Scores seeds by simulating forwards, in worlds that no oracle saw.
class Judge {
 public:
  /// Scores have a standard error of about `error`, in percent, unless that takes seconds.
  Judge(const Graph& graph, Weights weights, Seeds reference, double error);

  double reference_spread() const { return reference_spread_; }

  /// The spread as a percentage of the reference's.
  double score(Seeds seeds);

 private:
  double measure(const Seeds& seeds, double error, double most_work, Key key);

  Weights weights_;
  Seeds reference_;
  double error_;
  double reference_spread_;
  ScratchBlocks scratch_;
  std::map<Seeds, double> scores_;
};

}  // namespace oim::bench
