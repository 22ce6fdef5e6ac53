#include "oim/diffusion/spread.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>

#include "oim/core/parallel.hpp"
#include "oim/diffusion/exact_spread.hpp"
#include "oim/diffusion/world_block.hpp"

namespace oim {
namespace {

class SpreadSampler {
 public:
  SpreadSampler(const Graph& graph, Weights weights, std::span<const NodeId> seeds, Key key)
      : graph_(graph), weights_(weights), seeds_(seeds), key_(key), scratch_(thread_count()) {}

  SpreadEstimate grow_to(std::size_t block_count) {
    const std::size_t done = means_.size();
    means_.resize(std::max(done, block_count));
    parallel_for(means_.size() - done, [&](std::size_t index) {
      std::optional<WorldBlock>& block = scratch_[thread_slot()];
      if (!block) block.emplace(graph_);
      block->draw(weights_, key_.with(done + index));
      means_[done + index] = static_cast<double>(block->search_from(seeds_)) / kWorldsPerBlock;
    });
    const auto count = static_cast<double>(means_.size());
    const double mean = std::accumulate(means_.begin(), means_.end(), 0.0) / count;
    double squares = 0;
    for (const double block_mean : means_) squares += (block_mean - mean) * (block_mean - mean);
    return {mean, std::sqrt(squares / (count - 1) / count), means_.size() * kWorldsPerBlock};
  }

 private:
  const Graph& graph_;
  Weights weights_;
  std::span<const NodeId> seeds_;
  Key key_;
  std::vector<std::optional<WorldBlock>> scratch_;
  std::vector<double> means_;
};

}  // namespace

SpreadEstimate sample_spread(const Graph& graph, Weights weights, std::span<const NodeId> seeds,
                             std::size_t block_count, Key key) {
  return SpreadSampler(graph, weights, seeds, key).grow_to(block_count);
}

SpreadEstimate estimate_spread(const Graph& graph, Weights weights, std::span<const NodeId> seeds, Key key,
                               double relative_error) {
  if (auto exact = ExactSpread::for_graph(graph)) return {exact->spread(weights, seeds), 0, 0};
  constexpr double kMostBlocks = 1 << 16;
  const std::size_t pilot_blocks = graph.arc_count() > 2'000'000 ? 8 : 32;
  SpreadSampler sampler(graph, weights, seeds, key);
  const SpreadEstimate pilot = sampler.grow_to(pilot_blocks);
  if (pilot.standard_error <= relative_error * pilot.spread) return pilot;
  const double excess = pilot.standard_error / (relative_error * pilot.spread);
  return sampler.grow_to(static_cast<std::size_t>(
      std::min(kMostBlocks, std::ceil(static_cast<double>(pilot_blocks) * excess * excess))));
}

}  // namespace oim
