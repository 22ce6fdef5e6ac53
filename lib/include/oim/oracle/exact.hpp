#pragma once

#include "oim/diffusion/exact_spread.hpp"
#include "oim/oracle/oracle.hpp"

namespace oim {

/// The true optimum: in linear time for one seed on a forest, and otherwise by trying every seed set.
class ExactOracle final : public Oracle {
 public:
  /// Throws InputError if the graph is neither a forest nor tiny, or has too many seed sets.
  ExactOracle(const Graph& graph, std::size_t seed_count);

  /// A bound on the elementary steps of one call; infinite where the spread is not exact.
  static double cost(const Graph& graph, std::size_t seed_count);

  /// Whether the constructor accepts this problem.
  static bool feasible(const Graph& graph, std::size_t seed_count) { return cost(graph, seed_count) <= 2e9; }

  Seeds select(Weights weights, Key key) override;
  std::optional<Guarantee> guarantee() const override { return Guarantee{}; }
  std::uint64_t work() const override { return work_; }

 private:
  ExactSpread spread_;
  std::uint64_t work_ = 0;
};

}  // namespace oim
