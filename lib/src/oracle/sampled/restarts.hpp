#pragma once

#include "oracle/sampled/sampled_spread.hpp"

namespace oim {

/// No single swap replaces one central seed by two. So each early pick in turn gives way to the best outsider
/// and stays away while the others adapt, and the result stands if it is better. No restart begins after
/// `most_work` entries have been looked at.
void restart_without_early_picks(SampledSpread& spread, double most_work, Key key);

}  // namespace oim
