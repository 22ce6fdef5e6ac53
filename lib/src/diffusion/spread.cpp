#include "oim/diffusion/spread.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <utility>

#include "oim/core/parallel.hpp"
#include "oim/core/running_mean.hpp"
#include "oim/diffusion/exact_spread.hpp"
#include "oim/diffusion/scratch_blocks.hpp"

namespace oim {
namespace {

class SpreadSampler {
 public:
  SpreadSampler(const Graph& graph, Weights weights, std::span<const NodeId> seeds, bool gains, Key key)
      : weights_(weights),
        seeds_(seeds),
        key_(key),
        scratch_(graph),
        gained_pairs_(gains ? seeds.size() : 0) {}

  void add_blocks(std::size_t count) {
    std::vector<std::uint64_t> pairs(count);
    parallel_for(count, [&](std::size_t index) {
      WorldBlock& block = scratch_.draw(weights_, key_.with(means_.count() + index));
      if (gained_pairs_.empty()) pairs[index] = block.search_from(seeds_);
      for (std::size_t place = 0; place < gained_pairs_.size(); ++place) {
        const std::uint64_t gained = block.search_from(seeds_.subspan(place, 1));
        block.settle();
        gained_pairs_[place] += gained;
        pairs[index] += gained;
      }
    });
    for (const std::uint64_t of_block : pairs) means_.add(static_cast<double>(of_block) / kWorldsPerBlock);
  }

  const RunningMean& means() const { return means_; }
  double work() const { return static_cast<double>(scratch_.work()); }

  SpreadEstimate estimate() const {
    SpreadEstimate estimate{means_.mean(), means_.standard_error(), means_.count() * kWorldsPerBlock};
    for (const auto& pairs : gained_pairs_)
      estimate.gains.push_back(static_cast<double>(pairs) / static_cast<double>(estimate.worlds));
    return estimate;
  }

 private:
  Weights weights_;
  std::span<const NodeId> seeds_;
  Key key_;
  ScratchBlocks scratch_;
  RunningMean means_;
  std::vector<std::atomic<std::uint64_t>> gained_pairs_;
};

SpreadEstimate exact_estimate(ExactSpread& exact, Weights weights, std::span<const NodeId> seeds,
                              bool gains) {
  SpreadEstimate estimate;
  for (std::size_t count = gains ? 1 : seeds.size(); count <= seeds.size(); ++count) {
    const double before = std::exchange(estimate.spread, exact.spread(weights, seeds.first(count)));
    if (gains) estimate.gains.push_back(std::max(0.0, estimate.spread - before));
  }
  return estimate;
}

SpreadEstimate sample_to_error(const Graph& graph, Weights weights, std::span<const NodeId> seeds, Key key,
                               const SpreadOptions& options) {
  constexpr double kWorkBetweenLooks = 1e8;
  SpreadSampler sampler(graph, weights, seeds, options.gains, key);
  sampler.add_blocks(graph.arc_count() > 2'000'000 ? 8 : 32);
  while (true) {
    const RunningMean& means = sampler.means();
    const double excess = means.standard_error() / (options.relative_error * means.mean());
    const double growth = std::min(excess * excess, options.most_work / sampler.work());
    if (std::isnan(excess) || growth <= 1) return sampler.estimate();
    if (options.on_progress) options.on_progress(1 / growth);
    const double share = std::min(growth - 1, kWorkBetweenLooks / sampler.work());
    sampler.add_blocks(8 +
                       static_cast<std::size_t>(std::min(share * static_cast<double>(means.count()), 1e5)));
  }
}

}  // namespace

SpreadEstimate sample_spread(const Graph& graph, Weights weights, std::span<const NodeId> seeds,
                             std::size_t block_count, Key key) {
  SpreadSampler sampler(graph, weights, seeds, false, key);
  sampler.add_blocks(block_count);
  return sampler.estimate();
}

SpreadEstimate estimate_spread(const Graph& graph, Weights weights, std::span<const NodeId> seeds, Key key,
                               const SpreadOptions& options) {
  auto exact = ExactSpread::for_graph(graph);
  if (!exact) return sample_to_error(graph, weights, seeds, key, options);
  // Exact gains cost a pass over the graph for each seed. Beyond that, sampled ones share out the exact
  // spread.
  constexpr double kMostExactSteps = 1e8;
  if (!options.gains || exact->cost() * static_cast<double>(seeds.size()) <= kMostExactSteps)
    return exact_estimate(*exact, weights, seeds, options.gains);
  const SpreadEstimate sampled = sample_to_error(graph, weights, seeds, key, options);
  SpreadEstimate estimate{.spread = exact->spread(weights, seeds), .gains = sampled.gains};
  for (double& gain : estimate.gains) gain *= estimate.spread / sampled.spread;
  return estimate;
}

}  // namespace oim
