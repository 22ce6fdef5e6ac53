#pragma once

#include "oim/diffusion/spread.hpp"
#include "oimbench/catalogue.hpp"
#include "study/network.hpp"

namespace oim::bench {

inline constexpr Range kAllowedSpreadError{1e-6, 1};

/// The estimate that `seeds` and `spread` print, with its progress shown.
SpreadEstimate estimate_in_view(const Network& network, const Seeds& seeds, std::uint64_t rng_seed,
                                SpreadOptions options);

}  // namespace oim::bench
