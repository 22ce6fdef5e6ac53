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
  cost_ = work();
}

double CheckWorlds::reach(std::span<const NodeId> seeds) {
  const auto pairs = static_cast<double>(worlds_.search_from(seeds));
  worlds_.forget();
  return pairs / kWorldsPerBlock;
}

bool CheckWorlds::confirm(const Seeds& answer, double exchanged, Weights weights, const Drift& drift) {
  // Nothing needs a new look while the seeds that matter stay, and no one arc or run of arcs has moved by
  // much.
  const std::array shares{2 * drift.travel(), drift.stake_change() / old_reach_,
                          drift.spread_change() / old_reach_};
  const auto is_close = [](double now, double before) { return std::abs(now - before) < kMostSurprise; };
  if ((answer == checked_ || exchanged < kMostSurprise / 2 * old_reach_) &&
      std::ranges::equal(shares, checked_drift_, is_close)) {
    return true;
  }
  checked_ = answer;
  checked_drift_ = shares;

  const double predicted = std::clamp(shares.back(), -kMostPredicted, kMostPredicted);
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
