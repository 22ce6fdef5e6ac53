#pragma once

#include <span>

#include "oim/random/stream.hpp"

namespace oim {

/// Thompson sampling for all arcs at once: weights[i] is drawn from Beta(alpha + live[i], beta + seen[i] -
/// live[i]), in single precision. Each draw depends on the key and i alone.
void draw_betas(double alpha, double beta, std::span<const double> seen, std::span<const double> live,
                Key key, std::span<double> weights);

}  // namespace oim
