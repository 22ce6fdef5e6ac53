#pragma once

#include "oim/oracle/oracle.hpp"
#include "oim/oracle/world_sample.hpp"

namespace oim {

/// Greedy on sampled worlds (Kempe et al., KDD 2003) with lazy evaluation (Leskovec et al., KDD 2007).
/// All gains of a call come from the same worlds. A fixed number of worlds proves no (alpha, gamma).
class Celf final : public Oracle {
 public:
  /// Throws InputError if the worlds would not fit in an oracle's memory.
  Celf(const Graph& graph, std::size_t seed_count, double worlds);

  Seeds select(Weights weights, Key key) override;
  std::uint64_t work() const override { return worlds_.work(); }

 private:
  std::size_t block_count_;
  WorldSample worlds_;
};

}  // namespace oim
