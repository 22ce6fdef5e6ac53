#include "oim/online/regret.hpp"

#include <algorithm>
#include <cmath>

#include "oim/diffusion/spread.hpp"

namespace oim {

std::size_t plan_regret_blocks(const Graph& graph, Weights weights, const Seeds& reference,
                               double relative_error, Key key) {
  if (ExactSpread::for_graph(graph)) return 0;
  constexpr std::size_t kPilotBlocks = 24;
  const SpreadEstimate good = sample_spread(graph, weights, reference, kPilotBlocks, key);
  const SpreadEstimate poor = sample_spread(
      graph, weights, Stream(key).distinct(reference.size(), graph.node_count()), kPilotBlocks, key);
  // As if the two sets' errors were unrelated; shared worlds can only lower that.
  const double error = std::hypot(good.standard_error, std::max(good.standard_error, poor.standard_error));
  return 1 + static_cast<std::size_t>(kPilotBlocks * std::pow(error / (relative_error * good.spread), 2));
}

RegretMeter::RegretMeter(const Environment& environment, std::size_t rounds, Key key)
    : environment_(environment), rounds_(rounds), key_(key) {
  if (environment.regret_blocks == 0) exact_ = ExactSpread::for_graph(environment.graph);
  if (!exact_) block_.emplace(environment.graph);
}

double RegretMeter::spread(const Seeds& seeds) {
  constexpr std::size_t kMostKnown = 4096;
  if (known_.size() > kMostKnown) known_.clear();
  const auto [entry, is_new] = known_.try_emplace(seeds);
  if (is_new && exact_) entry->second = exact_->spread(environment_.weights, seeds);
  if (is_new && block_) {
    entry->second = static_cast<double>(block_->search_from(seeds)) / kWorldsPerBlock;
    block_->forget();
  }
  return entry->second;
}

double RegretMeter::loss(const Seeds& seeds, std::size_t round) {
  if (std::ranges::is_permutation(seeds, environment_.reference)) return 0;
  const std::size_t first = (round - 1) * environment_.regret_blocks / rounds_;
  const std::size_t end = std::max(first + 1, round * environment_.regret_blocks / rounds_);
  double sum = 0;
  for (std::size_t index = first; index < end; ++index) {
    if (block_ && block_index_ != index) {
      block_->draw(environment_.weights, key_.with(index));
      block_index_ = index;
      known_.clear();
    }
    sum += spread(environment_.reference);
    sum -= spread(seeds);
  }
  return sum / static_cast<double>(end - first);
}

}  // namespace oim
