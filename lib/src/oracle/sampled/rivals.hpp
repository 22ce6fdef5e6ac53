#pragma once

#include <vector>

#include "oracle/sampled/sampled_spread.hpp"

namespace oim {

/// For the arcs into each seed, place by place: the chance that another seed reaches the arc's tail. If the
/// arc is then live, the seed adds nothing.
std::vector<float> rival_chances(const SampledSpread& spread);

}  // namespace oim
