#pragma once

#include "oim/oracle/oracle.hpp"

namespace oim {

/// The heuristic of Chen, Wang and Yang (KDD 2009), with a probability for each arc: a node is worth one plus
/// its weights towards non-seeds, times the chance that no neighbouring seed influences it. No guarantee.
class DegreeDiscount final : public Oracle {
 public:
  using Oracle::Oracle;

  Seeds select(Weights weights, Key key) override;
  std::uint64_t work() const override { return work_; }

 private:
  std::uint64_t work_ = 0;
};

/// The sum of the weights of each node's out-arcs.
std::vector<double> out_strengths(const Graph& graph, Weights weights);

}  // namespace oim
