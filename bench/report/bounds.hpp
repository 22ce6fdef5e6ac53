#pragma once

#include <string>

#include "study/manifest.hpp"

namespace oim::bench {

/// Theorem 2's bound after `round` rounds; NaN for a learner that it is not about. Where the oracle has no
/// guarantee, it is taken as exact.
double bound_at(const Player& player, std::size_t round);

/// "guarantee", "vacuous", "not a guarantee", or empty.
std::string bound_status(const Player& player, std::size_t round);

/// A sentence on whether the bound holds and says something at the last round.
std::string explain_bound(const Contest& contest, const Player& player);

/// The regret that the theorem bounds; NaN if the oracle has no guarantee.
double scaled_regret(const Contest& contest, const Player& player, std::size_t round, double regret);

}  // namespace oim::bench
