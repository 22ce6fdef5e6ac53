#pragma once

#include <array>
#include <span>
#include <vector>

#include "oracle/sampled/swaps.hpp"

namespace oim {

/// Fitted: the losses of so few seeds do not average out, so the worst call needs more care than the mean.
constexpr bool are_few_seeds(std::size_t seed_count) {
  return seed_count < 8;
}

/// A swap that the sample rejects by `lead`, though noise may hide that it would gain.
struct Doubt {
  double lead = 0;
  Variance variance;
};

/// For one seed: about its twin and its outsider. Without such a challenger there is no variance.
using Doubts = std::array<Doubt, 2>;

/// What the seeds may be losing, in nodes.
struct Risk {
  double mean = 0;
  double worst = 0;  ///< by one swap, at three standard errors

  bool within(Risk accepted) const { return mean <= accepted.mean && worst <= accepted.worst; }
};

/// The risk that would remain after the sample had grown.
Risk assess(std::span<const Doubts> doubts, Growth growth = {});

/// The doubts about each seed. `variance(swap)` gives a swap's.
template <class VarianceOf>
std::vector<Doubts> doubts_from(std::span<const Challenges> challenges, VarianceOf variance) {
  const auto doubt = [&](const std::optional<Swap>& swap) {
    return swap ? Doubt{std::abs(swap->advantage), variance(*swap)} : Doubt{};
  };
  std::vector<Doubts> doubts;
  for (const Challenges& of_seed : challenges)
    doubts.push_back({doubt(of_seed.twin), doubt(of_seed.outsider)});
  return doubts;
}

/// Those that the noise of the sample leaves.
std::vector<Doubts> sampling_doubts(const SampledSpread& spread, std::span<const Challenges> challenges);

}  // namespace oim
