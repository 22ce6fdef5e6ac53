#pragma once

#include <optional>
#include <vector>

#include "oracle/adaptive_solver.hpp"

namespace oim {

/// The last solve's answer and the gains of all nodes in its sample, kept from round to round.
///
/// A learner's weights move little in a round. A node's gain is repaired to first order: it scales with one
/// plus the node's outgoing weight, and with its chance of being missed by the other seeds. The answer stands
/// while the repaired gains show no worthwhile swap and first order can be trusted.
class KeptSolution {
 public:
  /// `tolerance` multiplies the limits, but never raises that on age.
  KeptSolution(const Graph& graph, Weights weights, Solution solution, double tolerance, Key key);

  Seeds seeds() const { return nodes_of(solution_.picks); }

  /// Call once a round.
  bool still_serves(Weights weights);

 private:
  double repaired_gain(const Pick& pick, Weights weights) const;
  bool still_reaches_giant(Weights weights);

  const Graph& graph_;
  std::vector<float> weights_;
  Solution solution_;
  double tolerance_;
  Key key_;
  double spread_;
  double total_weight_ = 0;
  double age_ = 0;
  std::optional<WorldBlock> worlds_;
  double reach_before_ = 0;
};

}  // namespace oim
