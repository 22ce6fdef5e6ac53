#pragma once

#include <span>

#include "oracle/sampled/risk.hpp"

namespace oim {

/// Races each seed whose risk is too high against its close rivals: all are simulated forwards in ever more
/// worlds, and those that fall behind are dropped. Unlike reverse-reachable sets, this spends nothing on
/// hopeless nodes and keeps nothing.
///
/// `challenges` are the last of `search`, and `accepted` is for all seeds together. Returns the work, in arcs
/// of blocks, which stays near or below `most_work`.
std::uint64_t race_doubtful_seeds(SampledSpread& spread, SwapSearch& search,
                                  std::span<const Challenges> challenges, Risk accepted, double most_work,
                                  Key key);

}  // namespace oim
