#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "oim/random/coins.hpp"

namespace oim {

/// A count for each world of a block.
using PerWorld = std::array<std::uint32_t, kWorldsPerBlock>;

/// Adds to each world's count the number of masks that hold it.
void add_per_world(std::span<const WorldMask> masks, PerWorld& counts);

/// The sum of the counts of some worlds. Each count must be below 2^26.
std::uint64_t sum_over(const PerWorld& counts, const WorldMask& worlds);

std::uint32_t count_worlds(const WorldMask& worlds);

}  // namespace oim
