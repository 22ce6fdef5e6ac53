#pragma once

#include <span>

#include "oracle/sampled/risk.hpp"

namespace oim {

/// Decides how large a sample has to be.
class Sizing {
 public:
  /// Below 1, `effort` divides the risk that is accepted. `haste` multiplies its mean, as far as the promised
  /// quality allows.
  Sizing(const SpreadSample& sample, double effort, double haste);

  /// The growth without which the sample is not worth selecting on. It needs no look at the sets.
  Growth first_growth(std::size_t seed_count) const;

  /// In nodes, for seeds with this spread.
  Risk accepted(double spread, Growth growth = {}) const;

  bool is_enough(std::span<const Doubts> doubts, double spread) const;

  /// The cheapest growth that would be enough, or as much of it as is safe to predict and fits in memory.
  Growth plan(std::span<const Doubts> doubts, double spread) const;

 private:
  double cost(Growth growth) const;

  const SpreadSample& sample_;
  double effort_;
  double haste_;
};

}  // namespace oim
