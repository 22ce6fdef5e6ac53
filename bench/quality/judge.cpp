#include "quality/judge.hpp"

#include <algorithm>
#include <iterator>

#include "oim/core/parallel.hpp"
#include "oim/core/running_mean.hpp"
#include "oim/diffusion/spread.hpp"

namespace oim::bench {

Judge::Judge(const Graph& graph, Weights weights, Seeds reference, double error)
    : weights_(weights),
      reference_(std::move(reference)),
      error_(error),
      reference_spread_(estimate_spread(graph, weights, reference_, Key(0).with("judge"), {0.005}).spread),
      scratch_(graph) {
  std::ranges::sort(reference_);
  scores_[reference_] = 100;
}

// Only the difference is sampled, beyond the seeds that both sets have.
double Judge::measure(const Seeds& seeds, double error, double most_work, Key key) {
  Seeds common;
  std::ranges::set_intersection(seeds, reference_, std::back_inserter(common));
  most_work += static_cast<double>(scratch_.work());
  RunningMean percent;
  do {
    std::vector<double> pairs(24 + percent.count() / 4);
    parallel_for(pairs.size(), [&](std::size_t index) {
      WorldBlock& block = scratch_.draw(weights_, key.with(percent.count() + index));
      block.search_from(common);
      block.settle();
      pairs[index] = static_cast<double>(block.search_from(seeds));
      block.forget();
      pairs[index] -= static_cast<double>(block.search_from(reference_));
    });
    for (const double of_block : pairs) percent.add(100 * of_block / kWorldsPerBlock / reference_spread_);
  } while (percent.standard_error() > error && static_cast<double>(scratch_.work()) < most_work);
  return 100 + percent.mean();
}

double Judge::score(Seeds seeds) {
  std::ranges::sort(seeds);
  const Key key = Key(scores_.size()).with("judge");
  const auto [entry, is_new] = scores_.try_emplace(seeds);
  if (!is_new) return entry->second;
  entry->second = measure(seeds, error_, 3e8, key);
  // The highest of many scores is mostly noise, so a claim to beat the reference is measured again.
  if (entry->second > 100 + error_) entry->second = measure(seeds, error_ / 3, 6e9, key.with("again"));
  return entry->second;
}

}  // namespace oim::bench
