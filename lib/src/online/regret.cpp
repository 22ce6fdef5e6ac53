#include "oim/online/regret.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

#include "oim/core/error.hpp"
#include "oim/core/parallel.hpp"
#include "oim/core/running_mean.hpp"

namespace oim {
namespace {

// World w serves the stretch's round w modulo its length.
NodesInWorlds starts_of(std::span<const Seeds> stretch) {
  std::map<NodeId, WorldMask> worlds_of;
  for (std::size_t round = 0; round < stretch.size(); ++round) {
    WorldMask worlds{};
    for (std::size_t world = round; world < kWorldsPerBlock; world += stretch.size()) worlds.set(world);
    for (const NodeId seed : stretch[round]) worlds_of[seed] |= worlds;
  }
  NodesInWorlds starts;
  for (const auto& [node, worlds] : worlds_of) {
    starts.nodes.push_back(node);
    starts.worlds.push_back(worlds);
  }
  return starts;
}

double worlds_serving(std::size_t round, std::size_t stretch) {
  const std::size_t worlds = (kWorldsPerBlock - round + stretch - 1) / stretch;
  return static_cast<double>(worlds);
}

}  // namespace

RegretMeter::RegretMeter(const Environment& environment, std::size_t rounds, Key key)
    : environment_(environment),
      rounds_(rounds),
      key_(key),
      exact_(ExactSpread::for_graph(environment.graph)),
      scratch_(environment.graph) {
  const double error = environment.regret_error;
  if (!exact_ && (std::isnan(error) || error <= 0 || error > 1))
    throw InputError(fmt::format("regret_error is {}, but it must be above 0 and at most 1.", error));
}

double RegretMeter::exact_spread(const Seeds& seeds) {
  constexpr std::size_t kMostKnown = 4096;
  if (known_.size() > kMostKnown) known_.clear();
  const auto [entry, is_new] = known_.try_emplace(seeds);
  if (is_new) entry->second = exact_->spread(environment_.weights, seeds);
  return entry->second;
}

std::vector<RegretMeter::Spreads> RegretMeter::sample(const NodesInWorlds& starts, std::size_t block_count,
                                                      Key key) {
  std::vector<Spreads> spreads(block_count);
  parallel_for(block_count, block_count * environment_.graph.arc_count(), [&](std::size_t block) {
    WorldBlock& worlds = scratch_.draw(environment_.weights, key.with(block));
    worlds.search_from(environment_.reference);
    spreads[block].reference = worlds.found_per_world();
    worlds.forget();
    for (std::size_t i = 0; i < starts.nodes.size(); ++i) worlds.start_at(starts.nodes[i], starts.worlds[i]);
    worlds.search(Direction::kForward);
    spreads[block].played = worlds.found_per_world();
  });
  return spreads;
}

// No node brings much more than the reference's best seed does, or it would be in the reference. So the
// cascades of single seeds show how large a rare one can be, whatever a learner plays.
double RegretMeter::largest_cascade_share() {
  if (largest_cascade_share_) return *largest_cascade_share_;
  const Seeds& reference = environment_.reference;
  std::vector<Seeds> apart(std::min(reference.size(), kWorldsPerBlock));
  for (std::size_t place = 0; place < reference.size(); ++place)
    apart[place % apart.size()].push_back(reference[place]);
  const Spreads block = sample(starts_of(apart), 1, key_.with("largest cascade")).front();
  const double spread = std::ranges::fold_left(block.reference, 0.0, std::plus()) / kWorldsPerBlock;
  return largest_cascade_share_.emplace(std::ranges::max(block.played) / spread);
}

// The pilot's worlds are then dropped: keeping them would favour samples that happen to miss large cascades.
// It is credited with one large cascade more than it met. If it expects m of them and meets k, the squared
// error is m / (k + 1) times the allowed one, and the mean of that is below 1 for every m.
std::size_t RegretMeter::plan_blocks(const NodesInWorlds& starts, std::size_t stretch, Key key) {
  // That credit asks for `balanced`^2 / size blocks, so a pilot of this size is the cheapest in all.
  const double balanced = largest_cascade_share() / (environment_.regret_error * kWorldsPerBlock) *
                          std::sqrt(static_cast<double>(stretch) / static_cast<double>(rounds_));
  constexpr std::size_t kCheapArcs = 1 << 15;
  const std::size_t cheap = kCheapArcs / environment_.graph.arc_count();
  const auto size = std::clamp<std::size_t>(std::max<std::size_t>(cheap, std::lround(balanced)), 2, 128);
  const std::vector<Spreads> pilot = sample(starts, size, key);
  RunningMean spread;
  double variance = 0;  // of the stretch's total from one block
  for (std::size_t world = 0; world < kWorldsPerBlock; ++world) {
    RunningMean loss;
    for (const Spreads& block : pilot) {
      spread.add(block.reference[world]);
      loss.add(1.0 * block.reference[world] - block.played[world]);
    }
    variance += loss.variance() / std::pow(worlds_serving(world % stretch, stretch), 2);
  }
  const double allowed =
      std::pow(environment_.regret_error * spread.mean(), 2) * static_cast<double>(rounds_ * stretch);
  return 1 + static_cast<std::size_t>(variance / allowed + balanced * balanced / static_cast<double>(size));
}

std::vector<double> RegretMeter::losses(std::span<const Seeds> stretch) {
  std::vector<double> losses(stretch.size());
  const Key key = key_.with(std::exchange(measured_, measured_ + stretch.size()));
  Seeds reference = environment_.reference;
  std::ranges::sort(reference);
  if (std::ranges::count(stretch, reference) == std::ssize(stretch)) return losses;
  if (exact_) {
    const double best = exact_spread(reference);
    std::ranges::transform(stretch, losses.begin(),
                           [&](const Seeds& seeds) { return best - exact_spread(seeds); });
    return losses;
  }
  constexpr std::size_t kBlocksAtOnce = 1024;
  const NodesInWorlds starts = starts_of(stretch);
  const std::size_t blocks = plan_blocks(starts, stretch.size(), key.with("pilot"));
  for (std::size_t done = 0; done < blocks; done += kBlocksAtOnce) {
    for (const Spreads& block : sample(starts, std::min(kBlocksAtOnce, blocks - done), key.with(done))) {
      for (std::size_t world = 0; world < kWorldsPerBlock; ++world)
        losses[world % stretch.size()] += 1.0 * block.reference[world] - block.played[world];
    }
  }
  for (std::size_t round = 0; round < stretch.size(); ++round)
    losses[round] /= static_cast<double>(blocks) * worlds_serving(round, stretch.size());
  return losses;
}

}  // namespace oim
