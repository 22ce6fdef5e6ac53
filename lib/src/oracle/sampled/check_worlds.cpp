#include "oracle/sampled/check_worlds.hpp"

#include <algorithm>
#include <cmath>

namespace oim {
namespace {

// Shares of the spread. A change that the model did not predict may be all loss, and no call should lose 3%.
// One that it did predict costs less: on the quality suite, about an eighth of its size.
constexpr double kMostSurprise = 0.02;
constexpr double kMostPredicted = 0.04;

}  // namespace

CheckWorlds::CheckWorlds(const Graph& graph, Weights old_weights, Seeds cold_seeds, Key key)
    : worlds_(graph), cold_seeds_(std::move(cold_seeds)), key_(key), checked_(cold_seeds_) {
  worlds_.draw(old_weights, key_);
  old_reach_ = reach(cold_seeds_);
}

double CheckWorlds::reach(std::span<const NodeId> seeds) {
  const auto pairs = static_cast<double>(worlds_.search_from(seeds));
  worlds_.forget();
  return pairs / kWorldsPerBlock;
}

bool CheckWorlds::confirm(const Seeds& answer, Weights weights, const Drift& drift) {
  // Nothing needs a new look while no one arc, and no run of arcs together, has moved by much.
  const double stake_change = drift.stake_change();
  if (answer == checked_ && drift.travel() - checked_travel_ < kMostSurprise / 2 &&
      std::abs(stake_change - checked_stake_change_) < kMostSurprise * old_reach_) {
    return true;
  }
  checked_ = answer;
  checked_travel_ = drift.travel();
  checked_stake_change_ = stake_change;

  const double predicted = std::clamp(drift.spread_change() / old_reach_, -kMostPredicted, kMostPredicted);
  const auto is_expected = [&](double nodes) {
    const double change = nodes / old_reach_ - 1;
    return change >= std::min(0.0, predicted) - kMostSurprise &&
           change <= std::max(0.0, predicted) + kMostSurprise;
  };
  worlds_.draw(weights, key_);
  const double of_answer = reach(answer);
  if (is_expected(of_answer) || answer == cold_seeds_) return is_expected(of_answer);
  // The surprise may be only the gain or the noise of other seeds, and the cold ones tell.
  const double of_cold_seeds = reach(cold_seeds_);
  return is_expected(of_cold_seeds) && of_answer >= (1 - kMostSurprise) * of_cold_seeds;
}

}  // namespace oim
