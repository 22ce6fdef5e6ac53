#pragma once

#include <vector>

#include "oim/diffusion/reverse_sets.hpp"
#include "oim/oracle/greedy.hpp"
#include "oim/oracle/oracle.hpp"

namespace oim {

/// Greedy coverage of independent reverse-reachable sets, with enough of them that the answer has
/// 1 - 1/e - epsilon of the best spread with probability 1 - 1/L. The methods differ in how many they draw.
class CertifiedOracle : public Oracle {
 public:
  /// Throws InputError unless 0 < epsilon < 1 - 1/e.
  CertifiedOracle(const Graph& graph, std::size_t seed_count, double epsilon);

  Seeds select(Weights weights, Key key) final;
  std::optional<Guarantee> guarantee() const final;
  std::uint64_t work() const final { return sets_.work() + checks_.work(); }

 protected:
  virtual std::vector<Pick> solve(Key key) = 0;

  void restart(ReverseSets& sets, Key key) const;
  /// Throws InputError if `count` sets would not fit in an oracle's memory.
  void grow(ReverseSets& sets, double count) const;
  /// The spread that `covered` of the sets stand for.
  double spread_of(double covered, const ReverseSets& sets) const;
  /// The graph that the sets live on, in which each cycle of certain arcs has shrunk to one node.
  const std::vector<NodeId>& representatives() const { return representatives_; }

  double epsilon_;
  double nodes_;         ///< at least 2, so that logarithms are positive
  double log_seed_sets_;  ///< ln (L choose K)
  ReverseSets sets_;
  ReverseSets checks_;  ///< a second, independent sample

 private:
  Weights shrink_certain_cycles(Weights weights);

  std::vector<NodeId> representatives_;
  std::vector<double> shrunk_weights_;
};

/// TIM+ (Tang, Xiao and Shi, SIGMOD 2014).
class TimPlus final : public CertifiedOracle {
 public:
  using CertifiedOracle::CertifiedOracle;

 private:
  std::vector<Pick> solve(Key key) override;
  double estimate_kpt(double log_failure, Key key);
};

/// IMM (Tang, Shi and Xiao, SIGMOD 2015). The final sets are drawn afresh, as Chen (CSoNet 2018) showed they
/// must be.
class Imm final : public CertifiedOracle {
 public:
  using CertifiedOracle::CertifiedOracle;

 private:
  std::vector<Pick> solve(Key key) override;
};

/// OPIM-C (Tang, Tang, Xiao and Yuan, SIGMOD 2018).
class OpimC final : public CertifiedOracle {
 public:
  using CertifiedOracle::CertifiedOracle;

 private:
  std::vector<Pick> solve(Key key) override;
};

}  // namespace oim
