#pragma once

#include <optional>
#include <vector>

#include "oracle/sampled/check_worlds.hpp"
#include "oracle/sampled/drift.hpp"
#include "oracle/sampled/risk.hpp"

namespace oim {

/// Seeds for weights near those of a cold solve, by swaps on its sample. Every call starts from the cold
/// seeds, so errors do not add up from round to round.
class WarmSolver {
 public:
  /// `spread` has the cold seeds. Above an `effort` of 1, less drift is accepted.
  WarmSolver(SampledSpread& spread, double effort, Key key);

  /// Empty if the weights have moved too far to trust the sample.
  std::optional<Seeds> solve(Weights weights, Key key);

  /// Of one check by simulation, in steps of the sampler; 0 if there was none.
  double check_cost() const { return check_ ? kStepsPerArc * static_cast<double>(check_->cost()) : 0; }

  std::uint64_t work() const { return work_ + (check_ ? check_->work() : 0); }

 private:
  void gather_offers(const SwapSearch& search);
  Risk risk(const SwapSearch& search, std::span<const Challenges> challenges) const;
  Tolerance tolerance(double turmoil) const;

  SampledSpread& spread_;
  Risk accepted_;
  Key key_;
  Seeds seeds_;
  std::vector<double> stakes_;
  Drift drift_;
  std::vector<Scales> scales_;  ///< by node; current for seeds and contenders
  std::vector<Offer> known_offers_;
  std::vector<std::uint32_t> offer_of_;  ///< by node
  std::vector<NodeId> contenders_;
  std::vector<Offer> offers_;
  bool has_spare_seeds_;
  bool needs_check_;
  double checked_uncovered_ = 0;  ///< Drift::most_uncovered() at the last check
  std::optional<CheckWorlds> check_;
  std::uint64_t work_ = 0;
};

}  // namespace oim
