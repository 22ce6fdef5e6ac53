#pragma once

#include <span>

#include "oim/features/features.hpp"

namespace oim {

/// For each arc, x . theta + radius * |root x|, clipped to [0, 1]. `root` is a lower triangle, row by row, or
/// empty for no second term.
void compute_linear_bounds(const Features& features, std::span<const float> theta,
                           std::span<const float> root, float radius, std::span<double> weights);

}  // namespace oim
