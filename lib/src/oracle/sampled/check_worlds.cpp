#include "oracle/sampled/check_worlds.hpp"

#include <algorithm>
#include <cmath>

#include "oim/core/running_mean.hpp"

namespace oim {
namespace {

double standard_error(const PerWorld& counts) {
  RunningMean mean;
  for (const std::uint32_t count : counts) mean.add(count);
  return mean.standard_error();
}

}  // namespace

CheckWorlds::CheckWorlds(const Graph& graph, Weights old_weights, Seeds cold_seeds, Key key)
    : worlds_(graph), cold_seeds_(std::move(cold_seeds)), key_(key), checked_(cold_seeds_) {
  worlds_.draw(old_weights, key_);
  old_reach_ = static_cast<double>(worlds_.search_from(cold_seeds_)) / kWorldsPerBlock;
  cost_ = work();
  for (const NodeId node : worlds_.found_nodes())
    old_worlds_.emplace_back(node, count_worlds(worlds_.found(node)));
}

// The best gain among a few nodes that the settled seeds reach less often than the cold ones did. The nodes
// are spread evenly over that loss, so any large part of it that hangs together has one.
double CheckWorlds::gain_from_lost_nodes() {
  constexpr double kTries = 8;
  const auto lost = [&](NodeId node, int before) {
    return std::max(0, before - static_cast<int>(count_worlds(worlds_.settled(node))));
  };
  double step = 0;
  for (const auto& [node, before] : old_worlds_) step += lost(node, before) / kTries;
  double best = 0;
  double until_next = step / 2;
  for (const auto& [node, before] : old_worlds_) {
    until_next -= lost(node, before);
    if (until_next >= 0) continue;
    until_next += step;
    best = std::max(best, reach({&node, 1}));
  }
  return best;
}

double CheckWorlds::reach(std::span<const NodeId> seeds) {
  const auto pairs = static_cast<double>(worlds_.search_from(seeds));
  worlds_.forget();
  return pairs / kWorldsPerBlock;
}

// Returns their reach.
double CheckWorlds::settle_kept_seeds(const Seeds& seeds) {
  for (std::size_t place = 0; place < seeds.size(); ++place) {
    if (seeds[place] == cold_seeds_[place]) worlds_.start_at(seeds[place]);
  }
  const auto pairs = static_cast<double>(worlds_.search(Direction::kForward));
  worlds_.settle();
  return pairs / kWorldsPerBlock;
}

// Returns what they add. They join one by one, so if several owe their gain to the same arcs, only the first
// finds it. One that clearly lacks its stake has to beat the cold seed of its place.
double CheckWorlds::settle_new_seeds(Proposal& proposal) {
  constexpr double kLeastOfStake = 0.9;  // the stake has the sample's noise
  Seeds& seeds = proposal.seeds;
  const auto gain_of = [&](NodeId node) {
    worlds_.forget();
    return static_cast<double>(worlds_.search_from({&node, 1})) / kWorldsPerBlock;
  };
  double added = 0;
  for (std::size_t place = 0; place < seeds.size(); ++place) {
    if (seeds[place] == cold_seeds_[place]) continue;
    double gain = gain_of(seeds[place]);
    const double lack = kLeastOfStake * proposal.stakes[place] - gain;
    if (lack > 0 && lack > 2 * standard_error(worlds_.found_per_world())) {
      const double of_cold_seed = gain_of(cold_seeds_[place]);
      if (of_cold_seed >= gain) seeds[place] = cold_seeds_[place];
      gain = of_cold_seed >= gain ? of_cold_seed : gain_of(seeds[place]);
    }
    worlds_.settle();
    added += gain;
  }
  return added;
}

std::optional<Seeds> CheckWorlds::confirm(Proposal proposal, Weights weights, const Drift& drift,
                                          Tolerance tolerance) {
  Seeds& answer = proposal.seeds;
  // Nothing needs a new look while the seeds that matter stay, and no one arc or run of arcs has moved by
  // much.
  const std::array shares{2 * drift.travel(), drift.stake_change() / old_reach_,
                          drift.spread_change() / old_reach_};
  const double slight = tolerance.surprise / 2 * old_reach_;
  const auto is_close = [&](double now, double before) {
    return std::abs(now - before) < tolerance.surprise;
  };
  if ((answer == checked_ || proposal.exchanged < slight) &&
      std::ranges::equal(shares, checked_drift_, is_close)) {
    return std::move(answer);
  }
  checked_drift_ = shares;

  const auto is_expected = [&](double nodes) {
    const double change = nodes / old_reach_ - 1;
    return change >= std::min(0.0, tolerance.predicted) - tolerance.surprise &&
           change <= std::max(0.0, tolerance.predicted) + tolerance.surprise;
  };
  worlds_.draw(weights, key_);
  const double of_kept_seeds = settle_kept_seeds(answer);
  // Many small swaps, each of which passes, may only follow the model's errors. The cold seeds tell.
  std::optional<double> of_cold_seeds;
  if (proposal.gained >= slight / 2) of_cold_seeds = of_kept_seeds + reach(cold_seeds_);
  const double of_answer = of_kept_seeds + settle_new_seeds(proposal);
  checked_ = answer;
  if (of_answer < old_reach_ - slight &&
      gain_from_lost_nodes() > std::ranges::min(proposal.stakes) + slight / 2)
    return std::nullopt;
  if (!of_cold_seeds) {
    if (is_expected(of_answer)) return checked_;
    // The surprise may be only the noise of other seeds.
    worlds_.unsettle();
    of_cold_seeds = answer == cold_seeds_ ? of_answer : reach(cold_seeds_);
  }
  if (!is_expected(of_answer) && !is_expected(*of_cold_seeds)) return std::nullopt;
  if (of_answer - *of_cold_seeds < proposal.gained - 2 * tolerance.surprise * old_reach_) return std::nullopt;
  if (of_answer < *of_cold_seeds) checked_ = cold_seeds_;
  return checked_;
}

}  // namespace oim
